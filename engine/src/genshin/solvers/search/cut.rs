//! A bound that is a sum over the slots: a plane above the objective's logarithm, with each piece's score
//! on it. A minimum or maximum joins the plane at a price, and any price keeps the bound true.

use std::cell::Cell;

use super::plans::Formulation;
use super::trees::{Nodes, PieceTrees};
use crate::genshin::solvers::objective::{Plane, Tangent, UNFIT};

/// Covers the rounding of the logarithms.
const MARGIN: f64 = 1e-9;

/// How far the point of contact is from the middle of the box towards its favourite pieces.
const FAVOUR: f64 = 0.75;

/// How often the prices of limits are adjusted.
const PRICE_ROUNDS: usize = 4;

#[derive(Default)]
pub(super) struct Cut {
    constant: f64,
    /// For each node that it leaves open, the best score of its pieces.
    scores: Vec<f64>,
}

impl Cut {
    /// The logarithm of the most that a build of these nodes can give.
    #[inline]
    pub fn bound(&self, nodes: Nodes) -> f64 {
        nodes.iter().fold(self.constant, |sum, &node| sum + self.scores[node as usize])
    }

    /// The score that a node of this slot must exceed for the bound to exceed `to_beat`.
    fn needed(&self, nodes: Nodes, slot: usize, to_beat: f64) -> f64 {
        to_beat - (self.bound(nodes) - self.scores[nodes[slot] as usize])
    }
}

/// Scores one slot's tree, skipping the branches that cannot matter.
struct Scorer<'a> {
    trees: &'a PieceTrees,
    slopes: &'a [f64],
    /// The enclosing cut's scores, and the one at or below which it has ruled a node out.
    outer: Option<(&'a [f64], f64)>,
    scored: &'a Cell<u32>,
}

impl Scorer<'_> {
    /// No piece under the node scores more.
    #[inline]
    fn most(&self, node: u32) -> f64 {
        if self.outer.is_some_and(|(scores, needed)| scores[node as usize] <= needed) {
            return UNFIT;
        }
        self.scored.set(self.scored.get() + 1);
        let ends = self.slopes.iter().zip(self.trees.upper(node)).zip(self.trees.lower(node));
        ends.map(|((&slope, upper), lower)| slope * if slope < 0.0 { lower } else { upper }).sum()
    }

    /// Raises `best` to the best piece under the node, if that is better.
    fn find_best(&self, node: u32, most: f64, best: &mut (f64, u32)) {
        match self.trees.nodes[node as usize].children {
            _ if most <= best.0 => {}
            0 => *best = (most, node),
            first => {
                let mosts = [self.most(first), self.most(first + 1)];
                let sooner = usize::from(mosts[1] > mosts[0]);
                self.find_best(first + sooner as u32, mosts[sooner], best);
                self.find_best(first + 1 - sooner as u32, mosts[1 - sooner], best);
            }
        }
    }

    /// A node that does not exceed `needed` is never entered, so its descendants get no scores.
    fn fill(&self, node: u32, needed: f64, scores: &mut [f64]) -> f64 {
        scores[node as usize] = match (self.most(node), self.trees.nodes[node as usize].children) {
            (most, _) if most <= needed => UNFIT,
            (most, 0) => most,
            (_, first) => self.fill(first, needed, scores).max(self.fill(first + 1, needed, scores)),
        };
        scores[node as usize]
    }
}

/// What a cut is made for.
#[derive(Clone, Copy)]
pub(super) struct Region<'a> {
    pub trees: &'a PieceTrees,
    pub nodes: Nodes,
    pub outer: Option<&'a Cut>,
    /// The logarithm of what a build must exceed.
    pub to_beat: f64,
    /// Counts the nodes that are scored, which is where a cut's work goes.
    pub scored: &'a Cell<u32>,
}

impl<'a> Region<'a> {
    fn scorer(self, slot: usize, slopes: &'a [f64]) -> Scorer<'a> {
        Scorer {
            trees: self.trees,
            slopes,
            scored: self.scored,
            outer: self.outer.map(|cut| (&cut.scores[..], cut.needed(self.nodes, slot, self.to_beat))),
        }
    }

    /// Each slot's best score and piece, unless they come to no more than `needed`. The largest slot comes
    /// last, when it is known what it has to reach.
    fn best(self, slopes: &[f64], mut needed: f64) -> Option<[(f64, u32); 5]> {
        let largest = (0..5).max_by_key(|&slot| self.trees.nodes[self.nodes[slot] as usize].size)?;
        let mut best = [(UNFIT, u32::MAX); 5];
        for slot in (0..5).filter(|&slot| slot != largest).chain([largest]) {
            let (scorer, root) = (self.scorer(slot, slopes), self.nodes[slot]);
            best[slot].0 = if slot == largest { needed } else { UNFIT };
            scorer.find_best(root, scorer.most(root), &mut best[slot]);
            if best[slot].1 == u32::MAX {
                return None;
            }
            needed -= best[slot].0;
        }
        Some(best)
    }
}

pub(super) enum CutOutcome {
    /// No build of the region can beat the best so far.
    RuledOut,
    Cut,
    /// The objective has no plane here.
    Uncut,
}

/// An input of the objective that a maximum keeps below a value.
#[derive(Clone, Copy)]
pub(super) struct Cap {
    pub input: usize,
    pub most: f64,
}

/// A limit with its Lagrange multiplier, which is found by bisection.
struct PricedLimit {
    /// A plane above the amount by which a build meets the limit.
    slack: Plane,
    price: f64,
    next_change: f64,
}

/// Makes cuts for one formulation.
pub(super) struct CutMaker {
    tangent: Tangent,
    point: Vec<f64>,
    /// Those that the box can break.
    limits: Vec<PricedLimit>,
    pub planes: u64,
}

impl CutMaker {
    pub fn new(formulation: &Formulation) -> Self {
        Self {
            tangent: Tangent::new(&formulation.objective),
            point: vec![0.0; formulation.objective.inputs().len()],
            limits: Vec::new(),
            planes: 0,
        }
    }

