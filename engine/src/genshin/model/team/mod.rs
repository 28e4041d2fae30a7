//! A team as the player describes it, and the builds that it comes to.

mod energy;
mod lineup;
mod member;
mod of_build;
mod play;
mod scenario;

pub use energy::{Energy, EnergySource};
pub use lineup::{Lineup, Seat};
pub use member::{Members, Pace, TeamMember};
pub use play::Play;
pub use scenario::{Side, Team, TeamTab};
