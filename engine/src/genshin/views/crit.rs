//! The Crit view: what a split of crit rate and crit damage gives, against the best one.

use serde::Serialize;

use super::builds::Builds;
use super::game::Genshin;
use crate::format::Route;
use crate::genshin::data::Stat;
use crate::genshin::error::GenshinError;
use crate::genshin::model::{Build, RATE_CAP, Resource, STARTING_DAMAGE, STARTING_RATE, Split, Totals};
use crate::ranked::SortByNumber;
use crate::record::{Decimal, InputError, List, Located, Reader, Record, Spelled};
use crate::view::{Context, Refusal, ViewScenario};

const DEFAULT_RATE: f64 = 50.0;
const DEFAULT_DAMAGE: f64 = 190.0;

/// An average substat roll of a 5★ artifact.
const RATE_ROLL: f64 = 3.31;
const DAMAGE_ROLL: f64 = 6.62;

/// The main stat of a 5★ circlet at level 20.
const CIRCLET_RATE: f64 = 31.1;
const CIRCLET_DAMAGE: f64 = 62.2;
const REFERENCE_RESOURCES: [f64; 4] = [60.0, 120.0, 180.0, 300.0];

/// Percentages closer than this differ only by rounding.
const ROUNDING: f64 = 1e-9;

/// Any two fields settle the third. A resource alone is taken as split in the best way.
#[derive(Clone, Debug, Default, PartialEq, Record)]
#[record(error = GenshinError, settle = drop_contradiction)]
pub struct Crit {
    pub rate: Option<Decimal<5, 300>>,
    pub damage: Option<Decimal<50, 3000>>,
    pub resource: Option<Decimal<0, 3000>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CritReport {
    pub resource: f64,
    /// The player's split, unless only a resource was given.
    pub own: Option<Split>,
    pub best: Split,
    /// The share of the best average damage that the player's split loses, in percent.
    pub loss: f64,
    /// Crit rate above the cap.
    pub wasted_rate: f64,
    pub next_roll: NextRoll,
    /// Of the player's split.
    pub circlet: Option<CircletSwap>,
    /// The crit rates at which the curves are sampled.
    #[serde(skip)]
    pub rates: Vec<f64>,
    /// The player's resource first, then the reference ones.
    #[serde(skip)]
    pub curves: Vec<CritCurve>,
}

/// What one more average roll adds to average damage, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct NextRoll {
    pub rate: f64,
    pub damage: f64,
    /// `None` when both add the same.
    pub better: Option<CritStat>,
}

/// What swapping one crit circlet for the other does to average damage, in percent. `None` where the stat is too low
/// to have come from a circlet.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct CircletSwap {
    pub to_rate: Option<f64>,
    pub to_damage: Option<f64>,
}

