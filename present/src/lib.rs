//! Puts the engine's reports and errors into what a person reads: sentences, tables and chart descriptions,
//! in English or Russian. It knows no browser, so the page and the command line say the same thing.
//!
//! Open a [`Scenario`](critlab_engine::Scenario), evaluate it, and [`word`] its report; [`answer()`] does the
//! last two at once. [`Language::problem`] words an error.
//!
//! ```
//! use critlab_engine::Scenario;
//! use critlab_present::{Language, word};
//!
//! let scenario = Scenario::from_link("#/mana/breakpoints?v=2&speed=fast")?.scenario;
//! let report = scenario.evaluate()?;
//! assert!(word(&scenario, report, Language::English).verdict.contains("8 tiles"));
//! # Ok::<(), critlab_engine::Problem>(())
//! ```

#[macro_use]
#[doc(hidden)]
pub mod signature;
#[macro_use]
#[doc(hidden)]
pub mod view;

mod chart;
mod chat;
mod csv_file;
#[doc(hidden)]
pub mod dnd;
mod explain;
mod facade;
pub mod genshin;
mod language;
#[doc(hidden)]
pub mod mana;
mod messages;
mod numbers;
mod poster;
mod presentation;
mod summary;
mod table;

pub use chart::{Axis, Band, Bar, Caption, Chart, Marker, Series, Shape, Tone, Unit};
#[doc(hidden)]
pub use explain::Explain;
pub use facade::{Answer, Example, answer, answer_with, quick_answer, word};
pub use language::Language;
#[doc(hidden)]
pub use messages::{Arg, on_missing_message, supply_later_messages};
#[doc(hidden)]
pub use poster::{Panel, PanelLine, Poster};
pub use presentation::{Block, Figure, Multiplier};
#[doc(hidden)]
pub use presentation::{Lead, Listing, Presentation};
pub use table::{Cell, Table};
