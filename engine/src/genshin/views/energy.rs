//! The cost of energy: the best damage at each ER requirement.

use serde::Serialize;

use super::searcher::{Outfit, Searcher};
use crate::genshin::data::Stat;
use crate::genshin::error::GenshinError;
use crate::genshin::model::Search;
use crate::genshin::solvers::{Bound, Candidates, Goal, Limits, ROUNDING, Solution, Solver, TIE, gain};
use crate::record::{Decimal, Located};
use crate::work::WorkBudget;

/// The requirements that the chart covers, in percent.
const LEAST_ER: f64 = 100.0;
const MOST_ER: f64 = 1000.0;
const ER_STEP: f64 = 5.0;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct EnergyCost {
    /// The highest requirement on the chart that costs no damage.
    pub free_up_to: f64,
    /// The damage that the search's own requirement costs, in percent.
    pub loss: Option<f64>,
}

impl EnergyCost {
    /// `best` is the damage at the search's own requirement.
    pub(super) fn of(by_er: &[(f64, f64)], best: Option<f64>) -> Option<Self> {
        let &(_, most) = by_er.first()?;
        let &(free_up_to, _) = by_er.iter().take_while(|(_, damage)| *damage >= most * (1.0 - TIE)).last()?;
        Some(Self { free_up_to, loss: best.and_then(|best| gain(best, most)).map(|gain| -gain) })
    }
}

/// Each requirement with its damage.
#[derive(Default)]
pub(super) struct EnergyChart {
    pub points: Vec<(f64, f64)>,
    /// Whether the budget ran out before the highest requirement that can be met.
    pub is_cut_short: bool,
}

/// One weapon's searches, kept from one requirement to the next.
struct WeaponLine<'a> {
    weapon: usize,
    solver: Option<Solver<'a>>,
    /// Maximums make a search much harder, so they are left out until a winning build breaks one.
    heeds_maximums: bool,
}

/// One requirement of the chart, and what its searches share.
struct Requirement<'a, 'b> {
    candidates: &'b Candidates<'a>,
    limits: Limits,
    progress: &'b dyn Fn(f64),
}

impl<'a> WeaponLine<'a> {
    fn solve(
        &mut self,
        step: &Requirement<'a, '_>,
        to_beat: f64,
        budget: &WorkBudget,
    ) -> (&Candidates<'a>, Solution) {
        let floors = step.limits.floors.clone();
        let mut limits =
            if self.heeds_maximums { step.limits.clone() } else { Limits { floors, ..Limits::default() } };
        // Set up for the highest requirement, a solver serves for all.
        let mut required = Bound { total: Stat::Er, value: MOST_ER };
        if let Some(floor) = limits.floors.iter_mut().find(|floor| floor.total == Stat::Er) {
            std::mem::swap(floor, &mut required);
        }
        self.solver.take_if(|solver| solver.candidates.limits != limits);
        let solver = self.solver.get_or_insert_with(|| {
            Solver::new(step.candidates.narrowed(self.weapon, limits), Goal::Damage, 1)
        });
        let solution = solver.solve_above(required, to_beat, budget, step.progress);
        (&solver.candidates, solution)
    }
}

impl<'a> Searcher<'a> {
    pub(super) fn energy_chart(&self, progress: &dyn Fn(f64)) -> Result<EnergyChart, Located<GenshinError>> {
        let limits = self.search.limits.iter().filter(|limit| limit.stat == Stat::Er);
        let most = limits.filter_map(|limit| limit.max).map(Decimal::to_f64).fold(MOST_ER, f64::min);
        let candidates = &self.candidates(self.search)?;
        let last = candidates.about_the_most(Stat::Er).min(most);
        let share_below =
            |required: f64| ((required - LEAST_ER) / (last - LEAST_ER + ER_STEP)).clamp(0.0, 1.0);

        let lines = (0..candidates.weapons.len()).map(|weapon| WeaponLine {
            weapon,
            solver: None,
            heeds_maximums: false,
        });
        let mut lines: Vec<WeaponLine> = lines.collect();
        let (mut points, mut required) = (Vec::new(), LEAST_ER);
        while required <= most {
            let limits = Limits::of(&self.search.requiring_er(required))?;
            let step = Requirement { candidates, limits, progress: &|_| progress(share_below(required)) };
            let best = self.best_of_lines(&mut lines, &step)?;
            if self.budget.check().is_err() {
                return Ok(EnergyChart { points, is_cut_short: true });
            }
            let Some(best) = best else { break };
            let met = best.totals.get(Stat::Er).clamp(required, most);
            while required <= met {
                points.push((required, best.value));
                required += ER_STEP;
            }
        }
        Ok(EnergyChart { points, is_cut_short: false })
    }

    /// The winning line moves to the front, since it will likely cut the others short at the next step too.
    fn best_of_lines(
        &self,
        lines: &mut [WeaponLine<'a>],
        step: &Requirement<'a, '_>,
    ) -> Result<Option<Outfit>, Located<GenshinError>> {
        let (mut best, mut place) = (None::<Outfit>, 0);
        while place < lines.len() && self.budget.check().is_ok() {
            let to_beat = best.as_ref().map_or(f64::NEG_INFINITY, |best| best.value * (1.0 + TIE));
            let (candidates, solution) = lines[place].solve(step, to_beat, self.budget);
            if let Some(found) = solution.builds.first() {
                let outfit = self.outfit(candidates, found)?;
                let is_broken = |most: &Bound| outfit.totals.get(most.total) > most.value + ROUNDING;
                if !lines[place].heeds_maximums && step.limits.ceilings.iter().any(is_broken) {
                    lines[place].heeds_maximums = true;
                    continue;
                }
                best = Some(outfit);
                lines[..=place].rotate_right(1);
            }
            place += 1;
        }
        Ok(best)
    }
}

impl Search {
    /// With `required` in place of its own minimums of ER.
    fn requiring_er(&self, required: f64) -> Self {
        let mut search = self.clone();
        search.limits.iter_mut().filter(|limit| limit.stat == Stat::Er).for_each(|limit| limit.min = None);
        search.build.min_er = Decimal::nearest(required);
        search
    }
}
