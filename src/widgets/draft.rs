//! A field is never rewritten while someone types in it, and keeps text that could not be read.

use std::sync::atomic::{AtomicU32, Ordering};

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::binding::Binding;
use super::drafts::{Refusal, Typed};
use super::form::Request;
use super::words::Words;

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

static NEXT_ID: AtomicU32 = AtomicU32::new(0);

/// `name` tells the field from the others of its editor's place.
#[hook]
pub fn use_draft(binding: &Binding, name: &str, label: &str) -> Draft {
    let (id, update) = (use_state(|| NEXT_ID.fetch_add(1, Ordering::Relaxed)), use_force_update());
    let field = format!("{}/{name}", binding.place);
    let typed = binding.form.drafts.of(&field, &binding.text);

    let rewrite = Callback::from({
        let (form, label) = (binding.form.clone(), label.to_owned());
        move |new: Option<(String, Option<Words>)>| {
            let (old, is_refused) = (form.drafts.take(&field), matches!(new, Some((_, Some(_)))));
            if old.is_some() || new.is_some() {
                update.force_update();
            }
            if let Some((text, fault)) = new {
                let refusal = fault.map(|fault| Refusal { label: label.clone(), fault, kept: None });
                form.drafts.add(Typed { field: field.clone(), text, refusal });
            }
            if is_refused {
                form.shell.emit(Request::Retract);
            } else if old.is_some_and(|old| old.refusal.is_some()) {
                form.shell.emit(Request::Redraw);
            }
        }
    });
    let refusal = typed.as_ref().and_then(|typed| typed.refusal.clone());
    // Something else has set the value since, such as a monster that was picked.
    let is_overtaken = refusal.as_ref().is_some_and(|refusal| refusal.kept.as_ref() != Some(&binding.text));
    use_effect_with(is_overtaken, {
        let rewrite = rewrite.clone();
        move |&is_overtaken| _ = is_overtaken.then(|| rewrite.emit(None))
    });

    let set = binding.set.clone();
    let oninput = rewrite.reform(move |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlInputElement>().value();
        Some((text.clone(), set.emit(text).err()))
    });
    let onblur = if refusal.is_some() { Callback::noop() } else { rewrite.reform(|_| None) };
    let set = binding.set.clone();
    let replace = Callback::from(move |text| _ = set.emit(text).map(|()| rewrite.emit(None)));
    let (typed, fault) = (typed.map(|typed| typed.text), refusal.map(|refusal| refusal.fault));
    Draft { id: format!("field-{}", *id), typed, fault, oninput, onblur, replace }
}
