//! The SRD's class tables, weapons and damaging spells, from `static/data/dnd-srd.json`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::rules::StepKind;
use crate::dice::DamageType;
use crate::record::Choice;

static SRD: LazyLock<Srd> = LazyLock::new(|| embedded!("dnd-srd.json"));

/// The levels at which a cantrip grows.
const CANTRIP_TIERS: [i32; 3] = [5, 11, 17];

choice! {
    pub enum Ability {
        Strength = "str",
        Dexterity = "dex",
        Constitution = "con",
        Intelligence = "int",
        Wisdom = "wis",
        Charisma = "cha",
    }
}

choice! {
    pub enum OnSave {
        Half = "half",
        Nothing = "none",
    }
}

choice! {
    #[derive(Default)]
    pub enum Edition {
        Of2014 = "2014",
        #[default]
        Of2024 = "2024",
    }
}

impl Edition {
    pub(crate) fn either<T>(self, of_2014: T, of_2024: T) -> T {
        if self == Self::Of2014 { of_2014 } else { of_2024 }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Srd {
    classes: Vec<ClassTable>,
    weapons: Vec<Weapon>,
    spells: Vec<Spell>,
}

/// Each list is by level, from the first.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ClassTable {
    id: String,
    edition: Edition,
    /// The levels that give an ability increase or a feat.
    pub increases: Vec<i32>,
    #[serde(default)]
    pub columns: BTreeMap<String, Vec<String>>,
    #[serde(default)]
    slots: Vec<Vec<i32>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Names {
    en: String,
    ru: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Weapon {
    id: String,
    edition: Edition,
    name: Names,
    pub dice: String,
    #[serde(rename = "type")]
    pub damage_type: DamageType,
    /// Its dice in both hands.
    pub versatile: Option<String>,
    #[serde(default)]
    pub properties: Vec<String>,
    pub mastery: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) struct Spell {
    id: String,
    edition: Edition,
    name: Names,
    /// 0 for a cantrip.
    pub level: i32,
    pub school: String,
    pub kind: StepKind,
    pub ability: Option<Ability>,
    pub on_save: Option<OnSave>,
    #[serde(rename = "type")]
    pub damage_type: DamageType,
    /// Both by slot from the spell's own level, or for a cantrip by tier.
    dice: Vec<String>,
    #[serde(default)]
    times: Vec<i32>,
    #[serde(default)]
    pub area: bool,
    #[serde(default)]
    pub ranged: bool,
    /// Whether some of its damage is left out.
    #[serde(default)]
    partial: bool,
}

/// A weapon or a damaging spell, of either edition.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arm(&'static str);

impl ClassTable {
    pub fn of(class: &str, edition: Edition) -> Option<&'static Self> {
        SRD.classes.iter().find(|table| table.id == class && table.edition == edition)
    }

    /// By the slot's level, from the first.
    pub fn slots_at(&self, level: i32) -> &[i32] {
        self.slots.get((level - 1) as usize).map_or(&[], Vec::as_slice)
    }
}

impl Weapon {
    pub fn is(&self, property: &str) -> bool {
        self.properties.iter().any(|it| it == property)
    }

    /// Its id and properties, and what follows from them, whoever wields it.
    pub fn facts(&self) -> Vec<&str> {
        let implied = [
            (!self.is("ranged"), "melee"),
            (!self.is("two-handed"), "one-handed"),
            (self.versatile.is_some(), "versatile"),
        ];
        let implied = implied.into_iter().filter_map(|(holds, fact)| holds.then_some(fact));
        self.properties.iter().chain([&self.id]).map(String::as_str).chain(implied).collect()
    }
}

impl Spell {
    /// Its dice and how many times they are rolled. `level` is the slot's, or for a cantrip the character's.
    pub fn at(&self, level: i32) -> (&str, i32) {
        let tier = CANTRIP_TIERS.iter().filter(|&&from| level >= from).count();
        let place = if self.level == 0 { tier } else { (level - self.level).max(0) as usize };
        let dice = self.dice.get(place).or(self.dice.last()).map_or("0", String::as_str);
        (dice, self.times.get(place).or(self.times.last()).copied().unwrap_or(1))
    }
}

impl Choice for Arm {
    fn all() -> Vec<Self> {
        let ids = SRD.weapons.iter().map(|it| &it.id).chain(SRD.spells.iter().map(|it| &it.id));
        let mut all: Vec<Self> = ids.map(|id| Self(id)).collect();
        all.dedup();
        all
    }

    fn id(self) -> &'static str {
        self.0
    }
}

impl Arm {
    /// That of the other edition, if this one lacks it.
    pub(crate) fn weapon(self, edition: Edition) -> Option<&'static Weapon> {
        SRD.weapons.iter().filter(|it| it.id == self.0).max_by_key(|it| it.edition == edition)
    }

    pub(crate) fn spell(self, edition: Edition) -> Option<&'static Spell> {
        SRD.spells.iter().filter(|it| it.id == self.0).max_by_key(|it| it.edition == edition)
    }

    /// In English and in Russian.
    pub fn names(self) -> [&'static str; 2] {
        let edition = Edition::default();
        let names = self.weapon(edition).map(|it| &it.name).or_else(|| Some(&self.spell(edition)?.name));
        names.map_or([self.0; 2], |names| [&names.en, &names.ru])
    }

    pub fn is_in(self, edition: Edition) -> bool {
        self.weapon(edition).map(|it| it.edition).or_else(|| Some(self.spell(edition)?.edition))
            == Some(edition)
    }

    /// 0 for a cantrip, and `None` for a weapon.
    pub fn spell_level(self, edition: Edition) -> Option<i32> {
        Some(self.spell(edition)?.level)
    }

    pub fn weapon_dice(self, edition: Edition) -> Option<&'static str> {
        Some(&self.weapon(edition)?.dice)
    }

    pub fn is_light(self, edition: Edition) -> bool {
        self.weapon(edition).is_some_and(|weapon| weapon.is("light"))
    }

    /// Whether some of the spell's damage, such as that of later rounds, is left out.
    pub fn is_partial(self, edition: Edition) -> bool {
        self.spell(edition).is_some_and(|spell| spell.partial)
    }
}
