mod battle;
mod breakpoints;
mod errors;
mod names;
mod settings;

pub use names::{goal_name, hero_bonus_text, member_name};
pub use settings::{assumption_settings, casting_settings, hero_settings, means_settings, member_settings};
