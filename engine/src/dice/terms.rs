//! The parts of an expression that the rules of damage treat differently.

use super::cost::Cost;
use super::damage_type::DamageType;
use super::syntax::{Expr, Keep, Operator, Pool};

impl Expr {
    /// The same expression with each pool replaced.
    pub(crate) fn map_pools(&self, change: &impl Fn(&Pool) -> Self) -> Self {
        let inner = |expr: &Self| Box::new(expr.map_pools(change));
        match self {
            Self::Number(value) => Self::Number(*value),
            Self::Pool(pool) => change(pool),
            Self::Negated(expr) => Self::Negated(inner(expr)),
            Self::Typed(kind, expr) => Self::Typed(*kind, inner(expr)),
            Self::Binary(operator, left, right) => Self::Binary(*operator, inner(left), inner(right)),
        }
    }

    /// As on a crit: every die is rolled twice, and numbers stay as they are.
    pub(crate) fn with_dice_doubled(&self) -> Self {
        self.map_pools(&|pool| {
            if pool.keep.is_empty() {
                Self::Pool(Pool { count: pool.count * 2, ..pool.clone() })
            } else {
                Self::Pool(pool.clone()).plus(Self::Pool(pool.clone()))
            }
        })
    }

    /// The terms of the sum, each with its damage type. A number goes with the dice before it, so that
    /// `2d6[fire]+4` and `2d6+4[fire]` are both all fire; other untagged dice are of type `fallback`.
    pub(crate) fn typed_terms(&self, fallback: DamageType) -> Vec<(DamageType, Self)> {
        let terms = self.terms();
        let has_dice = |term: &Self| !term.pools().is_empty();
        let type_of_dice = |index: usize| {
            let next_number = terms.get(index + 1).filter(|next| !has_dice(next));
            terms[index].first_tag().or_else(|| next_number?.first_tag()).unwrap_or(fallback)
        };
        let mut current = terms.iter().position(has_dice).map_or(fallback, type_of_dice);
        let typed = terms.iter().enumerate().map(|(index, term)| {
            if has_dice(term) {
                current = type_of_dice(index);
            }
            (term.first_tag().unwrap_or(current), term.clone())
        });
        typed.collect()
    }

    /// Whether a product, a quotient or the like has dice of several types, which cannot be told apart after it.
    pub(crate) fn blends_types(&self) -> bool {
        let types = |term: &Self| term.types_of_dice(None);
        self.terms().iter().map(types).any(|types| types.iter().any(|kind| *kind != types[0]))
    }

    fn types_of_dice(&self, outer: Option<DamageType>) -> Vec<Option<DamageType>> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Pool(_) => vec![outer],
            Self::Typed(kind, inner) => inner.types_of_dice(Some(*kind)),
            Self::Negated(inner) => inner.types_of_dice(outer),
            Self::Binary(_, left, right) => [left.types_of_dice(outer), right.types_of_dice(outer)].concat(),
        }
    }

    fn terms(&self) -> Vec<Self> {
        let negated =
            |expr: &Self| expr.terms().into_iter().map(|term| Self::Negated(Box::new(term))).collect();
        match self {
            Self::Binary(Operator::Add, left, right) => [left.terms(), right.terms()].concat(),
            Self::Binary(Operator::Subtract, left, right) => [left.terms(), negated(right)].concat(),
            Self::Negated(inner) => negated(inner),
            Self::Typed(kind, inner) => {
                let tag = |term: Self| Self::Typed(term.first_tag().unwrap_or(*kind), Box::new(term));
                inner.terms().into_iter().map(tag).collect()
            }
            _ => vec![self.clone()],
        }
    }

    pub(super) fn first_tag(&self) -> Option<DamageType> {
        match self {
            Self::Number(_) | Self::Pool(_) => None,
            Self::Typed(kind, _) => Some(*kind),
            Self::Negated(inner) => inner.first_tag(),
            Self::Binary(_, left, right) => left.first_tag().or_else(|| right.first_tag()),
        }
    }

    /// Whether exploding dice can take the value down without bound, and up.
    pub(crate) fn unbounded_sides(&self) -> (bool, bool) {
        let (operator, left, right) = match self {
            Self::Number(_) => return (false, false),
            Self::Pool(pool) => {
                let keeps_lowest =
                    pool.added_dice_compete() && pool.keep.iter().any(|keep| matches!(keep, Keep::Lowest(_)));
                return (false, pool.explodes_without_end() && !keeps_lowest);
            }
            Self::Typed(_, inner) => return inner.unbounded_sides(),
            Self::Negated(inner) => {
                return Self::binary(Operator::Subtract, Self::Number(0), (**inner).clone())
                    .unbounded_sides();
            }
            Self::Binary(operator, left, right) => (operator, left, right),
        };
        let ((left_falls, left_rises), (right_falls, right_rises)) =
            (left.unbounded_sides(), right.unbounded_sides());
        let scaled = |(falls, rises): (bool, bool), factor: &Self| {
            let (negative, positive) =
                Cost::of(factor).map_or((true, true), |cost| (cost.min < 0, cost.max > 0));
            ((falls && positive) || (rises && negative), (rises && positive) || (falls && negative))
        };
        match operator {
            Operator::Add => (left_falls || right_falls, left_rises || right_rises),
            Operator::Subtract => (left_falls || right_rises, left_rises || right_falls),
            Operator::Min => (left_falls || right_falls, left_rises && right_rises),
            Operator::Max => (left_falls && right_falls, left_rises || right_rises),
            Operator::DivideDown | Operator::DivideUp => scaled((left_falls, left_rises), right),
            Operator::Multiply => {
                let (one, other) =
                    (scaled((left_falls, left_rises), right), scaled((right_falls, right_rises), left));
                (one.0 || other.0, one.1 || other.1)
            }
        }
    }

    /// The number that is added to the dice whatever they show.
    pub(crate) fn flat_part(&self) -> i64 {
        let is_flat = |expr: &Self| expr.pools().iter().all(|pool| pool.count == 0);
        match self {
            Self::Number(value) => *value,
            Self::Pool(_) => 0,
            Self::Negated(inner) => -inner.flat_part(),
            Self::Typed(_, inner) => inner.flat_part(),
            Self::Binary(operator, left, right) => {
                let is_linear = match operator {
                    Operator::Add | Operator::Subtract => true,
                    Operator::Multiply => is_flat(left) || is_flat(right),
                    _ => is_flat(self),
                };
                if is_linear { operator.apply(left.flat_part(), right.flat_part()) } else { 0 }
            }
        }
    }
}
