//! The page's program for Empires & Puzzles.

mod battle;
mod breakpoints;
mod events;
mod hero;
mod team;
mod turns;

use critlab_page::{Program, View};

fn main() {
    let views = vec![View::new(breakpoints::parts), View::new(battle::parts)];
    Program { accent: [0x5b46c9, 0xab9dff], views, provide: Program::provide_nothing, errand: None }
        .register();
}
