use critlab_present::{Language, say};
use yew::prelude::*;

use super::icons::{Icon, icon};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Of the thing that it explains.
    pub name: String,
    pub language: Language,
    /// Called only while it is open.
    pub content: Callback<(), Html>,
}

/// Help on demand, for a `.line`: a button in the line, and the help under it.
#[component]
pub fn Hint(Props { name, language, content }: &Props) -> Html {
    let is_open = use_state_eq(|| false);
    let (was_open, label) = (*is_open, say!(*language, "hint", name = name.as_str()));
    html! {
        <>
            <button type="button" class="icon-button" title={label.clone()} aria-label={label} aria-expanded={was_open.to_string()}
                onclick={move |_| is_open.set(!was_open)}>{ icon(Icon::Question) }</button>
            if was_open { <div class="help under">{ content.emit(()) }</div> }
        </>
    }
}
