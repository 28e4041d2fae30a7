//! A file of named scenarios. Each is kept as its link, which has a version of its own, so that one of a
//! later release passes through whole.

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::document::check_size;
use super::file;
use super::migration::read_version;
use crate::record::{InputError, Located, Spelled, Text};

const FORMAT: &str = "critlab-saved";
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Named {
    pub name: Text<80>,
    /// It begins with `#/`.
    pub link: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dated {
    pub named: Named,
    /// When it was saved, in ISO 8601. Version 1 of the page wrote none.
    pub date: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedFile {
    pub scenarios: Vec<Dated>,
    /// What the games keep on the device besides scenarios, by key. Only a game knows its own.
    pub settings: Map<String, Value>,
    /// Of entries that were left out.
    pub problems: Vec<Located<InputError>>,
}

impl Named {
    pub(crate) fn of_entry(entry: &Value) -> Result<Self, InputError> {
        let link = entry["link"].as_str().and_then(|link| link.get(link.find("#/")?..));
        let link = link.ok_or(InputError::NoLink)?.to_owned();
        Ok(Self { name: Text::parse(entry["name"].as_str().unwrap_or_default())?, link })
    }
}

impl Dated {
    pub fn of_entry(entry: &Value) -> Result<Self, InputError> {
        Ok(Self { named: Named::of_entry(entry)?, date: entry["date"].as_str().map(str::to_owned) })
    }

    pub fn entry(&self) -> Value {
        let mut entry = json!(self.named);
        self.date.iter().for_each(|date| entry["date"] = date.as_str().into());
        entry
    }
}

impl SavedFile {
    pub const MAX_SCENARIOS: usize = 2000;
    const MAX_SETTINGS: usize = 2000;
    pub const MAX_BYTES: usize = 8 << 20;

    /// `None` for JSON of another kind, such as a scenario file.
    pub fn read(text: &str) -> Result<Option<Self>, Located<InputError>> {
        check_size(text, Self::MAX_BYTES)?;
        let document = file::parse(text)?;
        if document["format"] != FORMAT {
            return Ok(None);
        }
        if let (stated, None) = read_version(&document["version"], VERSION) {
            return Err(Located::new("version", &stated, InputError::UnknownVersion { newest: VERSION }));
        }
        let at_list = |cause: InputError| Located::new("scenarios", "", cause);
        let entries = document["scenarios"].as_array().ok_or_else(|| at_list(InputError::WrongShape))?;
        if entries.len() > Self::MAX_SCENARIOS {
            return Err(at_list(InputError::TooMany { limit: Self::MAX_SCENARIOS }));
        }
        let mut saved = Self::default();
        match &document["settings"] {
            Value::Null => {}
            Value::Object(settings) if settings.len() <= Self::MAX_SETTINGS => {
                saved.settings = settings.clone()
            }
            Value::Object(_) => {
                return Err(Located::new("settings", "", InputError::TooMany { limit: Self::MAX_SETTINGS }));
            }
            _ => saved.problems.push(Located::new("settings", "", InputError::WrongShape)),
        }
        for (place, entry) in entries.iter().enumerate() {
            match Dated::of_entry(entry) {
                Ok(dated) => saved.scenarios.push(dated),
                Err(cause) => saved.problems.push(Located::new(path!["scenarios", place], "", cause)),
            }
        }
        Ok(Some(saved))
    }

    /// `unreadable` are records that go along as they are, for a person or a later release to look at.
    pub fn write(scenarios: &[Dated], settings: &Map<String, Value>, unreadable: &[String]) -> String {
        let scenarios: Value = scenarios.iter().map(Dated::entry).collect();
        let mut document = json!({"format": FORMAT, "version": VERSION, "scenarios": scenarios});
        if !settings.is_empty() {
            document["settings"] = json!(settings);
        }
        if !unreadable.is_empty() {
            document["unreadable"] = json!(unreadable);
        }
        format!("{document:#}\n")
    }
}
