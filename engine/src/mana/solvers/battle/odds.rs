//! The exact chance to be ready on each turn.
//!
//! Courses that reach the same state merge, and a state is a point on a lattice of mana, stacks and
//! durations, so the work grows polynomially with the turns. Weights are integers over one denominator.

use dashu_base::BitTest;
use dashu_int::UBig;
use dashu_ratio::RBig;

use super::row::Row;
use super::rules::BattleRules;
use super::steps::{Action, BattleStep};
use super::weight::{Digits, Weight};
use crate::exact::Exact;
use crate::work::{OutOfWork, WorkBudget};

/// The work of a step for each row, for each 128 bits of a state's weight, and more for
/// a weight on the heap.
const ROW_WORK: f64 = 250.0;
const CELL_WORK: f64 = 8.0;
const ALLOCATION_WORK: f64 = 50.0;

/// Whatever the budget, a battle stops here: its states take memory in proportion to its work.
const MAX_WORK: f64 = 1e9;

pub(crate) struct Odds {
    pub ready_on: Vec<Exact>,
    pub ready_by: Vec<Exact>,
    pub not_ready: Exact,
    pub states: usize,
}

/// The courses in which the hero is not yet ready, and the weights of those in which they are and of all.
struct Courses<W> {
    waiting: Vec<Row<W>>,
    ready: W,
    all: W,
}

impl<W: Weight> Courses<W> {
    fn take(&mut self, rules: &BattleRules, step: &BattleStep) {
        let (ways, all) = step.chance;
        let mut happened = Vec::with_capacity(self.waiting.len());
        if step.is_uncertain() {
            for row in &mut self.waiting {
                row.clone().take(rules, step, &mut happened);
                row.scale(all - ways);
            }
        } else {
            self.waiting.drain(..).for_each(|row| row.take(rules, step, &mut happened));
        }
        merge(&mut happened);
        happened.iter_mut().for_each(|row| row.scale(ways));
        self.waiting.append(&mut happened);
        if step.is_uncertain() {
            merge(&mut self.waiting);
        }
        self.ready.scale(all);
        self.all.scale(all);
    }

    fn collect_ready(&mut self, rules: &BattleRules) {
        self.waiting.iter_mut().for_each(|row| self.ready.absorb(&row.take_ready(rules)));
    }

    fn chance(&self, weight: &W) -> RBig {
        RBig::from_parts(weight.whole().into(), self.all.whole())
    }
}

/// The rows come as a few sorted runs, which a stable sort joins in about linear time.
fn merge<W: Weight>(rows: &mut Vec<Row<W>>) {
    rows.sort_by_key(|row| row.state);
    rows.dedup_by(|row, kept| {
        let is_same = row.state == kept.state;
        if is_same {
            kept.absorb(row);
        }
        is_same
    });
}

pub(crate) fn ready_odds(rules: &BattleRules, budget: &WorkBudget) -> Result<Odds, OutOfWork> {
    let bits = rules.steps.iter().map(|step| UBig::from(step.chance.1)).product::<UBig>().bit_len();
    if bits <= Digits::<4>::BITS {
        walk::<Digits<4>>(rules, CELL_WORK, budget)
    } else if bits <= Digits::<6>::BITS {
        walk::<Digits<6>>(rules, 1.5 * CELL_WORK, budget)
    } else if bits <= Digits::<8>::BITS {
        walk::<Digits<8>>(rules, 2.0 * CELL_WORK, budget)
    } else {
        walk::<UBig>(rules, ALLOCATION_WORK + CELL_WORK * (bits / 128) as f64, budget)
    }
}

fn walk<W: Weight>(rules: &BattleRules, cell_work: f64, budget: &WorkBudget) -> Result<Odds, OutOfWork> {
    let waiting = vec![Row::single(rules.start(), W::of(1))];
    let mut courses = Courses { waiting, ready: W::of(0), all: W::of(1) };
    let (mut by_turn, mut states, own_budget) = (vec![RBig::ZERO], 0, WorkBudget::new(MAX_WORK));
    for step in &rules.steps {
        if step.checks_readiness() {
            courses.collect_ready(rules);
        }
        courses.take(rules, step);
        if step.action == Action::EndTurn {
            by_turn.push(courses.chance(&courses.ready));
        }
        let cells = courses.waiting.iter().map(|row| row.cells.len()).sum::<usize>();
        let work = courses.waiting.len() as f64 * ROW_WORK + cells as f64 * cell_work;
        budget.spend(work).and(own_budget.spend(work))?;
        states += cells;
    }
    let mut not_ready = W::of(0);
    courses.waiting.iter().for_each(|row| not_ready.absorb(&row.weight()));
    Ok(Odds {
        ready_on: by_turn.windows(2).map(|pair| (&pair[1] - &pair[0]).into()).collect(),
        ready_by: by_turn.drain(1..).map(Exact::from).collect(),
        not_ready: courses.chance(&not_ready).into(),
        states,
    })
}
