//! Errors in words. Each game's own are in its `errors.rs`.

use critlab_engine::field::{InputError, Located};

use crate::Language;

/// A quotation of the user's text is cut at this many characters.
const QUOTE_LENGTH: usize = 60;

pub trait Explain {
    /// What is wrong with `text`, for a reader who sees it.
    fn explain(&self, text: &str, language: Language) -> String;

    /// The same for a reader who does not, and so cannot be shown a place in it.
    fn explain_unseen(&self, text: &str, language: Language) -> String {
        self.explain(text, language)
    }

    /// Why a scenario that the controls accepted has no answer. A player knows options, not field paths.
    fn explain_refusal(error: &Located<Self>, language: Language) -> String
    where
        Self: Sized,
    {
        error.cause.explain(&error.text, language)
    }
}

impl Language {
    /// The error with its field and its text, for a reader who sees neither.
    #[doc(hidden)]
    pub fn located(self, Located { path, text, cause }: &Located<impl Explain>) -> String {
        let (field, cause) = (quoted(&path.to_string()), cause.explain_unseen(text, self));
        match (field.as_str(), text.as_str()) {
            ("", _) => cause,
            (_, "") => format!("{field}: {cause}"),
            _ => say!(self, "problem-at", field = field, text = quoted(text), cause = cause),
        }
    }
}

impl Explain for InputError {
    fn explain(&self, text: &str, language: Language) -> String {
        let number = |value: i32| language.number(value.into(), 0);
        match self {
            Self::Empty => say!(language, "fault-empty"),
            Self::NotANumber => say!(language, "fault-not-a-number"),
            Self::NotWhole => say!(language, "fault-not-whole"),
            Self::TooPrecise { places } => say!(language, "fault-too-precise", places = *places),
            Self::OutOfRange { min, max } => {
                say!(language, "fault-out-of-range", min = number(*min), max = number(*max))
            }
            Self::NotAChoice { choices } => {
                say!(language, "fault-not-a-choice", choices = choices.join(", "))
            }
            Self::TooLong { limit } => say!(language, "fault-too-long", limit = *limit),
            Self::TooMany { limit } => say!(language, "fault-too-many", limit = *limit),
            Self::TooFew { limit } => say!(language, "fault-too-few", limit = *limit),
            Self::UnknownField { known } => say!(language, "fault-unknown-field", known = known.join(", ")),
            Self::Repeated => say!(language, "fault-repeated"),
            Self::WrongShape => say!(language, "fault-wrong-shape"),
            Self::Contradicts { others } => say!(language, "fault-contradicts", others = others.join(", ")),
            Self::UnknownView { known } if text.is_empty() => {
                say!(language, "fault-no-view", known = known.join(", "))
            }
            Self::UnknownView { known } => {
                say!(language, "fault-unknown-view", view = quoted(text), known = known.join(", "))
            }
            Self::UnknownVersion { newest } => say!(language, "fault-unknown-version", newest = *newest),
            Self::NotJson { line, column } => {
                say!(language, "fault-not-json", line = *line, column = *column)
            }
            Self::TooLarge { bytes } => say!(language, "fault-too-large", kilobytes = bytes >> 10),
            Self::DamagedPacking => say!(language, "fault-damaged-packing"),
            Self::NoLink => say!(language, "fault-no-link"),
        }
    }
}

/// Short, and without control characters that could drive a terminal.
pub(crate) fn quoted(text: &str) -> String {
    let mut shown: String =
        text.chars().take(QUOTE_LENGTH).map(|c| if c.is_control() { ' ' } else { c }).collect();
    if text.chars().nth(QUOTE_LENGTH).is_some() {
        shown.push('…');
    }
    shown
}
