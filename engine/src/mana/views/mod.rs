//! Each view's scenario and report, which put the solvers to work.

mod battle;
mod breakpoints;
mod game;
mod team;

pub use battle::BattleReport;
pub use breakpoints::{Advice, Breakpoints, BreakpointsReport, BreakpointsTab, Defender, Side};
pub use game::Mana;
pub use team::MemberReport;
