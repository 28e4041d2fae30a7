//! Undo, redo, saving and Reset, which every view has.

use critlab_present::{Language, say};
use yew::prelude::*;

use super::saved::Saved;
use super::state::{Action, PageState};
use crate::program::Program;
use crate::widgets::{Icon, icon_button};

pub fn toolbar(state: &PageState, dispatch: &Callback<Action>, language: Language) -> Html {
    let (history, view) = (state.history(), Program::get().view(Some(state.scenario.route)));
    let reset = dispatch.reform(move |_| Action::Replace(view.default_scenario()));
    html! {
        <div class="toolbar">
            { icon_button(Icon::Undo, say!(language, "undo"), history.can_undo().then(|| dispatch.reform(|()| Action::Undo))) }
            { icon_button(Icon::Redo, say!(language, "redo"), history.can_redo().then(|| dispatch.reform(|()| Action::Redo))) }
            <Saved link={state.scenario.link.clone()} {language} />
            <button type="button" class="quiet" onclick={reset}>{ say!(language, "reset") }</button>
        </div>
    }
}
