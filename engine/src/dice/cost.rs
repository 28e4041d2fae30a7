//! What an expression would cost, worked out before any of it is computed.

use super::distribution::Distribution;
use super::error::DiceFault;
use super::keep::kept_ranks;
use super::product::SPARSENESS;
use super::syntax::{DieRule, Expr, Operator, Pool};

/// Keeps every value exact as a JSON number, and every sum within an `i64`.
pub(super) const MAX_VALUE: i64 = 1_000_000_000_000;
const MAX_OUTCOMES: u32 = 100_000;
const MAX_BYTES: f64 = 12e6;
const MAX_WORK: f64 = 8e9;

/// Upper estimates for a distribution. Work is in roughly nanoseconds of WebAssembly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cost {
    pub min: i64,
    pub max: i64,
    pub outcomes: f64,
    /// The length of the denominator.
    pub bits: f64,
    pub work: f64,
}

impl Cost {
    pub const NOTHING: Self = Self { min: 0, max: 0, outcomes: 1.0, bits: 0.0, work: 0.0 };

    /// A distribution that is already at hand, and may take any value from 0 to `max`.
    pub fn up_to(max: i64, bits: f64) -> Self {
        Self { max: max.max(0), outcomes: max.max(0) as f64 + 1.0, bits, ..Self::NOTHING }
    }

    /// A distribution at hand that is as long and as fine as any of `costs`.
    pub fn widest(costs: impl Iterator<Item = Self>) -> Self {
        costs.fold(Self::NOTHING, |all, next| Self::up_to(all.max.max(next.max), all.bits.max(next.bits)))
    }

    /// Several distributions that are held together; the outcomes are those that any of them has.
    pub fn side_by_side(costs: impl Iterator<Item = Self> + Clone) -> Result<Self, DiceFault> {
        let sum = |part: fn(Self) -> f64| costs.clone().map(part).sum::<f64>();
        let min = costs.clone().map(|cost| cost.min).min().unwrap_or_default();
        let max = costs.clone().map(|cost| cost.max).max().unwrap_or_default();
        let outcomes = sum(|cost| cost.outcomes).min((max - min + 1) as f64);
        let bits = sum(|cost| cost.outcomes * cost.bits) / outcomes;
        Self { min, max, outcomes, bits, work: sum(|cost| cost.work) }.within_limits()
    }

    pub fn check_work(work: f64) -> Result<(), DiceFault> {
        Self { work, ..Self::NOTHING }.within_limits().map(drop)
    }

    /// The work of one operation on fractions of this length, which is mostly reducing the result.
    pub fn fraction_work(bits: f64) -> f64 {
        300.0 + 12.0 * bits + 8.0 * (bits / 32.0).powi(2)
    }
    pub fn of(expr: &Expr) -> Result<Self, DiceFault> {
        match expr {
            Expr::Number(value) => Self { min: *value, max: *value, ..Self::NOTHING },
            Expr::Pool(pool) => Self::of_pool(pool)?,
            Expr::Typed(_, inner) => Self::of(inner)?,
            Expr::Negated(inner) => {
                Self::of(inner).map(|cost| Self { min: -cost.max, max: -cost.min, ..cost })?
            }
            Expr::Binary(operator @ (Operator::DivideDown | Operator::DivideUp), left, right) => {
                Self::of(left)?.combine(*operator, of_divisor(right)?)
            }
            Expr::Binary(operator, left, right) => Self::of(left)?.combine(*operator, Self::of(right)?),
        }
        .within_limits()
    }

    pub fn within_limits(self) -> Result<Self, DiceFault> {
        if self.min < -MAX_VALUE || self.max > MAX_VALUE {
            Err(DiceFault::ValueTooLarge { limit: MAX_VALUE })
        } else if self.outcomes > MAX_OUTCOMES.into() {
            Err(DiceFault::TooManyOutcomes { limit: MAX_OUTCOMES })
        } else if self.work > MAX_WORK || self.outcomes * self.bits / 8.0 > MAX_BYTES {
            Err(DiceFault::TooMuchWork)
        } else {
            Ok(self)
        }
    }

    /// Wide enough for the roll both before and after it is held at 0.
    pub fn held_at_zero(self) -> Self {
        Self { max: self.max.max(0), ..self }
    }

    /// Cheap enough to compute while parsing.
    pub(super) fn is_trivial(self) -> bool {
        self.work < 1e6
    }

    /// The work of going once over all outcomes.
    pub fn pass(self) -> f64 {
        self.outcomes * multiplication(self.bits, 0.0)
    }

