//! Branch and bound under one root. A node has a box of pieces in each slot. It is bounded by the objective
//! at the sum of the boxes' upper corners and by a cut.

use std::cell::Cell;

use super::best::{BestBuilds, FoundBuild};
use super::bounder::Bounder;
use super::cut::{Cut, CutOutcome, Region};
use super::plans::{Plan, Plans};
use super::trees::{Nodes, PieceTrees};
use crate::work::WorkBudget;

/// A new cut is made each time that the boxes' slack has shrunk to this share.
const RECUT: f32 = 0.85;

/// The work of a split besides its bounds, of a cut's plane in evaluations of the objective, and of scoring
/// a node on one axis.
const SPLIT_WORK: f64 = 100.0;
const PLANE_EVALUATIONS: f64 = 8.0;
const AXIS_WORK: f64 = 4.0;

pub(super) struct Descent<'a> {
    pub trees: &'a PieceTrees,
    pub bounder: &'a mut Bounder,
    pub plans: &'a Plans,
    pub plan: Plan,
    pub weapon: usize,
    pub best: &'a mut BestBuilds,
    pub allowance: Allowance<'a>,
}

/// The work that one descent may do. It gives up beyond that.
pub(super) struct Allowance<'a> {
    pub budget: &'a WorkBudget,
    /// What the budget will then have spent.
    pub ends_at: f64,
    /// Called now and then, so that progress moves during a long descent too.
    pub heartbeat: &'a dyn Fn(),
}

impl Descent<'_> {
    /// `spare` is room for cuts, one within another.
    pub fn start(&mut self, nodes: Nodes, bound: f64, spare: &mut [Cut]) {
        self.explore(nodes, bound, None, f32::INFINITY, spare);
    }

    fn explore(&mut self, nodes: Nodes, bound: f64, cut: Option<&Cut>, cut_below: f32, spare: &mut [Cut]) {
        let boxes = nodes.map(|node| self.trees.nodes[node as usize]);
        let slot = (1..5)
            .fold(0, |loosest, slot| if boxes[slot].slack > boxes[loosest].slack { slot } else { loosest });
        if boxes[slot].children == 0 {
            let pieces = boxes.map(|leaf| leaf.piece as usize);
            // A build with more bonuses than this plan has is found, with its true value, under its own.
            if self.plans.plan_of(pieces) == self.plan {
                self.best.offer(FoundBuild { value: bound, weapon: self.weapon, pieces });
            }
            return;
        }
        if self.allowance.budget.spent() > self.allowance.ends_at {
            return;
        }
        let slack: f32 = boxes.iter().map(|it| it.slack.max(0.0)).sum();
        if let (true, [new, deeper @ ..]) = (slack < cut_below, &mut *spare) {
            match self.make_cut(new, nodes, cut) {
                CutOutcome::RuledOut => return,
                CutOutcome::Cut => return self.explore(nodes, bound, Some(new), slack * RECUT, deeper),
                CutOutcome::Uncut => {}
            }
        }
        self.allowance.budget.count(SPLIT_WORK + self.bounder.work);
        let mut halves = [nodes; 2];
        (halves[0][slot], halves[1][slot]) = (boxes[slot].children, boxes[slot].children + 1);
        let bounds = self.bounder.bounds(self.trees, halves);
        let cuts = cut.map(|cut| halves.map(|half| cut.bound(half)));
        let promise = cuts.unwrap_or(bounds);
        let first = usize::from(promise[1] > promise[0]);
        for half in [first, 1 - first] {
            if bounds[half] > self.best.to_beat && cuts.is_none_or(|cuts| cuts[half] > self.best.log_to_beat)
            {
                self.explore(halves[half], bounds[half], cut, cut_below, spare);
            }
        }
    }

    fn make_cut(&mut self, new: &mut Cut, nodes: Nodes, outer: Option<&Cut>) -> CutOutcome {
        let (Bounder { formulation, caps, cut_maker, work, .. }, scored) = (&mut *self.bounder, Cell::new(0));
        let region =
            Region { trees: self.trees, nodes, outer, to_beat: self.best.log_to_beat, scored: &scored };
        let outcome = cut_maker.cut(new, formulation, caps, region);
        let scoring = AXIS_WORK * f64::from(scored.get()) * self.trees.width as f64;
        self.allowance.budget.count(PLANE_EVALUATIONS * *work + scoring);
        (self.allowance.heartbeat)();
        outcome
    }
}
