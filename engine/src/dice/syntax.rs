//! What an expression means, free of any dialect's spelling.

use std::ops::RangeInclusive;

use super::damage_type::DamageType;

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Number(i64),
    Pool(Pool),
    Negated(Box<Expr>),
    Binary(Operator, Box<Expr>, Box<Expr>),
    Typed(DamageType, Box<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    DivideDown,
    DivideUp,
    Min,
    Max,
}

/// Like dice, rolled together: each goes through `rules`, then may explode, and then some are kept.
#[derive(Clone, Debug, PartialEq)]
pub struct Pool {
    pub count: u32,
    pub sides: u32,
    pub rules: Vec<DieRule>,
    pub explosion: Option<Explosion>,
    pub keep: Vec<Keep>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DieRule {
    RerollOnce(Faces),
    RerollUntil(Faces),
    AtLeast(u32),
    AtMost(u32),
    CountOnly(Faces),
    Ignore(Faces),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Explosion {
    pub faces: Faces,
    /// An added die does not explode again.
    pub once: bool,
    /// Added dice join the die that set them off, which matters when only some dice are kept.
    pub compounds: bool,
    /// Added dice skip the pool's rules.
    pub adds_plain_dice: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    Highest(u32),
    Lowest(u32),
    DropHighest(u32),
    DropLowest(u32),
}

/// A set of a die's faces.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Faces(Vec<RangeInclusive<i64>>);

impl Faces {
    /// The faces from `from` to `to` that a die of `sides` sides has.
    pub(crate) fn between(from: i64, to: i64, sides: u32) -> Self {
        let range = from.max(1)..=to.min(sides.into());
        Self([range].into_iter().filter(|range| !range.is_empty()).collect())
    }

    /// Ascending, and not touching one another.
    pub fn ranges(&self) -> &[RangeInclusive<i64>] {
        &self.0
    }

    pub(super) fn contains(&self, face: i64) -> bool {
        self.0.iter().any(|range| range.contains(&face))
    }

    pub(super) fn len(&self) -> i64 {
        self.0.iter().map(|range| range.end() - range.start() + 1).sum()
    }

    pub(super) fn absorb(&mut self, other: &Self) {
        self.0.extend_from_slice(&other.0);
        self.0.sort_by_key(|range| *range.start());
        self.0.dedup_by(|next, kept| {
            let touches = *next.start() <= kept.end() + 1;
            if touches {
                *kept = *kept.start()..=*kept.end().max(next.end());
            }
            touches
        });
    }
}

impl Operator {
    /// Divisors are checked for zero, and values for size, before anything is computed.
    pub(super) fn apply(self, left: i64, right: i64) -> i64 {
        let divide_down =
            |left: i64| (left * right.signum()).checked_div_euclid(right.abs()).unwrap_or_default();
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left.saturating_mul(right),
            Self::DivideDown => divide_down(left),
            Self::DivideUp => -divide_down(-left),
            Self::Min => left.min(right),
            Self::Max => left.max(right),
        }
    }
}

impl Expr {
    pub(crate) fn binary(operator: Operator, left: Self, right: Self) -> Self {
        Self::Binary(operator, Box::new(left), Box::new(right))
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self::binary(Operator::Add, self, other)
    }

    /// Every pool, from left to right.
    pub fn pools(&self) -> Vec<&Pool> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Pool(pool) => vec![pool],
            Self::Negated(inner) | Self::Typed(_, inner) => inner.pools(),
            Self::Binary(_, left, right) => [left.pools(), right.pools()].concat(),
        }
    }

    /// Whether some dice explode without end, so that results are cut off at a depth.
    pub fn is_approximate(&self) -> bool {
        self.pools().iter().any(|pool| pool.explodes_without_end())
    }
}

impl Pool {
    pub(crate) fn plain(count: u32, sides: u32) -> Self {
        Self { count, sides, rules: Vec::new(), explosion: None, keep: Vec::new() }
    }
}

pub(super) const MAX_SIDES: u32 = 10_000;
