//! Format versions. Links, files and stored records all come through here, and leave as scenarios of the
//! newest version that give the same answers.
//!
//! Version 1 differs by what it means when a field is left out. `static/data/version-1.json` states that
//! for every field, so changing a type's default changes version 2 alone.

use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::route::Route;
use crate::record::{InputError, Reader, RecordDefaults};

/// The version in which links and scenario files are written.
pub(super) const VERSION: u32 = 2;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct VersionOne {
    /// The views that it had. Later ones are of version 2 even without saying so.
    views: Vec<String>,
    defaults: RecordDefaults,
}

static VERSION_ONE: LazyLock<VersionOne> = LazyLock::new(|| embedded!("version-1.json"));

/// As it is written, and its number if that is one up to `newest`. Tools turn 1 into `"1"` or `1.0`.
pub(super) fn read_version(value: &Value, newest: u32) -> (String, Option<u32>) {
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let known = (1..=newest).find(|&version| text.trim().parse() == Ok(f64::from(version)));
    (text, known)
}

/// Takes the version out of `fields`, and returns the defaults to read the rest with, unless they are
/// today's. A version that is not known is reported, and read as the newest.
pub(super) fn take_version(
    route: Route,
    fields: &mut Map<String, Value>,
    reader: &mut Reader<InputError>,
) -> Option<&'static RecordDefaults> {
    let mut stated = None;
    for key in ["v", "version"] {
        let Some(value) = fields.shift_remove(key) else { continue };
        let (text, known) = read_version(&value, VERSION);
        match known {
            None => reader.report(key, &text, InputError::UnknownVersion { newest: VERSION }),
            Some(_) if stated.is_some() && stated != known => {
                reader.report(key, &text, InputError::Contradicts { others: &["v"] });
            }
            Some(_) => {}
        }
        stated = stated.or(known).or(Some(VERSION));
    }
    let is_version_one = stated.unwrap_or(1) == 1 && VERSION_ONE.views.iter().any(|view| view == route.0);
    is_version_one.then(|| &VERSION_ONE.defaults)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::record::{Field, List, Record, Whole};

    #[derive(Debug, Default, PartialEq, Record)]
    #[record(error = InputError)]
    struct Party {
        level: Whole<0, 20>,
        members: List<Member, 0, 4>,
    }

    #[derive(Debug, Default, PartialEq, Record)]
    #[record(error = InputError)]
    struct Member {
        hit_points: Whole<0, 99>,
    }

    #[test]
    fn earlier_defaults_are_spelt_out_at_every_depth() {
        let defaults = json!({"Party": {"level": 3, "members": [{}]}, "Member": {"hit-points": 8}});
        let defaults = &*Box::leak(Box::new(defaults.as_object().unwrap().clone()));
        let migrated = |fields: Value| {
            let mut party = Party::default();
            party.read(&fields, &mut Reader::new(Some(defaults)));
            party.write()
        };
        assert_eq!(migrated(json!({})), json!({"level": 3, "members": [{"hit-points": 8}]}));
        assert_eq!(
            migrated(json!({"LEVEL": 0, "members": ["", {"hit-points": 0}]})),
            json!({"members": [{"hit-points": 8}, {}]})
        );
    }

    #[test]
    fn only_a_released_view_without_a_later_version_is_migrated() {
        for (route, fields, is_migrated, problems) in [
            ("dnd/dice", json!({}), true, 0),
            ("dnd/dice", json!({"version": 1}), true, 0),
            ("dnd/dice", json!({"v": "2"}), false, 0),
            ("dnd/dice", json!({"v": "3"}), false, 1),
            ("dnd/dice", json!({"v": "2", "version": "1"}), false, 1),
            ("chess/openings", json!({}), false, 0),
        ] {
            let reader = &mut Reader::new(None);
            let defaults = take_version(Route(route), &mut fields.as_object().unwrap().clone(), reader);
            assert_eq!(
                (defaults.is_some(), reader.problems.len()),
                (is_migrated, problems),
                "{route} {fields}"
            );
        }
    }
}
