//! A turn's tiles in order, spelt as `3h2g` for three hits and then two ghosts, or `0` for none.

use std::ops::Deref;

use crate::mana::error::ManaError;
use crate::record::{InputError, Spelled};

/// Whether each tile is a ghost: one that goes into an empty lane and gives double.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tiles(Vec<bool>);

impl Tiles {
    pub const MOST: usize = 50;

    /// As many as fit.
    pub fn of(ghosts: impl IntoIterator<Item = bool>) -> Self {
        Self(ghosts.into_iter().take(Self::MOST).collect())
    }

    pub fn hits(count: i32) -> Self {
        Self::of((0..count).map(|_| false))
    }
}

impl Deref for Tiles {
    type Target = [bool];

    fn deref(&self) -> &[bool] {
        &self.0
    }
}

impl Spelled for Tiles {
    type Error = ManaError;

    /// A letter alone is one tile, and a number alone at the end is hits.
    fn parse(text: &str) -> Result<Self, ManaError> {
        let (mut tiles, text) = (Vec::new(), text.to_ascii_lowercase());
        for run in text.split_inclusive(['h', 'g']).map(str::trim).filter(|run| !run.is_empty()) {
            let count = match run.trim_end_matches(['h', 'g']).trim() {
                "" => 1,
                digits if digits.bytes().all(|byte| byte.is_ascii_digit()) => {
                    digits.parse().unwrap_or(usize::MAX)
                }
                _ => return Err(ManaError::NotTiles),
            };
            if count > Self::MOST - tiles.len() {
                return Err(InputError::TooMany { limit: Self::MOST }.into());
            }
            tiles.resize(tiles.len() + count, run.ends_with('g'));
        }
        Ok(Self(tiles))
    }

    fn text(&self) -> String {
        let runs = self
            .chunk_by(PartialEq::eq)
            .map(|run| format!("{}{}", run.len(), if run[0] { 'g' } else { 'h' }));
        if self.is_empty() { "0".to_owned() } else { runs.collect() }
    }
}
