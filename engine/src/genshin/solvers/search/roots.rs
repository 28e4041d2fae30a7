//! One weapon's share of a search: a root for each pattern of each plan.

use super::best::BestBuilds;
use super::bounder::Bounder;
use super::candidates::Candidates;
use super::cut::Cut;
use super::descent::Descent;
use super::plans::{Goal, Plan, Plans};
use super::trees::{Axes, Nodes, PieceTrees};

/// The work of compiling a plan's formulation, in evaluations of it.
const COMPILE_EVALUATIONS: f64 = 150.0;

/// The work of a root besides its bounds.
const ROOT_WORK: f64 = 150.0;

#[derive(Clone, Copy)]
pub(super) struct Root {
    plan: Plan,
    bounder: usize,
    nodes: Nodes,
    pub bound: f64,
    /// The value of its favourite pieces.
    guess: f64,
}

pub(super) struct WeaponSearch {
    weapon: usize,
    plans: Plans,
    all_trees: Vec<PieceTrees>,
    bounders: Vec<Bounder>,
    /// Those that are still to be searched. The likeliest come first, so that good builds are found early.
    pub roots: Vec<Root>,
    /// Of setting all this up.
    pub work: f64,
}

impl WeaponSearch {
    pub fn new(candidates: &Candidates, weapon: usize, goal: Goal, best: &BestBuilds) -> Self {
        let choice = &candidates.weapons[weapon];
        let (plans, formulations) = Plans::new(candidates, choice, goal);
        let mut all_trees: Vec<PieceTrees> = Vec::new();
        let bounders = formulations.into_iter().map(|formulation| {
            let axes = Axes::of(&formulation);
            let trees = all_trees.iter().position(|trees| trees.axes == axes).unwrap_or_else(|| {
                all_trees.push(PieceTrees::new(candidates, &choice.sheet, &formulation, plans.sets.len()));
                all_trees.len() - 1
            });
            Bounder::new(formulation, &candidates.ceilings, trees)
        });
        let (mut bounders, mut roots): (Vec<Bounder>, Vec<Root>) = (bounders.collect(), Vec::new());
        let mut work = COMPILE_EVALUATIONS * bounders.iter().map(|bounder| bounder.work).sum::<f64>();
        for &(plan, place) in &plans.plans {
            let bounder = &mut bounders[place];
            let trees = &mut all_trees[bounder.trees];
            for pattern in plans.patterns(plan) {
                let nodes: Nodes =
                    std::array::from_fn(|slot| trees.pool(&plans, slot, pattern[slot], best.size));
                let favourites = nodes.map(|node| trees.nodes[node as usize].favourite);
                let [bound, guess] = bounder.bounds(trees, [nodes, favourites]);
                roots.extend((bound > best.to_beat).then_some(Root {
                    plan,
                    bounder: place,
                    nodes,
                    bound,
                    guess,
                }));
                work += ROOT_WORK + bounder.work;
            }
        }
        roots.sort_unstable_by(|left, right| {
            right.guess.total_cmp(&left.guess).then(right.bound.total_cmp(&left.bound))
        });
        work += all_trees.iter().map(|trees| trees.work).sum::<f64>();
        Self { weapon, plans, all_trees, bounders, roots, work }
    }

    /// Returns the work done. If that is more than `allowance`, the root is not finished.
    pub fn descend(&mut self, root: Root, allowance: f64, best: &mut BestBuilds, cuts: &mut [Cut]) -> f64 {
        let bounder = &mut self.bounders[root.bounder];
        let mut descent = Descent {
            trees: &self.all_trees[bounder.trees],
            bounder,
            plans: &self.plans,
            plan: root.plan,
            weapon: self.weapon,
            best,
            work_left: allowance,
        };
        descent.start(root.nodes, root.bound, cuts);
        allowance - descent.work_left
    }

    pub fn evaluations(&self) -> u64 {
        self.bounders.iter().map(Bounder::evaluations).sum()
    }
}
