//! The frame around every view: state, header, saving and layout.

mod app;
mod header;
mod history;
mod keys;
mod notice;
mod places;
mod saved;
mod state;
mod toast;
mod toolbar;

pub use app::{App, AppProps};
pub use places::watch_places;
pub use state::{Action, Look, PageState};
