//! The mechanisms in force on one step.

use crate::dice::{DamageType, Expr};
use crate::dnd::data::Mechanism;

/// The most once-a-turn rules in one turn.
pub(super) const MAX_USES: usize = 4;

/// One mechanism of a rule, with its amount worked out.
#[derive(Clone)]
pub(super) struct ActiveMechanism {
    pub does: Mechanism,
    pub amount: Expr,
    /// Absent for the step's own type.
    pub damage_type: Option<DamageType>,
    /// Which of the turn's once-a-turn uses it spends.
    pub spends: Option<usize>,
}

#[derive(Clone, Default)]
pub(super) struct Mechanisms(pub Vec<ActiveMechanism>);

impl Mechanisms {
    pub fn all(&self, wanted: Mechanism) -> impl Iterator<Item = &ActiveMechanism> {
        self.0.iter().filter(move |mechanism| mechanism.does == wanted)
    }

    pub fn has(&self, mechanism: Mechanism) -> bool {
        self.all(mechanism).next().is_some()
    }

    pub fn numbers(&self, mechanism: Mechanism) -> impl Iterator<Item = i64> {
        self.all(mechanism).map(|active| active.amount.flat_part())
    }

    /// `base` plus every amount of `mechanism`.
    pub fn sum(&self, base: i32, mechanism: Mechanism) -> Expr {
        self.all(mechanism).fold(Expr::Number(base.into()), |sum, active| sum.plus(active.amount.clone()))
    }
}
