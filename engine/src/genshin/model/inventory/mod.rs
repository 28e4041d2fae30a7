//! What a player owns, read from a GOOD file or an Enka.Network reply.

mod artifact;
mod enka;
mod entry;
mod file;
mod owned;
mod remark;
mod wearing;

pub use artifact::Artifact;
pub use file::{Inventory, InventorySummary};
pub use owned::{OwnedCharacter, OwnedWeapon};
pub use remark::{Flaw, Remark, Section};
pub(crate) use wearing::is_wearer;
