//! A game's own long task, such as reading a file, in a worker that ends with it.

use std::cell::Cell;
use std::rc::Rc;

use critlab_present::Language;
use wasm_bindgen::UnwrapThrowExt;
use yew::Callback;

use super::protocol::Request;
use crate::browser::{Host, Trouble, WorkerHandle};
use crate::program::Supply;

/// The means to start one. A game's provider gets it as a context.
#[derive(Clone, PartialEq)]
pub struct Errands {
    pub(crate) language: Language,
    pub(crate) messages: Supply,
}

/// Dropping it cancels it.
pub struct Errand(Rc<Cell<Option<WorkerHandle>>>);

impl Errands {
    /// Gives `text` to the program's `errand`. `hear` may learn that the worker is late before it gets the reply.
    pub fn start(&self, text: &str, data: &Supply, hear: Callback<Result<String, Trouble>>) -> Errand {
        let running = Rc::new(Cell::new(None));
        let listener = Host::listener({
            let running = running.clone();
            move |news| {
                if news.as_ref().err().is_none_or(Trouble::is_final) {
                    drop(Errand(running.clone()));
                }
                hear.emit(news);
            }
        });
        let request = Request {
            link: None,
            language: self.language,
            messages: Some(self.messages.text().into()),
            data: Some(data.text().into()),
            inventory: None,
        };
        let worker = Host::get().start_worker(&listener);
        worker.send(&[&serde_json::to_string(&request).unwrap_throw(), text].join("\n"));
        running.set(Some(worker));
        Errand(running)
    }
}

impl Drop for Errand {
    fn drop(&mut self) {
        self.0.take().iter().for_each(WorkerHandle::stop);
    }
}
