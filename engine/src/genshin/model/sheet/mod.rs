//! A build as numbers: base stats, every bonus with its origin, and the hits that they apply to.
//! The breakdown reads a sheet directly, and the optimisers compile it into an `Objective`.

mod attack;
mod bonus;
mod gather;
mod sums;

pub use attack::Attack;
pub(crate) use bonus::Conversion;
pub use bonus::{Bonus, Origin};
pub(crate) use sums::Sheet;
