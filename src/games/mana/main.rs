//! The page's program for Empires & Puzzles.

mod battle;
mod breakpoints;
mod events;
mod hero;
mod lineup;
mod roster;
mod turns;

use critlab_page::{Program, View};

fn main() {
    Program::of(vec![View::new(breakpoints::parts), View::new(lineup::parts), View::new(battle::parts)])
        .register();
}
