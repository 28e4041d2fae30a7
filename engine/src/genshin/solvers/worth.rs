//! What one more substat roll or main stat of each kind would add, and how that falls off.

use serde::Serialize;

use super::objective::Objective;
use crate::genshin::data::{Slot, Stat, tables};
use crate::genshin::model::Sheet;
use crate::record::Choice;

const ROLLS_SHOWN: usize = 12;
const MAINS_SHOWN: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Worth {
    pub stat: Stat,
    /// `None` if the stat is never a substat.
    pub roll: Option<Returns>,
    /// `None` if no sands, goblet or circlet has it.
    pub main: Option<Returns>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Returns {
    pub amount: f64,
    /// What the first, the second and so on would add to the damage before it, in percent.
    pub gains: Vec<f64>,
}

/// For each stat that the damage reads.
pub(crate) fn worths(sheet: &Sheet) -> Vec<Worth> {
    let objective = Objective::new(sheet, &[]);
    let worths = Stat::all().into_iter().filter_map(|stat| {
        let input = objective.input_of(stat)?;
        let returns = |amount: f64, count: usize| {
            let damage = |steps: usize| {
                let mut point = vec![0.0; objective.inputs().len()];
                point[input] = amount * sheet.weight(stat) * steps as f64;
                objective.at(&point)
            };
            let gains = (0..count).map(|steps| gain(damage(steps + 1), damage(steps)).unwrap_or_default());
            Returns { amount, gains: gains.collect() }
        };
        let is_main = Slot::VARIABLE.iter().any(|slot| slot.main_stats().contains(&stat));
        Some(Worth {
            stat,
            roll: Stat::SUBSTATS.contains(&stat).then(|| returns(tables().average_roll(stat), ROLLS_SHOWN)),
            main: is_main.then(|| returns(tables().full_main_stat(stat), MAINS_SHOWN)),
        })
    });
    worths.collect()
}

/// How much more `value` is than `other`, in percent, unless `other` is nothing.
pub(crate) fn gain(value: f64, other: f64) -> Option<f64> {
    (other > 0.0).then(|| (value / other - 1.0) * 100.0)
}
