use gloo::timers::callback::Timeout;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement};

const FOCUSABLE: &str = "button:enabled, input:enabled, select, summary, a[href]";

/// `button` is about to be removed or disabled. If the focus goes with it, it moves to the nearest control left.
pub fn keep_focus_near(button: Element) {
    let ancestors: Vec<Element> =
        std::iter::successors(button.parent_element(), |it| it.parent_element()).collect();
    let refocus = move || {
        let active = document().active_element();
        if active.is_some_and(|active| active.matches(":not(body, dialog, :disabled)") == Ok(true)) {
            return;
        }
        let mut staying = ancestors.iter().filter(|ancestor| ancestor.is_connected());
        let control = staying.find_map(|ancestor| ancestor.query_selector(FOCUSABLE).ok()?);
        control.map(|control| control.unchecked_into::<HtmlElement>().focus());
    };
    Timeout::new(0, refocus).forget();
}

/// Selects the text of a field that the present change is about to show, so that typing replaces it.
pub fn focus_new_field(selector: &'static str) {
    let focus = move || {
        if let Some(field) = document().query_selector(selector).ok().flatten() {
            let field: HtmlInputElement = field.unchecked_into();
            field.focus().ok();
            field.select();
        }
    };
    Timeout::new(0, focus).forget();
}
