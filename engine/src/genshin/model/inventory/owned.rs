//! The weapons and characters of an inventory.

use super::entry::{Checked, Entry};
use super::remark::Flaw;
use crate::genshin::data::{ByKey, Catalog, Character, Rank, Weapon};
use crate::genshin::model::character_build::{Key, TalentLevels, Wielded};
use crate::record::Whole;

#[derive(Clone, Debug, PartialEq)]
pub struct OwnedWeapon {
    pub weapon: &'static Weapon,
    pub wielded: Wielded,
    /// The key of whoever holds it, or empty.
    pub location: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct OwnedCharacter {
    pub character: &'static Character,
    pub level: i32,
    pub constellation: i32,
    pub(super) ascended: bool,
    pub(super) talents: TalentLevels,
}

/// Whether the entry is past the ascension that its level allows, if it allows one.
fn is_ascended(entry: &Entry, level: i32) -> Checked<bool> {
    let [before, after] = [false, true].map(|ascended| Rank::new(level, ascended).phase as i32);
    let phase = if entry.get("ascension").is_null() { after } else { entry.whole("ascension", 0, 6)? };
    if !(before..=after).contains(&phase) {
        return Err(entry.remark(
            "ascension",
            Flaw::WrongAscension,
            Some(phase.clamp(before, after).to_string()),
        ));
    }
    Ok(phase == after)
}

impl OwnedWeapon {
    pub(super) fn read(catalog: &'static Catalog, entry: &Entry) -> Checked<Self> {
        let weapon = entry.known("key", |key| catalog.weapons.by_key(key))?;
        let level = entry.whole("level", 1, weapon.max_level)?;
        let wielded = Wielded {
            key: Key::fitted(&weapon.key),
            level: Whole::nearest(level),
            ascended: is_ascended(entry, level)?,
            refinement: Whole::nearest(entry.whole("refinement", 1, 5)?.min(weapon.refinements)),
            ..Wielded::default()
        };
        Ok(Self { weapon, wielded, location: entry.text("location") })
    }
}

impl OwnedCharacter {
    pub(super) fn read(catalog: &'static Catalog, entry: &Entry) -> Checked<Self> {
        // Some exporters do not know the Traveler's element.
        let character = entry.known("key", |key| {
            catalog.characters.by_key(if key == "Traveler" { "TravelerAnemo" } else { key })
        })?;
        let level = entry.whole("level", 1, 100)?;
        let talent = |path: &str| entry.whole(path, 1, 10).map(Whole::nearest);
        Ok(Self {
            character,
            level,
            constellation: entry.whole("constellation", 0, 6)?,
            ascended: is_ascended(entry, level)?,
            talents: TalentLevels {
                normal: talent("talent.auto")?,
                skill: talent("talent.skill")?,
                burst: talent("talent.burst")?,
            },
        })
    }
}
