use critlab_engine::field::Located;
use critlab_present::{Explain, Language};
use yew::Callback;

/// An error of whichever game, ready to be said in the language of the moment.
#[derive(Clone, PartialEq)]
pub struct Words(Callback<Language, String>);

impl Words {
    /// For a reader who sees `text`.
    pub fn about(text: &str, error: impl Explain + 'static) -> Self {
        let text = text.to_owned();
        Self(Callback::from(move |language| error.explain(&text, language)))
    }

    /// With the field and its text.
    pub fn located(error: Located<impl Explain + 'static>) -> Self {
        Self(Callback::from(move |language: Language| language.located(&error)))
    }

    pub fn said(&self, language: Language) -> String {
        self.0.emit(language)
    }
}
