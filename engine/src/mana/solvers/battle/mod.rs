//! `steps` lays a battle out, and `rules` says what each step does to a state. `odds` follows all ways
//! through them at once for the exact chances, a `row` at a time. `luck` picks one, and `course` logs it.

mod course;
mod luck;
mod odds;
#[cfg(test)]
mod odds_tests;
mod row;
mod rules;
mod steps;
mod weight;

pub(crate) use course::follow_course;
pub use course::{Cast, Entry, Stall};
pub(crate) use luck::outcomes;
pub(crate) use odds::ready_odds;
pub(crate) use rules::BattleRules;
pub use rules::{Change, Rate};
