//! Links and files, as far as they are the same for every view. `docs/links.md` describes them.

mod document;
mod file;
mod link;
mod migration;
mod packing;
mod query;
mod route;
mod saved;

pub use document::Document;
pub(crate) use document::check_size;
pub use file::MAX_FILE_BYTES;
pub(crate) use file::write_file;
pub(crate) use link::write_link;
pub use packing::{pack_text, unpack_text};
pub use route::Route;
pub use saved::{Dated, Named, SavedFile};
