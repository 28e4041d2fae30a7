//! The page's program for one roll of D&D 5e.

mod curves;
mod dice_field;
mod rolls;

use critlab_page::{Program, View};

fn main() {
    Program::of(vec![View::new(curves::parts), View::new(rolls::parts)]).register();
}