choice! {
    pub enum CritStat {
        Rate = "rate",
        Damage = "damage",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct CritCurve {
    pub resource: f64,
    pub best: Split,
    /// The rates from 1:4 to 1:1, if any are within reach.
    pub band: Option<[f64; 2]>,
    /// The gain at each sampled rate that the resource can buy.
    pub gains: Vec<Option<f64>>,
}

impl Crit {
    /// The split that the controls show: the player's own, or else the best.
    pub fn shown_split(&self) -> Split {
        self.own_split().unwrap_or_else(|| self.whole_resource().best())
    }

    pub fn shown_resource(&self) -> f64 {
        self.whole_resource().0
    }

    /// A build of typed totals with this split, for the player to fill in.
    #[doc(hidden)]
    pub fn to_builds(&self) -> Builds {
        let (split, mut build) = (self.shown_split(), Build { typed: true, ..Build::default() });
        build.totals.crit_rate = Decimal::nearest(split.rate);
        build.totals.crit_damage = Decimal::nearest(split.damage);
        Builds { builds: List::of([build]), ..Builds::default() }
    }

    /// To a tenth, as the game shows them.
    #[doc(hidden)]
    pub fn of_totals(totals: &Totals) -> Self {
        let [rate, damage] =
            [Stat::CritRate, Stat::CritDamage].map(|stat| (10.0 * totals.get(stat)).round() / 10.0);
        Self { rate: Some(Decimal::nearest(rate)), damage: Some(Decimal::nearest(damage)), resource: None }
    }

    fn own_split(&self) -> Option<Split> {
        let (rate, damage) = (self.rate.map(Decimal::to_f64), self.damage.map(Decimal::to_f64));
        match (rate, damage, self.resource.map(|resource| Resource(resource.to_f64()))) {
            (None, None, Some(_)) => None,
            (Some(rate), None, Some(resource)) => Some(resource.at_rate(rate)),
            (None, Some(damage), Some(resource)) => Some(resource.at_damage(damage)),
            _ => Some(Split::new(rate.unwrap_or(DEFAULT_RATE), damage.unwrap_or(DEFAULT_DAMAGE))),
        }
    }

    fn whole_resource(&self) -> Resource {
        match self.own_split() {
            Some(own) => Resource::of(own.rate, own.damage),
            None => Resource(self.resource.map_or(0.0, Decimal::to_f64)),
        }
    }

    fn contradiction(&self) -> Option<Located<GenshinError>> {
        let (own, resource) = (self.own_split()?, self.resource?);
        let holds = own.rate >= STARTING_RATE - ROUNDING
            && own.damage >= STARTING_DAMAGE - ROUNDING
            && (self.shown_resource() - resource.to_f64()).abs() <= ROUNDING;
        let cause = InputError::Contradicts { others: &["rate", "damage"] };
        (!holds).then(|| Located::new("resource", &resource.text(), cause))
    }

    fn drop_contradiction(&mut self, reader: &mut Reader<GenshinError>) -> bool {
        if let Some(problem) = self.contradiction() {
            reader.report(problem.path, &problem.text, problem.cause);
            self.resource = None;
        }
        true
    }
}

impl ViewScenario for Crit {
    type Game = Genshin;
    type Report = CritReport;
    const ROUTE: Route = Route("genshin/crit");

    fn evaluate_in(&self, _: &Context<Genshin>) -> Result<CritReport, Refusal<Self>> {
        if let Some(problem) = self.contradiction() {
            return Err(problem);
        }
        let resource = self.whole_resource();
        let (shown, best) = (self.shown_split(), resource.best());
        let references =
            REFERENCE_RESOURCES.into_iter().filter(|other| (other - resource.0).abs() > ROUNDING);
        let resources: Vec<Resource> = [resource].into_iter().chain(references.map(Resource)).collect();
        let rates = sampled_rates(&resources, shown.rate);
        let loss = -shown.gain_over(best);
        Ok(CritReport {
            resource: resource.0,
            own: self.own_split(),
            best,
            loss: if loss > ROUNDING { loss } else { 0.0 },
            wasted_rate: (shown.rate - RATE_CAP).max(0.0),
            next_roll: NextRoll::after(shown),
            circlet: self.own_split().map(CircletSwap::of),
            curves: resources.iter().map(|&resource| CritCurve::new(resource, &rates)).collect(),
            rates,
        })
    }
}

impl NextRoll {
    fn after(split: Split) -> Self {
        let rate = Split::new(split.rate + RATE_ROLL, split.damage).gain_over(split);
        let damage = Split::new(split.rate, split.damage + DAMAGE_ROLL).gain_over(split);
        let better = if rate > damage { CritStat::Rate } else { CritStat::Damage };
        Self { rate, damage, better: ((rate - damage).abs() > ROUNDING).then_some(better) }
    }
}

impl CircletSwap {
    fn of(split: Split) -> Self {
        let [to_rate, to_damage] = [1.0, -1.0].map(|sign| {
            let (rate, damage) = (split.rate + sign * CIRCLET_RATE, split.damage - sign * CIRCLET_DAMAGE);
            let is_possible = rate >= STARTING_RATE - ROUNDING && damage >= STARTING_DAMAGE - ROUNDING;
            is_possible.then(|| Split::new(rate, damage).gain_over(split))
        });
        Self { to_rate, to_damage }
    }
}

impl CritCurve {
    fn new(resource: Resource, rates: &[f64]) -> Self {
        let gain_at = |&rate: &f64| {
            let split = resource.at_rate(rate);
            (split.damage >= STARTING_DAMAGE - ROUNDING).then_some(split.gain)
        };
        let gains = rates.iter().map(gain_at).collect();
        Self { resource: resource.0, best: resource.best(), band: resource.band(), gains }
    }
}

/// Every whole rate, and the rates at which a curve peaks or ends or the player stands.
fn sampled_rates(resources: &[Resource], own_rate: f64) -> Vec<f64> {
    let whole = (STARTING_RATE as u32..=own_rate.max(RATE_CAP) as u32).map(f64::from);
    let landmarks = resources.iter().flat_map(|resource| [resource.best().rate, resource.top_rate()]);
    let mut rates: Vec<f64> = whole.chain(landmarks).chain([own_rate]).collect();
    rates.sort_by_number(|&rate| rate);
    rates.dedup_by(|next, kept| *next - *kept < ROUNDING);
    rates
}
