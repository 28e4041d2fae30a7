//! A distribution in a few numbers.

use dashu_int::{IBig, UBig};
use serde::Serialize;

use crate::dice::Distribution;
use crate::exact::Exact;

/// A chart leaves out each tail that has less than one chance in this many.
const VISIBLE_ODDS: u32 = 5000;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Spread {
    pub mean: Exact,
    /// `None` where exploding dice leave no bound.
    pub min: Option<i64>,
    pub max: Option<i64>,
    pub variance: Exact,
    pub deviation: f64,
    pub quantiles: Quantiles,
    /// The values that are likely enough to see on a chart.
    #[serde(skip)]
    pub visible: (i64, i64),
}

/// The least value that at least this percentage of results do not exceed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Quantiles {
    pub p10: i64,
    pub p25: i64,
    pub p50: i64,
    pub p75: i64,
    pub p90: i64,
}

impl Spread {
    pub(crate) fn new(distribution: &Distribution, approximate: bool) -> Self {
        let mean = distribution.mean();
        let variance = distribution.mean_of(|value| IBig::from(value).sqr().into()) - &mean * &mean;
        let variance = Exact::new(variance, approximate);
        let percent = |percent: u32| percent * VISIBLE_ODDS / 100;
        let shares = [1, percent(10), percent(25), percent(50), percent(75), percent(90), VISIBLE_ODDS - 1];
        let mut outcomes = distribution.outcomes().iter();
        let (mut value, mut at_most) = (distribution.min(), UBig::ZERO);
        let [low, p10, p25, p50, p75, p90, high] = shares.map(|share| {
            let needed = (distribution.denominator() * share + (VISIBLE_ODDS - 1)) / VISIBLE_ODDS;
            while at_most < needed
                && let Some((next, weight)) = outcomes.next()
            {
                value = *next;
                at_most += weight;
            }
            value
        });
        Self {
            mean: Exact::new(mean, approximate),
            min: Some(distribution.min()),
            max: Some(distribution.max()),
            deviation: variance.to_f64().sqrt(),
            variance,
            quantiles: Quantiles { p10, p25, p50, p75, p90 },
            visible: (low, high),
        }
    }
}
