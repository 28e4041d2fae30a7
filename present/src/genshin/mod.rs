mod builds;
mod crit;
mod effects;
mod errors;
mod names;
mod search;

#[doc(hidden)]
pub use builds::build_names;
#[doc(hidden)]
pub use effects::{effect_text, omissions_text};
pub(crate) use errors::refusal_of_build;
pub use search::{OutfitCard, PieceCard, remark_text};
#[doc(hidden)]
pub use search::{piece_card, summary_text};
