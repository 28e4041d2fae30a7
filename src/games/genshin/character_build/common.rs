//! What the sections of a build's controls share.

use yew::prelude::*;

/// Where the artifacts come from.
#[derive(Clone, Copy, PartialEq)]
pub enum Gear {
    Described,
    Searched,
}

/// A titled part of the controls.
pub fn section(title: String, content: Html) -> Html {
    html! { <div class="group section" role="group" aria-label={title.clone()}><h2>{ title }</h2>{ content }</div> }
}

/// A field for each `label => path` of the value that `$editor` edits.
macro_rules! number_fields {
    ($editor:expr; $($label:expr => $($field:ident).+),+ $(,)?) => {
        [$(critlab_page::widgets::number_field($label, $editor.part(|it| &mut it.$($field).+))),+]
    };
}
pub(super) use number_fields;
