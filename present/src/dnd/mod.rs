mod advice;
mod charts;
mod compare;
mod curves;
mod dice_names;
mod errors;
mod fight;
mod left_out;
mod levels;
mod names;
mod reading;
mod rolls;
mod settings;
mod target;

pub use dice_names::alternative_name;
pub use errors::LONGEST_FIX;
pub(crate) use errors::refusal_of_option;
pub use fight::{fight_option_names, fight_option_summary};
pub use left_out::{ignored_warning, ignored_words, lone_name};
pub use levels::{
    BuildDay, build_names, build_summary, day_summary, pick_name, rare_settings, score_text, stage_summary,
};
pub use names::{arm_name, option_names, rule_label, rule_note_text, turn_summary};
pub use reading::reading;
pub use settings::rulings_summary;
pub use target::target_details;
