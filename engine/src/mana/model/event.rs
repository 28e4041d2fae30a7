//! Something that an ally or an enemy does to the hero's mana.

use crate::mana::data::{Preset, Unit, by_members};
use crate::mana::error::ManaError;
use crate::record::{Reader, Record, Whole};

/// The longest battle.
pub(crate) const MAX_TURNS: usize = 60;

/// What is left as `None` is the preset's own.
#[derive(Clone, Debug, PartialEq, Record)]
#[record(error = ManaError, settle = settle)]
pub struct Event {
    #[record(always)]
    pub id: Preset,
    /// Turn 0 is before the battle.
    #[record(always)]
    pub turn: Whole<0, { MAX_TURNS as i32 }>,
    /// The turns between repeats; 0 for once.
    pub every: Option<Whole<0, 30>>,
    pub value: Option<Whole<0, 2000>>,
    pub unit: Option<Unit>,
    pub turns: Option<Whole<1, { MAX_TURNS as i32 }>>,
    /// In percent.
    pub chance: Option<Whole<0, 100>>,
    /// Of the family that causes it.
    pub members: Whole<1, 3>,
}

impl Default for Event {
    fn default() -> Self {
        let (id, every, value, unit, turns, chance) = Default::default();
        Self { id, turn: Whole::nearest(1), every, value, unit, turns, chance, members: Whole::nearest(1) }
    }
}

impl Event {
    /// `None` if its mechanism has no size.
    pub fn size(&self) -> Option<i32> {
        by_members(&self.id.0.values, self.members.get()).map(|own| self.value.map_or(own, Whole::get))
    }

    pub fn measure(&self) -> Unit {
        self.unit.or(self.id.0.unit).unwrap_or(Unit::Share)
    }

    /// `None` if it is over at once.
    pub fn duration(&self) -> Option<i32> {
        by_members(&self.id.0.turns, self.members.get()).map(|own| self.turns.map_or(own, Whole::get))
    }

    pub fn period(&self) -> i32 {
        self.every.map_or(self.id.0.every, Whole::get)
    }

    pub fn percent_chance(&self) -> i32 {
        self.chance.map(Whole::get).or(by_members(&self.id.0.chances, self.members.get())).unwrap_or(100)
    }

    /// What follows from the number of members is then the preset's own again.
    pub fn set_members(&mut self, members: Whole<1, 3>) {
        self.value.take_if(|_| self.id.0.values.len() > 1);
        (self.members, self.turns, self.chance) = (members, None, None);
    }

    fn settle(&mut self, reader: &mut Reader<ManaError>) -> bool {
        let misfits = [
            ("value", self.value.is_some() && self.size().is_none()),
            ("unit", self.unit.is_some() && !self.id.mechanism().moves_mana()),
            ("turns", self.turns.is_some() && self.duration().is_none()),
            ("every", self.every.is_some() && self.id.follows_cast()),
        ];
        reader.all_fit(&misfits, &["id"])
    }

    pub(crate) fn falls_on(&self, turn: i32) -> bool {
        let since = turn - self.turn.get();
        let period = if self.id.follows_cast() { 1 } else { self.period() };
        since == 0 || (since > 0 && period > 0 && since % period == 0)
    }
}
