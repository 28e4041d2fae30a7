//! The algorithms. They know the model, and nothing of views.

pub(crate) mod kill;
mod spread;
mod turn;

pub use spread::{Quantiles, Spread};
pub use turn::{Act, Condition, Decision, Policy};
pub(crate) use turn::{Plan, Solver, Weight, exact_work};
