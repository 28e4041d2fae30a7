//! Each control, written once. A view hands a control an `Editor` of the value that it changes.

mod card;
mod choice;
mod dialog;
mod draft;
mod editor;
mod file_button;
mod fold;
mod icons;
mod label;
mod picker;
mod select;
mod tags;
mod text_field;
mod words;

pub use card::{Card, after_removal, removable};
pub use choice::{segmented, tabs, toggle};
pub(crate) use dialog::Dialog;
pub use draft::{Draft, use_draft};
pub use editor::{Binding, Editor, Form};
pub use file_button::file_button;
pub use fold::Fold;
pub use icons::{Icon, action_button, icon, icon_button};
pub use label::Label;
pub use picker::{Item, Picker};
pub use select::{select, select_among, select_optional};
pub use tags::{chip, tags, tags_among};
pub use text_field::{Range, name_field, number_field, slider};
pub use words::Words;
