//! The vocabulary of effects, described in `docs/genshin-data.md`.

use serde::Deserialize;

use super::keys::Keyed;
use super::name::Name;
use super::terms::{Element, HitKind, Reaction, Stat, WeaponType};

/// What a kit, a weapon, a set or a teammate does.
#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Source {
    pub conditions: Vec<Condition>,
    pub effects: Vec<Effect>,
    /// Ids of the kinds of thing that it does and the effects leave out.
    pub omits: Vec<String>,
    pub(crate) rotation: Vec<UsualAction>,
}

/// A toggle, a number of stacks or a choice: a whole number from 0 to `max`.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Condition {
    pub id: String,
    pub name: Name,
    pub max: i32,
    pub usual: i32,
    #[serde(default)]
    pub options: Vec<Name>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    pub stat: Stat,
    pub value: Option<Amount>,
    #[serde(default)]
    pub steps: Vec<Amount>,
    #[serde(default)]
    pub when: Vec<String>,
    pub of: Option<Stat>,
    #[serde(default)]
    pub above: f64,
    pub cap: Option<Amount>,
    pub cap_of_base: Option<f64>,
    #[serde(default)]
    pub converted: bool,
    #[serde(default)]
    pub(crate) reads_final: bool,
    #[serde(default)]
    pub kinds: Vec<HitKind>,
    #[serde(default)]
    pub elements: Vec<ScopeElement>,
    #[serde(default)]
    pub reactions: Vec<Reaction>,
    #[serde(default)]
    pub hits: Vec<String>,
    #[serde(default)]
    pub pieces: i32,
    #[serde(default)]
    pub constellation: i32,
    #[serde(default)]
    pub ascension: usize,
    #[serde(default)]
    pub wielders: Vec<WeaponType>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum ScopeElement {
    #[serde(rename = "own")]
    Own,
    #[serde(untagged)]
    Named(Element),
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
pub enum Amount {
    Fixed(f64),
    Scaled { by: Scale, values: Vec<f64> },
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scale {
    Normal,
    Skill,
    Burst,
    Refinement,
}

/// What amounts scale with: the three talents' levels and then the refinement.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Levels(pub(crate) [i32; 4]);

impl Amount {
    pub fn at(&self, levels: Levels) -> f64 {
        match self {
            Self::Fixed(value) => *value,
            Self::Scaled { by, values } => {
                values.get(levels.0[*by as usize] as usize - 1).or(values.last()).copied().unwrap_or_default()
            }
        }
    }
}

impl Source {
    pub(crate) fn condition(&self, id: &str) -> Option<&Condition> {
        self.conditions.iter().find(|condition| condition.id == id)
    }
}

impl Effect {
    /// Its amount when `state` gives the value of each condition.
    pub(crate) fn amount(&self, levels: Levels, state: impl Fn(&str) -> i32) -> f64 {
        let mut states = self.when.iter().map(|id| state(id));
        let amount = match &self.value {
            Some(value) => Some(value),
            None => states.next().and_then(|step| self.steps.get(usize::try_from(step - 1).ok()?)),
        };
        amount.map_or(0.0, |amount| amount.at(levels) * states.map(f64::from).product::<f64>())
    }
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct UsualAction {
    pub hit: String,
    pub count: f64,
    pub reaction: Option<Reaction>,
}

impl Keyed for Condition {
    fn key(&self) -> &str {
        &self.id
    }
}
