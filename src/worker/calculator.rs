//! The page's end.

use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::Rc;

use critlab_present::Language;
use gloo::timers::callback::Timeout;
use wasm_bindgen::UnwrapThrowExt;
use yew::{AttrValue, Callback};

use super::protocol::{Reply, Request};
use crate::browser::{Host, Trouble, WorkerHandle};
use crate::program::{Supplies, Supply};

/// A job that a newer one has overtaken gets this long to finish. That is cheaper than a new worker, and
/// lets results follow a slider that keeps moving.
const PATIENCE_MS: u32 = 250;

pub struct Job {
    pub link: AttrValue,
    pub language: Language,
    pub messages: Supply,
    pub supplies: Supplies,
    pub listener: Callback<News>,
}

pub type News = Result<Reply, Trouble>;

/// Runs one job at a time, and keeps only the newest of those that wait.
#[derive(Clone, Default)]
pub struct Calculator(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    running: Option<Running>,
    /// Of the job in hand.
    listener: Option<Callback<News>>,
    waiting: Option<Job>,
    patience: Option<Timeout>,
}

struct Running {
    worker: WorkerHandle,
    /// What it has been sent so far.
    messages: Option<Supply>,
    supplies: Supplies,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.stop();
    }
}

impl Calculator {
    pub fn request(&self, job: Job) {
        let mut state = self.0.borrow_mut();
        state.waiting = Some(job);
        if state.listener.is_none() {
            drop(state);
            return self.start_waiting();
        }
        let calculator = self.clone();
        state.patience.get_or_insert_with(|| {
            Timeout::new(PATIENCE_MS, move || {
                calculator.0.borrow_mut().running = None;
                calculator.start_waiting();
            })
        });
    }

    /// A computation cannot be interrupted, so a busy worker is ended.
    pub fn cancel(&self) {
        let mut state = self.0.borrow_mut();
        (state.waiting, state.patience) = (None, None);
        if state.listener.take().is_some() {
            state.running = None;
        }
    }

    /// Ends the worker, busy or not.
    pub fn shut_down(&self) {
        self.0.take();
    }

    fn start_waiting(&self) {
        let mut state = self.0.borrow_mut();
        (state.listener, state.patience) = (None, None);
        let Some(job) = state.waiting.take() else { return };
        state.running.get_or_insert_with(|| self.spawn()).send(&job);
        state.listener = Some(job.listener);
    }

    fn spawn(&self) -> Running {
        let calculator = self.clone();
        let listener = Host::listener(move |news| {
            calculator.receive(news.map(|json| serde_json::from_str(&json).unwrap_throw()));
        });
        Running { worker: Host::get().start_worker(&listener), messages: None, supplies: Supplies::default() }
    }

    fn receive(&self, news: News) {
        let listener = self.0.borrow().listener.clone();
        let is_dead = news.as_ref().is_err_and(Trouble::is_final);
        if is_dead {
            self.0.borrow_mut().running = None;
        }
        if is_dead || matches!(news, Ok(Reply::Done(_))) {
            self.start_waiting();
        }
        listener.unwrap_or_default().emit(news);
    }
}

impl Running {
    fn send(&mut self, job: &Job) {
        let request = Request {
            link: Some(job.link.as_str().into()),
            language: job.language,
            messages: unless_sent(Some(&job.messages), &mut self.messages),
            data: unless_sent(job.supplies.data.as_ref(), &mut self.supplies.data),
            inventory: unless_sent(job.supplies.inventory.as_ref(), &mut self.supplies.inventory),
        };
        self.worker.send(&serde_json::to_string(&request).unwrap_throw());
    }
}

/// The text of `wanted` if it is not `sent`, which it then becomes.
fn unless_sent<'a>(wanted: Option<&'a Supply>, sent: &mut Option<Supply>) -> Option<Cow<'a, str>> {
    let new = wanted.filter(|&wanted| sent.as_ref() != Some(wanted))?;
    *sent = Some(new.clone());
    Some(new.text().into())
}
