//! Turns what the controls do into actions: which edits are one step, and how far back a refusal goes.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use yew::prelude::*;

use super::state::{Action, CATCH_UP_MS, Checkpoint, Gesture, PageState};
use crate::browser::{Gestures, is_typing, on_typing_afresh};
use crate::program::Scenario;
use crate::widgets::{Request, SideEffect};

#[derive(Default)]
struct Editing {
    gestures: Gestures,
    /// From before the first key of the text that is being typed.
    before_typing: Option<Checkpoint>,
    effect: Option<SideEffect>,
}

/// The callbacks for a changed scenario, and for the controls' other requests.
#[hook]
pub fn use_editing(
    state: &Rc<PageState>,
    dispatch: &Callback<Action>,
) -> (Callback<Scenario>, Callback<Request>) {
    let editing = use_mut_ref(Editing::default);
    use_effect_with((), {
        let editing = editing.clone();
        move |()| {
            let listeners = on_typing_afresh(move || editing.borrow_mut().before_typing = None);
            move || drop(listeners)
        }
    });
    editing.borrow_mut().before_typing.take_if(|checkpoint| !state.can_return_to(checkpoint));
    // The hand has come to rest, or the page is closing, before a move has caught up.
    use_effect_with(state.is_ahead.then(|| dispatch.clone()), |dispatch| {
        let waits = dispatch.clone().map(|dispatch| {
            let catch_up = move || dispatch.emit(Action::Redraw);
            let timer = Timeout::new(CATCH_UP_MS * 3 / 2, catch_up.clone());
            (timer, EventListener::new(&window(), "pagehide", move |_| catch_up()))
        });
        move || drop(waits)
    });

    let edit = {
        let (state, editing, dispatch) = (state.clone(), editing.clone(), dispatch.clone());
        move |scenario: Scenario| {
            let mut editing = editing.borrow_mut();
            if is_typing() {
                editing.before_typing.get_or_insert_with(|| state.checkpoint());
            } else {
                editing.before_typing = None;
                state.drafts.settle();
            }
            let effect = editing.effect.take();
            // Text such as "2." changes nothing, and must not begin a gesture.
            if scenario != state.scenario || effect.is_some() {
                let gesture = match editing.gestures.continues(state.epoch) {
                    true if editing.before_typing.is_some() => Gesture::MoreTyping,
                    true => Gesture::MoreDragging,
                    false => Gesture::New,
                };
                dispatch.emit(Action::Edit { scenario, gesture, effect });
            }
        }
    };
    let dispatch = dispatch.clone();
    let request = move |request: Request| {
        let mut editing = editing.borrow_mut();
        match request {
            Request::Retract => {
                editing.gestures = Gestures::default();
                dispatch.emit(editing.before_typing.clone().map_or(Action::Redraw, Action::Retract));
            }
            Request::Redraw => dispatch.emit(Action::Redraw),
            Request::Accompany(effect) => editing.effect = Some(effect),
        }
    };
    (edit.into(), request.into())
}
