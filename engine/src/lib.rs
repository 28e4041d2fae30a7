//! Critlab's maths: open a link or a file as a [`Scenario`], and evaluate it to a [`Report`].
//! `critlab-present` puts reports and problems into words.
//!
//! ```
//! use critlab_engine::{Report, Scenario};
//!
//! let opened = Scenario::from_link("#/dnd/dice?v=2&e=4d6kh3")?;
//! assert!(opened.problems.is_empty());
//! let Report::Rolls(report) = opened.scenario.evaluate()? else { unreachable!() };
//! assert_eq!(report.first.mean.fraction().as_deref(), Some("15869/1296"));
//! # Ok::<(), critlab_engine::Problem>(())
//! ```
//!
//! A search needs an inventory: see [`Scenario::evaluate_with`]. The modules [`dnd`], [`genshin`] and
//! [`mana`] have each view's scenario and report.

#[macro_use]
mod macros;

pub mod dice;
pub mod dnd;
mod encoding;
mod exact;
mod facade;
#[doc(hidden)]
pub mod format;
pub mod genshin;
pub mod mana;
mod ranked;
mod record;
#[doc(hidden)]
pub mod view;
mod work;

/// The values that scenarios are made of. Each is valid by construction.
pub mod field {
    pub use crate::facade::Leaf;
    pub use crate::record::{Choice, Decimal, InputError, List, Located, Path, Segment, Text, Whole};
    #[doc(hidden)]
    pub use crate::record::{Spelled, as_thousands};
}

pub use encoding::decode_text;
pub use exact::Exact;
#[doc(hidden)]
pub use facade::{Cause, ROUTES};
pub use facade::{Collection, Fault, Opened, Problem, Report, Resources, Scenario, View};
pub use format::Named;
#[doc(hidden)]
pub use format::{pack_text, unpack_text};
#[doc(hidden)]
pub use ranked::SortByNumber;
pub use work::WorkBudget;
