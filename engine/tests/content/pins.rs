//! What links rely on, and its record in a file.
//!
//! A line of the file is a list of texts: an entry, and then its facts, each an id or `name=value`. An entry
//! that gains facts gets one more line, so a recorded line never changes.

use std::collections::BTreeMap;

/// Damage is recorded to four decimals, and its last digits may differ between systems.
const DAMAGE_TOLERANCE: f64 = 1e-3;

/// The facts of each entry, by name. A fact that is only an id has an empty value.
pub type Content = BTreeMap<String, Facts>;
pub type Facts = BTreeMap<String, String>;

#[derive(Clone, Default)]
pub struct Pins {
    lines: Vec<(String, Facts)>,
}

impl Pins {
    pub fn read(text: &str) -> Self {
        let lines: Vec<Vec<String>> = serde_json::from_str(text).unwrap();
        let fact = |text: &String| {
            let (name, value) = text.split_once('=').unwrap_or((text, ""));
            (name.to_owned(), value.to_owned())
        };
        Self {
            lines: lines.iter().map(|line| (line[0].clone(), line[1..].iter().map(fact).collect())).collect(),
        }
    }

    pub fn text(&self) -> String {
        let lines = self.lines.iter().map(|(entry, facts)| {
            let facts = facts.iter().map(|(name, value)| match value.as_str() {
                "" => name.clone(),
                _ => format!("{name}={value}"),
            });
            serde_json::Value::from_iter([entry.clone()].into_iter().chain(facts)).to_string()
        });
        format!("[\n{}\n]\n", lines.collect::<Vec<_>>().join(",\n"))
    }

    /// Whatever is pinned, and is gone from `content` or differs in it.
    pub fn changes(&self, content: &Content) -> Vec<String> {
        let mut changes = Vec::new();
        for (entry, pinned) in &self.lines {
            let Some(facts) = content.get(entry) else {
                changes.push(format!("{entry} is gone"));
                continue;
            };
            changes.extend(pinned.iter().filter_map(|(name, was)| match facts.get(name) {
                None => Some(format!("{entry}: {name} is gone")),
                Some(is) if is_same(name, was, is) => None,
                Some(is) => Some(format!("{entry}: {name} was `{was}`, and is `{is}`")),
            }));
        }
        changes
    }

    /// The entries and facts of `content` that are not pinned.
    pub fn missing(&self, content: &Content) -> Self {
        let lines = content.iter().filter_map(|(entry, facts)| {
            let pinned: Vec<&Facts> =
                self.lines.iter().filter(|(other, _)| other == entry).map(|(_, facts)| facts).collect();
            let mut new = facts.clone();
            new.retain(|name, _| !pinned.iter().any(|facts| facts.contains_key(name)));
            (pinned.is_empty() || !new.is_empty()).then(|| (entry.clone(), new))
        });
        Self { lines: lines.collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// With lines added for whatever is missing.
    pub fn recording(&self, content: &Content) -> Self {
        let mut lines = [self.lines.clone(), self.missing(content).lines].concat();
        lines.sort_by(|(left, _), (right, _)| left.cmp(right));
        Self { lines }
    }
}

fn is_same(name: &str, was: &str, is: &str) -> bool {
    match (name, was.parse::<f64>(), is.parse::<f64>()) {
        ("damage", Ok(was), Ok(is)) => (was - is).abs() <= DAMAGE_TOLERANCE,
        _ => was == is,
    }
}
