mod account;
mod builds;
mod caveats;
mod crit;
mod effects;
mod errors;
mod facts;
mod names;
mod party;
mod relax;
mod screen;
mod search;
mod team;

#[doc(hidden)]
pub use account::{AccountExtra, BystanderLine, GearCard, PieceLine, RosterLine, member_settings};
#[doc(hidden)]
pub use builds::{BuildsExtra, RankedCard, build_names};
#[doc(hidden)]
pub use caveats::{left_out, omissions_text};
#[doc(hidden)]
pub use effects::effect_text;
pub(crate) use errors::refusal_of_build;
#[doc(hidden)]
pub use facts::{action_name, bonus_scope, gear_facts, generic_facts, line_names, rotation_fact};
#[doc(hidden)]
pub use party::{
    gifts_summary, member_gear, party_consequences, teammate_levels, teammate_settings, timing_facts,
};
#[doc(hidden)]
pub use search::{FoundPieces, mains_settings};
pub use search::{OutfitCard, PieceCard, remark_text};
#[doc(hidden)]
pub use search::{piece_card, summary_text};
#[doc(hidden)]
pub use team::{MemberLinks, StepLink, TeamExtra, member_facts, play_facts};
