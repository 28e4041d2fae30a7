//! The game's fixed vocabulary.

use crate::record::Choice;

choice! {
    /// Anything that an effect can raise. `docs/genshin-data.md` explains the rarer ones.
    pub enum Stat {
        Hp = "hp",
        HpPercent = "hp-percent",
        Atk = "atk",
        AtkPercent = "atk-percent",
        Def = "def",
        DefPercent = "def-percent",
        Em = "em",
        Er = "er",
        CritRate = "crit-rate",
        CritDamage = "crit-damage",
        Healing = "healing",
        PhysicalDamage = "physical-damage",
        PyroDamage = "pyro-damage",
        HydroDamage = "hydro-damage",
        ElectroDamage = "electro-damage",
        CryoDamage = "cryo-damage",
        AnemoDamage = "anemo-damage",
        GeoDamage = "geo-damage",
        DendroDamage = "dendro-damage",
        BaseAtk = "base-atk",
        Damage = "damage",
        FlatDamage = "flat-damage",
        Multiplier = "multiplier",
        Reaction = "reaction",
        ResReduction = "res-reduction",
        DefReduction = "def-reduction",
        DefIgnore = "def-ignore",
        CritStreak = "crit-streak",
        Infusion = "infusion",
    }
}

choice! {
    pub enum Element {
        Physical = "physical",
        Pyro = "pyro",
        Hydro = "hydro",
        Electro = "electro",
        Cryo = "cryo",
        Anemo = "anemo",
        Geo = "geo",
        Dendro = "dendro",
    }
}

choice! {
    pub enum HitKind {
        Normal = "normal",
        Charged = "charged",
        Plunge = "plunge",
        Skill = "skill",
        Burst = "burst",
    }
}

choice! {
    pub enum Talent {
        Normal = "normal",
        Skill = "skill",
        Burst = "burst",
    }
}

choice! {
    pub enum Reaction {
        Vaporize = "vaporize",
        Melt = "melt",
        Aggravate = "aggravate",
        Spread = "spread",
        Overloaded = "overloaded",
        ElectroCharged = "electro-charged",
        Superconduct = "superconduct",
        Swirl = "swirl",
        Shatter = "shatter",
        Burning = "burning",
        Bloom = "bloom",
        Hyperbloom = "hyperbloom",
        Burgeon = "burgeon",
    }
}

choice! {
    pub enum WeaponType {
        Sword = "sword",
        Claymore = "claymore",
        Polearm = "polearm",
        Bow = "bow",
        Catalyst = "catalyst",
    }
}

choice! {
    pub enum Slot {
        Flower = "flower",
        Plume = "plume",
        Sands = "sands",
        Goblet = "goblet",
        Circlet = "circlet",
    }
}

const ELEMENT_BONUSES: [Stat; 8] = [
    Stat::PhysicalDamage,
    Stat::PyroDamage,
    Stat::HydroDamage,
    Stat::ElectroDamage,
    Stat::CryoDamage,
    Stat::AnemoDamage,
    Stat::GeoDamage,
    Stat::DendroDamage,
];

/// What an item of a list holds until it is read.
impl Default for Stat {
    fn default() -> Self {
        Self::Atk
    }
}

impl Stat {
    /// What an artifact's substat can be.
    pub const SUBSTATS: [Self; 10] = [
        Self::Hp,
        Self::HpPercent,
        Self::Atk,
        Self::AtkPercent,
        Self::Def,
        Self::DefPercent,
        Self::Em,
        Self::Er,
        Self::CritRate,
        Self::CritDamage,
    ];

    /// What a talent or a conversion can read.
    pub const SOURCES: [Self; 5] = [Self::Atk, Self::Hp, Self::Def, Self::Em, Self::Er];

    /// The totals of the game's stat screen.
    pub fn totals() -> impl Iterator<Item = Self> {
        Self::SOURCES
            .into_iter()
            .chain([Self::CritRate, Self::CritDamage, Self::Healing])
            .chain(ELEMENT_BONUSES)
    }

    /// The total of the stat screen that this stat goes into.
    pub fn total(self) -> Self {
        match self {
            Self::HpPercent => Self::Hp,
            Self::AtkPercent => Self::Atk,
            Self::DefPercent => Self::Def,
            other => other,
        }
    }

    pub fn is_percent(self) -> bool {
        !matches!(self, Self::Hp | Self::Atk | Self::Def | Self::Em | Self::BaseAtk | Self::FlatDamage)
    }

    /// Whether it can be limited to some hits.
    pub fn takes_scope(self) -> bool {
        matches!(self, Self::CritRate | Self::CritDamage) || (Self::Damage..=Self::DefIgnore).contains(&self)
    }

    /// Whether another stat can be converted into it.
    pub fn takes_conversion(self) -> bool {
        self <= Self::CritDamage || matches!(self, Self::Damage | Self::FlatDamage | Self::Reaction)
    }

    /// The element whose DMG bonus this is.
    pub(crate) fn element(self) -> Option<Element> {
        let place = ELEMENT_BONUSES.iter().position(|&bonus| bonus == self)?;
        Element::all().get(place).copied()
    }
}

impl Element {
    pub fn bonus(self) -> Stat {
        ELEMENT_BONUSES[self as usize]
    }
}

impl Slot {
    pub const ALL: [Self; 5] = [Self::Flower, Self::Plume, Self::Sands, Self::Goblet, Self::Circlet];

    /// The slots whose main stat varies.
    pub const VARIABLE: [Self; 3] = [Self::Sands, Self::Goblet, Self::Circlet];

    pub fn main_stats(self) -> Vec<Stat> {
        let own: &[Stat] = match self {
            Self::Flower => return vec![Stat::Hp],
            Self::Plume => return vec![Stat::Atk],
            Self::Sands => &[Stat::Er],
            Self::Goblet => &ELEMENT_BONUSES,
            Self::Circlet => &[Stat::CritRate, Stat::CritDamage, Stat::Healing],
        };
        [&[Stat::AtkPercent, Stat::HpPercent, Stat::DefPercent, Stat::Em], own].concat()
    }
}
