//! The errors of every domain as one flat type.

use std::fmt;

use thiserror::Error;

use crate::dice::DiceError;
use crate::dnd::DndError;
use crate::genshin::{GenshinError, InventoryError};
use crate::mana::ManaError;
use crate::record::{InputError, Located, Path};

/// What is wrong with an input, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// The field's dotted path, as a link spells it. Empty when the input is at fault as a whole.
    pub field: String,
    /// The text that could not be used.
    pub text: String,
    pub fault: Fault,
}

/// The error of whichever domain a fault belongs to.
#[derive(Clone, Debug, PartialEq, Error)]
#[error(transparent)]
pub enum Cause {
    Input(InputError),
    Dnd(DndError),
    Genshin(GenshinError),
    Inventory(InventoryError),
    Mana(ManaError),
}

/// Declares `Fault` with the variants of each domain's error, and the conversions both ways. After `or`
/// come the variants in which a domain wraps another's error.
macro_rules! faults {
    ($($domain:ident($error:ident) {
        $($variant:ident $({ $($field:ident: $type:ty),+ })?,)+
    } $(or $wrapper:ident)*,)+) => {
        /// Each variant is explained at the one of the same name in [`InputError`], [`DndError`],
        /// [`GenshinError`], [`InventoryError`] or [`ManaError`].
        #[derive(Clone, Debug, PartialEq)]
        pub enum Fault {
            $($($variant $({ $($field: $type),+ })?,)+)+
            Dice(DiceError),
        }

        $(impl From<$error> for Fault {
            fn from(error: $error) -> Self {
                match error {
                    $($error::$variant $({ $($field),+ })? => Self::$variant $({ $($field),+ })?,)+
                    $($error::$wrapper(inner) => inner.into(),)*
                }
            }
        })+

        impl From<Fault> for Cause {
            fn from(fault: Fault) -> Self {
                match fault {
                    $($(Fault::$variant $({ $($field),+ })? => Self::$domain($error::$variant $({ $($field),+ })?),)+)+
                    Fault::Dice(error) => Self::Dnd(DndError::Dice(error)),
                }
            }
        }
    };
}

faults! {
    Input(InputError) {
        Empty,
        NotANumber,
        NotWhole,
        TooPrecise { places: u32 },
        OutOfRange { min: i32, max: i32 },
        NotAChoice { choices: Vec<&'static str> },
        TooLong { limit: usize },
        TooMany { limit: usize },
        TooFew { limit: usize },
        UnknownField { known: Vec<&'static str> },
        Repeated,
        WrongShape,
        Contradicts { others: &'static [&'static str] },
        UnknownView { known: Vec<&'static str> },
        UnknownVersion { newest: u32 },
        NotJson { line: usize, column: usize },
        TooLarge { bytes: usize },
        DamagedPacking,
        NoLink,
    },
    Dnd(DndError) {
        TooManyRolls { limit: usize },
        TooManyUses { limit: usize },
        TooManyChoices { limit: usize },
        TooManyStates,
        TooManyWounds,
        TooMuchDamage { limit: i64 },
        TooMuchWork,
        FractionsTooLong,
        BlendedTypes,
        EndlessDice,
    } or Input or Dice,
    Genshin(GenshinError) {
        UnknownKey { nearest: Option<String> },
        WrongWeaponType,
        RepeatedCharacter,
        NobodyToBuff,
        TooManySubstatRolls { limit: i32 },
        TooManyPlacements,
        NoGameData,
        NoInventory,
        MinAboveMax,
        SearchTooLong,
        NoWeight,
        TooManyGeared { limit: usize },
    } or Input,
    Inventory(InventoryError) {
        EmptyInventory,
        NotAnInventory,
        ClosedShowcase,
        CutShort,
    } or Input,
    Mana(ManaError) {
        NotTiles,
        TooMuchChance,
        TooManyBreakpoints,
        NoSuchTroop,
        TroopOfOtherColour,
        TroopPinnedTwice,
    } or Input,
}

impl From<DiceError> for Fault {
    fn from(error: DiceError) -> Self {
        Self::Dice(error)
    }
}

impl<E: Into<Fault>> From<Located<E>> for Problem {
    fn from(Located { path, text, cause }: Located<E>) -> Self {
        Self { field: path.to_string(), text, fault: cause.into() }
    }
}

impl Problem {
    pub fn path(&self) -> Path {
        self.field.as_str().into()
    }

    #[doc(hidden)]
    pub fn located(&self) -> Located<Cause> {
        Located::new(self.path(), &self.text, self.fault.clone())
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        Cause::from(self.clone()).fmt(formatter)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.located().fmt(formatter)
    }
}

impl std::error::Error for Fault {}

impl std::error::Error for Problem {}
