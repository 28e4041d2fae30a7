//! Scenarios are records of fields. A field is read by the same code whether it comes from a link, a file
//! or a control.

mod error;
mod list;
mod number;
mod path;
mod reader;
mod spelled;
mod text;

pub(crate) use critlab_derive::Record;
pub use error::{InputError, Located};
pub use list::List;
pub use number::{Decimal, Whole, as_thousands};
pub(crate) use number::{is_blank, is_minus, spell_decimal};
pub use path::{Path, Segment};
pub use reader::{Field, Reader, RecordDefaults};
pub(crate) use reader::{is_record, write_record};
pub use spelled::{Choice, Spelled};
pub use text::Text;
