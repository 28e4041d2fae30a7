//! One view's undo and redo.

use crate::program::Scenario;
use crate::widgets::SideEffect;

const MOST_STEPS: usize = 200;

#[derive(Clone, Default)]
pub struct History {
    steps: Vec<Step>,
    /// The place of the present step.
    at: usize,
}

#[derive(Clone)]
struct Step {
    scenario: Scenario,
    /// What else was done on the way to it.
    effects: Vec<SideEffect>,
}

impl History {
    /// A change that continues a gesture joins its step.
    pub fn record(&mut self, scenario: Scenario, continues: bool, effect: Option<SideEffect>) {
        if effect.is_none() && self.is_at(self.at, &scenario) {
            return;
        }
        self.steps.truncate(self.at + 1);
        match self.steps.last_mut() {
            Some(step) if continues && self.at > 0 => {
                step.scenario = scenario;
                step.effects.extend(effect);
            }
            _ => self.insert(Step { scenario, effects: effect.into_iter().collect() }),
        }
    }

    /// A link was opened, which loses no step. Back and Forward mostly lead to the step before or after.
    pub fn visit(&mut self, scenario: Scenario) {
        let is_plain = |place: usize| self.steps.get(place).is_some_and(|step| step.effects.is_empty());
        if self.is_at(self.at, &scenario) {
            return;
        }
        if self.at > 0 && is_plain(self.at) && self.is_at(self.at - 1, &scenario) {
            self.at -= 1;
        } else if is_plain(self.at + 1) && self.is_at(self.at + 1, &scenario) {
            self.at += 1;
        } else {
            self.insert(Step { scenario, effects: Vec::new() });
        }
    }

    /// Takes back what was done outside the scenario since this history was `earlier`.
    pub fn undo_effects_since(&self, earlier: &Self) {
        let made = |history: &Self| -> Vec<SideEffect> {
            history.steps.iter().take(history.at + 1).flat_map(|step| step.effects.clone()).collect()
        };
        let known = made(earlier);
        made(self)
            .iter()
            .rev()
            .take_while(|effect| !known.contains(effect))
            .for_each(|effect| effect.emit(false));
    }

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    pub fn can_undo(&self) -> bool {
        self.at > 0
    }

    pub fn can_redo(&self) -> bool {
        self.at + 1 < self.steps.len()
    }

    pub fn undo(&mut self) -> Option<Scenario> {
        self.at = self.at.checked_sub(1)?;
        self.steps[self.at + 1].effects.iter().rev().for_each(|effect| effect.emit(false));
        Some(self.steps[self.at].scenario.clone())
    }

    pub fn redo(&mut self) -> Option<Scenario> {
        let step = self.steps.get(self.at + 1)?;
        step.effects.iter().for_each(|effect| effect.emit(true));
        self.at += 1;
        Some(step.scenario.clone())
    }

    fn is_at(&self, place: usize, scenario: &Scenario) -> bool {
        self.steps.get(place).is_some_and(|step| step.scenario == *scenario)
    }

    /// After the present step, which it then is.
    fn insert(&mut self, step: Step) {
        self.at += usize::from(!self.is_empty());
        self.steps.insert(self.at, step);
        if self.at > MOST_STEPS {
            self.steps.remove(0);
            self.at -= 1;
        }
    }
}
