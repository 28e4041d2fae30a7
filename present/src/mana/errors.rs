use critlab_engine::mana::ManaError;

use crate::{Explain, Language};

impl Explain for ManaError {
    fn explain(&self, text: &str, language: Language) -> String {
        match self {
            Self::Input(error) => error.explain(text, language),
            Self::NotTiles => say!(language, "fault-not-tiles"),
            Self::TooMuchChance => say!(language, "fault-too-much-chance"),
            Self::TooManyBreakpoints => say!(language, "fault-too-many-breakpoints"),
            Self::NoSuchTroop => say!(language, "fault-no-such-troop"),
            Self::TroopOfOtherColour => say!(language, "fault-troop-of-other-colour"),
            Self::TroopPinnedTwice => say!(language, "fault-troop-pinned-twice"),
        }
    }
}