    pub fn combine(self, operator: Operator, other: Self) -> Self {
        // Each operator is monotone between the ends of its operands, and a divisor's −1 and 1.
        let rights = [other.min, other.max, 1.clamp(other.min, other.max), (-1).clamp(other.min, other.max)];
        let corners =
            [self.min, self.max].into_iter().flat_map(|left| rights.map(|right| operator.apply(left, right)));
        let (min, max) =
            corners.fold((i64::MAX, i64::MIN), |(min, max), value| (min.min(value), max.max(value)));
        let (pairs, bits) = (self.outcomes * other.outcomes, self.bits + other.bits);
        let is_dense_sum =
            matches!(operator, Operator::Add | Operator::Subtract) && self.is_dense() && other.is_dense();
        let work = if is_dense_sum {
            let words = |side: Self| side.span() * (bits / 32.0).ceil();
            let (short, long) = (words(self).min(words(other)), words(self).max(words(other)));
            10.0 * long * short.powf(0.55).min(150.0)
                + (self.span() + other.span()) * multiplication(bits, 0.0)
        } else {
            pairs * (60.0 + multiplication(self.bits, other.bits))
        };
        let outcomes = pairs.min(max as f64 - min as f64 + 1.0);
        Self { min, max, outcomes, bits, work: self.work + other.work + work }
    }

    fn span(self) -> f64 {
        (self.max - self.min + 1) as f64
    }

    fn is_dense(self) -> bool {
        self.span() <= SPARSENESS as f64 * self.outcomes
    }

    fn of_pool(pool: &Pool) -> Result<Self, DiceFault> {
        pool.check()?;
        let depth = pool.explosion_depth();
        if !pool.added_dice_compete() {
            return Ok(Self::of_ranks(pool, pool.count, depth));
        }
        let largest = Self::of_ranks(pool, pool.count + depth, 0);
        let fewest = kept_ranks(pool.count, &pool.keep).len() as i64;
        let work = 2.0 * (largest.work + 4.0 * largest.pass()) * f64::from(depth + 1);
        Ok(Self { min: largest.min.min(fewest), work, ..largest })
    }

    /// `count` of the pool's dice, each with up to `depth` more added to it.
    fn of_ranks(pool: &Pool, count: u32, depth: u32) -> Self {
        let rolls = f64::from(depth + 1);
        let (mut low, mut top, mut rerolls, mut runs) = (1, i64::from(pool.sides), 0.0, 1.0);
        for rule in &pool.rules {
            match rule {
                DieRule::RerollOnce(faces) | DieRule::RerollUntil(faces) => {
                    rerolls += 1.0;
                    runs += 2.0 * faces.ranges().len() as f64;
                }
                DieRule::CountOnly(faces) | DieRule::Ignore(faces) => {
                    low = 0;
                    runs += 2.0 * faces.ranges().len() as f64;
                }
                DieRule::AtLeast(floor) => (top, runs) = (top.max((*floor).into()), runs + 1.0),
                DieRule::AtMost(cap) => (low, runs) = (low.min((*cap).into()), runs + 1.0),
            }
        }
        let faces = (top - low + 1) as f64 * rolls;
        let die_bits = f64::from(pool.sides).log2() * (1.0 + rerolls) * rolls;
        let die_work = faces * multiplication(die_bits, 0.0) * (pool.rules.len() as f64 + 1.0) * 4.0 * rolls;
        // Dice that explode on several faces have weights that change at every value.
        let runs = if pool.explosion.as_ref().is_some_and(|explosion| explosion.faces.len() > 1) {
            faces
        } else {
            runs * rolls
        };

        let ranks = kept_ranks(count, &pool.keep);
        let kept = ranks.len() as i64;
        let (min, max) = (kept * low, kept * top * i64::from(depth + 1));
        let (outcomes, bits) = ((max - min + 1) as f64, die_bits * f64::from(count));
        let sum_work = if count <= 1 || ranks.is_empty() {
            0.0
        } else if ranks == (0..count) {
            outcomes * (4.0 * runs).min(faces + 3.0) * (100.0 + multiplication(bits, die_bits))
        } else {
            let states = f64::from(ranks.end.min(count - ranks.start));
            let dealing = states * states / 2.0
                * (outcomes / 6.0 + 4.0)
                * multiplication(die_bits * states / 2.0, die_bits * states / 2.0);
            faces
                * (dealing
                    + states
                        * (outcomes / 4.0 * multiplication(bits, die_bits * states)
                            + 3.0 * multiplication(bits, bits)))
        };
        Self { min, max, outcomes, bits, work: die_work + sum_work }
    }
}

/// Refuses a divisor that can come out as zero.
pub(super) fn of_divisor(divisor: &Expr) -> Result<Cost, DiceFault> {
    let cost = Cost::of(divisor)?;
    let can_be_zero = (cost.min..=cost.max).contains(&0)
        && (!cost.is_trivial() || !Distribution::of(divisor).branch(|value| value == 0).is_never());
    if can_be_zero { Err(DiceFault::DivisionByZero) } else { Ok(cost) }
}

/// The work of multiplying two weights and adding the product to a third.
fn multiplication(left_bits: f64, right_bits: f64) -> f64 {
    40.0 + 1.5 * (left_bits / 32.0 + 1.0) * (right_bits / 32.0 + 1.0)
}
