//! Keeps the scenario in the address bar.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::{history, window};
use js_sys::Date;
use wasm_bindgen::JsValue;

/// Safari throws after 100 writes in 30 seconds. A burst and then one write an interval stays below that.
const BURST: f64 = 20.0;
const INTERVAL_MS: f64 = 400.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    Same,
    New,
}

#[derive(Clone, Default)]
pub struct Address(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    /// When the writes so far will have been paid for, at one an interval.
    paid_until: f64,
    waiting: Option<Write>,
    timer: Option<Timeout>,
}

struct Write {
    link: String,
    is_new_entry: bool,
    /// The link to be written over. Another one in the address is a navigation whose event has yet to come.
    over: String,
}

impl Address {
    pub fn link() -> String {
        window().location().hash().unwrap_or_default()
    }

    /// The whole address of a `#/…` link.
    pub fn absolute(link: &str) -> String {
        let href = window().location().href().unwrap_or_default();
        format!("{}{link}", href.split(['#', '?']).next().unwrap_or_default())
    }

    /// Drops a write that is still waiting, since the user has gone elsewhere.
    pub fn forget(&self) {
        let mut state = self.0.borrow_mut();
        (state.waiting, state.timer) = (None, None);
    }

    pub fn write(&self, link: String, entry: Entry) {
        let now = Date::now();
        let mut state = self.0.borrow_mut();

        let is_new_entry =
            entry == Entry::New || state.waiting.as_ref().is_some_and(|write| write.is_new_entry);
        let was_waiting = state.waiting.replace(Write { link, is_new_entry, over: Self::link() }).is_some();

        let wait = state.paid_until - now - BURST * INTERVAL_MS;
        if wait <= 0.0 {
            state.flush();
            state.timer = None;
        } else if !was_waiting {
            let address = self.clone();
            state.timer = Some(Timeout::new(wait as u32, move || address.0.borrow_mut().flush()));
        }
    }
}

impl State {
    fn flush(&mut self) {
        let shown = Address::link();
        let Some(Write { link, is_new_entry, .. }) =
            self.waiting.take().filter(|write| write.over == shown && write.link != shown)
        else {
            return;
        };
        self.paid_until = self.paid_until.max(Date::now()) + INTERVAL_MS;
        // A refused write loses nothing: the next one brings the address up to date, and Share does not read it.
        let _ = if is_new_entry {
            history().push_state_with_url(&JsValue::NULL, "", Some(&link))
        } else {
            history().replace_state_with_url(&JsValue::NULL, "", Some(&link))
        };
    }
}
