//! Dice expressions and their exact distributions. The grammar opens `parse.rs`.

mod chances;
mod checked;
mod cost;
mod cursor;
mod damage_type;
mod distribution;
mod error;
mod keep;
mod modifiers;
mod parse;
mod pool;
mod product;
mod repeat;
mod syntax;
mod terms;
mod text;
mod words;
mod wrapping;

pub use checked::Dice;
pub(crate) use cost::Cost;
pub use damage_type::DamageType;
pub(crate) use distribution::Distribution;
pub use error::{DiceError, DiceFault};
pub use syntax::{DieRule, Explosion, Expr, Faces, Keep, Operator, Pool};
pub use text::{Dialect, DiceText};
