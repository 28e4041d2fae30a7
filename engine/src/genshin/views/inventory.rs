//! The Inventory view: the best builds that a player's own artifacts make.

use serde::Serialize;

use super::energy::EnergyCost;
use super::game::Genshin;
use super::relax::Relaxation;
use super::searcher::{Outfit, Searcher};
use crate::format::Route;
use crate::genshin::error::GenshinError;
use crate::genshin::model::{InventorySummary, Search, SearchChart};
use crate::genshin::solvers::{Goal, gain};
use crate::record::Located;
use crate::view::{Context, Needs, Refusal, ViewScenario};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SearchReport {
    pub inventory: InventorySummary,
    /// Best first.
    pub builds: Vec<Outfit>,
    /// What the character wears now, if anything.
    pub worn: Option<Outfit>,
    /// If no build fits, the restrictions that are in the way.
    pub relax: Vec<Relaxation>,
    /// On its chart: each ER requirement with the best damage that meets it.
    pub by_er: Vec<(f64, f64)>,
    pub energy: Option<EnergyCost>,
    /// Locked or excluded pieces that the inventory does not have.
    pub missing: usize,
    /// The builds that there are to choose from, and the builds and bounds that were evaluated.
    pub candidates: f64,
    pub evaluations: u64,
}

impl ViewScenario for Search {
    type Game = Genshin;
    type Report = SearchReport;
    const ROUTE: Route = Route("genshin/inventory");
    const NEEDS: Needs = Needs::DataAndInventory;

    fn evaluate_in(&self, context: &Context<Genshin>) -> Result<SearchReport, Refusal<Self>> {
        let inventory = context.inventory.ok_or_else(|| Located::of_whole(GenshinError::NoInventory))?;
        let searcher =
            Searcher { search: self, catalog: context.catalog()?, inventory, budget: context.budget };
        let candidates = searcher.candidates(self)?;
        let solution =
            candidates.solve(Goal::Damage, self.top.get() as usize, context.budget, context.progress);
        let worn = searcher.worn()?;
        let builds = solution.builds.iter().map(|found| searcher.outfit(&candidates, found));
        let mut builds: Vec<Outfit> = builds.collect::<Result<_, _>>()?;
        let best = builds.first().map(|best| best.value);
        for build in &mut builds {
            build.gain = worn.as_ref().and_then(|worn| gain(build.value, worn.value));
            build.behind = best.and_then(|best| gain(build.value, best));
        }
        let by_er =
            if self.chart == SearchChart::Energy { searcher.by_er(context.progress)? } else { Vec::new() };
        let named = self.locked.iter().chain(self.excluded.iter());
        Ok(SearchReport {
            inventory: inventory.summary(),
            relax: if builds.is_empty() && solution.unfinished.is_none() {
                searcher.relaxations()
            } else {
                Vec::new()
            },
            energy: EnergyCost::of(&by_er, best),
            by_er,
            missing: named.filter(|name| inventory.artifact(name.as_str()).is_none()).count(),
            candidates: candidates.build_count(),
            evaluations: solution.evaluations,
            builds,
            worn,
        })
    }
}
