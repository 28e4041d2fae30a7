//! Runs through the weapons and their roots, and keeps the best builds.
//!
//! Each root first gets a small allowance of work, and those that need more wait for a later pass with a
//! larger one. So one hard root cannot keep the search from the good builds under the others.

use super::best::{BestBuilds, FoundBuild};
use super::candidates::Candidates;
use super::cut::Cut;
use super::plans::Goal;
use super::roots::WeaponSearch;
use crate::work::{OutOfWork, WorkBudget};

const NESTED_CUTS: usize = 20;

/// A root's allowance in the first pass, and the factor by which it grows with each later one.
const FIRST_ALLOWANCE: f64 = 5e6;
const ALLOWANCE_GROWTH: f64 = 8.0;

pub(crate) struct Solution {
    /// Best first.
    pub builds: Vec<FoundBuild>,
    /// If the budget ran out, so that better builds may exist.
    pub unfinished: Option<Unfinished>,
    /// Of builds and bounds.
    pub evaluations: u64,
}

/// How far a search had got when its budget ran out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unfinished {
    /// Not every root had had its first pass.
    TooManyRoots,
    /// Some roots resisted one pass after another.
    HardRoots,
}

struct Solver<'a> {
    best: BestBuilds,
    cuts: [Cut; NESTED_CUTS],
    budget: &'a WorkBudget,
    evaluations: u64,
}

impl Candidates<'_> {
    /// The `size` best builds. `progress` hears what share of the first pass is done.
    pub(crate) fn solve(
        &self,
        goal: Goal,
        size: usize,
        budget: &WorkBudget,
        progress: &dyn Fn(f64),
    ) -> Solution {
        let mut solver =
            Solver { best: BestBuilds::new(size), cuts: Default::default(), budget, evaluations: 0 };
        let unfinished = solver.run(self, goal, progress).err();
        Solution { builds: solver.best.found, unfinished, evaluations: solver.evaluations }
    }
}

impl Solver<'_> {
    fn run(&mut self, candidates: &Candidates, goal: Goal, progress: &dyn Fn(f64)) -> Result<(), Unfinished> {
        let weapons = if candidates.build_count() > 0.0 { candidates.weapons.len() } else { 0 };
        let mut waiting: Vec<WeaponSearch> = Vec::new();
        for weapon in 0..weapons {
            let mut search = WeaponSearch::new(candidates, weapon, goal, &self.best);
            self.evaluations += search.evaluations();
            let progress = |share: f64| progress((weapon as f64 + share) / weapons as f64);
            let pass = self
                .budget
                .spend(search.work)
                .and_then(|()| self.pass(&mut search, FIRST_ALLOWANCE, &progress));
            waiting.extend((!search.roots.is_empty()).then_some(search));
            pass.map_err(|_| Unfinished::TooManyRoots)?;
        }
        let mut allowance = FIRST_ALLOWANCE;
        while !waiting.is_empty() {
            allowance *= ALLOWANCE_GROWTH;
            for search in &mut waiting {
                self.pass(search, allowance, &|_| progress(0.0)).map_err(|_| Unfinished::HardRoots)?;
            }
            waiting.retain(|search| !search.roots.is_empty());
        }
        Ok(())
    }

    /// Leaves `search` with the roots for which `allowance` was not enough.
    fn pass(
        &mut self,
        search: &mut WeaponSearch,
        allowance: f64,
        progress: &dyn Fn(f64),
    ) -> Result<(), OutOfWork> {
        let (roots, evaluated) = (std::mem::take(&mut search.roots), search.evaluations());
        let pass = roots.iter().enumerate().try_for_each(|(done, &root)| {
            if root.bound <= self.best.to_beat {
                return Ok(());
            }
            progress(done as f64 / roots.len() as f64);
            let allowance = allowance.min(self.budget.left());
            let work = search.descend(root, allowance, &mut self.best, &mut self.cuts);
            search.roots.extend((work > allowance).then_some(root));
            self.budget.spend(work)
        });
        self.evaluations += search.evaluations() - evaluated;
        pass
    }
}
