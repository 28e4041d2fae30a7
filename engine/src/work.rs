//! Work is counted and not timed, so that an answer is the same on every device. One unit is about a
//! nanosecond of WebAssembly on a modest desktop; each solver states what its own steps cost.

use std::cell::Cell;

/// How much work an evaluation may do, and how much it has done.
#[derive(Debug)]
pub struct WorkBudget {
    limit: f64,
    spent: Cell<f64>,
}

/// The budget is spent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct OutOfWork;

impl WorkBudget {
    /// Leaves time to draw the answer within one frame.
    pub const FRAME: f64 = 1e7;

    /// As long as anyone should have to wait: some ten seconds.
    pub const FULL: f64 = 1e10;

    pub fn new(limit: f64) -> Self {
        Self { limit, spent: Cell::new(0.0) }
    }

    pub fn spent(&self) -> f64 {
        self.spent.get()
    }

    /// If so, the evaluation was refused or cut short, and a larger budget would take it further.
    pub fn has_run_out(&self) -> bool {
        self.spent.get() > self.limit
    }

    pub(crate) fn left(&self) -> f64 {
        (self.limit - self.spent.get()).max(0.0)
    }

    pub(crate) fn share_spent(&self) -> f64 {
        (self.spent.get() / self.limit).min(1.0)
    }

    /// Counts work that is done or about to be, and fails once there has been too much.
    #[inline]
    pub(crate) fn spend(&self, work: f64) -> Result<(), OutOfWork> {
        self.spent.set(self.spent.get() + work);
        self.check()
    }

    #[inline]
    pub(crate) fn check(&self) -> Result<(), OutOfWork> {
        if self.has_run_out() { Err(OutOfWork) } else { Ok(()) }
    }
}
