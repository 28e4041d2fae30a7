//! Lists of settings, in a line.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::Language;

impl Language {
    /// The first `most` items, and the number of the others with a short code of them. Two pictures whose lists
    /// differ only in what is left out can then still be told apart.
    pub(crate) fn summarised(self, mut items: Vec<String>, most: usize) -> Vec<String> {
        // Counting one item would take as much room as naming it.
        if items.len() > most + 1 {
            let rest = items.split_off(most);
            items.push(say!(self, "list-more", count = self.counted(&rest)));
        }
        items
    }

    /// Their number, and their code.
    pub(crate) fn counted(self, items: &[String]) -> String {
        say!(self, "list-counted", count = items.len(), code = code_of(items))
    }

    /// The message, to go inside a sentence.
    pub(crate) fn inline(self, id: &str) -> String {
        let message = say!(self, id);
        let mut letters = message.chars();
        letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
    }
}

/// A phrase, to stand alone.
pub(crate) fn capitalised(phrase: &str) -> String {
    let mut letters = phrase.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Four letters that tell one list from another.
pub(crate) fn code_of(items: &[String]) -> String {
    let mut hasher = DefaultHasher::new();
    items.join("\n").hash(&mut hasher);
    format!("{:04x}", hasher.finish() as u16)
}

/// Numbers the later ones of names that are the same.
pub(crate) fn made_distinct(names: &[String]) -> Vec<String> {
    let numbered = names.iter().enumerate().map(|(place, name)| {
        match names[..place].iter().filter(|earlier| *earlier == name).count() {
            0 => name.clone(),
            earlier => format!("{name} ({})", earlier + 1),
        }
    });
    numbered.collect()
}

/// `name: a, b, c`, unless there are no items.
pub(crate) fn headed(name: &str, items: &[String]) -> Option<String> {
    (!items.is_empty()).then(|| format!("{name}: {}", items.join(", ")))
}

/// Cut in the middle, since texts that are alike tend to differ at an end.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    let length = text.chars().count();
    if length <= most {
        return text.to_owned();
    }
    text.chars().take(most / 2).chain(['…']).chain(text.chars().skip(length - most / 2)).collect()
}

pub(crate) fn push_new<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

/// Each item where it first stands.
pub(crate) fn once_each<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut list = Vec::new();
    items.into_iter().for_each(|item| push_new(&mut list, item));
    list
}
