//! How a bar fills when nothing disturbs it, and the bonuses at which that changes.
//!
//! Each gain is priced at the stage in which it starts. With several stages more bonus can therefore cost
//! a tile, so breakpoints are found by walking from one change to the next, not by inverting a formula.

use dashu_int::UBig;
use dashu_ratio::RBig;

use crate::mana::data::{DATA, Stage};
use crate::mana::model::{Defence, Side, TILE_MANA, tile_mana};

/// The work of following one stage of a bar, in exact fractions.
pub(super) const STAGE_WORK: f64 = 1500.0;

/// What fills the bar: a round of `small` gains and then one `large`, over and over. In attack a round is
/// one tile; on defence it is a turn, with the tiles taken in it. Sizes are mana without a bonus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Feed {
    small: u32,
    smalls: u32,
    large: u32,
}

impl Feed {
    pub const TILES: Self = Self { small: 1, smalls: 0, large: TILE_MANA as u32 };

    fn defence(tiles_taken: i32) -> Self {
        Self { small: DATA.defence.tile, smalls: tiles_taken as u32, large: DATA.defence.turn }
    }

    pub fn round(self) -> u128 {
        (self.small * self.smalls + self.large).into()
    }

    fn gains_in_a_round(self) -> u128 {
        (self.smalls + 1).into()
    }

    /// The size of the first `gains` gains together.
    fn size(self, gains: u128) -> u128 {
        gains / self.gains_in_a_round() * self.round()
            + gains % self.gains_in_a_round() * u128::from(self.small)
    }

    /// The fewest gains that come to `size`.
    fn gains_for(self, size: u128) -> u128 {
        let rest = (size % self.round()).div_ceil(self.small.into());
        size / self.round() * self.gains_in_a_round() + rest.min(self.gains_in_a_round())
    }
}

/// A charge to be reached from an empty bar: the last of `stages`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Goal {
    pub wave: usize,
    pub stages: Vec<Stage>,
    pub feed: Feed,
}

/// For each stage, the number of gains after which it is full.
type StageEnds = Vec<u128>;

impl Goal {
    /// Each charge of each wave.
    pub fn all(waves: &[Vec<Stage>], feed: Feed) -> Vec<Self> {
        let of_wave = |(wave, stages): (usize, &Vec<Stage>)| -> Vec<Self> {
            (1..=stages.len())
                .map(|charges| Self { wave, stages: stages[..charges].to_vec(), feed })
                .collect()
        };
        waves.iter().enumerate().flat_map(of_wave).collect()
    }

    /// The same with a defender's longer bars, which turns fill.
    pub fn on_defence(waves: &[Vec<Stage>], defence: &Defence) -> Vec<Self> {
        let factor = defence.bar_factor().exact();
        let longer =
            |stage: &Stage| Stage { bar: round_down(&(&factor * RBig::from(stage.bar)), 1) as u32, ..*stage };
        let waves: Vec<Vec<Stage>> = waves.iter().map(|wave| wave.iter().map(longer).collect()).collect();
        Self::all(&waves, Feed::defence(defence.tiles.get()))
    }

    pub fn on_side(waves: &[Vec<Stage>], side: Side, defence: &Defence) -> Vec<Self> {
        match side {
            Side::Attack => Self::all(waves, Feed::TILES),
            Side::Defence => Self::on_defence(waves, defence),
        }
    }

    pub fn bar(&self) -> u32 {
        self.stages.iter().map(|stage| stage.bar).sum()
    }

    /// The tiles, or on defence the turns, that it takes; `None` if generation stops on the way.
    pub fn rounds(&self, bonus: &RBig) -> Option<u128> {
        Some(self.stage_ends(bonus)?.last()?.div_ceil(self.feed.gains_in_a_round()))
    }

    fn stage_ends(&self, bonus: &RBig) -> Option<StageEnds> {
        let (mut mana, mut gains, mut bar) = (RBig::ZERO, 0, 0);
        let ends = self.stages.iter().map(|stage| {
            bar += stage.bar;
            let (lack, rate) = (RBig::from(bar) - &mana, rate(bonus, stage));
            if lack > RBig::ZERO {
                let wanted: u128 = (!rate.is_zero()).then(|| (lack / &rate).ceil())?.try_into().ok()?;
                let before = self.feed.size(gains);
                gains = self.feed.gains_for(before + wanted);
                mana += rate * RBig::from(self.feed.size(gains) - before);
            }
            Some(gains)
        });
        ends.collect()
    }

