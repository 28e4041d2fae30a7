mod compare;
mod curves;
mod errors;
mod names;
mod reading;
mod rolls;

pub(crate) use errors::refusal_of_option;
pub use names::{option_names, rule_label};
pub use reading::reading;
