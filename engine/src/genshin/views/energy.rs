//! The cost of energy: the best damage at each ER requirement.

use serde::Serialize;

use super::searcher::Searcher;
use crate::genshin::data::Stat;
use crate::genshin::error::GenshinError;
use crate::genshin::solvers::{Goal, TIE, gain};
use crate::record::{Decimal, Located};

/// The requirements that the chart covers are this far apart, in percent.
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

impl Searcher<'_> {
    /// Each requirement with its damage, as far as the budget lasts.
    pub(super) fn by_er(&self, progress: &dyn Fn(f64)) -> Result<Vec<(f64, f64)>, Located<GenshinError>> {
        let mut search = self.search.clone();
        search.limits.iter_mut().filter(|limit| limit.stat == Stat::Er).for_each(|limit| limit.min = None);
        let (mut points, mut required) = (Vec::new(), 100.0);
        let ceiling =
            search.limits.iter().filter(|limit| limit.stat == Stat::Er).filter_map(|limit| limit.max);
        let most = ceiling.map(Decimal::to_f64).fold(1000.0, f64::min);
        while required <= most {
            progress(0.0);
            search.build.min_er = Decimal::nearest(required);
            let candidates = self.candidates(&search)?;
            let solution = candidates.solve(Goal::Damage, 1, self.budget, &|_| {});
            let Some(found) = solution.builds.first().filter(|_| solution.unfinished.is_none()) else {
                break;
            };
            let er = self.outfit(&candidates, found)?.totals.get(Stat::Er).clamp(required, most);
            while required <= er {
                points.push((required, found.value));
                required += ER_STEP;
            }
        }
        Ok(points)
    }
}
