//! The builds side by side.

use critlab_engine::SortByNumber;
use critlab_engine::genshin::{BuildReport, Fit, Stat};

use super::BuildsView;
use crate::table::row;
use crate::{Axis, Bar, Cell, Chart, Language, Presentation, Table, Tone, Unit};

/// A lead under this many percent rounds to nothing.
const LEVEL: f64 = 0.05;

impl BuildsView<'_> {
    pub(super) fn comparison(&self) -> Presentation {
        let language = self.language;
        let bars = self.report.builds.iter().zip(&self.names).enumerate().map(|(place, (build, name))| Bar {
            name: name.clone(),
            remark: build
                .lead
                .filter(|&lead| lead <= -LEVEL)
                .map(|lead| language.signed_percent(lead, 1))
                .unwrap_or_default(),
            tone: Tone::Rival(place),
            value: build.fit.value,
        });
        let x = Axis::new(say!(language, "axis-build"), Unit::Whole);
        let chart = Chart::of_bars(x, say!(language, "axis-average-damage"), bars);
        Presentation {
            tables: vec![self.damage_table(), self.stats_table()],
            ..Presentation::new(self.about_character(self.verdict(), &self.names.concat()), chart)
        }
    }

    fn have_different_hits(&self) -> bool {
        let aim = |build: &BuildReport| -> Vec<_> {
            let attacks = build
                .hits
                .iter()
                .map(|hit| &hit.attack)
                .filter(|attack| attack.hit.is_none_or(|hit| hit.constellation == 0));
            attacks.map(|attack| (attack.hit, attack.count)).collect()
        };
        self.report.builds.windows(2).any(|pair| aim(&pair[0]) != aim(&pair[1]))
    }

    fn verdict(&self) -> String {
        let (language, builds) = (self.language, &self.report.builds);
        let mut order: Vec<usize> = (0..builds.len()).collect();
        order.sort_by_number(|&place| -builds[place].fit.value);
        let (best, name) = (&builds[order[0]], self.names[order[0]].as_str());
        let damage = language.damage(best.fit.value);
        let Some(rival) = order.get(1).map(|&place| self.names[place].as_str()) else {
            return say!(language, "builds-verdict-one", name = name, damage = damage);
        };
        match best.lead {
            // A percentage would say that one build is better, when only its hits are more.
            _ if self.have_different_hits() => {
                let other = language.damage(builds[order[1]].fit.value);
                say!(
                    language,
                    "builds-verdict.unlike",
                    name = name,
                    damage = damage,
                    rival = rival,
                    other = other
                )
            }
            Some(lead) if lead >= LEVEL => {
                say!(
                    language,
                    "builds-verdict",
                    name = name,
                    damage = damage,
                    lead = language.percent(lead, 1),
                    rival = rival
                )
            }
            None if best.fit.value > 0.0 => {
                say!(language, "builds-verdict-alone", name = name, damage = damage)
            }
            _ => say!(language, "builds-verdict-level", name = name, damage = damage, rival = rival),
        }
    }

    fn table(
        &self,
        title: &str,
        columns: Vec<String>,
        cells: impl Fn(usize, &BuildReport) -> Vec<Cell>,
    ) -> Table {
        let rows = self
            .report
            .builds
            .iter()
            .zip(&self.names)
            .enumerate()
            .map(|(place, (build, name))| row(name.clone(), cells(place, build)));
        Table {
            title: say!(self.language, title),
            columns: row(say!(self.language, "axis-build"), columns),
            rows: rows.collect(),
        }
    }

    fn damage_table(&self) -> Table {
        let language = self.language;
        let columns = ["damage-average", "damage-non-crit", "damage-crit", "damage-gain", "builds-mains"];
        self.table("builds-damage-table", columns.map(|id| say!(language, id)).into(), |_, build| {
            let damages = [build.fit.value, build.non_crit, build.crit].map(|value| language.damage(value));
            let rest = [language.change(build.gain), language.mains(build.fit.mains())];
            damages.into_iter().chain(rest).map(Cell::from).collect()
        })
    }

    /// ER and the totals that some build's damage reads, with the rolls behind each.
    fn stats_table(&self) -> Table {
        let language = self.language;
        let is_shown = |stat: &Stat| {
            self.report.builds.iter().any(|build| build.reads.contains(stat)) || *stat == Stat::Er
        };
        let stats: Vec<Stat> = Stat::totals().filter(is_shown).collect();
        self.table(
            "builds-stats-table",
            stats.iter().map(|&stat| language.short_stat(stat)).collect(),
            |place, build| {
                let cell = |&stat: &Stat| Cell {
                    detail: rolls(&build.fit, stat, language),
                    ..language.stat_value(stat, build.totals.shown(stat, &self.scenario.builds[place])).into()
                };
                stats.iter().map(cell).collect()
            },
        )
    }
}

/// The rolls that go into a total: in percent, and then flat.
fn rolls(fit: &Fit, total: Stat, language: Language) -> Option<String> {
    let counts: Vec<i32> = Stat::SUBSTATS
        .into_iter()
        .rev()
        .filter(|stat| stat.total() == total)
        .map(|stat| fit.rolls[stat])
        .collect();
    match counts[..] {
        [rolls] | [rolls, 0] if rolls > 0 => Some(say!(language, "substat-rolls", rolls = rolls)),
        [rolls, flat] if flat > 0 => Some(say!(language, "substat-rolls.flat", rolls = rolls, flat = flat)),
        _ => None,
    }
}
