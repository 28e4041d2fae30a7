use serde_json::{Map, Value};

use super::migration::take_version;
use super::route::Route;
use crate::record::{Field, InputError, Located, Reader, RecordDefaults};

/// A link or a file as a tree of fields, before its view has read them.
pub struct Document {
    pub route: Route,
    fields: Value,
    defaults: Option<&'static RecordDefaults>,
    problems: Vec<Located<InputError>>,
}

impl Document {
    /// `reader` has the problems of getting to `fields`.
    pub(super) fn new(route: Route, mut fields: Map<String, Value>, mut reader: Reader<InputError>) -> Self {
        let defaults = take_version(route, &mut fields, &mut reader);
        Self { route, fields: Value::Object(fields), defaults, problems: reader.problems }
    }

    /// All that can be read of it as the scenario of its route, and what cannot.
    pub fn open<S: Field<E> + Default, E: From<InputError>>(self) -> (S, Vec<Located<E>>) {
        let (mut scenario, mut reader) = (S::default(), Reader::new(self.defaults));
        reader.problems.extend(self.problems.into_iter().map(Located::widen));
        scenario.read(&self.fields, &mut reader);
        (scenario, reader.problems)
    }
}

pub(crate) fn check_size(text: &str, bytes: usize) -> Result<(), Located<InputError>> {
    if text.len() > bytes { Err(Located::of_whole(InputError::TooLarge { bytes })) } else { Ok(()) }
}
