//! One charge at one bonus, and the tables of how charges fall as the bonus rises.
//! On defence every count of tiles here is a count of turns.

use dashu_ratio::RBig;
use serde::Serialize;

use super::pace::{Goal, STAGE_WORK, round_down, round_up};
use crate::exact::Exact;
use crate::mana::data::{Speed, Stage};
use crate::mana::model::tile_mana;
use crate::work::{OutOfWork, WorkBudget};

/// The bonuses that the staircase and the table always cover.
const USUAL_BONUSES: (i64, i64) = (0, 50);

/// Where generation nears zero the tiles grow without bound, so the staircase starts this far above.
const LOWEST_RATE: i64 = 5;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Charge {
    /// The mana from an empty bar.
    pub bar: u32,
    /// The first tile's share of that, in percent.
    pub tile_share: Exact,
    /// How much of the bar one tile fewer fills, in percent, and the same rounded down to a hundredth.
    pub one_fewer_fills: Option<Exact>,
    #[serde(skip)]
    pub one_fewer_fills_hundredths: Option<i64>,
    /// The breakpoint that the bonus has reached.
    pub reached: Option<Breakpoint>,
    /// The breakpoint that would save a tile.
    pub next: Option<Breakpoint>,
    /// What the bonus lacks of `next`, rounded up to a tenth of a percent.
    #[serde(skip)]
    pub shortfall_tenths: Option<i64>,
    #[serde(skip)]
    pub wave: usize,
    /// The charges up to this one.
    #[serde(skip)]
    pub stages: Vec<Stage>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Breakpoint {
    pub tiles: u128,
    /// The least bonus that gives these tiles, in percent.
    pub bonus: Exact,
    /// The same rounded up to a whole percent.
    pub whole_bonus: i64,
    /// The same rounded up to a tenth of a percent.
    #[serde(skip)]
    pub bonus_tenths: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SpeedRow {
    pub speed: Speed,
    /// These three are of the first charge.
    pub base_tiles: Option<u128>,
    /// At the scenario's bonus.
    pub tiles: Option<u128>,
    pub breakpoints: Vec<Breakpoint>,
    /// No bonus, and then each whole bonus that saves a tile on any charge.
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Step {
    pub whole_bonus: i64,
    pub tiles: Vec<Option<u128>>,
    #[serde(skip)]
    pub is_current: bool,
}

/// From this bonus on, up to the next stair's, this many tiles are needed.
#[derive(Clone, Debug, PartialEq)]
pub struct Stair {
    pub bonus: Exact,
    /// For the first charge, and for each.
    pub tiles: Option<u128>,
    pub charges: Vec<Option<u128>>,
}

pub(crate) fn rounds(goals: &[Goal], bonus: &RBig) -> Vec<Option<u128>> {
    goals.iter().map(|goal| goal.rounds(bonus)).collect()
}

impl Charge {
    pub(crate) fn new(goal: &Goal, bonus: &RBig) -> Self {
        let share = |mana: RBig| mana * RBig::from(100) / RBig::from(goal.bar());
        let one_fewer = goal.rounds(bonus).map(|tiles| tiles - 1).filter(|&tiles| tiles > 0);
        let fills = one_fewer.and_then(|tiles| goal.mana_after(bonus, tiles)).map(share);
        let first_rate = tile_mana(&(bonus + RBig::from(goal.stages[0].modifier))) / RBig::from(100);
        let next = goal.next_breakpoint(bonus);
        Self {
            bar: goal.bar(),
            tile_share: share(first_rate * RBig::from(goal.feed.round())).into(),
            one_fewer_fills_hundredths: fills.as_ref().map(|fills| round_down(fills, 100)),
            one_fewer_fills: fills.map(Exact::from),
            reached: goal
                .reached_breakpoint(bonus)
                .zip(goal.rounds(bonus))
                .map(|(at, tiles)| Breakpoint::new(at, tiles)),
            shortfall_tenths: next.as_ref().map(|next| round_up(&(next - bonus), 10)),
            next: next.and_then(|next| Breakpoint::at(goal, next)),
            wave: goal.wave,
            stages: goal.stages.clone(),
        }
    }

    /// The place of the one whose next breakpoint comes first.
    pub(crate) fn nearest(charges: &[Self]) -> usize {
        let nexts = charges
            .iter()
            .enumerate()
            .filter_map(|(place, charge)| Some((charge.next.as_ref()?.bonus.value(), place)));
        nexts.min().map_or(0, |(_, place)| place)
    }
}

impl Breakpoint {
    fn new(bonus: RBig, tiles: u128) -> Self {
        Self {
            tiles,
            whole_bonus: round_up(&bonus, 1),
            bonus_tenths: round_up(&bonus, 10),
            bonus: bonus.into(),
        }
    }

    fn at(goal: &Goal, bonus: RBig) -> Option<Self> {
        goal.rounds(&bonus).map(|tiles| Self::new(bonus, tiles))
    }
}

impl SpeedRow {
    pub(crate) fn new(speed: Speed, goals: &[Goal], bonus: &RBig) -> Self {
        let (from, to) = USUAL_BONUSES;
        let all: Vec<Vec<RBig>> = goals.iter().map(|goal| goal.breakpoints(from, to).collect()).collect();
        let mut wholes: Vec<i64> =
            all.iter().flatten().map(|bonus| round_up(bonus, 1)).chain([from]).collect();
        wholes.sort_unstable();
        wholes.dedup();
        let now = rounds(goals, bonus);
        let steps = wholes.into_iter().map(|whole_bonus| {
            let tiles = rounds(goals, &whole_bonus.into());
            Step { whole_bonus, is_current: tiles == now, tiles }
        });
        Self {
            speed,
            base_tiles: goals[0].rounds(&RBig::ZERO),
            tiles: now[0],
            breakpoints: all[0].iter().filter_map(|bonus| Breakpoint::at(&goals[0], bonus.clone())).collect(),
            steps: steps.collect(),
        }
    }
}

/// Whole bonuses, each breakpoint to a tenth, and the player's own bonus.
pub(crate) fn staircase(goals: &[Goal], bonus: &RBig, budget: &WorkBudget) -> Result<Vec<Stair>, OutOfWork> {
    let slowest =
        goals.iter().flat_map(|goal| &goal.stages).map(|stage| stage.modifier).min().unwrap_or_default();
    let (whole, lowest) = (round_up(bonus, 1), LOWEST_RATE - 100 - i64::from(slowest));
    let from = if *bonus < RBig::ZERO { (whole - 10).max(lowest) } else { USUAL_BONUSES.0 };
    let to = if whole > USUAL_BONUSES.1 { whole + 10 } else { USUAL_BONUSES.1 };
    // Finding a breakpoint follows its bar three times, and its stair follows every bar once more.
    let stages = |goal: &Goal| goal.stages.len() as f64;
    let stair_work = STAGE_WORK * goals.iter().map(stages).sum::<f64>();
    let mut thresholds = Vec::new();
    for goal in goals {
        for breakpoint in goal.breakpoints(from, to) {
            budget.spend(3.0 * STAGE_WORK * stages(goal) + stair_work)?;
            thresholds.push(RBig::from(round_up(&breakpoint, 10)) / RBig::from(10));
        }
    }
    let own = (*bonus >= from.into()).then(|| bonus.clone());
    let mut bonuses: Vec<RBig> = (from..=to).map(RBig::from).chain(thresholds).chain(own).collect();
    bonuses.sort();
    bonuses.dedup();
    let stairs = bonuses.into_iter().map(|bonus| {
        let charges = rounds(goals, &bonus);
        Stair { tiles: charges[0], charges, bonus: bonus.into() }
    });
    Ok(stairs.collect())
}
