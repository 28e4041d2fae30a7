//! The controls that Compare and Fight share.

pub mod arms;
pub mod monsters;
mod resources;
mod rules;
mod rulings;
mod step;
mod target;

use critlab_engine::dnd::{Edition, TurnInPlay};
pub use resources::resources;
pub use rules::rules;
pub use rulings::rulings;
pub use step::steps;
pub use target::target;

/// Where a turn is played.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub in_play: TurnInPlay<'a>,
    pub edition: Edition,
    pub is_fight: bool,
}
