//! The algorithms. They know the model, and nothing of views.

mod advice;
mod battle;
mod charge;
mod pace;

pub use advice::{Combination, Waste};
pub(crate) use battle::{BattleRules, follow_course, outcomes, ready_odds};
pub use battle::{Cast, Change, Entry, Rate, Stall};
pub use charge::{Breakpoint, Charge, SpeedRow, Stair, Step};
pub(crate) use charge::{rounds, staircase};
pub(crate) use pace::{Feed, Goal, round_down};
