//! How to save a tile, and what is wasted.

use critlab_engine::field::Choice;
use critlab_engine::mana::{BonusPart, BonusSource, Combination, Troop};

use super::BreakpointsView;
use crate::mana::names::{bonus_text, parts_text};
use crate::table::row;
use crate::{Cell, Table};

impl BreakpointsView<'_> {
    /// The verdict's last sentence.
    pub(super) fn saving(&self) -> Option<String> {
        let (language, advice, next) = (self.language, &self.report.advice, self.charge.next.as_ref()?);
        let count = self.count(Some(next.tiles));
        let aim = if self.has_several_goals() {
            say!(language, "breakpoints-aim", count = count.as_str(), goal = self.goal())
        } else {
            count.clone()
        };
        let bonus = self.threshold(next);
        Some(match (advice.combinations.is_empty(), self.has_several_goals()) {
            (true, _) => say!(
                language,
                "breakpoints-out-of-reach",
                aim = aim,
                bonus = bonus,
                most = bonus_text(&advice.most, language)
            ),
            (false, true) => say!(language, "breakpoints-saves.goal", aim = aim, bonus = bonus),
            (false, false) => say!(language, self.side_id("breakpoints-saves"), bonus = bonus),
        })
    }

    /// A row for each mix of talent, costume and bard, and a column for each troop.
    pub(super) fn combinations(&self) -> Option<Table> {
        let (language, all, next) =
            (self.language, &self.report.advice.combinations, self.charge.next.as_ref()?);
        let mut mixes: Vec<&[BonusSource]> = all.iter().map(|combination| &combination.uses[..]).collect();
        mixes.dedup();
        let kind = |combination: &Combination| combination.troop.map(|(troop, _)| troop);
        let troops = [None].into_iter().chain(Troop::all().into_iter().map(Some));
        let troops: Vec<Option<Troop>> =
            troops.filter(|&troop| all.iter().any(|it| kind(it) == troop)).collect();
        let cell = |combination: &Combination| Cell {
            text: combination
                .troop
                .map_or_else(|| "✓".to_owned(), |(_, level)| say!(language, "advice-level", level = level)),
            detail: Some(bonus_text(&combination.total, language)),
            current: false,
            is_prose: false,
        };
        let rows = mixes.iter().map(|&mix| {
            let parts = all.iter().find(|it| it.uses == mix).into_iter().flat_map(|it| &it.parts);
            let parts: Vec<BonusPart> = parts.filter(|part| mix.contains(&part.source)).copied().collect();
            let name = if mix.is_empty() {
                say!(language, "advice-nothing-else")
            } else {
                parts_text(&parts, 0.0, language)
            };
            let found = |&troop| all.iter().find(|it| it.uses == mix && kind(it) == troop);
            row(name, troops.iter().map(|troop| found(troop).map_or_else(Cell::none, cell)))
        });
        let names = troops.iter().map(|troop| {
            troop.map_or_else(|| say!(language, "troop-none"), |troop| language.term("troop", troop))
        });
        (!all.is_empty()).then(|| Table {
            title: say!(language, self.side_id("advice-title"), bonus = self.threshold(next)),
            columns: row(say!(language, "advice-with"), names),
            rows: rows.collect(),
        })
    }

    pub(super) fn waste(&self) -> Option<String> {
        let (language, waste) = (self.language, self.report.advice.waste.as_ref()?);
        let first = say!(language, "waste", bonus = language.percent(waste.tenths as f64 / 10.0, 1));
        let without = waste
            .sources
            .iter()
            .map(|source| say!(language, format!("bonus-source-{}.without", source.id())));
        let is_troop_needed = !waste.sources.contains(&BonusSource::Troop);
        let lower = waste
            .troop_level
            .filter(|_| is_troop_needed)
            .map(|level| say!(language, "waste.troop", level = level));
        let ways: Vec<String> = without.chain(lower).collect();
        Some(if ways.is_empty() {
            first
        } else {
            say!(language, "waste.ways", first = first, ways = language.list("list-or", ways))
        })
    }
}
