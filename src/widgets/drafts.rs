//! What has been typed and is not, or not yet, the spelling of a value. It is kept here and not in its field,
//! so that it outlasts a closed card, moves with its item, and is known to all that saves or shares.

use std::cell::RefCell;
use std::rc::Rc;

use super::words::Words;

#[derive(Clone, Default)]
pub struct Drafts(Rc<RefCell<Vec<Typed>>>);

#[derive(Clone, PartialEq)]
pub(super) struct Typed {
    /// The field's place among the scenario's lists, and its name.
    pub field: String,
    pub text: String,
    pub refusal: Option<Refusal>,
}

#[derive(Clone, PartialEq)]
pub(super) struct Refusal {
    pub label: String,
    pub fault: Words,
    /// The spelling of the value that stayed, once the field has been shown with it.
    pub kept: Option<String>,
}

impl PartialEq for Drafts {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Drafts {
    /// The label of a field whose text was refused.
    pub(crate) fn refused_field(&self) -> Option<String> {
        self.0.borrow().iter().find_map(|typed| Some(typed.refusal.as_ref()?.label.clone()))
    }

    pub(crate) fn clear(&self) {
        self.0.take();
    }

    /// The player has turned to something else, so readable text gives way to its value's own spelling.
    pub(crate) fn settle(&self) {
        self.0.borrow_mut().retain(|typed| typed.refusal.is_some());
    }

    /// `value` is the spelling of the field's present value.
    pub(super) fn of(&self, field: &str, value: &str) -> Option<Typed> {
        let mut all = self.0.borrow_mut();
        let typed = all.iter_mut().find(|typed| typed.field == field)?;
        typed.refusal.iter_mut().for_each(|refusal| _ = refusal.kept.get_or_insert_with(|| value.to_owned()));
        Some(typed.clone())
    }

    pub(super) fn take(&self, field: &str) -> Option<Typed> {
        let mut all = self.0.borrow_mut();
        all.iter().position(|typed| typed.field == field).map(|place| all.remove(place))
    }

    pub(super) fn add(&self, typed: Typed) {
        self.0.borrow_mut().push(typed);
    }

    /// Follows a change to the list whose items' places begin with `list`. An item without a new place is gone.
    pub(super) fn renumber(&self, list: &str, moved: &dyn Fn(usize) -> Option<usize>) {
        self.0.borrow_mut().retain_mut(|typed| {
            let within = typed.field.strip_prefix(list).and_then(|rest| rest.split_once('/'));
            let Some((Ok(place), rest)) = within.map(|(place, rest)| (place.parse(), rest)) else {
                return true;
            };
            moved(place)
                .map(|place| format!("{list}{place}/{rest}"))
                .map(|field| typed.field = field)
                .is_some()
        });
    }
}
