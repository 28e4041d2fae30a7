//! The words that may stand around dice in a pasted stat block, in English and in Russian.

use super::damage_type::DamageType;
use crate::record::Choice;

/// Russian words decline, so they are known by their stems.
const RUSSIAN_TYPES: [(&str, DamageType); 19] = [
    ("дробящ", DamageType::Bludgeoning),
    ("колющ", DamageType::Piercing),
    ("рубящ", DamageType::Slashing),
    ("кислот", DamageType::Acid),
    ("холод", DamageType::Cold),
    ("огн", DamageType::Fire),
    ("огон", DamageType::Fire),
    ("силов", DamageType::Force),
    ("электр", DamageType::Lightning),
    ("молни", DamageType::Lightning),
    ("некрот", DamageType::Necrotic),
    ("яд", DamageType::Poison),
    ("психич", DamageType::Psychic),
    ("излуч", DamageType::Radiant),
    ("лучист", DamageType::Radiant),
    ("свет", DamageType::Radiant),
    ("звук", DamageType::Thunder),
    ("гром", DamageType::Thunder),
    ("отрав", DamageType::Poison),
];

const FILLERS: [&str; 12] =
    ["hit", "hp", "хиты", "damage", "dmg", "magical", "nonmagical", "points", "of", "от", "полем", "поле"];
const FILLER_STEMS: [&str; 3] = ["урон", "энерги", "магическ"];
const PLUSES: [&str; 4] = ["plus", "and", "плюс", "и"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Word {
    Type(DamageType),
    Filler,
    Plus,
}

/// `word` is in lower case.
pub(super) fn meaning(word: &str) -> Option<Word> {
    let english = DamageType::all().into_iter().find(|kind| kind.id() == word);
    let russian = || RUSSIAN_TYPES.iter().find(|(stem, _)| word.starts_with(stem)).map(|&(_, kind)| kind);
    if let Some(kind) = english.or_else(russian) {
        Some(Word::Type(kind))
    } else if FILLERS.contains(&word) || FILLER_STEMS.iter().any(|stem| word.starts_with(stem)) {
        Some(Word::Filler)
    } else {
        PLUSES.contains(&word).then_some(Word::Plus)
    }
}

/// The first damage type that a tag such as `[sneak attack, piercing]` mentions.
pub(super) fn type_in(tag: &str) -> Option<DamageType> {
    tag.split(|c: char| !c.is_alphabetic()).find_map(|word| match meaning(word) {
        Some(Word::Type(kind)) => Some(kind),
        _ => None,
    })
}

pub(super) const DIE_LETTERS: [&str; 4] = ["d", "к", "д", "w"];
