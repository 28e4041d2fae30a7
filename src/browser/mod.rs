//! Everything that talks to the browser itself.

mod address;
mod fetch;
mod focus;
mod gesture;
mod host;
mod input;
mod output;
mod size;
pub mod storage;

pub(crate) use address::{Address, Entry};
pub use fetch::{Fetched, use_fetched};
pub use focus::focus_new_field;
pub(crate) use focus::keep_focus_near;
pub(crate) use gesture::{Gestures, is_typing, on_typing_afresh};
pub use host::Trouble;
pub(crate) use host::{Host, WorkerHandle};
pub use input::{file_text, on_dropped_file};
pub use output::download_json;
pub(crate) use output::{can_share, copy_image, copy_text, download, file, png_file, share};
pub(crate) use size::use_size;
