//! A hero's place in a team: what they count for at each bonus.

use std::cell::RefCell;
use std::collections::BTreeMap;

use dashu_ratio::RBig;

use super::charge::rounds;
use super::pace::{Goal, STAGE_WORK};
use crate::mana::data::Colour;
use crate::mana::model::{Hero, Lineup, waves};
use crate::work::WorkBudget;

/// What a bar that never fills counts for. The slowest one that does takes under 2⁷² tiles.
const NEVER: u128 = 1 << 100;

pub(crate) struct Seat<'a> {
    /// Without a troop.
    pub hero: Hero,
    /// Each charge or wave. A hero without a speed has none.
    pub goals: Vec<Goal>,
    pub(super) colour: Option<Colour>,
    pub(super) is_first: bool,
    pub(super) pinned: Option<usize>,
    counted: Vec<Goal>,
    free: RBig,
    costs: RefCell<BTreeMap<i32, u128>>,
    budget: &'a WorkBudget,
}

impl<'a> Seat<'a> {
    pub fn all(lineup: &Lineup, budget: &'a WorkBudget) -> Vec<Self> {
        let seats = lineup.team.iter().zip(lineup.heroes()).enumerate().map(|(place, (mate, hero))| {
            let waves = mate.speed.map(|speed| waves(speed, lineup.reading, lineup.rush)).unwrap_or_default();
            let goals = Goal::on_side(&waves, lineup.side, &lineup.defence_of(mate));
            Self {
                hero,
                colour: mate.colour,
                is_first: mate.first,
                pinned: lineup.pinned(place),
                counted: mate.counted_charge().map_or(&goals[..], |charge| &goals[charge..=charge]).to_vec(),
                goals,
                free: mate.bonus.exact(),
                costs: RefCell::default(),
                budget,
            }
        });
        seats.collect()
    }

    pub fn total_bonus(&self, standing: i32) -> RBig {
        &self.free + RBig::from(standing)
    }

    /// The tiles, or on defence the turns, of each charge or wave that counts.
    pub fn counts(&self, standing: i32) -> Vec<Option<u128>> {
        self.budget.count(self.counted.iter().map(|goal| STAGE_WORK * goal.stages.len() as f64).sum());
        rounds(&self.counted, &self.total_bonus(standing))
    }

    /// Their sum.
    pub(super) fn cost(&self, standing: i32) -> u128 {
        let sum = || self.counts(standing).into_iter().map(|count| count.unwrap_or(NEVER)).sum();
        *self.costs.borrow_mut().entry(standing).or_insert_with(sum)
    }
}
