//! A fault is noted with its place and checking goes on, so one run lists them all.

use std::cell::RefCell;
use std::fmt::Display;

use crate::genshin::data::{Name, is_same_key};

pub(super) struct Place<'a> {
    path: String,
    faults: &'a RefCell<Vec<String>>,
}

impl Place<'_> {
    pub fn faults_of(check: impl FnOnce(&Place)) -> Vec<String> {
        let faults = RefCell::default();
        check(&Place { path: String::new(), faults: &faults });
        faults.into_inner()
    }

    pub fn at(&self, step: impl Display) -> Self {
        let path = if self.path.is_empty() { step.to_string() } else { format!("{}.{step}", self.path) };
        Self { path, faults: self.faults }
    }

    pub fn fault(&self, complaint: impl Display) {
        let path = if self.path.is_empty() { "the file" } else { &self.path };
        self.faults.borrow_mut().push(format!("{path}: {complaint}"));
    }

    pub fn require(&self, holds: bool, complaint: impl Display) {
        if !holds {
            self.fault(complaint);
        }
    }

    pub fn require_name(&self, name: &Name) {
        for (language, text) in [("en", &name.en), ("ru", &name.ru)] {
            self.at(language).require(!text.trim().is_empty(), "is blank");
        }
    }

    /// Ids go into links as they are.
    pub fn require_id(&self, id: &str) {
        let is_word = |word: &str| {
            !word.is_empty() && word.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
        };
        self.require(id.split('-').all(is_word), "an id is lower-case words joined by hyphens");
    }

    /// Compares keys as a link does, without case or symbols.
    pub fn require_unique<'k>(&self, keys: impl IntoIterator<Item = &'k String>) {
        let keys: Vec<&String> = keys.into_iter().collect();
        for (index, key) in keys.iter().enumerate() {
            if let Some(earlier) = keys[..index].iter().find(|earlier| is_same_key(earlier, key)) {
                self.at(key).fault(format!("a link cannot tell it from the earlier `{earlier}`"));
            }
        }
    }

    pub fn require_no_repeats<T: PartialEq>(&self, items: &[T]) {
        let repeats = items.iter().enumerate().any(|(index, item)| items[..index].contains(item));
        self.require(!repeats, "lists something twice");
    }

    /// A constellation or an ascension phase; 0 is what an absent one reads as.
    pub fn require_unlock(&self, level: impl TryInto<u8>) {
        self.require(level.try_into().is_ok_and(|level| level <= 6), "must be from 1 to 6");
    }
}
