//! The game's content and vocabulary. It imports no other layer.

#[cfg(test)]
mod content_check;
mod entries;
mod mechanism;

pub use entries::{Class, Family, Preset, Speed, Stage, Troop};
pub(crate) use entries::{DATA, by_members};
pub use mechanism::{Mechanism, Unit};
