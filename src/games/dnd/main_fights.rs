//! The page's program for whole fights of D&D 5e.

mod dice_field;
mod fight;
mod levels;
mod monster_attacks;
mod rivals;
mod turn;

use critlab_page::{Program, View};

fn main() {
    Program::of(vec![View::new(fight::parts), View::new(levels::parts)]).register();
}
