//! Speeds, troops, classes, families and battle events, as `static/data/mana.json` has them.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize, Serializer};

use super::mechanism::{Mechanism, Unit};
use crate::record::Choice;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[serde(bound(deserialize = "'de: 'static"))]
pub(crate) struct Data {
    speeds: Vec<SpeedEntry>,
    pub rush_bar: u32,
    troops: Vec<TroopEntry>,
    classes: Vec<ClassEntry>,
    families: Vec<FamilyEntry>,
    pub defence: DefenceEntry,
    pub effort: EffortEntry,
    pub most_stacks: u8,
    events: Vec<PresetEntry>,
}

pub(crate) static DATA: LazyLock<Data> = LazyLock::new(|| embedded!("mana.json"));

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SpeedEntry {
    id: &'static str,
    /// The bars that follow one another from cast to cast, each as its charges.
    pub waves: Vec<Vec<Stage>>,
    /// The same as players' tests have them, where those disagree with the game's label.
    pub tested_waves: Option<Vec<Vec<Stage>>>,
    #[serde(default)]
    pub after_cast_tenths: i32,
    pub stacks: Option<Stacks>,
    #[serde(default)]
    is_tested: bool,
}

/// Generation that the hero's family may add at the end of each turn.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stacks {
    /// In percent, for one member, two and so on.
    pub chances: Vec<u32>,
    pub each: i32,
    pub most: u8,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TroopEntry {
    id: &'static str,
    pub stars: i32,
    /// Each a level and the bonus from that level on.
    pub steps: Vec<(i32, i32)>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ClassEntry {
    id: &'static str,
    talent: i32,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FamilyEntry {
    id: &'static str,
    #[serde(default)]
    pub by_members: Vec<i32>,
    /// To each hero of the team who is the only one of their family.
    #[serde(default)]
    pub gives_loners: i32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DefenceEntry {
    pub turn: u32,
    pub tile: u32,
    pub thousandths_by_stars: Vec<(i32, u32)>,
}

/// How many troop levels each step counts as, where steps are ranked. It is a rule of thumb, not the game's prices.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct EffortEntry {
    pub talent: i32,
    pub costume: i32,
    pub bard: i32,
    /// Besides its levels.
    pub new_troop: i32,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PresetEntry {
    id: &'static str,
    pub mechanism: Mechanism,
    /// These three are for one member of the family, two and so on.
    #[serde(default)]
    pub values: Vec<i32>,
    #[serde(default)]
    pub turns: Vec<i32>,
    #[serde(default)]
    pub chances: Vec<i32>,
    pub unit: Option<Unit>,
    #[serde(default)]
    pub every: i32,
    #[serde(default)]
    pub picks_one_hero: bool,
    /// Whether it comes before the tiles of its turn, as what a wave starts with does.
    #[serde(default)]
    pub opens_turn: bool,
    /// Whether it neither replaces other buffs nor is replaced by them.
    #[serde(default)]
    pub stands_apart: bool,
    /// Whether each of the hero's own casts brings it, from its turn on.
    #[serde(default)]
    pub follows_cast: bool,
}

/// Declares a choice among the entries of one of the data's lists, with the id of its default.
macro_rules! entries {
    ($($(#[$meta:meta])* $name:ident($entry:ty) in $list:ident = $default:literal;)+) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct $name(pub(crate) &'static $entry);

        impl Choice for $name {
            fn all() -> Vec<Self> {
                DATA.$list.iter().map(Self).collect()
            }

            fn id(self) -> &'static str {
                self.0.id
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self(DATA.$list.iter().find(|entry| entry.id == $default).unwrap_or(&DATA.$list[0]))
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.id())
            }
        }
    )+};
}

entries! {
    Speed(SpeedEntry) in speeds = "average";
    Troop(TroopEntry) in troops = "legendary";
    Class(ClassEntry) in classes = "barbarian";
    Family(FamilyEntry) in families = "bard";
    /// A named kind of battle event.
    Preset(PresetEntry) in events = "ailment";
}

/// The value for this many members, where a list may stop short.
pub(crate) fn by_members<T: Copy>(values: &[T], members: i32) -> Option<T> {
    values.get(members as usize - 1).or(values.last()).copied()
}

impl Speed {
    pub fn waves(self) -> usize {
        self.0.waves.len()
    }

    pub fn charges(self) -> usize {
        self.0.waves.first().map_or(0, Vec::len)
    }

    pub fn has_two_readings(self) -> bool {
        self.0.tested_waves.is_some()
    }

    pub fn has_stacks(self) -> bool {
        self.0.stacks.is_some()
    }

    pub fn slows_after_cast(self) -> bool {
        self.0.after_cast_tenths != 0
    }

    /// Whether its numbers rest on players' tests.
    pub fn is_tested(self) -> bool {
        self.0.is_tested
    }
}

impl Troop {
    /// Level 0 is no troop.
    pub fn bonus(self, level: i32) -> i32 {
        self.0.steps.iter().rfind(|&&(from, _)| from <= level).map_or(0, |&(_, bonus)| bonus)
    }
}

impl Class {
    pub fn talent(self) -> i32 {
        self.0.talent
    }
}

impl Family {
    pub fn has_own_bonus(self) -> bool {
        !self.0.by_members.is_empty()
    }
}

/// One charge of a bar.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    pub bar: u32,
    /// Joins the bonus while this charge fills, in percent.
    #[serde(default)]
    pub modifier: i32,
}

impl Preset {
    pub fn mechanism(self) -> Mechanism {
        self.0.mechanism
    }

    pub fn depends_on_members(self) -> bool {
        [&self.0.values, &self.0.turns, &self.0.chances].iter().any(|by_members| by_members.len() > 1)
    }

    /// Whether a wave starts with it.
    pub fn opens_turn(self) -> bool {
        self.0.opens_turn
    }

    /// Whether the hero's own casts bring it, and no schedule.
    pub fn follows_cast(self) -> bool {
        self.0.follows_cast
    }

    /// Whether it lands on one hero of the team, at random.
    pub fn picks_one_hero(self) -> bool {
        self.0.picks_one_hero
    }
}
