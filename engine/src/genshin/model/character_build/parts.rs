//! The smaller records of a build.

use super::values::{Key, Quantity};
use crate::genshin::data::{
    Element, HitKind, Levels, Reaction, Stat, StatClass, Talent, Weapon, WeaponType, is_same_key,
};
use crate::genshin::error::GenshinError;
use crate::genshin::model::formula::ReactionClass;
use crate::record::{Choice, Decimal, InputError, Reader, Record, Spelled, Whole};

choice! {
    pub enum Position {
        OnField = "on-field",
        OffField = "off-field",
    }
}

/// The numbers of the game's stat screen.
#[derive(Clone, Debug, PartialEq, Record)]
#[record(error = GenshinError)]
pub struct TypedTotals {
    pub atk: Quantity,
    /// Of the character and the weapon together.
    pub base_atk: Quantity,
    pub hp: Quantity,
    pub def: Quantity,
    pub em: Quantity,
    pub er: Quantity,
    pub crit_rate: Decimal<-100, 1000>,
    pub crit_damage: Quantity,
    pub damage: Quantity,
}

impl Default for TypedTotals {
    fn default() -> Self {
        let [atk, base_atk, hp, def, em, er, crit_damage, damage] =
            [2000.0, 900.0, 18_000.0, 800.0, 0.0, 100.0, 120.0, 46.6].map(Decimal::nearest);
        Self { atk, base_atk, hp, def, em, er, crit_rate: Decimal::nearest(60.0), crit_damage, damage }
    }
}

/// A generic character's own stats.
#[derive(Clone, Debug, PartialEq, Record)]
#[record(error = GenshinError)]
pub struct BaseStats {
    pub atk: Quantity,
    pub hp: Quantity,
    pub def: Quantity,
}

impl Default for BaseStats {
    fn default() -> Self {
        let [atk, hp, def] = [300.0, 12_000.0, 750.0].map(Decimal::nearest);
        Self { atk, hp, def }
    }
}

/// Without the levels that constellations add.
#[derive(Clone, Debug, PartialEq, Record)]
#[record(error = GenshinError)]
pub struct TalentLevels {
    pub normal: Whole<1, 10>,
    pub skill: Whole<1, 10>,
    pub burst: Whole<1, 10>,
}

impl TalentLevels {
    pub(crate) fn of_mut(&mut self, talent: Talent) -> &mut Whole<1, 10> {
        match talent {
            Talent::Normal => &mut self.normal,
            Talent::Skill => &mut self.skill,
            Talent::Burst => &mut self.burst,
        }
    }

    pub(crate) fn with_refinement(&self, wielded: &Wielded) -> Levels {
        let [normal, skill, burst] = [self.normal, self.skill, self.burst].map(Whole::get);
        Levels { normal, skill, burst, refinement: wielded.refinement.get() }
    }
}

impl Default for TalentLevels {
    fn default() -> Self {
        let level = Whole::nearest(9);
        Self { normal: level, skill: level, burst: level }
    }
}

#[derive(Clone, Debug, PartialEq, Record)]
#[record(error = GenshinError, settle = settle)]
pub struct Wielded {
    /// Empty for a generic weapon, which has `kind`, `atk`, `stat` and `value` instead.
    pub key: Key,
    pub level: Whole<1, 90>,
    pub ascended: bool,
    pub refinement: Whole<1, 5>,
    #[record(key = "type")]
    pub kind: WeaponType,
    pub atk: Quantity,
    pub stat: Stat,
    pub value: Quantity,
}

impl Default for Wielded {
    fn default() -> Self {
        Self {
            key: Key::default(),
            level: Whole::nearest(90),
            ascended: true,
            refinement: Whole::nearest(1),
            kind: WeaponType::Sword,
            atk: Decimal::nearest(510.0),
            stat: Stat::AtkPercent,
            value: Decimal::default(),
        }
    }
}

impl Wielded {
    pub const SECONDARIES: [Stat; 8] = [
        Stat::AtkPercent,
        Stat::CritRate,
        Stat::CritDamage,
        Stat::PhysicalDamage,
        Stat::Em,
        Stat::Er,
        Stat::HpPercent,
        Stat::DefPercent,
    ];

    /// At its highest level and its first refinement.
    pub fn of(weapon: &Weapon) -> Self {
        Self { key: Key::fitted(&weapon.key), level: Whole::nearest(weapon.max_level), ..Self::default() }
    }

    /// As players commonly have it: at its highest level, and fully refined unless it has five stars.
    pub fn common(weapon: &Weapon) -> Self {
        let refinement = Whole::nearest(if weapon.rarity == 5 { 1 } else { weapon.refinements });
        Self { refinement, ..Self::of(weapon) }
    }

    /// Another weapon comes as players commonly have it, and the same one stays as it is.
    #[doc(hidden)]
    pub fn swap_for(&mut self, weapon: &Weapon) {
        if !is_same_key(self.key.as_str(), &weapon.key) {
            *self = Self::common(weapon);
        }
    }

    fn settle(&mut self, reader: &mut Reader<GenshinError>) -> bool {
        if !is_among(self.stat, &Self::SECONDARIES, "stat", reader) {
            (self.stat, self.value) = (Stat::AtkPercent, Decimal::default());
        }
        true
    }
}

