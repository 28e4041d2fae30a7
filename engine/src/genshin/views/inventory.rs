//! The Inventory view: the best builds that a player's own artifacts make.

use std::cell::Cell;

use serde::Serialize;

use super::energy::EnergyCost;
use super::energy_chart::EnergyChart;
use super::game::Genshin;
use super::relax::Relaxation;
use super::runners_up::RunnerUp;
use super::searcher::{Outfit, Searcher};
use crate::format::Route;
use crate::genshin::data::Stat;
use crate::genshin::error::GenshinError;
use crate::genshin::model::{Artifact, InventorySummary, Loadout, Piece, Search, SearchChart};
use crate::genshin::solvers::{Aim, Candidates, Solver, Unfinished, gain};
use crate::ranked::SortByNumber;
use crate::record::{List, Located};
use crate::view::{Context, Needs, Refusal, ViewScenario};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SearchReport {
    pub inventory: InventorySummary,
    /// Best first.
    pub builds: Vec<Outfit>,
    /// On the chart of swaps, best first.
    pub runners_up: Vec<RunnerUp>,
    /// What the character wears now, if anything.
    pub worn: Option<Outfit>,
    /// If no build fits, the restrictions that are in the way.
    pub relax: Vec<Relaxation>,
    /// On its chart: each ER requirement with the best damage that meets it.
    pub by_er: Vec<(f64, f64)>,
    pub energy: Option<EnergyCost>,
    /// The keys of teammates whom the inventory lacks, if it lists any characters.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unowned_teammates: Vec<String>,
    /// The character's level and constellation in the inventory, where the search has others.
    #[serde(skip)]
    pub owned_otherwise: Option<(i32, i32)>,
    /// Locked or excluded pieces that the inventory does not have.
    pub missing: usize,
    /// Those that it has, each with the name that the search gives it.
    #[serde(skip)]
    pub named: Vec<(String, Artifact)>,
    /// The builds that there are to choose from, and the builds and bounds that were evaluated.
    pub candidates: f64,
    pub evaluations: u64,
    /// If the search ran out of time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unproven: Option<Unproven>,
}

/// What a search that ran out of time could not finish, and why.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unproven {
    /// Better builds may exist: the maximums on these totals rule out most of the good ones.
    Maximums(Vec<Stat>),
    /// Better builds may exist: there were this many weapons to try.
    Weapons(usize),
    /// Better builds may exist: there were this many pieces to choose from.
    Pieces(usize),
    /// The builds are the best, but `by_er` stops before the highest requirement that can be met.
    EnergyChart,
    /// No build fits, but more restrictions than `relax` says may suffice alone.
    Relaxations,
}

impl Unproven {
    fn of(unfinished: Unfinished, candidates: &Candidates) -> Self {
        let capped: Vec<Stat> = candidates.limits.ceilings.iter().map(|ceiling| ceiling.total).collect();
        match unfinished {
            Unfinished::TooManyRoots if candidates.weapons.len() > 1 => {
                Self::Weapons(candidates.weapons.len())
            }
            _ if !capped.is_empty() => Self::Maximums(capped),
            _ => Self::Pieces(candidates.pieces.iter().map(Vec::len).sum()),
        }
    }
}

/// About how much of the time goes to the builds when the cost of energy is charted too.
const BUILDS_SHARE: f64 = 0.2;

/// Runners-up are an extra, so they get little of the time that is left.
const RUNNERS_UP_SHARE: f64 = 0.1;

impl ViewScenario for Search {
    type Game = Genshin;
    type Report = SearchReport;
    const ROUTE: Route = Route("genshin/inventory");
    const NEEDS: Needs = Needs::DataAndInventory;

