mod battle;
mod breakpoints;
mod errors;
mod names;

pub use names::{goal_name, hero_bonus_text, member_name};