    pub fn cut(
        &mut self,
        cut: &mut Cut,
        formulation: &Formulation,
        caps: &[Cap],
        region: Region,
    ) -> CutOutcome {
        let Region { trees, nodes, to_beat, .. } = region;
        let favourites = nodes.map(|node| trees.nodes[node as usize].favourite);
        for (axis, at) in self.point.iter_mut().enumerate() {
            let (low, high) = (trees.lower_sum(nodes, axis), trees.upper_sum(nodes, axis));
            *at = (FAVOUR * trees.upper_sum(favourites, axis) + (1.0 - FAVOUR) * low.midpoint(high))
                .max(low)
                .min(high);
            self.tangent.registers[axis] = [low, *at, high];
        }
        let Some(bare) = self.tangent.plane(&formulation.objective) else { return CutOutcome::Uncut };
        self.find_limits(formulation, caps, trees);
        let mut lowest = (f64::INFINITY, bare, [(0.0, 0); 5]);
        for _ in 0..if self.limits.is_empty() { 1 } else { PRICE_ROUNDS } {
            let mut plane = bare;
            self.limits.iter().for_each(|limit| plane.add(&limit.slack, limit.price));
            plane.height +=
                MARGIN - self.point.iter().zip(plane.slopes).map(|(at, slope)| at * slope).sum::<f64>();
            self.planes += 1;
            let Some(best) = region.best(&plane.slopes[..self.point.len()], to_beat - plane.height) else {
                return CutOutcome::RuledOut;
            };
            let bound = plane.height + best.iter().map(|&(score, _)| score).sum::<f64>();
            if bound < lowest.0 {
                lowest = (bound, plane, best);
            }
            self.adjust_prices(trees, best.map(|(_, piece)| piece));
        }
        let (bound, plane, best) = lowest;
        cut.constant = plane.height;
        cut.scores.resize(cut.scores.len().max(trees.nodes.len()), 0.0);
        for (slot, (score, _)) in best.into_iter().enumerate() {
            region.scorer(slot, &plane.slopes[..self.point.len()]).fill(
                nodes[slot],
                score - (bound - to_beat),
                &mut cut.scores,
            );
        }
        if cut.bound(nodes) > to_beat { CutOutcome::Cut } else { CutOutcome::RuledOut }
    }

    /// A limit that the best pieces break gets dearer, and one that they meet cheaper.
    fn adjust_prices(&mut self, trees: &PieceTrees, best: Nodes) {
        for PricedLimit { slack, price, next_change } in &mut self.limits {
            let moves = self
                .point
                .iter()
                .enumerate()
                .map(|(axis, at)| (trees.upper_sum(best, axis) - at) * slack.slopes[axis]);
            let is_met = slack.height + moves.sum::<f64>() >= 0.0;
            *price += if is_met { -*next_change } else { *next_change };
            *next_change /= 2.0;
        }
    }

    fn find_limits(&mut self, formulation: &Formulation, caps: &[Cap], trees: &PieceTrees) {
        let reachable = caps.iter().filter(|cap| self.tangent.registers[cap.input][2] > cap.most);
        let ceilings = reachable.map(|&Cap { input, most }| {
            let mut slack = Plane { height: most - self.point[input], ..Plane::default() };
            slack.slopes[input] = -1.0;
            slack
        });
        let slacks = self.tangent.floors(&formulation.objective).flatten().chain(ceilings);
        self.limits.clear();
        self.limits.extend(slacks.map(|slack| {
            // The first price is the one at which the limited stat is worth about as much as any.
            let costs = slack.slopes.iter().zip(&trees.weights).map(|(slope, weight)| slope.abs() / weight);
            let price = 1.0 / costs.fold(f64::MIN_POSITIVE.sqrt(), f64::max);
            PricedLimit { slack, price, next_change: price / 2.0 }
        }));
    }
}
