//! Where a build leads, from whichever view shows it.

use critlab_engine::genshin::Build;

use crate::{Language, Lead};

/// A character's usual ER minimum is an estimate, and the Team view works it out.
pub(super) fn to_team(build: &Build, language: Language) -> Option<Lead> {
    Some(Lead::to(&build.to_team()?, "lead-team", language))
}
