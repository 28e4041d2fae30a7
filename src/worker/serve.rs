//! The worker's end.

use std::cell::{Cell, RefCell};

use critlab_engine::WorkBudget;
use js_sys::Date;

use super::protocol::{Reply, Request};
use crate::program::{Circumstances, Program, Supplies, Supply, ViewAnswer};

const PROGRESS_EVERY_MS: f64 = 80.0;

thread_local! {
    static SUPPLIES: RefCell<Supplies> = RefCell::default();
}

pub fn serve(request: &str, send: impl Fn(&str)) -> serde_json::Result<()> {
    let send = |reply: Reply| serde_json::to_string(&reply).map(|json| send(&json));
    let last_told = Cell::new(Date::now());
    let progress = |share: f64| {
        if Date::now() - last_told.get() > PROGRESS_EVERY_MS {
            last_told.set(Date::now());
            send(Reply::Progress(share)).ok();
        }
    };
    let request = serde_json::from_str(request)?;
    send(Reply::Done(SUPPLIES.with_borrow_mut(|supplies| answer(request, supplies, &progress))))
}

fn answer(request: Request, supplies: &mut Supplies, progress: &dyn Fn(f64)) -> Result<ViewAnswer, String> {
    let Request { link, language, messages, data, inventory } = request;
    messages.iter().for_each(|messages| language.install_messages(messages));
    for (new, kept) in [(data, &mut supplies.data), (inventory, &mut supplies.inventory)] {
        *kept = new.map(|text| Supply::new(text.into_owned())).or(kept.take());
    }
    let opened = Program::get().open_link(&link).map_err(|error| language.located(&error))?;
    if let Some(problem) = opened.problems.first() {
        return Err(problem.said(language));
    }
    let budget = &WorkBudget::new(WorkBudget::FULL);
    opened.scenario.answer(&Circumstances { supplies, language, budget, progress })
}
