use serde::Deserialize;

/// The game's own name for a thing.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Name {
    pub en: String,
    pub ru: String,
}

impl Name {
    /// For a search that should find it in either language.
    pub fn both(&self) -> String {
        format!("{} {}", self.en, self.ru)
    }
}
