use std::rc::Rc;

use critlab_engine::field::{InputError, Spelled, Whole};
use critlab_present::Explain;
use yew::Callback;

use super::editor::Editor;
use super::form::Form;
use super::words::Words;

/// An editor seen as text, so that controls need not be generic.
#[derive(Clone, PartialEq)]
pub struct Binding {
    pub text: String,
    pub set: Callback<String, Result<(), Words>>,
    pub form: Form,
    pub(super) place: Rc<str>,
    /// A phone's keypad for numbers has no minus.
    pub(super) needs_minus: bool,
}

impl Binding {
    /// Shows the spelling of the editor's value, and sets it to what `read` makes of a typed text.
    pub fn new<T: Spelled + Clone + 'static, E: Explain + 'static>(
        editor: Editor<T>,
        read: impl Fn(&str) -> Result<T, E> + 'static,
    ) -> Self {
        let (text, form, place) = (editor.value.text(), editor.form.clone(), editor.place.clone());
        let set = move |text: String| {
            read(&text).map(|value| editor.set(value)).map_err(|error| Words::about(&text, error))
        };
        Self { text, form, place, set: set.into(), needs_minus: T::CAN_BE_NEGATIVE }
    }

    /// Refuses a value that its type allows and `check` does not.
    pub fn checked<T: Spelled + Clone + 'static, E: Explain + From<T::Error> + 'static>(
        editor: Editor<T>,
        check: impl Fn(&T) -> Result<(), E> + 'static,
    ) -> Self {
        Self::new(editor, move |text| {
            let value = T::parse(text)?;
            check(&value).map(|()| value)
        })
    }

    pub fn up_to<const MIN: i32, const MAX: i32>(editor: Editor<Whole<MIN, MAX>>, max: i32) -> Self {
        Self::new(editor, move |text| match Whole::parse(text) {
            Ok(value) if value.get() <= max => Ok(value),
            Ok(_) | Err(InputError::OutOfRange { .. }) => Err(InputError::OutOfRange { min: MIN, max }),
            Err(error) => Err(error),
        })
    }

    /// An empty field stands for no value.
    pub fn optional<T: Spelled<Error = InputError> + Clone + 'static>(editor: Editor<Option<T>>) -> Self {
        Self::new(editor, |text| Some(text.trim()).filter(|text| !text.is_empty()).map(T::parse).transpose())
    }
}

impl<T: Spelled<Error = InputError> + Clone + 'static> From<Editor<T>> for Binding {
    fn from(editor: Editor<T>) -> Self {
        Self::new(editor, T::parse)
    }
}
