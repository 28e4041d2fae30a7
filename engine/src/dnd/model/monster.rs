//! The monsters of `static/data/monsters.json`, which the page loads when it needs them.

use serde::Deserialize;
use serde_json::Value;

use super::target::Target;
use crate::record::{Field, Reader};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Monster {
    pub name: String,
    #[serde(rename = "ru")]
    pub russian_name: String,
    pub edition: u32,
    #[serde(rename = "cr")]
    pub challenge: String,
    target: Value,
}

impl Monster {
    /// The monster as a target without a name, or `None` if its entry is damaged.
    pub fn target(&self) -> Option<Target> {
        let (mut target, mut reader) = (Target::default(), Reader::new(None));
        target.read(&self.target, &mut reader);
        reader.problems.is_empty().then_some(target)
    }
}
