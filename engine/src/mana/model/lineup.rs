//! A team of up to five heroes, and the troops that can be given out among them.

use super::bar::Reading;
use super::defence::{Defence, Side};
use super::hero::{Costume, Hero};
use crate::mana::data::{Class, Colour, Family, Speed, Troop};
use crate::mana::error::ManaError;
use crate::record::{Decimal, List, Reader, Record, Text, Whole};

#[derive(Clone, Debug, PartialEq, Record)]
#[record(error = ManaError, settle = settle)]
pub struct Lineup {
    pub name: Text<40>,
    pub team: List<Teammate, 0, { Lineup::MAX_HEROES }>,
    pub troops: List<OwnedTroop, 0, { Lineup::MAX_TROOPS }>,
    pub rush: bool,
    pub reading: Reading,
    pub side: Side,
    pub defence: Defence,
}

/// A name is only a label, so nothing is presumed of what the player has not chosen.
#[derive(Clone, Debug, Default, PartialEq, Record)]
#[record(error = ManaError, settle = settle)]
pub struct Teammate {
    pub name: Text<40>,
    pub colour: Option<Colour>,
    pub speed: Option<Speed>,
    pub class: Option<Class>,
    pub talent: bool,
    pub costume: Costume,
    pub family: Option<Family>,
    /// In place of those of the team's `defence`.
    pub stars: Option<Whole<3, 5>>,
    /// On top of all else, in percent.
    pub bonus: Decimal<-1000, 1000>,
    /// The one that counts, where the speed has several; by default the last.
    pub charge: Option<Whole<1, 3>>,
    /// Whether their tiles matter more than the team's.
    pub first: bool,
    /// The place of the troop that is pinned to them.
    pub troop: Option<Whole<0, { Lineup::MAX_TROOPS as i32 - 1 }>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Record)]
#[record(error = ManaError)]
pub struct OwnedTroop {
    /// Without one it serves only a hero without one, to whom it is pinned.
    pub colour: Option<Colour>,
    #[record(always)]
    pub kind: Troop,
    #[record(always)]
    pub level: Whole<1, 30>,
}

impl Default for Lineup {
    fn default() -> Self {
        let (name, team, troops, defence) = Default::default();
        Self { name, team, troops, rush: false, reading: Reading::Label, side: Side::Attack, defence }
    }
}

impl Default for OwnedTroop {
    fn default() -> Self {
        Self { colour: None, kind: Troop::default(), level: Whole::nearest(i32::MAX) }
    }
}

impl Lineup {
    pub const MAX_HEROES: usize = 5;
    pub const MAX_TROOPS: usize = 500;

    /// The troop that is pinned to the hero at `place`, if it can serve them.
    pub fn pinned(&self, place: usize) -> Option<usize> {
        self.check_pin(place).ok()?
    }

    fn check_pin(&self, place: usize) -> Result<Option<usize>, ManaError> {
        let hero = &self.team[place];
        let Some(troop) = hero.troop.map(|troop| troop.get() as usize) else { return Ok(None) };
        if self.troops.get(troop).ok_or(ManaError::NoSuchTroop)?.colour != hero.colour {
            return Err(ManaError::TroopOfOtherColour);
        }
        let has_it = |earlier: &Teammate| (earlier.troop, earlier.colour) == (hero.troop, hero.colour);
        if self.team[..place].iter().any(has_it) { Err(ManaError::TroopPinnedTwice) } else { Ok(Some(troop)) }
    }

    fn settle(&mut self, reader: &mut Reader<ManaError>) -> bool {
        for place in 0..self.team.len() {
            if let Err(cause) = self.check_pin(place) {
                reader.report(path!["team", place, "troop"], "", cause);
                self.team[place].troop = None;
            }
        }
        true
    }

    /// The team's defence at this hero's rarity.
    pub(crate) fn defence_of(&self, mate: &Teammate) -> Defence {
        self.defence.of_stars(mate.stars.unwrap_or(self.defence.stars))
    }

    /// Without troops, and with what they give one another.
    pub(crate) fn heroes(&self) -> Vec<Hero> {
        Hero::together(&self.team.iter().map(Teammate::hero).collect::<Vec<_>>())
    }
}

impl Teammate {
    /// Alone and without a troop. The default class stands in for an unknown one: none has a smaller talent.
    pub fn hero(&self) -> Hero {
        let (talent, costume, family) = (self.talent, self.costume, self.family);
        Hero { class: self.class.unwrap_or_default(), talent, costume, family, ..Hero::default() }
    }

    /// The place of the one charge that counts. `None` if there is no choice: of two waves, both count.
    pub fn counted_charge(&self) -> Option<usize> {
        let charges = self.speed.map(Speed::charges).filter(|&charges| charges > 1)?;
        Some(self.charge.map_or(charges, |charge| charges.min(charge.get() as usize)) - 1)
    }

    fn settle(&mut self, reader: &mut Reader<ManaError>) -> bool {
        let charges = self.speed.map_or(1, Speed::charges);
        if !reader
            .all_fit(&[("charge", self.charge.is_some_and(|it| it.get() as usize > charges))], &["speed"])
        {
            self.charge = None;
        }
        true
    }
}

impl OwnedTroop {
    /// In percent.
    pub fn bonus(&self) -> i32 {
        self.kind.bonus(self.level.get())
    }

    /// Stands in for attack and defence, of which Critlab has no figures: by stars, then level, then mana.
    pub(crate) fn strength(&self) -> i32 {
        (self.kind.0.stars * 100 + self.level.get()) * 100 + self.bonus()
    }
}

impl Hero {
    pub fn with_troop(self, troop: Option<&OwnedTroop>) -> Self {
        Self {
            troop: troop.map(|troop| troop.kind),
            level: troop.map_or(self.level, |troop| troop.level),
            ..self
        }
    }
}
