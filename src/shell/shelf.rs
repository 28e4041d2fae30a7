//! Named scenarios on the device. Each is a record of its own, so two tabs cannot overwrite each other's.

use critlab_engine::SortByNumber;
use critlab_engine::field::Text;
use critlab_engine::format::{Dated, Named, Route, SavedFile};
use critlab_present::{Language, say};
use js_sys::Date;

use crate::browser::storage::{self, Unsaved};
use crate::widgets::SideEffect;

pub const PREFIX: &str = "saved.";

#[derive(Clone, PartialEq)]
pub struct Shelved {
    pub key: String,
    /// `None` if the record is damaged, or of a later version.
    pub dated: Option<Dated>,
}

/// What came of a change, and the means to undo as much of it as was made.
pub type Change<T = ()> = (Result<T, Unsaved>, SideEffect);

impl Shelved {
    /// In milliseconds since 1970.
    pub fn time(&self) -> Option<f64> {
        Some(Date::parse(self.dated.as_ref()?.date.as_ref()?)).filter(|time| time.is_finite())
    }
}

/// The newest first.
pub fn all() -> Vec<Shelved> {
    let mut keys = storage::keys(PREFIX);
    keys.sort_unstable();
    let mut all: Vec<Shelved> =
        keys.into_iter().rev().map(|key| Shelved { dated: read(&key), key }).collect();
    all.sort_by_number(|shelved| -shelved.time().unwrap_or_default());
    all
}

/// A record without a date has it in its key.
fn read(key: &str) -> Option<Dated> {
    let Dated { named, date } = Dated::of_entry(&storage::record(key)?.ok()?).ok()?;
    let of_key = || key.strip_prefix(PREFIX)?.split('-').next()?.parse().ok().and_then(iso_date);
    Some(Dated { named, date: date.or_else(of_key) })
}

fn iso_date(time: f64) -> Option<String> {
    Some(Date::new(&time.into()))
        .filter(|date| date.get_time().is_finite())
        .map(|date| date.to_iso_string().into())
}

pub fn dated_now(name: &str, link: &str) -> Dated {
    Dated {
        named: Named { name: Text::fitted(name.trim()), link: link.to_owned() },
        date: iso_date(Date::now()),
    }
}

/// Counts those that were new. Those before a failure stay saved.
pub fn add(scenarios: &[Dated]) -> Change<usize> {
    let mut known: Vec<Named> = all().into_iter().filter_map(|shelved| Some(shelved.dated?.named)).collect();
    let before = known.len();
    let keys: Vec<String> = scenarios.iter().map(|_| format!("{PREFIX}{}", storage::new_id())).collect();
    storage::ask_to_keep();
    storage::reversibly(&keys, || {
        for (key, dated) in keys.iter().zip(scenarios.iter().rev()) {
            if !known.contains(&dated.named) {
                // More could be exported, but not imported again.
                if known.len() >= SavedFile::MAX_SCENARIOS {
                    return Err(Unsaved);
                }
                storage::set_record(key, dated.entry())?;
                known.push(dated.named.clone());
            }
        }
        Ok(known.len() - before)
    })
}

/// Without a scenario, removes the record.
pub fn replace(key: &str, dated: Option<&Dated>) -> Change {
    storage::reversibly(&[key.to_owned()], || match dated {
        Some(dated) => storage::set_record(key, dated.entry()),
        None => {
            storage::remove(key);
            Ok(())
        }
    })
}

/// Keeps what another tab left in a view. A tab has one such record for each view, so two that take turns do not
/// fill the shelf.
pub fn rescue(route: Route, link: &str, language: Language) {
    thread_local!(static TAB: String = storage::new_id());
    let key = format!("{PREFIX}rescued-{}-{}", route.0, TAB.with(String::clone));
    storage::set_record(&key, dated_now(&say!(language, "other-tab.name"), link).entry()).ok();
}

/// Records that cannot be read go into the file as they are.
pub fn export() -> String {
    let (readable, unreadable): (Vec<Shelved>, Vec<Shelved>) =
        all().into_iter().partition(|shelved| shelved.dated.is_some());
    let scenarios: Vec<Dated> = readable.into_iter().filter_map(|shelved| shelved.dated).collect();
    SavedFile::write(
        &scenarios,
        &super::settings::all(),
        &unreadable.iter().filter_map(|shelved| storage::text(&shelved.key)).collect::<Vec<_>>(),
    )
}
