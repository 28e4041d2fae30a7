mod settings;

use critlab_engine::SortByNumber;
use critlab_engine::dnd::{Character, Levels, LevelsReport};
use critlab_engine::field::{Choice, Text};
use critlab_engine::view::ViewScenario;
use serde::{Deserialize, Serialize};
pub use settings::{
    build_names, build_summary, day_summary, pick_name, rare_settings, score_text, stage_summary,
};

use super::charts::lead_bands;
use crate::summary::once_each;
use crate::table::row;
use crate::view::{ExampleFile, Present};
use crate::{Axis, Block, Cell, Chart, Language, Lead, Presentation, Series, Shape, Table, Tone, Unit};

/// What a phone shows whole. Who leads where goes among the notes if it would make the verdict longer.
const LONGEST_VERDICT: usize = 140;

const MOST_LABELS: usize = 2;

/// How a build's number at the chosen level comes about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BuildDay {
    pub name: String,
    /// What each fight deals, and its link.
    pub fights: Vec<(String, String)>,
    pub sum: String,
}

struct LevelsView<'a> {
    levels: &'a Levels,
    report: &'a LevelsReport,
    names: Vec<String>,
    language: Language,
}

impl Present for Levels {
    type Extra = Vec<BuildDay>;
    const EXAMPLES: &[ExampleFile] =
        examples!["feat-or-increase", "six-classes", "warlock-baseline", "champion-2014"];

    fn present(&self, report: LevelsReport, language: Language) -> Presentation {
        let view = LevelsView { levels: self, report: &report, names: build_names(self, language), language };
        let mut leaders = view.who_leads();
        let at_level = view.verdict();
        let in_verdict =
            leaders.take_if(|it| it.chars().count() + at_level.chars().count() <= LONGEST_VERDICT);
        let verdict = [at_level].into_iter().chain(in_verdict).collect::<Vec<_>>().join(" ");
        let standings = view.standings();
        Presentation {
            title: say!(language, "levels-title"),
            notes: leaders.into_iter().chain(view.counted()).chain(view.thrift()).collect(),
            chat_lines: Some([standings.title.clone()].into_iter().chain(standings.first_values()).collect()),
            tables: vec![standings],
            leads: view.to_fight().into_iter().collect(),
            explanation: ["levels-explain", "levels-explain.day", "levels-explain.baseline"]
                .map(|id| Block::Text(say!(language, id)))
                .into(),
            assumptions: say!(language, "levels-assumptions"),
            ..Presentation::new(verdict, view.chart())
        }
        .warned(view.capped_increase().into_iter().chain(view.idle_feat()))
    }

    fn inputs(&self, language: Language) -> Vec<String> {
        let builds = build_names(self, language).into_iter().zip(self.builds.iter());
        let builds = builds.map(|(name, build)| format!("{name}: {}", build_summary(build, language)));
        let target = format!("{}: {}", say!(language, "target"), stage_summary(self, language));
        builds
            .chain([
                target,
                day_summary(self, language),
                say!(language, "levels-pick", level = self.level.get()),
            ])
            .collect()
    }

    fn extra(&self, report: &LevelsReport, language: Language) -> Vec<BuildDay> {
        let (level, rounds) = (self.level.get(), self.day.fights.get() * self.day.rounds.get());
        let days = build_names(self, language).into_iter().zip(&report.builds).map(|(name, course)| {
            let fights = course.fights.iter().enumerate().map(|(nth, it)| {
                let (mut fight, mean) = (it.fight.clone(), language.number(it.mean, 2));
                let full = say!(
                    language,
                    "levels-fight.name",
                    name = name.as_str(),
                    level = level,
                    number = nth + 1,
                    count = course.fights.len()
                );
                let whole = Some(Text::fitted(&full)).filter(|fitted| fitted.as_str() == full);
                fight.options[0].name = whole.unwrap_or_else(|| Text::fitted(&name));
                (say!(language, "levels-fight", number = nth + 1, mean = mean), fight.link())
            });
            let total = language.number(course.fights.iter().map(|it| it.mean).sum(), 2);
            let sum = say!(
                language,
                "levels-fight.sum",
                total = total,
                rounds = rounds,
                mean = language.number(course.by_level[level as usize - 1], 2)
            );
            BuildDay { fights: fights.collect(), sum, name }
        });
        days.collect()
    }
}

