use thiserror::Error;

use crate::record::InputError;

#[derive(Clone, Debug, PartialEq, Error)]
pub enum ManaError {
    #[error(transparent)]
    Input(#[from] InputError),
    #[error("not a turn's tiles, such as 3h2g")]
    NotTiles,
    #[error("a battle that can go in too many ways")]
    TooMuchChance,
    #[error("a bonus so low that its breakpoints are too many to list")]
    TooManyBreakpoints,
    #[error("no troop at that place")]
    NoSuchTroop,
    #[error("a troop of another colour than the hero's")]
    TroopOfOtherColour,
    #[error("a troop that is pinned to another hero")]
    TroopPinnedTwice,
}
