//! Classes, fighting styles and feats, each a list of features, from `static/data/dnd-classes.json`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::needs::all_hold;
use super::srd::{Ability, Arm, ClassTable, Edition};
use crate::dice::DamageType;
use crate::record::{Choice, Spelled};

static BOOK: LazyLock<Book> = LazyLock::new(|| embedded!("dnd-classes.json"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Book {
    /// What every character has.
    common: Vec<Feature>,
    classes: Vec<Class>,
    styles: Vec<Bundle>,
    feats: Vec<Bundle>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) struct Class {
    id: String,
    /// The ones that it raises, in that order.
    pub abilities: [Ability; 2],
    pub casts_with: Option<Ability>,
    /// Beside another class, so many of its levels count as one of a full caster.
    pub caster: Option<i32>,
    /// Whether its slots stand apart, and come back with a short rest.
    #[serde(default)]
    pub has_pact: bool,
    /// Its usual weapon or cantrip, and second weapon, in 2014 and in 2024.
    arm: [String; 2],
    off_hand: Option<[String; 2]>,
    /// What a slot of each level is spent on.
    #[serde(default)]
    pub spells: Vec<String>,
    features: Vec<Feature>,
    subclasses: Vec<Bundle>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Bundle {
    id: String,
    /// For a style: the facts of an attack that make it the usual one.
    #[serde(default)]
    suits: Vec<String>,
    features: Vec<Feature>,
}

/// In its texts `{prof}`, `{mod}`, `{dc}`, an ability such as `{cha}` and a column of the class's table stand for their
/// values. Of features with the same `name`, which is else their rule or their pool, the last one counts.
#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) struct Feature {
    pub name: Option<String>,
    /// The level in its class.
    pub from: i32,
    pub edition: Option<Edition>,
    /// Facts of the step, all of which must hold. `a|b` is either.
    pub needs: Vec<String>,
    /// It is on only in the fights that are dealt one of this pool, which that spends.
    pub with: Option<String>,
    /// Whether it takes round 1's bonus action.
    pub opens: bool,
    /// Whether it is used only at the levels at which it pays.
    pub optional: bool,
    pub rule: Option<String>,
    pub value: Option<String>,
    #[serde(rename = "type")]
    pub damage_type: Option<DamageType>,
    pub attacks: i32,
    /// The weapon's dice, if they are larger than its own.
    pub die: Option<String>,
    pub bonus_attack: Option<BonusAttack>,
    pub pool: Option<Pool>,
    /// Added to the attack ability, up to `cap` or else 20.
    pub raise: i32,
    pub cap: Option<i32>,
    /// Added to the DC of spells.
    pub dc: i32,
    pub grants: Option<Grant>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) struct BonusAttack {
    /// Of an unarmed strike. Without them it is made with the weapon.
    pub dice: Option<String>,
    pub times: i32,
    #[serde(default)]
    pub takes_focus: bool,
}

/// Uses of a fight's resource, by its id, or of a feature that lasts a fight. Those of `slots` are of level 1.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pool {
    pub of: String,
    pub count: String,
    pub rest: Rest,
}

/// What brings the uses back.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Rest {
    Long,
    Short,
    /// A long rest, and a short one brings back one use.
    OneOnShort,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Grant {
    Style,
    Mastery,
    /// Simple and light weapons may use Dexterity.
    Dexterity,
    FastLoading,
    /// Two turns in the first round.
    ExtraTurn,
}

/// A class with one of its subclasses. With the first it has the class's id, and with any other the subclass's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClassId(&'static Class, usize);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StyleId(&'static Bundle);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FeatId(&'static Bundle);

impl Feature {
    pub fn common() -> &'static [Self] {
        &BOOK.common
    }

    pub fn key(&self) -> Option<&String> {
        self.name.as_ref().or(self.rule.as_ref()).or(self.pool.as_ref().map(|pool| &pool.of))
    }

    pub fn suits(&self, facts: &[&str]) -> bool {
        all_hold(&self.needs, facts)
    }
}

impl Choice for ClassId {
    fn all() -> Vec<Self> {
        BOOK.classes
            .iter()
            .flat_map(|class| (0..class.subclasses.len()).map(move |place| Self(class, place)))
            .collect()
    }

    fn id(self) -> &'static str {
        if self.1 == 0 { &self.0.id } else { &self.0.subclasses[self.1].id }
    }
}

impl Default for ClassId {
    fn default() -> Self {
        Self(BOOK.classes.iter().find(|class| class.id == "fighter").unwrap_or(&BOOK.classes[0]), 0)
    }
}

impl ClassId {
    pub(crate) fn class(self) -> &'static Class {
        self.0
    }

    /// Whatever their subclasses.
    pub fn is_same_class(self, other: Self) -> bool {
        self.0.id == other.0.id
    }

    pub(crate) fn table(self, edition: Edition) -> Option<&'static ClassTable> {
        ClassTable::of(&self.0.id, edition)
    }

    pub(crate) fn features(self) -> impl Iterator<Item = &'static Feature> {
        self.0.features.iter().chain(&self.0.subclasses[self.1].features)
    }

    /// The weapon or cantrip, and the second weapon.
    pub(crate) fn usual_arms(self, edition: Edition) -> [Option<Arm>; 2] {
        [Some(&self.0.arm), self.0.off_hand.as_ref()].map(|ids| Arm::parse(&ids?[edition.either(0, 1)]).ok())
    }
}

impl Choice for StyleId {
    fn all() -> Vec<Self> {
        BOOK.styles.iter().map(Self).collect()
    }

    fn id(self) -> &'static str {
        &self.0.id
    }
}

impl StyleId {
    pub(crate) fn usual_for(facts: &[&str]) -> Option<Self> {
        BOOK.styles.iter().find(|style| all_hold(&style.suits, facts)).map(Self)
    }

    pub(crate) fn features(self) -> &'static [Feature] {
        &self.0.features
    }
}

impl Choice for FeatId {
    fn all() -> Vec<Self> {
        BOOK.feats.iter().map(Self).collect()
    }

    fn id(self) -> &'static str {
        &self.0.id
    }
}

impl FeatId {
    pub(crate) fn features(self) -> &'static [Feature] {
        &self.0.features
    }
}
