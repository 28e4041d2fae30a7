mod charts;
mod explanation;
mod policy;
mod verdict;

use critlab_engine::dnd::{Compare, CompareChart, CompareReport, OptionReport, RuleNote};
use critlab_engine::field::Text;

use super::dice_names::telling_dialect;
use super::left_out::{ignored_warning, remarks_on};
use super::names::{option_names, rule_label, rule_note_text, turn_summary};
use super::reading::damage_type;
use super::settings::telling_rulings;
use super::target::target_input;
use crate::table::row;
use crate::view::{ExampleFile, Present};
use crate::{Cell, Language, Lead, Listing, Presentation, Table};

struct CompareView<'a> {
    scenario: &'a Compare,
    report: &'a CompareReport,
    names: Vec<String>,
    language: Language,
}

impl Present for Compare {
    type Extra = ();
    const EXAMPLES: &[ExampleFile] = examples![
        "spell-or-cantrip",
        "cantrip-or-sword",
        "power-attack",
        "two-weapon-rogue",
        "mastery-fighter",
        "fireball",
        "eldritch-blast",
        "eight-attacks",
        "from-scratch"
    ];

    fn present(&self, report: CompareReport, language: Language) -> Presentation {
        let (scenario, report) = (self, &report);
        let view = CompareView { scenario, report, names: option_names(scenario, language), language };
        let is_approximate = report.options.iter().any(|option| option.spread.mean.is_approximate());
        let approximation = is_approximate.then(|| say!(language, "note-approximate"));
        let policies: Vec<String> = view.best_plays().collect();
        let texts = self.options.iter().flat_map(|turn| turn.steps.iter()).map(|step| &step.dice);
        Presentation {
            title: say!(language, "compare-title"),
            listing: (!policies.is_empty())
                .then(|| Listing { heading: say!(language, "spend-best-play"), lines: policies.clone() }),
            notes: view.who_leads().into_iter().chain(policies).chain(approximation).collect(),
            tables: vec![view.standings().transposed()],
            chat_lines: Some(view.chat_lines()),
            explanation: view.explanation(),
            leads: self.to_fight().iter().map(|next| Lead::to(next, "lead-fight", language)).collect(),
            assumptions: say!(language, "compare-assumptions"),
            ..Presentation::new(view.verdict(), view.chart())
        }
        .warned(view.rule_warnings().chain(view.immunity()).chain(remarks_on(
            texts,
            self.dialect,
            language,
            ignored_warning,
        )))
    }

    fn inputs(&self, language: Language) -> Vec<String> {
        let target = target_input(&self.target, "target", language);
        let turns = turn_lines(self, option_names(self, language), language);
        let steps = || self.options.iter().flat_map(|turn| turn.steps.iter());
        let rules = steps().map(|step| &step.rules).chain(self.options.iter().map(|turn| &turn.rules));
        let values = rules.flat_map(|rules| rules.iter().flat_map(|rule| &rule.value));
        let dialect = telling_dialect(steps().map(|step| &step.dice).chain(values), self.dialect, language);
        let rounds = (self.chart == CompareChart::KillByRound)
            .then(|| say!(language, "input-rounds", rounds = self.rounds.get()));
        let rulings = telling_rulings(&self.rulings, self.options.iter(), &self.target, language);
        target.into_iter().chain(turns).chain(rounds).chain(rulings).chain(dialect).collect()
    }

    fn name_parts(&mut self, names: impl Iterator<Item = String>) {
        self.options.iter_mut().zip(names).for_each(|(option, name)| option.name = Text::fitted(&name));
    }
}

/// Each option with all that it has.
fn turn_lines(scenario: &Compare, names: Vec<String>, language: Language) -> Vec<String> {
    let turns = names.into_iter().zip(scenario.options.iter());
    let turns = turns.map(|(name, turn)| match turn_summary(turn, scenario.dialect, language) {
        summary if summary.is_empty() => name,
        summary if summary.starts_with(&name) => summary,
        summary => format!("{name}: {summary}"),
    });
    turns.collect()
}

impl CompareView<'_> {
    fn options(&self) -> impl Iterator<Item = (&String, &OptionReport)> {
        self.names.iter().zip(&self.report.options)
    }

    fn quoted_name(&self, option: usize) -> String {
        say!(self.language, "quoted", text = self.names[option].as_str())
    }

    /// Each option's mean leads its line, which may be cut.
    fn chat_lines(&self) -> Vec<String> {
        let Self { scenario, report, language, .. } = *self;
        let options = turn_lines(scenario, self.names.clone(), language).into_iter().zip(&report.options);
        let options =
            options.map(|(line, it)| format!("{} — {line}", language.number(it.spread.mean.to_f64(), 2)));
        target_input(&scenario.target, "target", language).into_iter().chain(options).collect()
    }

    /// Feats of two editions, or a feat with the wrong weapon, make a turn's numbers those of no real character.
    fn rule_warnings(&self) -> impl Iterator<Item = String> {
        let Self { scenario, language, .. } = *self;
        scenario.options.iter().enumerate().filter_map(move |(option, turn)| {
            let mut notes = scenario.in_play(turn).notes();
            let (rule, note) = notes
                .find(|(_, note)| matches!(note, RuleNote::OtherEdition(_) | RuleNote::WrongWeapon(_)))?;
            let (rule, note) = (rule_label(rule.id(), language), rule_note_text(note, language));
            Some(format!("{}, {rule}. {note}", self.quoted_name(option)))
        })
    }

    /// Unless the verdict already says that nothing gets through.
    fn immunity(&self) -> Option<String> {
        let Self { scenario, report, language, .. } = *self;
        let wasted = |(option, turn)| Some((option, scenario.in_play(turn).wasted_damage()?));
        let (option, kind) = scenario.options.iter().enumerate().find_map(wasted)?;
        let id = if scenario.target.immune.contains(&kind) {
            "compare-immune"
        } else {
            "compare-immune.nonmagical"
        };
        (report.options[report.ranking[0]].spread.mean.to_f64() > 0.0)
            .then(|| say!(language, id, name = self.quoted_name(option), kind = damage_type(kind, language)))
    }

    fn standings(&self) -> Table {
        let Self { scenario, report, language, .. } = *self;
        let rows = report.options.iter().enumerate().map(|(index, option)| {
            let leads = report.leaders.contains(&index);
            let (spread, quantiles) = (&option.spread, option.spread.quantiles);
            let behind = if leads {
                Cell::none()
            } else {
                format!("−{}", language.small_percent(-option.behind, 1)).into()
            };
            let cells = [
                Cell::exact(language.number(spread.mean.to_f64(), 4), &spread.mean).current_if(leads),
                behind,
                format!("{}–\u{2060}{}", quantiles.p10, quantiles.p90).into(),
                language.exact_chance(&option.no_damage).into(),
                language.exact_chance(&option.kill).into(),
                language.chance(option.kill_by_round.last().copied().unwrap_or_default()).into(),
            ];
            row(self.names[index].clone(), cells)
        });
        let rounds = scenario.rounds.get();
        let columns = ["option", "mean", "behind", "typical", "nothing", "kill", "kill-by"];
        Table {
            title: say!(
                language,
                "compare-table",
                ac = scenario.target.ac.get(),
                hp = scenario.target.hp.get()
            ),
            columns: columns
                .map(|column| say!(language, format!("compare-table.{column}"), rounds = rounds))
                .into(),
            rows: rows.collect(),
        }
    }
}
