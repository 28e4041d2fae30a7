//! The algorithms. They know the model, and nothing of views.

mod advice;
mod allotment;
mod battle;
mod charge;
mod pace;
mod savings;
mod seat;

pub use advice::{Combination, SmallestStep, Waste};
pub(crate) use allotment::Allotment;
pub(crate) use battle::{BattleRules, follow_course, outcomes, ready_odds};
pub use battle::{Cast, Change, Entry, Rate, Stall};
pub use charge::{Breakpoint, Charge, SpeedRow, Stair, Step};
pub(crate) use charge::{rounds, staircase};
pub(crate) use pace::{Feed, Goal, round_down};
pub use savings::{Recount, Saving, Upgrade};
pub(crate) use seat::Seat;
