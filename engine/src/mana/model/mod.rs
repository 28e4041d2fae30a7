//! What a player describes, and the rules that follow from the data alone.

mod bar;
mod battle;
mod defence;
mod event;
mod hero;
mod idle_event;
mod lineup;
mod means;
mod member;
mod tiles;

pub use bar::{Reading, matches_of_three};
pub(crate) use bar::{TILE_MANA, tile_mana, waves};
pub(crate) use battle::MAX_EVENTS;
pub use battle::{Assumptions, Battle, BattleChart, Luck};
pub use defence::{Defence, Side};
pub use event::Event;
pub use hero::{BonusPart, BonusSource, Costume, Hero};
pub use idle_event::IdleEvent;
pub use lineup::{Lineup, OwnedTroop, Teammate};
pub use means::{Means, TroopLevels};
pub use member::Member;
pub use tiles::Tiles;
