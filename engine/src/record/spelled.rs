use serde_json::Value;

use super::error::InputError;

/// A value with a one-line spelling.
pub trait Spelled: Sized {
    type Error;
    const CAN_BE_NEGATIVE: bool = false;

    fn parse(text: &str) -> Result<Self, Self::Error>;

    /// The spelling that `parse` reads back.
    fn text(&self) -> String;

    /// What a JSON `null` stands for, if anything.
    fn absent() -> Option<Self> {
        None
    }

    fn json(&self) -> Value {
        Value::String(self.text())
    }
}

/// One of a fixed set of things, each with an id.
pub trait Choice: Copy + PartialEq {
    fn all() -> Vec<Self>;
    fn id(self) -> &'static str;
}

impl<T: Choice> Spelled for T {
    type Error = InputError;

    fn parse(text: &str) -> Result<Self, InputError> {
        let wanted = text.trim().replace([' ', '_'], "-");
        let all = T::all();
        all.iter()
            .copied()
            .find(|choice| choice.id().eq_ignore_ascii_case(&wanted))
            .ok_or_else(|| InputError::NotAChoice { choices: all.iter().map(|choice| choice.id()).collect() })
    }

    fn text(&self) -> String {
        self.id().to_owned()
    }
}

impl Spelled for bool {
    type Error = InputError;

    fn parse(text: &str) -> Result<Self, InputError> {
        match text.trim().to_ascii_lowercase().as_str() {
            "true" | "1" => Ok(true),
            "false" | "0" => Ok(false),
            _ => Err(InputError::NotAChoice { choices: vec!["true", "false"] }),
        }
    }

    fn text(&self) -> String {
        self.to_string()
    }

    fn json(&self) -> Value {
        Value::Bool(*self)
    }
}

impl<T: Spelled> Spelled for Option<T> {
    type Error = T::Error;
    const CAN_BE_NEGATIVE: bool = T::CAN_BE_NEGATIVE;

    fn parse(text: &str) -> Result<Self, T::Error> {
        T::parse(text).map(Some)
    }

    fn absent() -> Option<Self> {
        Some(None)
    }

    fn text(&self) -> String {
        self.as_ref().map(T::text).unwrap_or_default()
    }

    fn json(&self) -> Value {
        self.as_ref().map_or(Value::Null, T::json)
    }
}
