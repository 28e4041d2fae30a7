//! One of the options that are compared: a turn, made of steps.

use super::d20::RollMode;
use super::rule::Rule;
use super::target::Ability;
use super::values::{Name, RollBonus};
use crate::dice::{DamageType, DiceText};
use crate::dnd::data::StepKind;
use crate::dnd::error::DndError;
use crate::record::{List, Record, Whole};

pub type Steps = List<Step, 0, 12>;
pub type Rules = List<Rule, 0, 12>;

#[derive(Clone, Debug, Default, PartialEq, Record)]
#[record(error = DndError)]
pub struct Turn {
    pub name: Name,
    pub steps: Steps,
    /// They apply to every step that they work on.
    pub rules: Rules,
}

/// It keeps the fields of every kind, so that nothing is lost when its kind is changed.
#[derive(Clone, Debug, PartialEq, Record)]
#[record(error = DndError)]
pub struct Step {
    pub kind: StepKind,
    pub times: Whole<1, 20>,
    #[record(always)]
    pub dice: DiceText,
    /// The type of the dice that have no tag of their own.
    #[record(key = "type")]
    pub damage_type: DamageType,
    pub hit: RollBonus,
    pub roll: RollMode,
    pub dc: Whole<1, 99>,
    pub ability: Ability,
    pub on_save: OnSave,
    pub rules: Rules,
}

impl Default for Step {
    fn default() -> Self {
        Self {
            kind: StepKind::Attack,
            times: Whole::nearest(1),
            dice: DiceText::fitted("2d6+4"),
            damage_type: DamageType::Untyped,
            hit: Whole::nearest(7),
            roll: RollMode::Normal,
            dc: Whole::nearest(15),
            ability: Ability::Dexterity,
            on_save: OnSave::Half,
            rules: List::default(),
        }
    }
}

choice! {
    pub enum OnSave {
        Half = "half",
        Nothing = "none",
    }
}

impl Step {
    /// A typical step of its kind: a greatsword, a Fireball or a Magic Missile dart.
    pub fn typical(kind: StepKind) -> Self {
        let (dice, damage_type) = match kind {
            StepKind::Attack => ("2d6+4", DamageType::Slashing),
            StepKind::Save => ("8d6", DamageType::Fire),
            StepKind::Auto => ("1d4+1", DamageType::Force),
        };
        Self { kind, dice: DiceText::fitted(dice), damage_type, ..Self::default() }
    }
}
