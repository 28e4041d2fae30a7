//! How to save a tile, and what is wasted.

use critlab_engine::field::Choice;
use critlab_engine::mana::{BonusPart, BonusSource, Combination, SmallestStep, Troop};

use super::BreakpointsView;
use crate::mana::names::{bonus_text, parts_text};
use crate::summary::capitalised;
use crate::table::row;
use crate::{Cell, Table};

impl BreakpointsView<'_> {
    /// The verdict's last sentence.
    pub(super) fn saving(&self) -> Option<String> {
        let (language, advice, next) = (self.language, &self.report.advice, self.charge.next.as_ref()?);
        let count = self.count.one(Some(next.tiles));
        let aim = if self.has_several_goals() {
            say!(language, "breakpoints-aim", count = count.as_str(), goal = self.goal())
        } else {
            count.clone()
        };
        let bonus = self.threshold(next);
        let Some(step) = &advice.step else {
            let most = bonus_text(&advice.most, language);
            return Some(say!(language, "breakpoints-out-of-reach", aim = aim, bonus = bonus, most = most));
        };
        Some(match &self.changes(step)[..] {
            [change] => {
                let id = if self.has_several_goals() { "breakpoints-step.goal" } else { "breakpoints-step" };
                say!(language, id, aim = aim, bonus = bonus, step = capitalised(change))
            }
            _ => say!(language, "breakpoints-step.none", aim = aim, bonus = bonus),
        })
    }

    /// Where it takes more than one change, which would be too much for the verdict.
    pub(super) fn several_changes(&self) -> Option<String> {
        let changes =
            Some(self.changes(self.report.advice.step.as_ref()?)).filter(|changes| changes.len() > 1)?;
        Some(say!(self.language, "breakpoints-step.several", steps = self.language.list("list-and", changes)))
    }

    fn changes(&self, step: &SmallestStep) -> Vec<String> {
        let language = self.language;
        let troop = step.troop.map(|(troop, level)| match self.scenario.hero.troop == Some(troop) {
            true => say!(language, "step-troop.own", level = level),
            false => say!(language, format!("step-troop.{}", troop.id()), level = level),
        });
        let adds = step.adds.iter().map(|part| {
            say!(
                language,
                format!("step-{}", part.source.id()),
                bonus = language.signed_percent(part.bonus.into(), 0)
            )
        });
        troop.into_iter().chain(adds).collect()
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
            title: say!(language, self.count.id("advice-title"), bonus = self.threshold(next)),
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
