//! Empires & Puzzles mana. Nothing here is a float: floats misplace breakpoints such as Slow at +20%.

mod data;
mod error;
mod model;
mod solvers;
mod views;

pub use data::{Class, Family, Mechanism, Preset, Speed, Stage, Troop, Unit};
pub use error::ManaError;
#[doc(hidden)]
pub use model::IdleEvent;
pub use model::{
    Assumptions, Battle, BattleChart, BonusPart, BonusSource, Costume, Defence, Event, Hero, Luck, Means,
    Member, Reading, Tiles, TroopLevels,
};
pub use solvers::{
    Breakpoint, Cast, Change, Charge, Combination, Entry, Rate, SpeedRow, Stair, Stall, Step, Waste,
};
pub use views::{
    Advice, BattleReport, Breakpoints, BreakpointsReport, BreakpointsTab, Defender, Mana, MemberReport, Side,
};
