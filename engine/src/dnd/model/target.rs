//! The creature that a turn is aimed at.

use super::d20::{D20, RollMode};
use super::values::{ArmorClass, Name, RollBonus};
use crate::dice::{DamageKind, DamageType};
use crate::dnd::data::{Ability, Edition};
use crate::dnd::error::DndError;
use crate::record::{List, Record, Whole};

pub type DamageTypes = List<DamageType, 0, 14>;

#[derive(Clone, Debug, PartialEq, Record)]
#[record(error = DndError)]
pub struct Target {
    pub name: Name,
    #[record(always)]
    pub ac: ArmorClass,
    #[record(always)]
    pub hp: Whole<1, 9999>,
    pub saves: Saves,
    pub resistant: DamageTypes,
    pub immune: DamageTypes,
    pub vulnerable: DamageTypes,
    pub nonmagical: Nonmagical,
    pub traits: List<Trait, 0, 8>,
}

impl Default for Target {
    fn default() -> Self {
        Self {
            name: Name::default(),
            ac: Whole::nearest(15),
            hp: Whole::nearest(45),
            saves: Saves::default(),
            resistant: List::default(),
            immune: List::default(),
            vulnerable: List::default(),
            nonmagical: Nonmagical::default(),
            traits: List::default(),
        }
    }
}

by_ability! { Saves: RollBonus }

choice! {
    /// How the target takes bludgeoning, piercing and slashing from attacks that are not magical.
    #[derive(Default)]
    pub enum Nonmagical {
        #[default]
        Normal = "normal",
        Resistant = "resistant",
        Immune = "immune",
    }
}

choice! {
    #[derive(Default)]
    pub enum Trait {
        #[default]
        Prone = "prone",
        Restrained = "restrained",
        Paralysed = "paralysed",
        Evasion = "evasion",
        MagicResistance = "magic-resistance",
        CritImmune = "crit-immune",
        ProneImmune = "prone-immune",
        WarCaster = "war-caster",
    }
}

/// What the target does to one type of damage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Defence {
    pub immune: bool,
    pub resistant: bool,
    pub vulnerable: bool,
}

impl Defence {
    /// A save halves first, then resistance, then vulnerability doubles; each rounds down.
    pub fn taken(self, rolled: i64, halved: bool) -> i64 {
        let dealt = if self.immune { 0 } else { rolled.max(0) };
        dealt >> u8::from(halved) >> u8::from(self.resistant) << u8::from(self.vulnerable)
    }
}

impl Target {
    /// Another creature in the same plight: it has this one's conditions, and none of its other traits.
    #[doc(hidden)]
    pub fn replaced_by(&self, mut creature: Self) -> Self {
        for condition in [Trait::Prone, Trait::Restrained, Trait::Paralysed] {
            if self.is(condition) && !creature.is(condition) {
                creature.traits.push(condition);
            }
        }
        creature
    }

    /// The chance to keep concentration after taking this much damage.
    pub(crate) fn keeps_concentration(&self, damage: usize, edition: Edition) -> f64 {
        let dc = (damage as i32 / 2).max(10).min(if edition == Edition::Of2024 { 30 } else { i32::MAX });
        let d20 = D20 { mode: RollMode::of(self.is(Trait::WarCaster), false), ..D20::default() };
        let ways = d20.ways_at_least((dc - self.saves.con.get()).clamp(1, 21));
        if damage == 0 { 1.0 } else { f64::from(ways) / f64::from(D20::WAYS) }
    }

    pub(crate) fn is(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }

    pub(crate) fn defence(&self, kind: DamageKind, is_nonmagical_attack: bool) -> Defence {
        let DamageKind { damage_type: kind, passes } = kind;
        let is_physical =
            matches!(kind, DamageType::Bludgeoning | DamageType::Piercing | DamageType::Slashing);
        let as_nonmagical = |level: Nonmagical| {
            is_physical && is_nonmagical_attack && !passes.nonmagical && self.nonmagical == level
        };
        Defence {
            immune: self.immune.contains(&kind) || as_nonmagical(Nonmagical::Immune),
            resistant: !passes.resistance
                && (self.resistant.contains(&kind) || as_nonmagical(Nonmagical::Resistant)),
            vulnerable: self.vulnerable.contains(&kind),
        }
    }
}
