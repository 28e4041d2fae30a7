//! Undo, redo, saving and Reset, which every view has.

use critlab_present::{Language, say};
use yew::prelude::*;

use super::saved::{Saved, Shelving};
use super::state::{Action, Gesture, PageState};
use crate::widgets::{Icon, icon_button};

pub fn toolbar(state: &PageState, dispatch: &Callback<Action>, language: Language) -> Html {
    let (history, refused) = (state.history(), state.drafts.refused_field());
    let undo = (history.can_undo() || refused.is_some()).then(|| dispatch.reform(|()| Action::Undo));
    let scenario = state.scenario.clone();
    let record = dispatch.reform(move |effect| Action::Edit {
        scenario: scenario.clone(),
        gesture: Gesture::New,
        effect: Some(effect),
    });
    let shelving = Shelving {
        link: state.scenario.link.clone(),
        refused,
        language,
        record,
        undo: undo.clone().unwrap_or_default(),
    };
    html! {
        <div class="toolbar">
            { icon_button(Icon::Undo, say!(language, "undo"), undo) }
            { icon_button(Icon::Redo, say!(language, "redo"), history.can_redo().then(|| dispatch.reform(|()| Action::Redo))) }
            <Saved ..shelving />
            <button type="button" class="quiet" onclick={dispatch.reform(|_| Action::Replace(None))}>{ say!(language, "reset") }</button>
        </div>
    }
}