    fn evaluate_in(&self, context: &Context<Genshin>) -> Result<SearchReport, Refusal<Self>> {
        let inventory = context.inventory.ok_or_else(|| Located::of_whole(GenshinError::NoInventory))?;
        let searcher =
            Searcher { search: self, catalog: context.catalog()?, inventory, budget: context.budget };
        if !self.pieces.is_empty() {
            return searcher.shared_build();
        }
        let has_chart = self.chart == SearchChart::Energy;
        // Work that turns out to be needed after the builds must not move the progress back.
        let done = Cell::new(0.0);
        let advance = |share: f64| {
            done.set(share.max(done.get()));
            context.report_progress(done.get());
        };
        let builds_share = if has_chart { BUILDS_SHARE } else { 1.0 };
        let mut solver = Solver::new(searcher.candidates(self)?, Aim::Goal, self.top.get() as usize);
        let solution = solver.solve(context.budget, &|share| advance(share * builds_share));
        let candidates = &solver.candidates;
        let mut unproven = solution.unfinished.map(|unfinished| Unproven::of(unfinished, candidates));

        let (worn, evaluations) = (searcher.worn()?, solver.evaluations());
        let builds = solution.builds.iter().map(|found| searcher.outfit(candidates, found));
        let mut builds: Vec<Outfit> = builds.collect::<Result<_, _>>()?;
        let best = builds.first().map(|best| best.value);
        let mut runners_up = Vec::new();
        if let (Some(&found), None, SearchChart::Swaps) = (solution.builds.first(), &unproven, self.chart) {
            runners_up = context.budget.with_share(RUNNERS_UP_SHARE, |budget| {
                Searcher { budget, ..searcher }.runners_up(&mut solver, found, &builds[0], worn.as_ref())
            })?;
            runners_up.sort_by_number(|it| -it.outfit.value);
        }
        for build in builds.iter_mut().chain(runners_up.iter_mut().map(|it| &mut it.outfit)) {
            build.gain = worn.as_ref().and_then(|worn| gain(build.value, worn.value));
            build.behind = best.and_then(|best| gain(build.value, best));
        }

        let mut relax = Vec::new();
        if builds.is_empty() && unproven.is_none() {
            relax = searcher.relaxations(&|share| advance(share * builds_share));
            unproven = context.budget.has_run_out().then_some(Unproven::Relaxations);
        }
        let mut chart = EnergyChart::default();
        if has_chart && solution.unfinished.is_none() {
            chart = searcher.energy_chart(&|share| advance(BUILDS_SHARE + share * (1.0 - BUILDS_SHARE)))?;
            unproven = unproven.or(chart.is_cut_short.then_some(Unproven::EnergyChart));
        }
        let names = self.locked.iter().chain(self.excluded.iter()).map(|name| name.as_str());
        let named: Vec<_> =
            names.filter_map(|name| Some((name.to_owned(), inventory.artifact(name)?.clone()))).collect();
        let teammates = Loadout::lenient_in(searcher.catalog, &self.build).party.members.into_iter().skip(1);
        let unowned = teammates.filter_map(|member| member.character).filter(|teammate| {
            !inventory.characters.is_empty()
                && inventory.characters.iter().all(|it| !it.character.is_same_as(teammate))
        });
        let owned = inventory.characters.iter().find(|it| it.character.key == self.build.character.as_str());
        let searched = (self.build.level.get(), self.build.constellation.get());
        Ok(SearchReport {
            owned_otherwise: owned.map(|it| (it.level, it.constellation)).filter(|&owned| owned != searched),
            unowned_teammates: unowned.map(|teammate| teammate.key.clone()).collect(),
            inventory: inventory.summary(),
            relax,
            energy: EnergyCost::of(&chart.points, best),
            by_er: chart.points,
            missing: self.locked.len() + self.excluded.len() - named.len(),
            named,
            candidates: solver.candidates.build_count(),
            evaluations,
            unproven,
            builds,
            runners_up,
            worn,
        })
    }
}

impl Searcher<'_> {
    /// The report on the pieces that came with the link.
    fn shared_build(&self) -> Result<SearchReport, Located<GenshinError>> {
        let pieces = self.search.pieces.iter().enumerate();
        let mut pieces: Vec<Artifact> =
            pieces.map(|(place, piece)| piece.artifact(self.catalog, place)).collect();
        pieces.sort_by_number(|piece| (piece.slot as u8).into());
        let outfit = self.dressed(&self.search.build, &pieces.iter().collect::<Vec<_>>(), "");
        let outfit = Outfit { swaps: Vec::new(), ..outfit.map_err(|problem| problem.under("build"))? };
        let (runners_up, worn, relax, by_er, energy, unowned_teammates, missing, named, unproven) =
            Default::default();
        Ok(SearchReport {
            inventory: self.inventory.summary(),
            builds: vec![outfit],
            candidates: 1.0,
            evaluations: 1,
            runners_up,
            worn,
            relax,
            by_er,
            energy,
            unowned_teammates,
            owned_otherwise: None,
            missing,
            named,
            unproven,
        })
    }
}

impl Search {
    /// The same with this result in it, so that it shows the same build without the inventory.
    pub fn carrying(&self, outfit: &Outfit) -> Self {
        let pieces = outfit.artifacts.iter().map(|piece| Piece::of(piece, self.levelled));
        let mut carrying =
            Self { pieces: List::fitted(pieces.collect()).unwrap_or_default(), ..self.clone() };
        carrying.build.weapon = outfit.build.weapon.clone();
        carrying
    }
}
