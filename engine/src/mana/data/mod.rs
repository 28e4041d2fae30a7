//! The game's content and vocabulary. It imports no other layer.

mod colour;
#[cfg(test)]
mod content_check;
mod entries;
mod mechanism;

pub use colour::Colour;
pub use entries::{Class, Family, Preset, Speed, Stage, Troop};
pub(crate) use entries::{DATA, by_members};
pub use mechanism::{Mechanism, Unit};
