//! What a game declares to the shell. The shell sees its views and scenarios only through types that have
//! forgotten which they are.

mod game;
mod scenario;
mod supplies;
mod view;

pub use game::Program;
pub use scenario::Parts;
pub(crate) use scenario::{Circumstances, Scenario, ViewAnswer};
pub use supplies::{Provided, Supplies, Supply};
pub(crate) use view::Opened;
pub use view::View;
