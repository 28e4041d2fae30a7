use super::attack::Attack;
use crate::genshin::data::{Effect, Element, Slot, Stat};
use crate::genshin::model::loadout::Giver;

/// An amount of one stat.
#[derive(Clone, Debug, PartialEq)]
pub struct Bonus {
    pub origin: Origin,
    pub stat: Stat,
    /// With a conversion, the percentage of its source.
    pub(crate) amount: f64,
    pub(crate) conversion: Option<Conversion>,
    pub(crate) scope: Scope,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// What every character has, or this one by level.
    Character,
    Ascension,
    Weapon,
    Effect(Giver, &'static Effect),
    Main(Slot),
    Substats,
    Free,
    Typed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Conversion {
    pub of: Stat,
    pub above: f64,
    pub cap: f64,
}

/// The hits that a bonus counts for. Each set has a bit for each variant, and an empty one admits all.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Scope {
    pub kinds: u16,
    pub elements: u16,
    pub reactions: u16,
    pub hits: &'static [String],
}

impl Scope {
    pub fn bits(places: impl IntoIterator<Item = usize>) -> u16 {
        places.into_iter().fold(0, |bits, place| bits | 1 << place)
    }

    pub fn is_open(&self) -> bool {
        *self == Self::default()
    }

    /// Whether it is limited by element alone, and admits this one.
    pub fn is_only(&self, element: Element) -> bool {
        self.elements & 1 << element as usize != 0 && Self { elements: 0, ..*self }.is_open()
    }
}

impl Bonus {
    pub(crate) fn plain(origin: Origin, stat: Stat, amount: f64) -> Self {
        Self { origin, stat, amount, conversion: None, scope: Scope::default() }
    }

    pub(crate) fn is_converted(&self) -> bool {
        self.conversion.is_some() || matches!(self.origin, Origin::Effect(_, effect) if effect.converted)
    }

    /// A flat bonus scales with a stat as a talent does, so it reads converted parts too.
    pub(crate) fn reads_final(&self) -> bool {
        self.stat == Stat::FlatDamage
            || matches!(self.origin, Origin::Effect(_, effect) if effect.reads_final)
    }

    pub(crate) fn covers(&self, attack: &Attack) -> bool {
        let Scope { kinds, elements, reactions, hits } = self.scope;
        let admits =
            |bits: u16, place: Option<usize>| bits == 0 || place.is_some_and(|place| bits & 1 << place != 0);
        // A talent's multiplier is not a reaction's.
        let is_misplaced = self.stat == Stat::Multiplier && attack.is_transformative() && reactions == 0;
        !is_misplaced
            && admits(kinds, attack.kind.map(|kind| kind as usize))
            && admits(elements, Some(attack.element as usize))
            && admits(reactions, attack.reaction.map(|reaction| reaction as usize))
            && (hits.is_empty() || attack.hit.is_some_and(|hit| hits.contains(&hit.id)))
    }
}
