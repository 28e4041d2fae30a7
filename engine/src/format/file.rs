//! Scenario files: `{"version": 2, "view": "dnd/curves", …}` with the fields of the view's link.

use serde_json::{Map, Value};

use super::document::{Document, check_size};
use super::migration::VERSION;
use super::route::Route;
use crate::encoding::without_padding;
use crate::record::{InputError, Located, Reader};

pub const MAX_FILE_BYTES: usize = 1 << 20;

impl Document {
    /// Fails only if the text is oversized, is not JSON or names none of `routes`.
    pub fn of_file(text: &str, routes: &[Route]) -> Result<Self, Located<InputError>> {
        check_size(text, MAX_FILE_BYTES)?;
        let mut fields = match parse(text)? {
            Value::Object(fields) => fields,
            _ => Map::new(),
        };
        let route = fields.shift_remove("view");
        let route = Route::find(route.as_ref().and_then(Value::as_str).unwrap_or_default(), routes)?;
        Ok(Self::new(route, fields, Reader::new(None)))
    }
}

pub(super) fn parse(text: &str) -> Result<Value, Located<InputError>> {
    serde_json::from_str(without_padding(text)).map_err(|error| {
        Located::of_whole(InputError::NotJson { line: error.line(), column: error.column() })
    })
}

pub(crate) fn write_file(route: Route, fields: Value) -> Value {
    let mut file = Map::from_iter([("version".into(), VERSION.into()), ("view".into(), route.0.into())]);
    if let Value::Object(fields) = fields {
        file.extend(fields);
    }
    Value::Object(file)
}
