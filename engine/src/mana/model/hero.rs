//! A hero as the game shows them, and the standing bonus that follows.

use serde::Serialize;

use crate::mana::data::{Class, Family, Troop, by_members};
use crate::mana::error::ManaError;
use crate::record::{Choice, Record, Whole};

/// In percent: 5 when fully ascended, and 0 without one.
pub type Costume = Whole<0, 5>;

#[derive(Clone, Debug, PartialEq, Record)]
#[record(error = ManaError)]
pub struct Hero {
    pub troop: Option<Troop>,
    pub level: Whole<1, 30>,
    pub class: Class,
    /// Whether the talent grid's mana node is taken.
    pub talent: bool,
    pub costume: Costume,
    pub family: Option<Family>,
    /// Of the hero's family in the team, the hero included.
    pub members: Whole<1, 5>,
    pub bard: bool,
}

impl Default for Hero {
    fn default() -> Self {
        Self {
            troop: None,
            level: Whole::nearest(30),
            class: Class::default(),
            talent: false,
            costume: Whole::default(),
            family: None,
            members: Whole::nearest(1),
            bard: false,
        }
    }
}

choice! {
    pub enum BonusSource {
        Troop = "troop",
        Talent = "talent",
        Costume = "costume",
        Family = "family",
        Bard = "bard",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct BonusPart {
    pub source: BonusSource,
    /// In percent.
    pub bonus: i32,
}

impl Hero {
    /// Those that add something.
    pub fn parts(&self) -> Vec<BonusPart> {
        let bard = Family::all().into_iter().map(|family| family.0.gives_loners).max().unwrap_or_default();
        let bonuses = [
            self.troop.map_or(0, |troop| troop.bonus(self.level.get())),
            if self.talent { self.class.talent() } else { 0 },
            self.costume.get(),
            self.family
                .and_then(|family| by_members(&family.0.by_members, self.members.get()))
                .unwrap_or_default(),
            if self.has_bard() && self.members.get() == 1 { bard } else { 0 },
        ];
        let parts =
            BonusSource::all().into_iter().zip(bonuses).map(|(source, bonus)| BonusPart { source, bonus });
        parts.filter(|part| part.bonus != 0).collect()
    }

    pub fn bonus(&self) -> i32 {
        self.parts().iter().map(|part| part.bonus).sum()
    }

    /// In the team, which the hero is part of.
    pub fn has_bard(&self) -> bool {
        self.bard || self.is_bard()
    }

    fn is_bard(&self) -> bool {
        self.family.is_some_and(|family| family.0.gives_loners > 0)
    }

    /// The heroes as one team, in which the bard and the size of each family follow from who is in it.
    pub(crate) fn together(team: &[Self]) -> Vec<Self> {
        let bard = team.iter().any(Self::is_bard);
        let heroes = team.iter().map(|hero| {
            let kin = team.iter().filter(|other| hero.family.is_some() && other.family == hero.family);
            Self { members: Whole::nearest(kin.count() as i32), bard, ..hero.clone() }
        });
        heroes.collect()
    }

    /// Whether a bard is in the team, and the hero gets nothing for sharing a family.
    pub(crate) fn misses_bard(&self) -> bool {
        self.has_bard() && self.members.get() > 1
    }
}
