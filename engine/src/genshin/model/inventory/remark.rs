use serde::{Deserialize, Serialize};

choice! {
    pub enum Section {
        Artifacts = "artifacts",
        Weapons = "weapons",
        Characters = "characters",
    }
}

/// What is wrong with one entry of an inventory file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub section: Section,
    /// From zero.
    pub place: usize,
    /// The entry's set and slot, or its key, by which a player can find it.
    pub label: String,
    pub field: String,
    pub value: String,
    pub flaw: Flaw,
    /// What was probably meant.
    pub fix: Option<String>,
    /// Whether the entry is used all the same.
    pub kept: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flaw {
    NotAnEntry,
    Missing,
    OutOfRange {
        min: i32,
        max: i32,
    },
    /// Not one of the format's keys.
    UnknownKey,
    /// Not in the game data, which may be older than the file.
    Unknown,
    MainStatOfAnotherSlot,
    /// It repeats the main stat or another substat.
    RepeatedStat,
    TooManySubstats,
    NoSubstats,
    /// No rolls add up to it.
    ImpossibleValue,
    TooManyRolls {
        most: usize,
    },
    WrongAscension,
    /// Talent levels with what constellations and passives add. The fix is what they were taken as.
    ShownTalents,
}

impl Remark {
    pub(super) fn kept(self) -> Self {
        Self { kept: true, ..self }
    }
}
