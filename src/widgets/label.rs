use critlab_present::{Language, say};

/// What a control is called.
#[derive(Clone, PartialEq)]
pub enum Label {
    /// The id of a message. Its `help` attribute, if any, goes under the control.
    Message(String),
    /// A name that is already in the page's language.
    Text(String),
}

impl Label {
    pub fn text(&self, language: Language) -> String {
        match self {
            Self::Message(id) => say!(language, id),
            Self::Text(text) => text.clone(),
        }
    }

    /// Empty for a text, which changes with the language.
    pub(super) fn id(&self) -> &str {
        if let Self::Message(id) = self { id } else { "" }
    }

    pub fn help(&self, language: Language) -> Option<String> {
        let Self::Message(id) = self else { return None };
        language.try_message(&format!("{id}.help"), &[])
    }
}

impl<T: AsRef<str> + ?Sized> From<&T> for Label {
    fn from(id: &T) -> Self {
        Self::Message(id.as_ref().to_owned())
    }
}
