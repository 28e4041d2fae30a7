//! Empires & Puzzles mana. Nothing here is a float: floats misplace breakpoints such as Slow at +20%.

mod data;
mod error;
mod model;
mod solvers;
mod views;

pub use data::{Class, Colour, Family, Mechanism, Preset, Speed, Stage, Troop, Unit};
pub use error::ManaError;
#[doc(hidden)]
pub use model::IdleEvent;
pub use model::{
    Assumptions, Battle, BattleChart, BonusPart, BonusSource, Costume, Defence, Event, Hero, Lineup, Luck,
    Means, Member, OwnedTroop, Reading, Side, Teammate, Tiles, TroopLevels, matches_of_three,
};
pub use solvers::{
    Breakpoint, Cast, Change, Charge, Combination, Entry, Rate, Recount, Saving, SmallestStep, SpeedRow,
    Stair, Stall, Step, Upgrade, Waste,
};
pub use views::{
    Advice, BattleReport, Breakpoints, BreakpointsReport, BreakpointsTab, Defender, LineupReport, Mana,
    MemberReport, NoTroop, TeammateReport,
};
#[doc(hidden)]
pub use views::{Desk, Kept, Pick, Roster, Squad};