impl LevelsView<'_> {
    fn quoted_name(&self, build: usize) -> String {
        say!(self.language, "quoted", text = self.names[build].as_str())
    }

    fn at_level(&self, by_level: &[f64]) -> f64 {
        by_level[self.levels.level.get() as usize - 1]
    }

    fn mean(&self, build: usize) -> f64 {
        self.at_level(&self.report.builds[build].by_level)
    }

    fn share_of_baseline(&self, build: usize) -> String {
        self.language.percent(100.0 * self.mean(build) / self.at_level(&self.report.baseline), 0)
    }

    fn verdict(&self) -> String {
        let (language, mut order) = (self.language, Vec::from_iter(0..self.names.len()));
        order.sort_by_number(|&build| -self.mean(build));
        let (best, rival, shown) =
            (order[0], order.get(1).copied(), |build| language.number(self.mean(build), 2));
        let id = match rival {
            Some(rival) if shown(rival) == shown(best) => "levels-verdict.tie",
            Some(rival) if self.mean(rival) > 0.0 => "levels-verdict",
            _ => "levels-verdict.alone",
        };
        let rival = rival.filter(|&rival| self.mean(rival) > 0.0);
        let margin = rival.map_or(0.0, |rival| 100.0 * (self.mean(best) / self.mean(rival) - 1.0));
        say!(
            language,
            id,
            level = self.levels.level.get(),
            name = self.quoted_name(best),
            rival = self.quoted_name(*order.get(1).unwrap_or(&best)),
            mean = shown(best),
            margin = language.small_percent(margin, 1),
            share = self.share_of_baseline(best),
        )
    }

    fn chart(&self) -> Chart {
        let Self { levels, report, language, .. } = *self;
        let builds = self.names.iter().zip(&report.builds).enumerate();
        let series = builds.map(|(place, (name, course))| {
            Series::new(name.clone(), Tone::Rival(place), Shape::Line, course.by_level.clone())
        });
        let baseline = Series::new(
            say!(language, "levels-baseline"),
            Tone::Reference(0),
            Shape::Line,
            report.baseline.clone(),
        );
        let (x, y) = (
            Axis::new(say!(language, "levels-level"), Unit::Whole),
            Axis::reaching_zero(say!(language, "levels-table.mean"), Unit::Number),
        );
        let (xs, bands) = (
            (1..=report.baseline.len()).map(|level| level as f64).collect(),
            lead_bands(&report.leads, self.names.len()),
        );
        let key = (!bands.is_empty()).then(|| say!(language, "levels-leads.key"));
        let chart = Chart { bands, key, ..Chart::new(x, y, xs, series.chain([baseline]).collect()) };
        let mut chart = chart.marked_at(levels.level.get().into());
        // The baseline's dot would cover that of a warlock.
        chart.markers.retain(|marker| marker.tone != Tone::Reference(0));
        // The highest come first, and only they are labelled: the verdict is about them, and the table has the rest.
        chart.markers.sort_by_number(|marker| -marker.y);
        let mut chart = chart.labelled(language);
        chart.markers.iter_mut().skip(MOST_LABELS).for_each(|marker| marker.label = None);
        chart
    }

    fn who_leads(&self) -> Option<String> {
        let (language, last) = (self.language, self.report.baseline.len() as i32);
        let phrases = (0..self.names.len()).filter_map(|build| {
            let led = self.report.leads.iter().filter(|lead| lead.options == [build]);
            let ranges = led.map(|lead| match (lead.from.unwrap_or(1), lead.to.unwrap_or(last)) {
                (from, to) if from == to => from.to_string(),
                (from, to) => format!("{from}–\u{2060}{to}"),
            });
            let ranges: Vec<String> = ranges.collect();
            (!ranges.is_empty()).then(|| format!("{} {}", self.quoted_name(build), ranges.join(", ")))
        });
        let phrases: Vec<String> = phrases.collect();
        (self.names.len() > 1 && !phrases.is_empty())
            .then(|| say!(language, "levels-leads", leads = phrases.join("; ")))
    }

    /// What is counted of each class, once.
    fn counted(&self) -> Vec<String> {
        let builds = self.levels.builds.iter();
        let classes = once_each(builds.flat_map(|build| [build.class].into_iter().chain(build.second.class)));
        let part = |id: &str, part: &str| say!(self.language, format!("levels-class-{id}.{part}"));
        classes
            .into_iter()
            .map(|class| format!("{}. {}", part(class.id(), "full"), part(class.id(), "counts")))
            .collect()
    }

    fn thrift(&self) -> Option<String> {
        let place = self.levels.builds.iter().position(|build| !build.spends)?;
        Some(say!(self.language, "levels-spends.note", name = self.quoted_name(place)))
    }

    fn to_fight(&self) -> Option<Lead> {
        let mut fight = self.report.first_fight()?;
        fight.name_parts(self.names.iter().cloned());
        Some(Lead::to(&fight, "lead-fight.of-builds", self.language))
    }

    fn capped_increase(&self) -> Option<String> {
        self.levels.builds.iter().enumerate().find_map(|(place, build)| {
            let (level, ability) = build.capped_increase()?;
            let (name, ability) = (self.quoted_name(place), self.language.term("ability", ability));
            Some(say!(self.language, "levels-capped", name = name, level = level, ability = ability))
        })
    }

    fn idle_feat(&self) -> Option<String> {
        self.levels.builds.iter().enumerate().find_map(|(place, build)| {
            let (character, feats) =
                (Character::new(build, 20), || build.picks.iter().filter_map(|pick| pick.feat));
            let repeated = feats()
                .find(|&feat| feats().filter(|&other| other == feat).count() > 1)
                .map(|feat| (feat, "levels-idle.twice"));
            let (feat, id) = repeated
                .or_else(|| Some((feats().find(|&feat| !character.gains_from(feat))?, "levels-idle")))?;
            Some(say!(
                self.language,
                id,
                name = self.quoted_name(place),
                feat = self.language.term("feat", feat)
            ))
        })
    }

    fn standings(&self) -> Table {
        let Self { levels, language, .. } = *self;
        let (level, best) =
            (levels.level.get(), (0..self.names.len()).map(|build| self.mean(build)).fold(0.0, f64::max));
        let rows = levels.builds.iter().enumerate().map(|(place, build)| {
            let character = Character::new(build, level);
            let score = score_text(&character, character.ability, language);
            let mean = Cell::from(language.number(self.mean(place), 2))
                .current_if(self.mean(place) == best && self.names.len() > 1);
            row(self.names[place].clone(), [mean, self.share_of_baseline(place).into(), score.into()])
        });
        let ac = levels.target.target(level).ac.get();
        Table {
            title: say!(language, "levels-table", level = level, ac = ac),
            columns: ["build", "mean", "share", "score"]
                .map(|column| say!(language, format!("levels-table.{column}")))
                .into(),
            rows: rows.collect(),
        }
    }
}
