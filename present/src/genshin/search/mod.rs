//! The Inventory view.

mod charts;
mod outfits;
mod poster;
mod remarks;
mod settings;
mod verdict;

use critlab_engine::genshin::{
    Build, Catalog, Giver, Goal, KitVersion, Loadout, Outfit, Search, SearchChart, SearchReport, Slot, Stat,
};
use critlab_engine::view::ViewScenario;
pub use outfits::{FoundPieces, OutfitCard, PieceCard, piece_card};
pub(super) use remarks::flaw_text;
pub use remarks::{remark_text, summary_text};
pub(super) use settings::inputs as search_inputs;
pub use settings::mains_settings;

use super::caveats::{assumptions, caveats};
use super::screen::{screen_stats, screen_value};
use crate::summary::{once_each, push_new};
use crate::table::row;
use crate::view::{ExampleFile, Present};
use crate::{Block, Language, Presentation, Table};

struct SearchView<'a> {
    search: &'a Search,
    report: &'a SearchReport,
    language: Language,
}

impl Present for Search {
    type Extra = FoundPieces;
    const EXAMPLES: &[ExampleFile] = examples![
        "raiden-catch",
        "raiden-catch-er250",
        "raiden-energy",
        "hu-tao-search",
        "nahida-search",
        "xiangling-weapons"
    ];

    fn present(&self, report: SearchReport, language: Language) -> Presentation {
        let (search, report) = (self, &report);
        let view = SearchView { search, report, language };
        let has_curve = search.chart == SearchChart::Energy && !report.by_er.is_empty();
        let chart = if has_curve { view.energy_chart() } else { view.builds_chart() };
        let (warnings, notes) = view.remarks();
        let method = if view.may_have_missed_builds() { "search-explain.unproven" } else { "search-explain" };
        let effort = say!(
            language,
            "search-explain.effort",
            candidates = language.number(report.candidates, 0),
            evaluations = language.number(report.evaluations as f64, 0),
        );
        let carded =
            report.builds.first().filter(|_| search.chart == SearchChart::Swaps || !search.pieces.is_empty());
        let listing = view.best_pieces();
        Presentation {
            title: say!(language, if carded.is_some() { "search-title.best" } else { "search-title" }),
            source: search.pieces.is_empty().then(|| summary_text(&report.inventory, language)),
            poster: carded.and_then(|best| view.poster(best)),
            link: carded.map(|best| search.carrying(best).link()),
            tables: carded.map(|best| view.stat_screen(best)).into_iter().collect(),
            chat_lines: listing.as_ref().map(|pieces| pieces.lines.clone()),
            listing,
            notes,
            explanation: [say!(language, method), effort].map(Block::Text).into(),
            assumptions: format!(
                "{} {}",
                say!(language, "search-assumptions"),
                say!(language, "builds-assumptions")
            ),
            ..Presentation::new(view.verdict(), chart)
        }
        .warned(warnings)
    }

    fn inputs(&self, language: Language) -> Vec<String> {
        search_inputs(self, language)
    }

    fn extra(&self, report: &SearchReport, language: Language) -> FoundPieces {
        SearchView { search: self, report, language }.found_pieces()
    }
}

impl SearchView<'_> {
    fn goal(&self) -> Goal {
        Loadout::lenient(&self.search.build).map_or(Goal::Damage, |loadout| loadout.goal())
    }

    /// Beside that of what is worn now.
    fn stat_screen(&self, best: &Outfit) -> Table {
        let (language, worn) = (self.language, self.report.worn.as_ref());
        let outfits = || [best].into_iter().chain(worn);
        let stats = once_each(outfits().flat_map(|outfit| screen_stats(&outfit.screen)));
        let rows = stats.into_iter().map(|stat| {
            row(
                language.term("stat", stat),
                outfits().map(|it| screen_value(stat, &it.screen, language).into()),
            )
        });
        let names = ["search-this-build"].into_iter().chain(worn.map(|_| "search-worn"));
        Table {
            title: say!(language, "builds-screen"),
            columns: row(say!(language, "bonus-stat"), names.map(|id| say!(language, id))),
            rows: rows.collect(),
        }
    }

    /// Those that could change the advice, the weightiest first, and the others.
    fn remarks(&self) -> (Vec<String>, Vec<String>) {
        let Self { report, language, .. } = *self;
        let builds: Vec<&Build> = self.listed().into_iter().map(|(_, outfit)| &outfit.build).collect();
        let loadouts: Vec<Loadout> = builds.iter().filter_map(|build| Loadout::of(build).ok()).collect();
        let mut off = Vec::new();
        for (loadout, &(set, pieces)) in
            loadouts.iter().flat_map(|it| it.sets.iter().map(move |set| (it, set)))
        {
            let giver = Giver::set(set, pieces);
            if loadout.build.kit == KitVersion::First
                && loadout.conditions(giver).any(|condition| loadout.state(giver, condition) == 0)
            {
                push_new(&mut off, language.name(&set.name));
            }
        }
        let (missing_kits, omissions) = caveats(&loadouts, &[], language);
        let worn_pieces =
            report.worn.as_ref().map(|worn| worn.artifacts.len()).filter(|&count| count < Slot::ALL.len());
        let of_search = [
            self.unfinished(),
            self.restrictions(),
            self.other_inventory(),
            report.owned_otherwise.filter(|_| !report.inventory.is_sample).map(|(level, constellation)| {
                say!(language, "search-owned-otherwise", level = level, constellation = constellation)
            }),
            (report.missing > 0).then(|| say!(language, "search-missing", count = report.missing)),
        ];
        let unowned = report.unowned_teammates.iter().filter_map(|key| Catalog::get()?.character(key).ok());
        let unowned: Vec<String> = unowned.map(|teammate| language.name(&teammate.name)).collect();
        let (worn_er, least_er) =
            (report.worn.as_ref().map(|worn| worn.totals.get(Stat::Er)), self.search.least_er());
        let of_builds = [
            worn_er.filter(|&er| er < least_er).map(|er| {
                let [er, least] = [er, least_er].map(|percent| language.percent(percent, 1));
                say!(language, "search-worn-short-of-er", er = er, least = least)
            }),
            (!unowned.is_empty() && !report.inventory.is_sample)
                .then(|| say!(language, "search-unowned", names = unowned.join(", "))),
            worn_pieces.map(|count| say!(language, "search-worn-incomplete", count = count)),
            (!off.is_empty()).then(|| say!(language, "search-conditions-off", sets = off.join(", "))),
        ];
        let notes = [
            self.energy_cost().map(|_| self.advice()),
            (report.inventory.is_sample && self.search.pieces.is_empty())
                .then(|| say!(language, "inventory-sample.note")),
            omissions,
        ];
        let warnings =
            of_search.into_iter().flatten().chain(missing_kits).chain(of_builds.into_iter().flatten());
        (
            warnings.collect(),
            notes.into_iter().flatten().chain(assumptions(loadouts.first(), language)).collect(),
        )
    }
}
