//! What runs out of a frame's budget is answered in a worker. It runs the page's own compiled program, so
//! the two can never be of different builds.

mod calculator;
mod errand;
mod protocol;
mod serve;

pub use calculator::{Calculator, Job, News};
pub use errand::{Errand, Errands};
pub use protocol::Reply;
pub use serve::serve;
