//! A battle as the player lays it out: one hero's bar through turns of tiles and events.

use super::bar::Reading;
use super::event::{Event, MAX_TURNS};
use super::hero::Hero;
use super::tiles::Tiles;
use crate::mana::data::Speed;
use crate::mana::error::ManaError;
use crate::record::{Decimal, List, Record, Whole};

pub(crate) const MAX_EVENTS: usize = 20;

#[derive(Clone, Debug, PartialEq, Record)]
#[record(error = ManaError)]
pub struct Battle {
    #[record(always)]
    pub speed: Speed,
    #[record(always)]
    pub bonus: Decimal<-1000, 1000>,
    pub hero: Hero,
    pub rush: bool,
    pub reading: Reading,
    /// Of a speed whose family gains stacks: how many of them are in the team.
    pub slayers: Whole<1, 3>,
    /// The mana at the start, in percent of the first charge.
    pub start: Whole<0, 300>,
    /// The turns that are laid out. Each later one has `tiles` hits.
    pub turns: List<Tiles, 0, MAX_TURNS>,
    #[record(always)]
    pub tiles: Whole<0, { Tiles::MOST as i32 }>,
    /// In turns; never fewer than are laid out.
    pub length: Whole<1, { MAX_TURNS as i32 }>,
    pub events: List<Event, 0, MAX_EVENTS>,
    /// The charge at which the hero casts; by default the last.
    pub cast_at: Option<Whole<1, 3>>,
    /// The cast that the answer is about.
    pub cast: Whole<1, 10>,
    pub assume: Assumptions,
    pub chart: BattleChart,
    /// How chance falls in the bar's chart and the log.
    pub luck: Luck,
    pub fractions: bool,
    /// Whether a long log is shown to its end.
    pub full_log: bool,
}

choice! {
    pub enum BattleChart {
        Bar = "bar",
        Chance = "chance",
    }
}

choice! {
    pub enum Luck {
        /// Whatever has a chance of a half or more happens.
        Likely = "likely",
        Good = "good",
        Bad = "bad",
    }
}

/// What no source establishes. Each flag turns a default into its alternative.
#[derive(Clone, Debug, PartialEq, Record)]
#[record(error = ManaError)]
pub struct Assumptions {
    /// A turn's events come before its tiles, not after its cast.
    pub events_first: bool,
    /// A tile's mana is rounded down to a whole point.
    pub rounded: bool,
    /// Generation scales direct gains too.
    pub scaled_gains: bool,
    /// A share of the bar is of all its charges.
    pub whole_bar: bool,
    /// A cast spends only its charges, and mana past the last one stays.
    pub keep_rest: bool,
    /// Buffs add to one another, and ailments likewise.
    pub stacking: bool,
    /// An effect that lands after a turn's tiles loses that turn from its duration.
    pub landing_counts: bool,
    pub slow_turns: Whole<0, 10>,
    /// Among whom an effect on a random hero picks.
    pub heroes: Whole<1, 5>,
}

impl Default for Assumptions {
    fn default() -> Self {
        Self {
            events_first: false,
            rounded: false,
            scaled_gains: false,
            whole_bar: false,
            keep_rest: false,
            stacking: false,
            landing_counts: false,
            slow_turns: Whole::nearest(3),
            heroes: Whole::nearest(5),
        }
    }
}

impl Default for Battle {
    fn default() -> Self {
        Self {
            speed: Speed::default(),
            bonus: Decimal::default(),
            hero: Hero::default(),
            rush: false,
            reading: Reading::Label,
            slayers: Whole::nearest(1),
            start: Whole::default(),
            turns: List::default(),
            tiles: Whole::nearest(3),
            length: Whole::nearest(10),
            events: List::default(),
            cast_at: None,
            cast: Whole::nearest(1),
            assume: Assumptions::default(),
            chart: BattleChart::Bar,
            luck: Luck::Likely,
            fractions: false,
            full_log: false,
        }
    }
}

impl Battle {
    pub const MAX_TURNS: usize = MAX_TURNS;

    pub fn turn_count(&self) -> usize {
        self.turns.len().max(self.length.get() as usize)
    }

    pub(crate) fn has_cast_effects(&self) -> bool {
        self.events.iter().any(|event| event.id.follows_cast())
    }

    /// Whether the event lands before the tiles of its turn.
    pub(crate) fn is_before_tiles(&self, event: &Event) -> bool {
        self.assume.events_first || event.id.0.opens_turn
    }
}
