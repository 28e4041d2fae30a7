//! A field is never rewritten while someone types in it, and keeps text that could not be read.

use std::sync::atomic::{AtomicU32, Ordering};

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Binding, Words};

pub struct Draft {
    /// Unique in the page.
    pub id: String,
    /// What was typed, while that differs from the value's own spelling.
    pub typed: Option<String>,
    pub fault: Option<Words>,
    pub oninput: Callback<InputEvent>,
    pub onblur: Callback<FocusEvent>,
    /// Sets the value by other means than typing.
    pub replace: Callback<String>,
}

#[derive(Clone, PartialEq)]
struct Typed {
    text: String,
    epoch: u32,
    /// The fault, and the value that stayed because of it.
    refusal: Option<(Words, String)>,
}

static NEXT_ID: AtomicU32 = AtomicU32::new(0);

#[hook]
pub fn use_draft(binding: &Binding) -> Draft {
    let id = use_state(|| NEXT_ID.fetch_add(1, Ordering::Relaxed));
    let state = use_state_eq(|| None::<Typed>);
    let is_live = |typed: &Typed| {
        typed.epoch == binding.form.epoch
            && typed.refusal.as_ref().is_none_or(|(_, kept)| *kept == binding.text)
    };
    let typed = (*state).clone().filter(is_live);
    if typed.is_none() {
        state.set(None);
    }
    let fault = typed.as_ref().and_then(|typed| Some(typed.refusal.clone()?.0));

    let oninput = {
        let (binding, state) = (binding.clone(), state.clone());
        Callback::from(move |event: InputEvent| {
            let text = event.target_unchecked_into::<HtmlInputElement>().value();
            let refusal = binding.set.emit(text.clone()).err().map(|fault| (fault, binding.text.clone()));
            state.set(Some(Typed { text, epoch: binding.form.epoch, refusal }));
        })
    };
    let onblur = {
        let (state, is_readable) = (state.clone(), fault.is_none());
        Callback::from(move |_| {
            if is_readable {
                state.set(None);
            }
        })
    };
    let set = binding.set.clone();
    let replace = Callback::from(move |text| {
        if set.emit(text).is_ok() {
            state.set(None);
        }
    });
    Draft {
        id: format!("field-{}", *id),
        typed: typed.map(|typed| typed.text),
        fault,
        oninput,
        onblur,
        replace,
    }
}
