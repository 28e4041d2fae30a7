//! Which uncertain steps happen in the one course that is shown.
//!
//! Good luck is a course in which the hero is ready as soon as they can be, and bad luck as late. That is not
//! always the one in which only friendly things happen: a weak ailment can replace a strong one.

use std::collections::BTreeSet;

use super::odds::Odds;
use super::rules::{BattleRules, State};
use super::steps::{Action, BattleStep};
use crate::mana::model::Luck;
use crate::work::{OutOfWork, WorkBudget};

const STEP_WORK: f64 = 200.0;

/// Whatever the budget, the search stops here, since it remembers each fork that it has been to.
const MAX_WORK: f64 = 1e9;

/// Whether each step happens, and whether that gives the soonest or the latest turn that `luck` asks for.
pub(crate) struct Outcomes {
    pub happens: Vec<bool>,
    pub is_as_asked: bool,
}

/// Going by the step alone.
fn is_expected(rules: &BattleRules, step: &BattleStep, luck: Luck) -> bool {
    let is_hostile =
        matches!(step.action, Action::Event(place) if rules.battle.events[place].id.mechanism().is_hostile());
    match luck {
        _ if !step.is_uncertain() => true,
        Luck::Likely => 2 * step.chance.0 >= step.chance.1,
        Luck::Good => !is_hostile,
        Luck::Bad => is_hostile,
    }
}

pub(crate) fn outcomes(rules: &BattleRules, odds: &Odds, budget: &WorkBudget) -> Outcomes {
    let luck = rules.battle.luck;
    let expected: Vec<bool> = rules.steps.iter().map(|step| is_expected(rules, step, luck)).collect();
    // The turn after the last stands for not being ready at all.
    let chances = (1..).zip(odds.ready_on.iter().chain([&odds.not_ready]));
    let mut possible = chances.filter(|(_, chance)| !chance.value().is_zero()).map(|(turn, _)| turn);
    let goal = match luck {
        Luck::Likely => return Outcomes { happens: expected, is_as_asked: true },
        Luck::Good => possible.next(),
        Luck::Bad => possible.last(),
    };
    let found = goal.and_then(|goal| course_ready_on(goal, rules, &expected, budget).ok()?);
    Outcomes { is_as_asked: found.is_some(), happens: found.unwrap_or(expected) }
}

/// A depth-first search that tries what is `expected` first.
fn course_ready_on(
    goal: i32,
    rules: &BattleRules,
    expected: &[bool],
    budget: &WorkBudget,
) -> Result<Option<Vec<bool>>, OutOfWork> {
    let (steps, own_budget) = (&rules.steps, WorkBudget::new(MAX_WORK));
    let (mut happens, mut untried, mut visited) =
        (expected.to_vec(), Vec::new(), BTreeSet::<(usize, State)>::new());
    let (mut at, mut state) = (0, rules.start());
    loop {
        budget.spend(STEP_WORK).and(own_budget.spend(STEP_WORK))?;
        let meets_goal = match steps.get(at) {
            None => Some(goal > rules.battle.turn_count() as i32),
            Some(step) if step.turn > goal => Some(false),
            Some(step) if step.checks_readiness() && rules.is_ready(&state) => Some(step.turn == goal),
            Some(step) if step.is_uncertain() && !visited.insert((at, state)) => Some(false),
            Some(_) => None,
        };
        match meets_goal {
            Some(true) => return Ok(Some([&happens[..at], &expected[at..]].concat())),
            Some(false) => {
                let Some(fork) = untried.pop() else { return Ok(None) };
                (at, state) = fork;
                happens[at] = !expected[at];
            }
            None => {
                untried.extend(steps[at].is_uncertain().then_some((at, state)));
                happens[at] = expected[at];
            }
        }
        if happens[at] {
            rules.apply(&steps[at], &mut state, &mut |_, _| {});
        }
        at += 1;
    }
}
