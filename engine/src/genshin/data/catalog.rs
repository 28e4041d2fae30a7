//! Characters, weapons, sets and team buffs, as `static/data/genshin.json` has them.

use std::sync::OnceLock;

use serde::Deserialize;

use super::effect::{Amount, Source};
use super::keys::Keyed;
use super::name::Name;
use super::terms::{Element, HitKind, Stat, Talent, WeaponType};

/// The highest level of each ascension phase but the last.
const PHASE_CAPS: [i32; 6] = [20, 40, 50, 60, 70, 80];

static CATALOG: OnceLock<Catalog> = OnceLock::new();

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Catalog {
    /// The game's version.
    pub game: String,
    curves: Vec<Vec<f64>>,
    pub characters: Vec<Character>,
    pub weapons: Vec<Weapon>,
    pub sets: Vec<Set>,
    pub team: Vec<TeamBuff>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Character {
    pub key: String,
    pub(crate) id: u32,
    pub name: Name,
    pub rarity: i32,
    pub element: Element,
    pub weapon: WeaponType,
    pub(crate) hp: Growth,
    pub(crate) atk: Growth,
    pub(crate) def: Growth,
    #[serde(default)]
    pub(crate) em: f64,
    pub(crate) bonus: AscensionBonus,
    #[serde(default)]
    pub(crate) boosts: Vec<Boost>,
    pub hits: Vec<Hit>,
    pub kit: Option<Source>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct AscensionBonus {
    pub stat: Stat,
    pub ascension: Vec<f64>,
}

/// A constellation that adds three levels to a talent.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Boost {
    pub constellation: i32,
    pub talent: Talent,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hit {
    pub id: String,
    pub name: Name,
    pub kind: HitKind,
    pub talent: Talent,
    pub(crate) element: Element,
    pub(crate) strikes: Option<u32>,
    /// The constellation that unlocks it.
    #[serde(default)]
    pub constellation: i32,
    pub(crate) terms: Vec<Term>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Term {
    pub stat: Stat,
    pub value: Amount,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub key: String,
    pub(crate) id: u32,
    pub name: Name,
    pub rarity: i32,
    #[serde(rename = "type")]
    pub kind: WeaponType,
    pub max_level: i32,
    pub refinements: i32,
    pub(crate) atk: Growth,
    pub(crate) bonus: Option<WeaponBonus>,
    pub passive: Source,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WeaponBonus {
    pub stat: Stat,
    pub growth: Growth,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Set {
    pub key: String,
    pub(crate) id: u32,
    pub name: Name,
    pub rarities: Vec<i32>,
    pub bonus: Source,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TeamBuff {
    pub key: String,
    pub name: Name,
    pub buff: Source,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Growth {
    base: f64,
    curve: usize,
    #[serde(default)]
    ascension: Vec<f64>,
}

/// A level and its ascension phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rank {
    pub level: i32,
    pub phase: usize,
}

impl Rank {
    /// `ascended` matters only at a level that two phases share.
    pub fn new(level: i32, ascended: bool) -> Self {
        Self { level, phase: PHASE_CAPS.iter().filter(|&&cap| cap < level + i32::from(ascended)).count() }
    }
}

/// Whether a character or a weapon can be at this level both before and after an ascension.
pub fn is_ascension_level(level: i32) -> bool {
    PHASE_CAPS.contains(&level)
}

impl Catalog {
    /// A native program carries the data. In a browser it is missing until `install` is called.
    pub fn get() -> Option<&'static Self> {
        #[cfg(not(target_arch = "wasm32"))]
        CATALOG.get_or_init(|| embedded!("genshin.json"));
        CATALOG.get()
    }

    /// Takes the text of `genshin.json`, and returns whether the data is now at hand.
    pub fn install(json: &str) -> bool {
        CATALOG.get().is_some()
            || serde_json::from_str(json).is_ok_and(|catalog| CATALOG.set(catalog).is_ok())
    }

    pub(crate) fn grown(&self, growth: &Growth, rank: Rank) -> f64 {
        let factor = self.curves.get(growth.curve).and_then(|curve| curve.get(rank.level as usize - 1));
        growth.base * factor.unwrap_or(&0.0) + growth.ascension.get(rank.phase).unwrap_or(&0.0)
    }
}

impl Weapon {
    pub fn secondary(&self) -> Option<Stat> {
        self.bonus.as_ref().map(|bonus| bonus.stat)
    }
}

macro_rules! keyed {
    ($($entry:ident.$key:ident),+) => {
        $(impl Keyed for $entry {
            fn key(&self) -> &str {
                &self.$key
            }
        })+
    };
}

keyed!(Character.key, Weapon.key, Set.key, TeamBuff.key, Hit.id);

impl Character {
    /// What the constellations add to the attack, the skill and the burst.
    pub(crate) fn added_talent_levels(&self, constellation: i32) -> [i32; 3] {
        const BOOST_LEVELS: i32 = 3;
        let mut added = [0; 3];
        for boost in self.boosts.iter().filter(|boost| boost.constellation <= constellation) {
            added[boost.talent as usize] += BOOST_LEVELS;
        }
        added
    }
}
