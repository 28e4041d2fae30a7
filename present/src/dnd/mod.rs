mod compare;
mod curves;
mod dice_names;
mod errors;
mod names;
mod reading;
mod rolls;
mod target;

pub(crate) use errors::refusal_of_option;
pub use names::{option_names, rule_label, rule_note_text, turn_summary};
pub use reading::reading;
pub use target::target_details;
