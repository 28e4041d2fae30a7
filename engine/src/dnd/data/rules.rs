//! Rules by the names that players know. Each is a few mechanisms, listed in `static/data/dnd-rules.json`.

#[cfg(test)]
mod content_check;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize, Serializer};

use super::needs::all_hold;
use crate::dice::DamageType;
use crate::record::Choice;

static PRESETS: LazyLock<Vec<Preset>> = LazyLock::new(|| embedded!("dnd-rules.json"));

/// All that a rule can do. Where a mechanism takes an amount, the comment says what it is.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Mechanism {
    Advantage,
    Disadvantage,
    ThirdDie,
    Luck,
    /// Dice added to the attack roll.
    RollBonus,
    /// The lowest face that crits.
    CritFrom,
    AutoCrit,
    /// Dice added to the target's saving throws.
    SaveBonus,
    SaveDisadvantage,
    /// Dice added to each hit.
    Damage,
    /// The same, but not on a bonus action.
    ActionDamage,
    /// The highest face of the step's own dice that is rerolled once.
    RerollUpTo,
    /// The least that each of the step's own dice counts as.
    DieFloor,
    /// How many more of the step's own dice a crit rolls.
    CritDice,
    /// Dice added to a crit, and not doubled.
    CritDamage,
    /// Dice added to one hit a turn.
    Rider,
    /// Once a turn the step's own dice are rolled twice, and the better total counts.
    Reroll,
    /// Damage dealt by a miss.
    MissDamage,
    AdvantageOnHit,
    /// The DC of the Constitution save.
    ProneOnHit,
    AttackOnCrit,
    BonusAction,
    Ranged,
    Magical,
    IgnoreResistance,
    /// Dice added to an attack roll that has missed.
    MissDie,
    /// An attack roll that has missed is made again.
    MissReroll,
    /// Advantage on one attack, chosen before the roll.
    Boost,
    /// The lowest of the step's own dice is rolled again, and the new roll counts.
    RerollDie,
    AdvantageOnMiss,
    /// A miss, or a save, takes half of the damage.
    HalfOnMiss,
    /// Once a turn a hit gives an attack on a second creature, for this much less damage.
    Cleave,
    /// The step's own dice in a bonus attack with the weapon's other end.
    OtherEnd,
    /// The step takes no bonus action, though it is no part of the Attack action's own attacks.
    Nick,
    /// A crit adds the most that the dice can show, in place of a second roll.
    CritMaximum,
    /// A crit doubles the total.
    CritTwice,
}

impl Mechanism {
    /// Whether a player decides when to use it.
    pub(crate) fn is_a_choice(self) -> bool {
        matches!(
            self,
            Self::Rider | Self::Reroll | Self::MissDie | Self::MissReroll | Self::Boost | Self::RerollDie
        )
    }
}

choice! {
    /// What runs out in a fight.
    pub enum Resource {
        Slots = "slots",
        Surges = "surges",
        Superiority = "superiority",
        Focus = "focus",
        Luck = "luck",
        Inspiration = "inspiration",
    }
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Preset {
    id: &'static str,
    group: &'static str,
    /// The same feat in the earlier edition.
    replaces: Option<&'static str>,
    /// The kinds of step that it works on; attacks alone if absent.
    on: Option<Vec<StepKind>>,
    #[serde(default)]
    step_only: bool,
    /// Whether a second copy adds to the first.
    #[serde(default)]
    stacks: bool,
    /// What each use of it spends. A choice that spends nothing is made once a turn.
    spends: Option<Resource>,
    /// Whether it is an effect on the one target.
    #[serde(default)]
    marks: bool,
    value: Option<Parameter>,
    /// Whether the player picks the damage type.
    #[serde(default)]
    typed: bool,
    #[serde(rename = "type")]
    damage_type: Option<DamageType>,
    /// What it asks of a weapon, written as a feature's `needs` are.
    #[serde(default)]
    needs: Vec<String>,
    effects: Vec<PresetMechanism>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PresetMechanism {
    pub does: Mechanism,
    /// The rule's value, if absent.
    pub amount: Option<&'static str>,
}

/// The part of a rule that the player sets.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameter {
    pub default: &'static str,
    /// It is a whole number within these bounds, or else dice.
    pub range: Option<(i32, i32)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RuleId(&'static Preset);

choice! {
    pub enum StepKind {
        Attack = "attack",
        Save = "save",
        Auto = "auto",
    }
}

impl Choice for RuleId {
    fn all() -> Vec<Self> {
        PRESETS.iter().map(Self).collect()
    }

    fn id(self) -> &'static str {
        self.0.id
    }
}

impl Serialize for RuleId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl RuleId {
    pub(crate) fn first() -> Self {
        Self(&PRESETS[0])
    }

    pub(crate) fn own_type(self) -> Option<DamageType> {
        self.0.damage_type
    }

    pub(crate) fn mechanisms(self) -> &'static [PresetMechanism] {
        &self.0.effects
    }

    pub(crate) fn is_other_edition_of(self, other: Self) -> bool {
        self.0.replaces == Some(other.id()) || other.0.replaces == Some(self.id())
    }

    pub(crate) fn does(self, mechanism: Mechanism) -> bool {
        self.0.effects.iter().any(|effect| effect.does == mechanism)
    }

    pub fn group(self) -> &'static str {
        self.0.group
    }

    pub fn works_on(self, kind: StepKind) -> bool {
        self.0.on.as_ref().map_or(kind == StepKind::Attack, |kinds| kinds.contains(&kind))
    }

    /// Whether the game allows it with a weapon of which these facts hold.
    pub(crate) fn suits(self, facts: &[&str]) -> bool {
        all_hold(&self.0.needs, facts)
    }

    pub fn suits_a_whole_turn(self) -> bool {
        !self.0.step_only
    }

    pub fn stacks(self) -> bool {
        self.0.stacks
    }

    pub fn parameter(self) -> Option<&'static Parameter> {
        self.0.value.as_ref()
    }

    pub fn takes_a_type(self) -> bool {
        self.0.typed
    }

    /// Divine Smite counts as one, whatever the edition.
    pub fn is_once_a_turn(self) -> bool {
        self.is_spent() && self.resource().is_none_or(|resource| resource == Resource::Slots)
    }

    /// Whether a player decides when to use it.
    pub fn is_spent(self) -> bool {
        self.0.effects.iter().any(|effect| effect.does.is_a_choice())
    }

    pub fn resource(self) -> Option<Resource> {
        self.0.spends
    }

    pub(crate) fn marks_target(self) -> bool {
        self.0.marks
    }
}
