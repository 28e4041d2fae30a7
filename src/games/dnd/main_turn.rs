//! The page's program for one turn of D&D 5e.

mod compare;
mod dice_field;
mod rivals;
mod turn;

use critlab_page::{Program, View};

fn main() {
    Program::of(vec![View::new(compare::parts)]).register();
}
