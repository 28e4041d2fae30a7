//! One view's undo and redo.

use crate::program::Scenario;

const MOST_STEPS: usize = 200;

#[derive(Clone, Default, PartialEq)]
pub struct History {
    past: Vec<Scenario>,
    present: Option<Scenario>,
    future: Vec<Scenario>,
}

impl History {
    /// A change that continues a gesture joins its step.
    pub fn record(&mut self, scenario: Scenario, continues: bool) {
        if self.present.as_ref() == Some(&scenario) {
            return;
        }
        self.past.extend(self.present.replace(scenario).filter(|_| !continues));
        self.past.drain(..self.past.len().saturating_sub(MOST_STEPS));
        self.future.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.present.is_none()
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) -> Option<Scenario> {
        self.future.extend(self.present.replace(self.past.pop()?));
        self.present.clone()
    }

    pub fn redo(&mut self) -> Option<Scenario> {
        self.past.extend(self.present.replace(self.future.pop()?));
        self.present.clone()
    }
}
