//! The game's content and vocabulary. It imports no other layer.

mod catalog;
#[cfg(test)]
mod content_check;
mod effect;
mod keys;
mod name;
mod tables;
mod terms;

pub(crate) use catalog::Rank;
pub use catalog::{Catalog, Character, Hit, Set, TeamBuff, Weapon, is_ascension_level};
pub use effect::{Amount, Condition, Effect, Levels, ScopeElement, Source};
pub(crate) use keys::{ByKey, is_same_key};
pub use name::Name;
pub(crate) use tables::tables;
pub use terms::{Element, HitKind, Reaction, Slot, Stat, Talent, WeaponType};
