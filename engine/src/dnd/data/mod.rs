//! The game's content and vocabulary. It imports no other layer.

mod rules;

pub(crate) use rules::{Mechanism, PresetMechanism};
pub use rules::{Parameter, RuleId, StepKind};
