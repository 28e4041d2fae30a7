//! A bound that is a sum over the slots: a plane above the objective's logarithm, with each piece's score
//! on it.

use std::cell::Cell;

use super::trees::{Nodes, PieceTrees};
use crate::genshin::solvers::objective::UNFIT;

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

    #[inline]
    pub fn score(&self, node: u32) -> f64 {
        self.scores[node as usize]
    }

    /// Scores the region on a plane whose height at zero is `constant`, and on which `best` are the slots' best
    /// scores.
    pub fn fill(&mut self, region: Region, constant: f64, slopes: &[f64], best: [f64; 5]) {
        let to_spare = constant + best.iter().sum::<f64>() - region.to_beat;
        self.constant = constant;
        self.scores.resize(self.scores.len().max(region.trees.nodes.len()), 0.0);
        for (slot, score) in best.into_iter().enumerate() {
            region.scorer(slot, slopes).fill(region.nodes[slot], score - to_spare, &mut self.scores);
        }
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
    pub fn best(self, slopes: &[f64], mut needed: f64) -> Option<[(f64, u32); 5]> {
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
