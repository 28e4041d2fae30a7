use std::fmt;

use thiserror::Error;

use super::path::Path;

/// What can be wrong with a typed value, a link or a file, whatever the game.
#[derive(Clone, Debug, PartialEq, Error)]
pub enum InputError {
    #[error("empty")]
    Empty,
    #[error("not a number")]
    NotANumber,
    #[error("not a whole number")]
    NotWhole,
    #[error("more than {places} decimal places")]
    TooPrecise { places: u32 },
    #[error("not from {min} to {max}")]
    OutOfRange { min: i32, max: i32 },
    #[error("not one of {choices:?}")]
    NotAChoice { choices: Vec<&'static str> },
    #[error("more than {limit} characters")]
    TooLong { limit: usize },
    #[error("more than {limit} items")]
    TooMany { limit: usize },
    #[error("fewer than {limit} items")]
    TooFew { limit: usize },
    #[error("not one of the fields {known:?}")]
    UnknownField { known: Vec<&'static str> },
    #[error("several values where one belongs")]
    Repeated,
    #[error("one value where a group belongs, or the reverse")]
    WrongShape,
    #[error("cannot hold together with {others:?}")]
    Contradicts { others: &'static [&'static str] },
    #[error("not one of the views {known:?}")]
    UnknownView { known: Vec<&'static str> },
    #[error("not a format version up to {newest}")]
    UnknownVersion { newest: u32 },
    #[error("not JSON at line {line}, column {column}")]
    NotJson { line: usize, column: usize },
    #[error("more than {bytes} bytes")]
    TooLarge { bytes: usize },
    #[error("a packed link that was cut short or altered")]
    DamagedPacking,
    #[error("a saved scenario without a link")]
    NoLink,
}

/// An error of one domain, with the place in the input that caused it.
#[derive(Clone, Debug, PartialEq)]
pub struct Located<E> {
    /// Empty when the input is at fault as a whole.
    pub path: Path,
    /// The text that could not be used.
    pub text: String,
    pub cause: E,
}

impl<E> Located<E> {
    pub(crate) fn new(path: impl Into<Path>, text: &str, cause: impl Into<E>) -> Self {
        Self { path: path.into(), text: text.to_owned(), cause: cause.into() }
    }

    pub(crate) fn of_whole(cause: impl Into<E>) -> Self {
        Self::new(Path::default(), "", cause)
    }

    /// The same error, found inside the field `parent`. One that is about no field stays so.
    pub(crate) fn under(self, parent: impl Into<Path>) -> Self {
        if self.path.segments().is_empty() {
            self
        } else {
            Self { path: parent.into().join(self.path), ..self }
        }
    }

    /// The same as an error of a wider domain.
    pub fn widen<Wider: From<E>>(self) -> Located<Wider> {
        Located { path: self.path, text: self.text, cause: self.cause.into() }
    }
}

impl<E: fmt::Display> fmt::Display for Located<E> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { path, text, cause } = self;
        match (path.segments(), text.as_str()) {
            ([], "") => write!(formatter, "{cause}"),
            ([], _) => write!(formatter, "{text:?}: {cause}"),
            (_, "") => write!(formatter, "{path}: {cause}"),
            _ => write!(formatter, "{path} = {text:?}: {cause}"),
        }
    }
}

impl<E: std::error::Error> std::error::Error for Located<E> {}
