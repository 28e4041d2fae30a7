//! Works out a turn. `plan` lays its steps and rules out as a row of swings, `solver` finds the best
//! use of each once-a-turn rule backwards and the damage forwards, and `policy` reports that use.

mod damage;
mod damage_taken;
mod estimate;
mod mechanisms;
mod plan;
mod policy;
mod solver;
mod strike;
mod weight;

pub(crate) use estimate::exact_work;
pub(crate) use plan::Plan;
pub use policy::{Act, Condition, Decision, Policy};
pub(crate) use solver::Solver;
pub(crate) use weight::{PRODUCT_WORK, Weight};
