use std::cell::OnceCell;

use critlab_engine::ROUTES;
use critlab_engine::field::{InputError, Located};
use critlab_engine::format::{Document, Route};
use critlab_engine::view::Needs;
use critlab_present::Language;
use wasm_bindgen::UnwrapThrowExt;
use yew::prelude::*;

use super::supplies::{Provided, Supplies};
use super::view::{Opened, View};

/// Some of one game's views. `static/scripts/routes.js` says which program has which.
pub struct Program {
    /// The first is the one that an unknown address opens.
    pub views: Vec<View>,
    /// Wraps the page in whatever gets what the open view needs, and hands that on.
    pub provide: fn(Needs, Callback<Provided, Html>) -> Html,
    /// Runs in a worker, with the game's data, what is too long for the page and is no view's answer.
    pub errand: Option<fn(&str, &Supplies, Language) -> String>,
}

thread_local! {
    static RUNNING: OnceCell<&'static Program> = const { OnceCell::new() };
}

impl Program {
    /// Of views that need nothing but their scenarios.
    pub fn of(views: Vec<View>) -> Self {
        Self { views, provide: |_, page| page.emit(Provided::Ready(Supplies::default())), errand: None }
    }

    /// All that a game's `main` does. The functions of `entry` then run it, in the page or in its worker.
    pub fn register(self) {
        RUNNING.with(|running| _ = running.set(Box::leak(Box::new(self))));
        critlab_present::on_missing_message(|id| {
            web_sys::console::error_1(&format!("the message {id} is missing or lacks an argument").into());
        });
    }

    pub(crate) fn get() -> &'static Self {
        RUNNING.with(|running| running.get().copied()).unwrap_throw()
    }

    /// The view with this route, or else the first.
    pub(crate) fn view(&self, route: Option<Route>) -> &View {
        self.views.iter().find(|view| Some(view.route) == route).unwrap_or(&self.views[0])
    }

    pub(crate) fn open_link(&self, link: &str) -> Result<Opened, Located<InputError>> {
        Document::of_link(link, ROUTES).map(|document| self.open(document))
    }

    /// The loader gives a program only its own views' links and files.
    pub(crate) fn open(&self, document: Document) -> Opened {
        self.view(Some(document.route)).open(document)
    }
}
