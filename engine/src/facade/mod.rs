//! One face over all games, for the command line and for other programs. No game imports it.

mod collection;
mod problem;
mod scenario;
mod wrappers;

pub use collection::Collection;
pub use problem::{Cause, Fault, Problem};
pub use scenario::{Opened, ROUTES, Report, Resources, Scenario, View};
pub use wrappers::Leaf;
