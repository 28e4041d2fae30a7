//! The cost of energy: what an ER requirement takes from the best damage.

use serde::Serialize;

use crate::genshin::solvers::{TIE, gain};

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
