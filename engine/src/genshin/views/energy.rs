//! The cost of energy: the best damage at each ER requirement.

use serde::Serialize;

use super::searcher::Searcher;
use crate::genshin::data::Stat;
use crate::genshin::error::GenshinError;
use crate::genshin::model::Search;
use crate::genshin::solvers::{Bound, Goal, ROUNDING, Solver, TIE, gain};
use crate::record::{Decimal, Located};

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

impl<'a> Searcher<'a> {
    pub(super) fn energy_chart(&self, progress: &dyn Fn(f64)) -> Result<EnergyChart, Located<GenshinError>> {
        let limits = self.search.limits.iter().filter(|limit| limit.stat == Stat::Er);
        let most = limits.filter_map(|limit| limit.max).map(Decimal::to_f64).fold(MOST_ER, f64::min);
        let last = self.candidates(self.search)?.about_the_most(Stat::Er).min(most);
        let share_below =
            |required: f64| ((required - LEAST_ER) / (last - LEAST_ER + ER_STEP)).clamp(0.0, 1.0);

        // Maximums make a search much harder, so they are left out until a best build breaks one.
        let (mut solver, mut heeds_maximums) = (None::<Solver>, false);
        let (mut chart, mut required) = (EnergyChart::default(), LEAST_ER);
        while required <= most {
            let mut candidates = self.candidates(&self.search.requiring_er(required))?;
            let maximums = std::mem::take(&mut candidates.ceilings);
            candidates.ceilings.extend(maximums.iter().filter(|_| heeds_maximums));
            let floor = candidates.floors.iter_mut().find(|floor| floor.total == Stat::Er);
            // Set up for the highest requirement, the solver serves for all.
            let floor = floor.map(|floor| std::mem::replace(floor, Bound { value: MOST_ER, ..*floor }));
            solver.take_if(|solver| solver.candidates.ceilings != candidates.ceilings);
            let solver = solver.get_or_insert_with(|| Solver::new(candidates, Goal::Damage, 1));

            let solution = solver.solve_above(floor, self.budget, &|_| progress(share_below(required)));
            eprintln!(
                "er {required} spent {:.0} evals {} {:?}",
                self.budget.spent() / 1e6,
                solver.evaluations(),
                solution.builds.first()
            );
            chart.is_cut_short = solution.unfinished.is_some();
            let Some(found) = solution.builds.first().filter(|_| !chart.is_cut_short) else { break };
            let totals = self.outfit(&solver.candidates, found)?.totals;
            if !heeds_maximums && maximums.iter().any(|most| totals.get(most.total) > most.value + ROUNDING) {
                heeds_maximums = true;
                continue;
            }
            let met = totals.get(Stat::Er).clamp(required, most);
            while required <= met {
                chart.points.push((required, found.value));
                required += ER_STEP;
            }
        }
        Ok(chart)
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
