use super::error::InputError;
use super::spelled::Spelled;

/// One line of at most `LIMIT` characters.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Text<const LIMIT: usize>(String);

impl<const LIMIT: usize> Text<LIMIT> {
    /// As much of `text` as fits.
    pub fn fitted(text: &str) -> Self {
        Self(text.chars().take(LIMIT).map(|c| if c.is_control() { ' ' } else { c }).collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl<const LIMIT: usize> Spelled for Text<LIMIT> {
    type Error = InputError;

    fn parse(text: &str) -> Result<Self, InputError> {
        match text.chars().nth(LIMIT) {
            Some(_) => Err(InputError::TooLong { limit: LIMIT }),
            None => Ok(Self::fitted(text)),
        }
    }

    fn text(&self) -> String {
        self.0.clone()
    }
}
