//! Buttons that take something away.

use critlab_present::{Language, say};
use yew::prelude::*;

use super::icons::{Icon, icon};
use crate::browser::keep_focus_near;

/// The second click of a double one would land on the next item's button, and is ignored.
fn on_click(remove: &Callback<()>) -> Callback<MouseEvent> {
    let remove = remove.clone();
    Callback::from(move |event: MouseEvent| {
        if event.detail() <= 1 {
            keep_focus_near(event.target_unchecked_into());
            remove.emit(());
        }
    })
}

/// Disabled without an action.
pub fn remove_button(label: String, remove: Option<Callback<()>>) -> Html {
    html! {
        <button type="button" class="icon-button remove" title={label.clone()} aria-label={label}
            disabled={remove.is_none()} onclick={remove.as_ref().map(on_click)}>{ icon(Icon::Close) }</button>
    }
}

pub fn chip(name: String, remove: Callback<()>, language: Language) -> Html {
    html! {
        <button type="button" class="chip remove" aria-label={say!(language, "remove", name = name.as_str())}
            onclick={on_click(&remove)}>{ name }{ icon(Icon::Close) }</button>
    }
}
