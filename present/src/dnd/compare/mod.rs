mod charts;
mod explanation;
mod policy;
mod verdict;

use critlab_engine::dnd::{Compare, CompareReport, DamageTypes, Nonmagical, OptionReport, StepKind};
use critlab_engine::field::{Choice, Text};

use super::names::{damage_type, option_names, turn_summary};
use crate::table::row;
use crate::view::{ExampleFile, Present};
use crate::{Cell, Language, Presentation, Table};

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
        let turns = view.names.iter().zip(scenario.options.iter()).filter(|(_, turn)| !turn.steps.is_empty());
        let turns = turns.map(|(name, turn)| match turn.name.as_str().trim() {
            "" => turn_summary(turn, language),
            _ => format!("{name}: {}", turn_summary(turn, language)),
        });
        let is_approximate = report.options.iter().any(|option| option.spread.mean.is_approximate());
        let approximation = is_approximate.then(|| say!(language, "note-approximate"));
        Presentation {
            title: say!(language, "compare-title"),
            inputs: [view.target()].into_iter().chain(turns).collect(),
            notes: view.who_leads().into_iter().chain(view.best_plays()).chain(approximation).collect(),
            tables: vec![view.standings().transposed()],
            explanation: view.explanation(),
            assumptions: say!(language, "compare-assumptions"),
            ..Presentation::new(view.verdict(), view.chart())
        }
    }

    fn name_parts(&mut self, names: impl Iterator<Item = String>) {
        self.options.iter_mut().zip(names).for_each(|(option, name)| option.name = Text::fitted(&name));
    }
}

impl CompareView<'_> {
    fn options(&self) -> impl Iterator<Item = (&String, &OptionReport)> {
        self.names.iter().zip(&self.report.options)
    }

    fn quoted_name(&self, option: usize) -> String {
        say!(self.language, "quoted", text = self.names[option].as_str())
    }

    fn target(&self) -> String {
        let (target, language) = (&self.scenario.target, self.language);
        let name = match target.name.as_str().trim() {
            "" => say!(language, "target"),
            name => name.to_owned(),
        };
        let steps = self.scenario.options.iter().flat_map(|turn| turn.steps.iter());
        let mut abilities: Vec<_> =
            steps.filter(|step| step.kind == StepKind::Save).map(|step| step.ability).collect();
        abilities.sort();
        abilities.dedup();
        let saves = abilities.into_iter().map(|ability| {
            let bonus = language.signed(target.saves.of(ability).get().into(), 0);
            format!("{} {bonus}", say!(language, format!("ability-{}.short", ability.id())))
        });
        let defence = |id: &str, kinds: &DamageTypes| {
            let kinds: Vec<String> = kinds.iter().map(|&kind| damage_type(kind, language)).collect();
            (!kinds.is_empty())
                .then(|| format!("{} ({})", say!(language, id).to_lowercase(), kinds.join(", ")))
        };
        let defences = [
            defence("target-resistant", &target.resistant),
            defence("target-immune", &target.immune),
            defence("target-vulnerable", &target.vulnerable),
            (target.nonmagical != Nonmagical::Normal)
                .then(|| say!(language, format!("nonmagical-{}.summary", target.nonmagical.id()))),
        ];
        let traits = target.traits.iter().map(|one| language.term("trait", *one).to_lowercase());
        let numbers = [
            say!(language, "input-ac", ac = target.ac.get()),
            say!(language, "input-hp", hp = target.hp.get()),
        ];
        let parts: Vec<String> =
            numbers.into_iter().chain(saves).chain(defences.into_iter().flatten()).chain(traits).collect();
        format!("{name}: {}", parts.join(", "))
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
