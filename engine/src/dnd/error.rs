use thiserror::Error;

use crate::dice::DiceError;
use crate::record::InputError;

#[derive(Clone, Debug, PartialEq, Error)]
pub enum DndError {
    #[error(transparent)]
    Input(#[from] InputError),
    #[error(transparent)]
    Dice(#[from] DiceError),
    #[error("more than {limit} rolls in a turn")]
    TooManyRolls { limit: usize },
    #[error("more than {limit} once-a-turn rules in a turn")]
    TooManyUses { limit: usize },
    #[error("more than {limit} damage in a turn")]
    TooMuchDamage { limit: i64 },
    #[error("too much time or memory to work out exactly")]
    TooMuchWork,
    #[error("fractions with too many digits")]
    FractionsTooLong,
    #[error("dice of several damage types multiplied or divided together")]
    BlendedTypes,
    #[error("a rule makes a die explode on every face")]
    EndlessDice,
}
