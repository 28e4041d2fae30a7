//! The states that differ only in their mana. The rules are asked once for a stretch of them.

use super::rules::{BattleRules, State};
use super::steps::BattleStep;
use super::weight::Weight;

#[derive(Clone)]
pub(super) struct Row<W> {
    /// Its mana is 0.
    pub state: State,
    /// Each amount of mana with its weight, rising.
    pub cells: Vec<(i128, W)>,
}

/// What a step does to one state.
struct Transition {
    charges_before: usize,
    gain: i128,
    after: State,
}

impl Transition {
    fn of(rules: &BattleRules, step: &BattleStep, before: State) -> Self {
        let mut after = before;
        rules.apply(step, &mut after, &mut |_, _| {});
        Self { charges_before: rules.charges(&before), gain: after.mana - before.mana, after }
    }

    /// Between two charges a step adds a fixed amount, within the bar's ends, or sets the mana. So what it
    /// does alike to two states, it does to all between them.
    fn is_like(&self, other: &Self) -> bool {
        self.charges_before == other.charges_before
            && (self.gain == other.gain || self.after.mana == other.after.mana)
    }
}

impl<W: Weight> Row<W> {
    pub fn single(state: State, weight: W) -> Self {
        Self { state: state.with_mana(0), cells: vec![(state.mana, weight)] }
    }

    pub fn scale(&mut self, factor: u32) {
        if factor != 1 {
            self.cells.iter_mut().for_each(|(_, weight)| weight.scale(factor));
        }
    }

    pub fn weight(&self) -> W {
        total(&self.cells)
    }

    /// Takes out the states in which the hero is ready, and returns their weight.
    pub fn take_ready(&mut self, rules: &BattleRules) -> W {
        let is_ready = |(mana, _): &(i128, W)| rules.is_ready(&self.state.with_mana(*mana));
        if !self.cells.last().is_some_and(is_ready) {
            return W::of(0);
        }
        let first = self.cells.partition_point(|cell| !is_ready(cell));
        total(&self.cells.split_off(first))
    }

    /// Takes the step, as one that happens, and adds what comes of the row to `rows`.
    pub fn take(mut self, rules: &BattleRules, step: &BattleStep, rows: &mut Vec<Self>) {
        let state = self.state;
        let transition = |(mana, _): &(i128, W)| Transition::of(rules, step, state.with_mana(*mana));
        while let Some(top) = self.cells.last().map(transition) {
            let mut bottom = transition(&self.cells[0]);
            let mut cells = if bottom.is_like(&top) {
                std::mem::take(&mut self.cells)
            } else {
                let first = self.cells.partition_point(|cell| !transition(cell).is_like(&top));
                bottom = transition(&self.cells[first]);
                self.cells.split_off(first)
            };
            if bottom.gain != top.gain {
                cells = vec![(top.after.mana, total(&cells))];
            } else if top.gain != 0 {
                cells.iter_mut().for_each(|(mana, _)| *mana += top.gain);
            }
            rows.push(Self { state: top.after.with_mana(0), cells });
        }
    }

    pub fn absorb(&mut self, other: &Self) {
        let (left, right) = (&self.cells, &other.cells);
        let mut cells = Vec::with_capacity(left.len() + right.len());
        let (mut on_left, mut on_right) = (0, 0);
        while let (Some(one), Some(other)) = (left.get(on_left), right.get(on_right)) {
            if one.0 == other.0 {
                let mut weight = one.1.clone();
                weight.absorb(&other.1);
                cells.push((one.0, weight));
                (on_left, on_right) = (on_left + 1, on_right + 1);
            } else if one.0 < other.0 {
                cells.push(one.clone());
                on_left += 1;
            } else {
                cells.push(other.clone());
                on_right += 1;
            }
        }
        cells.extend_from_slice(&left[on_left..]);
        cells.extend_from_slice(&right[on_right..]);
        self.cells = cells;
    }
}

fn total<W: Weight>(cells: &[(i128, W)]) -> W {
    let mut sum = W::of(0);
    cells.iter().for_each(|(_, weight)| sum.absorb(weight));
    sum
}
