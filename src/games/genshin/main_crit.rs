//! The page's program for Genshin Impact's crit split, which needs no game data and no inventory.

mod crit;

use critlab_page::{Program, View};

fn main() {
    Program::of(vec![View::new(crit::parts)]).register();
}
