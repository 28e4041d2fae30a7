//! Named scenarios on the device. Each is a record of its own, so two tabs cannot overwrite each other's.

use critlab_engine::format::{Named, SavedFile};
use js_sys::{Date, Math};
use serde_json::json;

use crate::browser::storage::{self, Unsaved};

pub const PREFIX: &str = "saved.";

#[derive(Clone, PartialEq)]
pub struct Shelved {
    pub key: String,
    /// `None` if the record is damaged, or of a later version.
    pub named: Option<Named>,
}

/// The newest first.
pub fn all() -> Vec<Shelved> {
    let mut keys = storage::keys(PREFIX);
    keys.sort_unstable();
    keys.reverse();
    let read = |key: &str| Named::of_entry(&storage::record(key)?.ok()?).ok();
    keys.into_iter().map(|key| Shelved { named: read(&key), key }).collect()
}

/// Returns how many were new. Those before a failure stay saved.
pub fn add(scenarios: &[Named]) -> Result<usize, Unsaved> {
    let mut known: Vec<Named> = all().into_iter().filter_map(|shelved| shelved.named).collect();
    let (before, now) = (known.len(), Date::now() as u64);
    for (nth, named) in scenarios.iter().rev().enumerate() {
        if !known.contains(named) {
            // More could be exported, but not imported again.
            if known.len() == SavedFile::MAX_SCENARIOS {
                return Err(Unsaved);
            }
            let key =
                format!("{PREFIX}{now:014}-{nth:04}-{:08x}", (Math::random() * f64::from(u32::MAX)) as u32);
            storage::set_record(&key, json!(named))?;
            known.push(named.clone());
        }
    }
    Ok(known.len() - before)
}

/// Records that cannot be read go into the file as they are.
pub fn export() -> String {
    let (readable, unreadable): (Vec<Shelved>, Vec<Shelved>) =
        all().into_iter().partition(|shelved| shelved.named.is_some());
    let scenarios: Vec<Named> = readable.into_iter().filter_map(|shelved| shelved.named).collect();
    SavedFile::write(
        &scenarios,
        &unreadable.iter().filter_map(|shelved| storage::text(&shelved.key)).collect::<Vec<_>>(),
    )
}
