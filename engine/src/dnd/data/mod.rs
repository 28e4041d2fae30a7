//! The game's content and vocabulary. It imports no other layer.

mod features;
mod needs;
mod rules;
mod srd;

pub use features::{ClassId, FeatId, StyleId};
pub(crate) use features::{Feature, Grant, Rest};
pub use rules::Resource;
pub(crate) use rules::{Mechanism, PresetMechanism};
pub use rules::{Parameter, RuleId, StepKind};
pub use srd::{Ability, Arm, Edition, OnSave};
pub(crate) use srd::{ClassTable, Weapon};
