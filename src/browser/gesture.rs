//! Tells a drag or a burst of typing from separate changes, for undo and for the Back button.

use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::Date;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement};

/// Changes to one field that are closer than this are one gesture.
const GAP_MS: f64 = 1500.0;

/// The field that was last changed, when, and in which epoch of the scenario.
#[derive(Default)]
pub struct Gestures(Option<(Option<Element>, f64, u32)>);

impl Gestures {
    /// Notes a change, and returns whether it continues the last one. Each press of a button stands alone.
    pub fn continues(&mut self, epoch: u32) -> bool {
        let (control, now) = (control_in_use(), Date::now());
        let is_field =
            control.as_ref().is_some_and(|control| control.matches("[type=text], [type=range]") == Ok(true));
        let last = self.0.replace((control.clone(), now, epoch));
        is_field
            && last.is_some_and(|(last, at, last_epoch)| {
                (last, last_epoch) == (control, epoch) && now - at < GAP_MS
            })
    }
}

/// The target of the event that is being handled.
fn control_in_use() -> Option<Element> {
    window().event().dyn_ref::<Event>()?.target()?.dyn_into().ok()
}

pub fn is_typing() -> bool {
    control_in_use().is_some_and(|control| control.matches("[type=text]") == Ok(true))
}

/// Calls back when a player turns to another field, or is about to type over all the text of one.
pub fn on_typing_afresh(afresh: impl Fn() + Clone + 'static) -> [EventListener; 2] {
    ["focusin", "beforeinput"].map(|kind| {
        let afresh = afresh.clone();
        EventListener::new(&window(), kind, move |event| {
            let field = event.target().and_then(|target| target.dyn_into::<HtmlInputElement>().ok());
            let is_all_selected = |field: HtmlInputElement| {
                let length = field.value().encode_utf16().count() as u32;
                (field.selection_start(), field.selection_end()) == (Ok(Some(0)), Ok(Some(length)))
            };
            if kind == "focusin" || field.is_some_and(is_all_selected) {
                afresh();
            }
        })
    })
}
