//! One entry of a GOOD file, read leniently: names in any case, numbers as text, extra fields ignored.

use serde_json::Value;
use serde_json::value::RawValue;

use super::remark::{Flaw, Remark, Section};
use crate::genshin::error::GenshinError;
use crate::record::{Decimal, Spelled};

const QUOTED_LENGTH: usize = 60;

pub(super) type Checked<T> = Result<T, Box<Remark>>;

pub(super) struct Entry {
    pub section: Section,
    pub place: usize,
    pub fields: Value,
}

pub(super) fn get<'a>(fields: &'a Value, key: &str) -> &'a Value {
    let other_case =
        || fields.as_object()?.iter().find(|(name, _)| name.eq_ignore_ascii_case(key)).map(|(_, it)| it);
    fields.get(key).or_else(other_case).unwrap_or(&Value::Null)
}

pub(super) fn text(value: &Value) -> String {
    let whole = match value {
        Value::Null => String::new(),
        Value::String(text) => text.trim().to_owned(),
        other => other.to_string(),
    };
    if whole.len() > QUOTED_LENGTH { whole.chars().take(QUOTED_LENGTH).collect() } else { whole }
}

pub(super) fn number(value: &Value) -> Option<f64> {
    value
        .as_f64()
        .or_else(|| Decimal::<{ i32::MIN }, { i32::MAX }>::parse(value.as_str()?).ok().map(Decimal::to_f64))
}

impl Entry {
    pub fn new(section: Section, place: usize, raw: &RawValue) -> Self {
        Self { section, place, fields: serde_json::from_str(raw.get()).unwrap_or_default() }
    }

    /// `path` may be dotted.
    pub fn get(&self, path: &str) -> &Value {
        path.split('.').fold(&self.fields, get)
    }

    pub fn text(&self, path: &str) -> String {
        text(self.get(path))
    }

    /// About the value at `path`.
    pub fn remark(&self, path: &str, flaw: Flaw, fix: Option<String>) -> Box<Remark> {
        let (value, names) =
            (self.text(path), ["setKey", "slotKey", "key", "location"].map(|key| self.text(key)));
        let flaw = match flaw {
            _ if !self.fields.is_object() => Flaw::NotAnEntry,
            Flaw::OutOfRange { .. } | Flaw::UnknownKey | Flaw::Unknown
                if value.is_empty() && !path.contains("ubstats") =>
            {
                Flaw::Missing
            }
            flaw => flaw,
        };
        let (label, field) = (
            names.into_iter().filter(|name| !name.is_empty()).collect::<Vec<_>>().join(" "),
            path.to_owned(),
        );
        Box::new(Remark {
            section: self.section,
            place: self.place,
            label,
            field,
            value,
            flaw,
            fix,
            kept: false,
        })
    }

    pub fn whole(&self, path: &str, min: i32, max: i32) -> Checked<i32> {
        let given = number(self.get(path));
        let allowed =
            given.filter(|given| given.fract() == 0.0 && (f64::from(min)..=f64::from(max)).contains(given));
        allowed.map(|given| given as i32).ok_or_else(|| {
            let nearest = given.map(|given| (given.round() as i32).clamp(min, max).to_string());
            self.remark(path, Flaw::OutOfRange { min, max }, nearest)
        })
    }

    /// Looks the key at `path` up in the game data.
    pub fn known<T>(&self, path: &str, find: impl Fn(&str) -> Result<T, GenshinError>) -> Checked<T> {
        find(&self.text(path)).map_err(|fault| {
            let fix = if let GenshinError::UnknownKey { nearest } = fault { nearest } else { None };
            self.remark(path, Flaw::Unknown, fix)
        })
    }
}
