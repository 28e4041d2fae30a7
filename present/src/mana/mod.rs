mod battle;
mod breakpoints;
mod counts;
mod errors;
mod lineup;
mod names;
mod settings;

pub use names::{colour_name, goal_name, hero_bonus_text, lineup_name, own_name, teammate_names, troop_name};
pub use settings::{
    assumption_settings, casting_settings, hero_settings, means_settings, teammate_basics, teammate_extras,
    teammate_wishes,
};