    /// For each stage, the total size of those of the first `gains` gains that start in it.
    fn sizes(&self, stage_ends: &StageEnds, gains: u128) -> impl Iterator<Item = (&Stage, u128)> {
        let ends = stage_ends.iter().map(move |&end| self.feed.size(end.min(gains)));
        let starts = [0].into_iter().chain(ends.clone());
        self.stages.iter().zip(ends.zip(starts).map(|(end, start)| end - start))
    }

    /// The mana after this many whole rounds, short of the goal.
    pub fn mana_after(&self, bonus: &RBig, rounds: u128) -> Option<RBig> {
        let stage_ends = self.stage_ends(bonus)?;
        let sizes = self.sizes(&stage_ends, rounds * self.feed.gains_in_a_round());
        Some(sizes.fold(RBig::ZERO, |mana, (stage, size)| mana + rate(bonus, stage) * RBig::from(size)))
    }

    /// The bonus at which the first `gains` gains exactly fill the stages up to `last`.
    fn filling(&self, stage_ends: &StageEnds, gains: u128, last: usize) -> Option<RBig> {
        let bar: u32 = self.stages[..=last].iter().map(|stage| stage.bar).sum();
        let unmodified = self.sizes(stage_ends, gains).fold(RBig::from(bar * 100), |lack, (stage, size)| {
            lack - RBig::from(TILE_MANA + stage.modifier) * RBig::from(size)
        });
        (gains > 0).then(|| unmodified / RBig::from(self.feed.size(gains)))
    }

    /// The least bonus above this one at which a stage fills a gain sooner.
    fn next_change(&self, bonus: &RBig) -> Option<RBig> {
        let stage_ends = self.stage_ends(bonus)?;
        let changes = stage_ends
            .iter()
            .enumerate()
            .filter_map(|(stage, &gains)| self.filling(&stage_ends, gains - 1, stage));
        changes.filter(|change| change > bonus).min()
    }

    /// The least bonus above this one that saves a round.
    pub fn next_breakpoint(&self, bonus: &RBig) -> Option<RBig> {
        let rounds = self.rounds(bonus)?;
        let mut changes = std::iter::successors(self.next_change(bonus), |bonus| self.next_change(bonus));
        changes.find(|bonus| self.rounds(bonus).is_some_and(|fewer| fewer < rounds))
    }

    /// The least bonus from which, up to this one, it never takes more rounds than now.
    pub fn reached_breakpoint(&self, bonus: &RBig) -> Option<RBig> {
        let (rounds, hair) = (self.rounds(bonus)?, RBig::ONE / RBig::from(UBig::ONE << 256));
        let mut probe = bonus.clone();
        loop {
            let stage_ends = self.stage_ends(&probe)?;
            let edge = stage_ends
                .iter()
                .enumerate()
                .filter_map(|(stage, &gains)| self.filling(&stage_ends, gains, stage))
                .max()?;
            probe = &edge - &hair;
            if self.rounds(&probe).is_none_or(|more| more > rounds) {
                return Some(edge);
            }
        }
    }

    /// Each bonus above `from` and up to `to` that saves a round.
    pub fn breakpoints(&self, from: i64, to: i64) -> impl Iterator<Item = RBig> {
        let all =
            std::iter::successors(self.next_breakpoint(&from.into()), |bonus| self.next_breakpoint(bonus));
        all.take_while(move |bonus| *bonus <= to.into())
    }
}

/// What a gain's size is multiplied by.
fn rate(bonus: &RBig, stage: &Stage) -> RBig {
    tile_mana(&(bonus + RBig::from(stage.modifier))) / RBig::from(TILE_MANA)
}

/// `value` as a count of 1/`parts`, rounded up.
pub(crate) fn round_up(value: &RBig, parts: u32) -> i64 {
    (value * RBig::from(parts)).ceil().try_into().unwrap_or(i64::MAX)
}

pub(crate) fn round_down(value: &RBig, parts: u32) -> i64 {
    -round_up(&-value, parts)
}
