use std::rc::Rc;

use critlab_engine::field::{InputError, Spelled, Whole};
use critlab_present::{Explain, Language};
use yew::prelude::*;

use super::Words;
use crate::charts::Palette;

/// What every control needs to know.
#[derive(Clone, Copy, PartialEq)]
pub struct Form {
    pub language: Language,
    pub palette: Palette,
    /// Changes whenever the scenario is replaced as a whole.
    pub epoch: u32,
}

/// A part of the scenario as it was when rendered, and the means to replace it.
#[derive(Clone, PartialEq)]
pub struct Editor<T> {
    pub value: Rc<T>,
    pub form: Form,
    set: Callback<T>,
}

/// An editor seen as text, so that controls need not be generic.
#[derive(Clone, PartialEq)]
pub struct Binding {
    pub text: String,
    pub set: Callback<String, Result<(), Words>>,
    pub form: Form,
}

impl<T: Clone + 'static> Editor<T> {
    pub fn new(value: Rc<T>, set: Callback<T>, form: Form) -> Self {
        Self { value, form, set }
    }

    /// Of a component's own state, which is no part of the scenario.
    pub fn of_state(state: &UseStateHandle<T>, form: Form) -> Self {
        let setter = state.setter();
        Self::new(Rc::new((**state).clone()), Callback::from(move |value| setter.set(value)), form)
    }

    pub fn language(&self) -> Language {
        self.form.language
    }

    pub fn set(&self, value: T) {
        self.set.emit(value);
    }

    /// A callback that changes the value.
    pub fn change<Input: 'static>(&self, change: impl Fn(&mut T, Input) + 'static) -> Callback<Input> {
        let editor = self.clone();
        Callback::from(move |input| {
            let mut value = (*editor.value).clone();
            change(&mut value, input);
            editor.set(value);
        })
    }

    /// An editor that shows `shown`, and whose changes `write` works into this one's value.
    pub fn derived<U: Clone + 'static>(&self, shown: U, write: impl Fn(&mut T, U) + 'static) -> Editor<U> {
        Editor::new(Rc::new(shown), self.change(write), self.form)
    }

    pub fn part<U: Clone + 'static>(&self, part: impl Fn(&mut T) -> &mut U + 'static) -> Editor<U> {
        let shown = part(&mut (*self.value).clone()).clone();
        self.derived(shown, move |whole, value| *part(whole) = value)
    }
}

impl Binding {
    /// Shows the spelling of the editor's value, and sets it to what `read` makes of a typed text.
    pub fn new<T: Spelled + Clone + 'static, E: Explain + 'static>(
        editor: Editor<T>,
        read: impl Fn(&str) -> Result<T, E> + 'static,
    ) -> Self {
        let (text, form) = (editor.value.text(), editor.form);
        let set = move |text: String| {
            read(&text).map(|value| editor.set(value)).map_err(|error| Words::about(&text, error))
        };
        Self { text, form, set: set.into() }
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