/// A bonus that the player makes up.
#[derive(Clone, Debug, PartialEq, Record)]
#[record(error = GenshinError, settle = settle)]
pub struct FreeBonus {
    #[record(always)]
    pub stat: Stat,
    #[record(always)]
    pub value: Decimal<-1000, 1_000_000>,
    pub kind: Option<HitKind>,
    pub element: Option<Element>,
    pub reaction: Option<Reaction>,
    /// With it, `value` is a percentage of what this stat has above `above`.
    pub of: Option<Stat>,
    pub above: Quantity,
    pub cap: Option<Quantity>,
}

impl Default for FreeBonus {
    fn default() -> Self {
        let (value, above) = Default::default();
        Self {
            stat: Stat::Damage,
            value,
            kind: None,
            element: None,
            reaction: None,
            of: None,
            above,
            cap: None,
        }
    }
}

impl FreeBonus {
    pub fn stats() -> Vec<Stat> {
        Stat::all().into_iter().filter(|stat| stat.class() != StatClass::Rule).collect()
    }

    /// Only a fixed DMG bonus or crit rate may be negative. Any other negative could make more of a stat
    /// give less damage, which the optimisers rule out.
    #[doc(hidden)]
    pub fn validate(&self) -> Result<(), GenshinError> {
        let may_be_negative = self.of.is_none() && matches!(self.stat, Stat::Damage | Stat::CritRate);
        if self.value.to_f64() < 0.0 && !may_be_negative {
            return Err(InputError::OutOfRange { min: 0, max: 1_000_000 }.into());
        }
        Ok(())
    }

    fn settle(&mut self, reader: &mut Reader<GenshinError>) -> bool {
        let misfits = [
            ("kind", self.kind.is_some() && !self.stat.takes_scope()),
            ("element", self.element.is_some() && !self.stat.takes_scope()),
            ("reaction", self.reaction.is_some() && !self.stat.takes_scope()),
            ("of", self.of.is_some() && !self.stat.takes_conversion()),
        ];
        let unconverted = [("cap", self.cap.is_some()), ("above", self.above != Decimal::default())];
        reader.all_fit(&misfits, &["stat"])
            && (self.of.is_some() || reader.all_fit(&unconverted, &["of"]))
            && self.validate().map_err(|error| reader.report("value", &self.value.text(), error)).is_ok()
            && is_among(self.stat, &Self::stats(), "stat", reader)
            && self.of.is_none_or(|of| is_among(of, &Stat::SOURCES, "of", reader))
    }
}

/// The value of a condition of a kit, a weapon, a set or a team buff.
#[derive(Clone, Debug, Default, PartialEq, Record)]
#[record(error = GenshinError)]
pub struct Setting {
    #[record(always)]
    pub of: Key,
    #[record(always)]
    pub id: Key,
    #[record(always)]
    pub value: Whole<0, 100_000>,
}

impl Setting {
    pub(crate) fn is_of(&self, source: &str, condition: &str) -> bool {
        is_same_key(self.id.as_str(), condition) && is_same_key(self.of.as_str(), source)
    }
}

#[derive(Clone, Debug, PartialEq, Record)]
#[record(error = GenshinError)]
pub struct Enemy {
    pub level: Whole<1, 200>,
    pub res: Decimal<-200, 1000>,
}

impl Default for Enemy {
    fn default() -> Self {
        Self { level: Whole::nearest(100), res: Decimal::nearest(10.0) }
    }
}

/// A line of a rotation.
#[derive(Clone, Debug, PartialEq, Record)]
#[record(error = GenshinError, settle = settle)]
pub struct Action {
    /// Empty for a hit of `multiplier` percent of `scaling`.
    pub hit: Key,
    pub multiplier: Quantity,
    pub scaling: Stat,
    #[record(always)]
    pub count: Decimal<0, 1000>,
    pub reaction: Option<Reaction>,
    /// Whether the hit is considered its Lunar reaction, rather than replaced by that reaction's own damage.
    pub direct: bool,
    /// These replace the hit's own.
    pub element: Option<Element>,
    pub kind: Option<HitKind>,
}

impl Default for Action {
    fn default() -> Self {
        Self {
            hit: Key::default(),
            multiplier: Decimal::nearest(100.0),
            scaling: Stat::Atk,
            count: Decimal::nearest(1.0),
            reaction: None,
            direct: false,
            element: None,
            kind: None,
        }
    }
}

impl Action {
    pub const SCALINGS: [Stat; 4] = [Stat::Atk, Stat::Hp, Stat::Def, Stat::Em];

    /// Whether it is a reaction's own damage, and no hit.
    pub fn is_reaction_alone(&self) -> bool {
        self.reaction.is_some_and(|reaction| reaction.has_own_damage() && !self.direct)
    }

    fn settle(&mut self, reader: &mut Reader<GenshinError>) -> bool {
        let is_lunar = self.reaction.is_some_and(|reaction| reaction.class() == ReactionClass::Lunar);
        reader.all_fit(&[("direct", self.direct && !is_lunar)], &["reaction"])
            && is_among(self.scaling, &Self::SCALINGS, "scaling", reader)
    }
}

/// Reports `stat` at `key` if it is not one of `allowed`.
pub(crate) fn is_among(stat: Stat, allowed: &[Stat], key: &str, reader: &mut Reader<GenshinError>) -> bool {
    if !allowed.contains(&stat) {
        reader.report(
            key,
            stat.id(),
            InputError::NotAChoice { choices: allowed.iter().map(|stat| stat.id()).collect() },
        );
    }
    allowed.contains(&stat)
}
