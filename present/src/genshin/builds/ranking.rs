//! Weapons and main stats, best first.

use critlab_engine::genshin::{Catalog, Ranked, RankedWeapons, Stat, SubstatMode};

use super::BuildsView;
use crate::genshin::effects::omissions_text;
use crate::table::row;
use crate::{Axis, Bar, Cell, Chart, Presentation, Table, Tone, Unit};

/// The chart's own table and its CSV file have all the rows.
const ROWS_SHOWN: usize = 50;

impl BuildsView<'_> {
    pub(super) fn ranking(&self) -> Presentation {
        let language = self.language;
        let (rows, unfit) =
            self.report.ranking.as_ref().map_or((&[][..], 0), |ranking| (&ranking.rows, ranking.unfit));
        let is_listed = self.scenario.weapons == RankedWeapons::Listed;
        let bars = rows.iter().enumerate().map(|(place, ranked)| Bar {
            name: self.choice(ranked),
            remark: if place == 0 { String::new() } else { language.change(ranked.behind) },
            tone: if is_listed { Tone::Rival(ranked.build) } else { Tone::Accent },
            value: ranked.fit.value,
        });
        let x = Axis::new(say!(language, "ranking-choice"), Unit::Whole);
        let chart = Chart::of_bars(x, say!(language, "axis-average-damage"), bars);
        let verdict = rows.first().map_or_else(
            || say!(language, "ranking-nothing"),
            |best| {
                let (holder, mains) = (self.holder(best), language.mains(best.fit.mains()));
                let damage = language.damage(best.fit.value);
                let verdict = say!(
                    language,
                    "ranking-verdict",
                    holder = holder.as_str(),
                    mains = mains,
                    damage = damage
                );
                self.about_character(verdict, &holder)
            },
        );
        let verdict = if self.scenario.builds.iter().all(|build| build.typed) {
            say!(language, "ranking-typed")
        } else {
            verdict
        };
        let notes = (unfit > 0).then(|| say!(language, "ranking-unfit", count = unfit));
        let key = Some(say!(language, "ranking-key"));
        Presentation {
            notes: notes.into_iter().collect(),
            tables: (!rows.is_empty()).then(|| self.ranking_table(rows)).into_iter().collect(),
            ..Presentation::new(verdict, Chart { key, ..chart })
        }
    }

    fn holder(&self, ranked: &Ranked) -> String {
        let weapon = Catalog::get().and_then(|catalog| catalog.weapon(&ranked.weapon).ok());
        match weapon.filter(|_| self.scenario.weapons == RankedWeapons::All) {
            Some(weapon) => self.language.weapon_name(weapon, ranked.refinement),

            None => self.open_names[ranked.build].clone(),
        }
    }

    fn choice(&self, ranked: &Ranked) -> String {
        format!("{}: {}", self.holder(ranked), self.language.mains(ranked.fit.mains()))
    }

    fn ranking_table(&self, rows: &[Ranked]) -> Table {
        let language = self.language;
        let lines = rows.iter().take(ROWS_SHOWN).map(|ranked| {
            let mains = Cell { detail: self.free_rolls(ranked), ..language.mains(ranked.fit.mains()).into() };
            let numbers = [
                language.damage(ranked.fit.value),
                language.change(ranked.behind),
                language.change(ranked.gain),
            ];
            let mut cells = row(self.holder(ranked), [mains].into_iter().chain(numbers.map(Cell::from)));
            let weapon = Catalog::get().and_then(|catalog| catalog.weapon(&ranked.weapon).ok());
            let omitted = weapon.and_then(|weapon| omissions_text(&weapon.passive, language));
            cells[0].detail = omitted
                .filter(|_| self.scenario.weapons == RankedWeapons::All)
                .map(|list| say!(language, "ranking-omits", list = list));
            cells
        });
        let columns = ["build-weapon", "builds-mains", "damage-average", "ranking-behind", "damage-gain"];
        Table {
            title: say!(language, "ranking-table", shown = rows.len().min(ROWS_SHOWN), count = rows.len()),
            columns: columns.map(|id| say!(language, id)).into(),
            rows: lines.collect(),
        }
    }

    /// Where the budget's free rolls went.
    fn free_rolls(&self, ranked: &Ranked) -> Option<String> {
        let build = &self.scenario.builds[ranked.build];
        let free =
            Stat::SUBSTATS.into_iter().map(|stat| (stat, ranked.fit.rolls[stat] - build.budget.each.get()));
        let placed = free
            .filter(|&(_, rolls)| rolls > 0)
            .map(|(stat, rolls)| format!("{}\u{a0}{rolls}", self.language.short_stat(stat)));
        (build.substats == SubstatMode::Budget && !build.typed).then(|| placed.collect::<Vec<_>>().join(", "))
    }
}
