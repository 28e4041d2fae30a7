//! Each view's scenario and report, which put the solvers to work.

mod battle;
mod breakpoints;
mod carried;
mod desk;
mod game;
mod lineup;
mod members;
mod roster;

pub use battle::BattleReport;
pub use breakpoints::{Advice, Breakpoints, BreakpointsReport, BreakpointsTab, Defender};
pub use desk::Desk;
pub use game::Mana;
pub use lineup::{LineupReport, NoTroop, TeammateReport};
pub use members::MemberReport;
pub use roster::{Kept, Pick, Roster, Squad};
