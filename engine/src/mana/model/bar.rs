//! A hero's bar, and what one tile gives.

use dashu_ratio::RBig;

use crate::mana::data::{DATA, Speed, Stage};

/// The mana of one tile without a bonus. A bonus of 1% therefore adds exactly one point.
pub(crate) const TILE_MANA: i32 = 100;

choice! {
    /// Of the second tide, on which the sources disagree.
    pub enum Reading {
        Label = "label",
        Tests = "tests",
    }
}

pub(crate) fn waves(speed: Speed, reading: Reading, is_rush: bool) -> Vec<Vec<Stage>> {
    let waves = speed.0.tested_waves.as_ref().filter(|_| reading == Reading::Tests).unwrap_or(&speed.0.waves);
    let rushed = |stage: &Stage| if is_rush { Stage { bar: DATA.rush_bar, modifier: 0 } } else { *stage };
    waves.iter().map(|wave| wave.iter().map(rushed).collect()).collect()
}

pub(crate) fn tile_mana(bonus: &RBig) -> RBig {
    (RBig::from(TILE_MANA) + bonus).max(RBig::ZERO)
}

/// The matches of three that bring this many tiles.
pub fn matches_of_three(tiles: u128) -> u128 {
    tiles.div_ceil(3)
}
