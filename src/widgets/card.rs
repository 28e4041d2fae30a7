//! Boxes around the controls of one thing in a list.

use critlab_present::{Language, say};
use yew::prelude::*;

use super::{Icon, icon, remove_button};

/// One of several rivals, which opens to its controls.
pub struct Card {
    /// What a screen reader calls it.
    pub label: String,
    pub name: String,
    /// What is set inside, in a line, while it is closed.
    pub settings: Option<String>,
    pub swatch: Html,
    pub toggle: Callback<MouseEvent>,
    pub buttons: Html,
    /// `None` while it is closed.
    pub body: Option<Html>,
}

impl Card {
    pub fn view(self) -> Html {
        html! {
            <div class="option" role="group" aria-label={self.label}>
                <div class="option-head">
                    <button type="button" class="option-name" aria-expanded={self.body.is_some().to_string()} onclick={self.toggle}>
                        { icon(Icon::Chevron) }{ self.swatch }<span>{ self.name }</span>
                    </button>
                    { self.buttons }
                </div>
                if let Some(body) = self.body { <div class="option-body">{ body }</div> }
                if let Some(settings) = self.settings { <p class="settings">{ settings }</p> }
            </div>
        }
    }
}

/// Something that the player added. `hint` is a `Hint`, or nothing.
pub fn removable(
    name: String,
    hint: Html,
    remove: Option<Callback<()>>,
    content: Html,
    language: Language,
) -> Html {
    html! {
        <div class="group item" role="group" aria-label={name.clone()}>
            <div class="line">
                <b>{ &name }</b>
                { hint }
                { remove_button(say!(language, "remove", name = name.as_str()), remove) }
            </div>
            { content }
        </div>
    }
}

/// The place of the open card once the one at `removed` is gone and `left` remain.
pub fn after_removal(open: usize, removed: usize, left: usize) -> usize {
    (open - usize::from(removed < open)).min(left.saturating_sub(1))
}
