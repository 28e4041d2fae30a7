//! The Inventory view.

mod outfits;
mod remarks;

use critlab_engine::field::Choice;
use critlab_engine::genshin::{
    Build, Giver, Loadout, Relaxation, Restriction, Search, SearchChart, SearchReport, SetRule, Slot, Stat,
    Unproven,
};
pub use outfits::{OutfitCard, PieceCard, piece_card};
pub use remarks::{remark_text, summary_text};

use super::builds::described;
use super::effects::{caveats, push_new};
use crate::view::{ExampleFile, Present};
use crate::{Axis, Bar, Block, Chart, Language, Marker, Presentation, Series, Shape, Tone, Unit};

struct SearchView<'a> {
    search: &'a Search,
    report: &'a SearchReport,
    language: Language,
}

impl Present for Search {
    type Extra = Vec<OutfitCard>;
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
        let verdict =
            [Some(view.verdict()), has_curve.then(|| view.energy_cost()).flatten(), view.unfinished()];
        let method = if view.may_have_missed_builds() { "search-explain.unproven" } else { "search-explain" };
        let effort = say!(
            language,
            "search-explain.effort",
            candidates = language.number(report.candidates, 0),
            evaluations = language.number(report.evaluations as f64, 0),
        );
        Presentation {
            title: say!(language, "search-title"),
            inputs: view.inputs(),
            listing: view.best_pieces(),
            notes: view.notes(),
            explanation: [say!(language, method), effort].map(Block::Text).into(),
            assumptions: format!(
                "{} {}",
                say!(language, "search-assumptions"),
                say!(language, "builds-assumptions")
            ),
            ..Presentation::new(verdict.into_iter().flatten().collect::<Vec<_>>().join(" "), chart)
        }
    }

    fn extra(&self, report: &SearchReport, language: Language) -> Vec<OutfitCard> {
        SearchView { search: self, report, language }.cards()
    }
}

