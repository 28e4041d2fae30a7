//! Branch and bound under one root. A node has a box of pieces in each slot. It is bounded by the objective
//! at the sum of the boxes' upper corners and by a cut.

use std::cell::Cell;

use super::best::{BestBuilds, FoundBuild};
use super::bounder::Bounder;
use super::cut::{Cut, Region};
use super::cut_maker::{CutOutcome, FallingBound};
use super::plans::{Plan, Plans};
use super::trees::{Nodes, PieceTrees};
use super::window::{LOOKUP_WORK, Visitor};
use crate::genshin::solvers::objective::Bound;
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
        if let (Some(window), [cut, spare @ ..]) = (self.bounder.window, &mut *spare) {
            match self.make_cut(cut, nodes, None) {
                CutOutcome::RuledOut => return,
                CutOutcome::Cut => {
                    let landings = window.landings(self.trees, nodes, cut);
                    self.allowance.budget.count(landings.work);
                    return landings.walk(&mut Landing { descent: self, cut, spare });
                }
                CutOutcome::Uncut => {}
            }
        }
        self.explore(nodes, bound, None, f32::INFINITY, spare);
    }

    pub fn falling_bound(&mut self, nodes: Nodes, floor: Bound) -> FallingBound {
        self.metered(nodes, None, |bounder, region| {
            bounder.cut_maker.falling_bound(&bounder.formulation, region, floor)
        })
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
        self.metered(nodes, outer, |bounder, region| bounder.cut_maker.cut(new, &bounder.formulation, region))
    }

    /// Counts the work of finding a plane for these nodes.
    fn metered<T>(
        &mut self,
        nodes: Nodes,
        outer: Option<&Cut>,
        find: impl FnOnce(&mut Bounder, Region) -> T,
    ) -> T {
        let scored = &Cell::new(0);
        let found = find(
            self.bounder,
            Region { trees: self.trees, nodes, outer, to_beat: self.best.log_to_beat, scored },
        );
        let scoring = AXIS_WORK * f64::from(scored.get()) * self.trees.width as f64;
        self.allowance.budget.count(PLANE_EVALUATIONS * self.bounder.work + scoring);
        (self.allowance.heartbeat)();
        found
    }
}

/// Goes on with a descent from each choice of nodes that lands in its window.
struct Landing<'a, 'b> {
    descent: &'a mut Descent<'b>,
    cut: &'a Cut,
    spare: &'a mut [Cut],
}

impl Visitor for Landing<'_, '_> {
    fn to_beat(&self) -> f64 {
        let Descent { allowance, best, .. } = &self.descent;
        if allowance.budget.spent() > allowance.ends_at { f64::INFINITY } else { best.log_to_beat }
    }

    fn count_lookup(&self) {
        self.descent.allowance.budget.count(LOOKUP_WORK);
    }

    fn visit(&mut self, nodes: Nodes) {
        let descent = &mut *self.descent;
        descent.allowance.budget.count(SPLIT_WORK + descent.bounder.work);
        let [bound, _] = descent.bounder.bounds(descent.trees, [nodes; 2]);
        if bound > descent.best.to_beat {
            descent.explore(nodes, bound, Some(self.cut), f32::INFINITY, self.spare);
        }
    }
}
