//! Counts of tiles, which on defence are counts of turns.

use critlab_engine::field::Choice;
use critlab_engine::mana::{Reading, Side, matches_of_three};

use crate::Language;

#[derive(Clone, Copy)]
pub(super) struct Counter {
    pub side: Side,
    pub language: Language,
}

impl Counter {
    /// The id of the message, or on defence of its attribute `defence`.
    pub fn id(self, id: &str) -> String {
        if self.side == Side::Defence { format!("{id}.defence") } else { id.to_owned() }
    }

    pub fn say(self, id: &str) -> String {
        say!(self.language, self.id(id))
    }

    pub fn one(self, rounds: Option<u128>) -> String {
        self.series(&self.id("tiles"), &[rounds], "")
    }

    /// `5 / 10 / 14 tiles`.
    pub fn all(self, rounds: &[Option<u128>]) -> String {
        self.series(&self.id("tiles"), rounds, "/")
    }

    /// `8 + 9 tiles`.
    pub fn added(self, rounds: &[Option<u128>]) -> String {
        self.series(&self.id("tiles"), rounds, "+")
    }

    /// The same tiles as matches of three, which a defender does not make.
    pub fn matches(self, tiles: &[Option<u128>], sign: &str) -> Option<String> {
        let matches: Vec<Option<u128>> = tiles.iter().map(|tiles| tiles.map(matches_of_three)).collect();
        (self.side == Side::Attack && matches.iter().any(Option::is_some))
            .then(|| self.series("matches", &matches, sign))
    }

    /// What the last wave takes under the reading that was not `chosen`.
    pub fn other_reading(self, chosen: Reading, waves: &[Option<u128>]) -> Option<String> {
        let last = *waves.last()?;
        let id = format!("reading-{}.{}", chosen.id(), if last.is_some() { "other" } else { "never" });
        Some(say!(self.language, id, count = self.one(last)))
    }

    /// Without a unit.
    pub fn bare(self, rounds: &[Option<u128>], sign: &str) -> String {
        let number =
            |rounds: &Option<u128>| rounds.map_or_else(|| say!(self.language, "never"), |it| it.to_string());
        rounds.iter().map(number).collect::<Vec<_>>().join(&spaced(sign))
    }

    /// A Russian noun agrees with the last number.
    fn series(self, unit: &str, rounds: &[Option<u128>], sign: &str) -> String {
        match rounds.split_last() {
            Some((&Some(last), [])) => say!(self.language, unit, tiles = last),
            Some((&Some(last), earlier)) => {
                [self.bare(earlier, sign), say!(self.language, unit, tiles = last)].join(&spaced(sign))
            }
            _ => self.bare(rounds, sign),
        }
    }
}

fn spaced(sign: &str) -> String {
    format!("\u{a0}{sign}\u{a0}")
}