impl SearchView<'_> {
    fn inputs(&self) -> Vec<String> {
        let Self { search, report, language } = *self;

        let facts = Loadout::of(&search.build)
            .map(|loadout| described(&loadout, !search.weapons, language))
            .unwrap_or_default();
        let min_er =
            (search.build.min_er.to_f64() > 100.0).then(|| (Stat::Er, "≥", search.build.min_er.to_f64()));
        let limits = search.limits.iter().flat_map(|limit| {
            [("≥", limit.min), ("≤", limit.max)]
                .into_iter()
                .filter_map(|(sign, value)| Some((limit.stat, sign, value?.to_f64())))
        });
        let limits = min_er.into_iter().chain(limits);
        let limits = limits.map(|(stat, sign, value)| {
            format!("{} {sign} {}", language.short_stat(stat), language.stat_value(stat, value))
        });
        let rule = (search.sets != SetRule::Any)
            .then(|| say!(language, format!("search-sets-{}.fact", search.sets.id())));
        facts
            .into_iter()
            .chain(limits)
            .chain(rule)
            .chain([summary_text(&report.inventory, language)])
            .collect()
    }

    fn verdict(&self) -> String {
        let language = self.language;
        let Some(best) = self.report.builds.first() else { return self.nothing_fits() };
        let (damage, sets) = (language.damage(best.value), self.gear(best));
        match best.gain {
            _ if self.may_have_missed_builds() => {
                say!(language, "search-verdict.unproven", damage = damage, sets = sets)
            }
            None => say!(language, "search-verdict", damage = damage, sets = sets),
            Some(gain) if gain.abs() < 1e-7 => {
                say!(language, "search-verdict.worn", damage = damage, sets = sets)
            }
            Some(gain) => {
                let id = if gain > 0.0 { "search-verdict.more" } else { "search-verdict.less" };
                say!(language, id, damage = damage, sets = sets, gain = language.small_percent(gain.abs(), 1))
            }
        }
    }

    fn may_have_missed_builds(&self) -> bool {
        matches!(
            self.report.unproven,
            Some(Unproven::Maximums(_) | Unproven::Weapons(_) | Unproven::Pieces(_))
        )
    }

    /// Why the search ran out of time, and what would help.
    fn unfinished(&self) -> Option<String> {
        let language = self.language;
        Some(match self.report.unproven.as_ref()? {
            Unproven::Maximums(totals) => {
                let stats = totals.iter().map(|&total| language.short_stat(total)).collect();
                say!(language, "search-unfinished.maximums", stats = language.list("list-and", stats))
            }
            Unproven::Weapons(count) => say!(language, "search-unfinished.weapons", count = *count),
            Unproven::Pieces(count) => say!(language, "search-unfinished.pieces", count = *count),
            Unproven::EnergyChart => match self.report.by_er.last() {
                Some(&(er, _)) => say!(language, "search-unfinished.chart", er = language.percent(er, 0)),
                None => say!(language, "search-unfinished"),
            },
            Unproven::Relaxations => return None,
        })
    }

    fn nothing_fits(&self) -> String {
        let (language, relax) = (self.language, &self.report.relax);
        let ways: Vec<String> = relax.iter().map(|relaxation| self.relaxation(relaxation)).collect();
        match relax.first() {
            _ if self.may_have_missed_builds() => say!(language, "search-nothing-fits.unproven"),
            Some(Relaxation { restriction: Restriction::EmptySlot(_), .. }) => {
                say!(language, "search-nothing-fits.empty", slots = language.list("list-and", ways))
            }
            Some(first) if first.suffices => {
                say!(language, "search-nothing-fits", ways = language.list("list-or", ways))
            }
            _ if self.report.unproven == Some(Unproven::Relaxations) => {
                say!(language, "search-nothing-fits.some", ways = ways.join("; "))
            }
            _ => say!(language, "search-nothing-fits.several", ways = ways.join("; ")),
        }
    }

    fn relaxation(&self, relaxation: &Relaxation) -> String {
        let language = self.language;
        let id = match relaxation.restriction {
            Restriction::EmptySlot(slot) => return language.term("slot", slot).to_lowercase(),
            Restriction::Minimum(stat) => {
                let name = language.short_stat(stat);
                return match relaxation.reachable {
                    // Rounded down, so that typing it in works.
                    Some(most) => {
                        let scale = if stat.is_percent() { 10.0 } else { 1.0 };
                        let most = language.stat_value(stat, (most * scale + 1e-7).floor() / scale);
                        say!(language, "relax-minimum.to", stat = name, most = most)
                    }
                    None => say!(language, "relax-minimum", stat = name),
                };
            }
            Restriction::Maximum(stat) => {
                return say!(language, "relax-maximum", stat = language.short_stat(stat));
            }
            Restriction::Mains(slot) => return language.term("relax", slot),
            Restriction::Sets => "relax-sets",
            Restriction::Locked => "relax-locked",
            Restriction::Excluded => "relax-excluded",
            Restriction::Others => "relax-others",
            Restriction::Weapons => "relax-weapons",
        };
        say!(language, id)
    }

    fn builds_chart(&self) -> Chart {
        let Self { report, language, .. } = *self;
        let found = (1..).zip(&report.builds).map(|(rank, outfit)| Bar {
            name: format!("{rank}. {}", self.gear(outfit)),
            remark: outfit.gain.map(|gain| language.signed_percent(gain, 1)).unwrap_or_default(),
            tone: Tone::Accent,
            value: outfit.value,
        });
        let worn = report.worn.iter().map(|worn| Bar {
            name: format!("{}: {}", say!(language, "search-worn"), self.gear(worn)),
            remark: String::new(),
            tone: Tone::Reference(0),
            value: worn.value,
        });
        let x = Axis::new(say!(language, "axis-build"), Unit::Whole);
        Chart::of_bars(x, say!(language, "axis-average-damage"), worn.chain(found))
    }

    fn energy_chart(&self) -> Chart {
        let Self { search, report, language } = *self;
        let best = Series::new(
            say!(language, "search-best-damage"),
            Tone::Accent,
            Shape::Line,
            report.by_er.iter().map(|point| point.1),
        );
        let worn = report.worn.iter().map(|worn| {
            Series::new(
                say!(language, "search-worn"),
                Tone::Reference(0),
                Shape::Line,
                report.by_er.iter().map(|_| worn.value),
            )
        });
        let mut chart = Chart::new(
            Axis::new(say!(language, "axis-required-er"), Unit::Percent),
            Axis::new(say!(language, "axis-average-damage"), Unit::Whole),
            report.by_er.iter().map(|point| point.0).collect(),
            [best].into_iter().chain(worn).collect(),
        );
        let required = search.least_er();
        if let Some(best) = report.builds.first().filter(|_| chart.shows(required)) {
            let label = Some(language.damage(best.value));
            chart.markers.push(Marker {
                x: required,
                y: best.value,
                tone: Tone::Accent,
                filled: true,
                label,
            });
            chart.cursor = Some(required);
        }
        chart
    }

    fn energy_cost(&self) -> Option<String> {
        let (language, cost) = (self.language, self.report.energy.as_ref()?);
        let free = say!(language, "search-energy", er = language.percent(cost.free_up_to, 0));
        Some(match cost.loss.filter(|&loss| loss > 1e-7) {
            Some(loss) => {
                say!(language, "search-energy.cost", free = free, loss = language.small_percent(loss, 1))
            }
            None => format!("{free}."),
        })
    }

    fn notes(&self) -> Vec<String> {
        let Self { report, language, .. } = *self;
        let builds: Vec<&Build> = report.builds.iter().map(|outfit| &outfit.build).collect();
        let loadouts: Vec<Loadout> = builds.iter().filter_map(|build| Loadout::of(build).ok()).collect();
        let mut off = Vec::new();
        for (loadout, &(set, pieces)) in
            loadouts.iter().flat_map(|it| it.sets.iter().map(move |set| (it, set)))
        {
            let giver = Giver::set(set, pieces);
            if loadout.conditions(giver).any(|condition| loadout.state(giver, condition) == 0) {
                push_new(&mut off, language.name(&set.name));
            }
        }
        let notes = [
            report.inventory.is_sample.then(|| say!(language, "inventory-sample.note")),
            report
                .worn
                .as_ref()
                .filter(|worn| worn.artifacts.len() < Slot::ALL.len())
                .map(|worn| say!(language, "search-worn-incomplete", count = worn.artifacts.len())),
            (report.missing > 0).then(|| say!(language, "search-missing", count = report.missing)),
            (!off.is_empty()).then(|| say!(language, "search-conditions-off", sets = off.join(", "))),
        ];
        notes.into_iter().flatten().chain(caveats(&loadouts, language)).collect()
    }
}
