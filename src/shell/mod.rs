//! The frame around every view: state, header, saving and layout.

mod app;
mod editing;
mod guide;
mod header;
mod history;
mod keys;
mod notice;
mod places;
mod reading;
mod saved;
mod settings;
mod shelf;
mod state;
mod toast;
mod toolbar;

pub use app::{App, AppProps};
pub use places::watch_places;
pub use state::{Action, Look, PageState};
