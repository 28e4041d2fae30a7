//! How a crit resource, 2 × rate + damage above the starting stats, can be split between the two.

use serde::Serialize;

pub(crate) const STARTING_RATE: f64 = 5.0;
pub(crate) const STARTING_DAMAGE: f64 = 50.0;
pub(crate) const RATE_CAP: f64 = 100.0;

/// A point of crit rate costs as much as this many points of crit damage.
const RATE_PRICE: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Split {
    pub rate: f64,
    pub damage: f64,
    /// The rise in average damage over never critting, in percent.
    pub gain: f64,
    pub multiplier: f64,
}

impl Split {
    pub(crate) fn new(rate: f64, damage: f64) -> Self {
        let gain = rate.min(RATE_CAP) * damage / 100.0;
        Self { rate, damage, gain, multiplier: 1.0 + gain / 100.0 }
    }

    /// The rise in average damage from `other` to this split, in percent.
    pub(crate) fn gain_over(self, other: Self) -> f64 {
        (self.multiplier / other.multiplier - 1.0) * 100.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Resource(pub f64);

impl Resource {
    pub fn of(rate: f64, damage: f64) -> Self {
        Self(RATE_PRICE * (rate - STARTING_RATE) + damage - STARTING_DAMAGE)
    }

    /// The resource with the starting stats counted in.
    fn total(self) -> f64 {
        self.0 + RATE_PRICE * STARTING_RATE + STARTING_DAMAGE
    }

    pub fn at_rate(self, rate: f64) -> Split {
        Split::new(rate, self.total() - RATE_PRICE * rate)
    }

    pub fn at_damage(self, damage: f64) -> Split {
        Split::new((self.total() - damage) / RATE_PRICE, damage)
    }

    /// The highest rate that is within reach and not wasted.
    pub fn top_rate(self) -> f64 {
        self.at_damage(STARTING_DAMAGE).rate.min(RATE_CAP)
    }

    fn rate_at_ratio(self, damage_per_rate: f64) -> f64 {
        self.total() / (RATE_PRICE + damage_per_rate)
    }

    /// The gain is a parabola in the rate, with its peak at 1:2.
    pub fn best(self) -> Split {
        self.at_rate(self.rate_at_ratio(RATE_PRICE).min(self.top_rate()))
    }

    /// The rates from 1:4 to 1:1, as far as they are within reach.
    pub fn band(self) -> Option<[f64; 2]> {
        let (from, to) = (self.rate_at_ratio(4.0), self.rate_at_ratio(1.0).min(self.top_rate()));
        (from <= to).then_some([from, to])
    }
}
