mod charts;
mod plan;
mod settings;
mod verdict;

use critlab_engine::dnd::{Fight, FightChart, FightOutcome, FightReport, Side};
use critlab_engine::field::{Choice, Text};
pub use settings::{fight_option_names, fight_option_summary};

use super::left_out::{ignored_warning, remarks_on};
use super::names::arm_name;
use crate::table::row;
use crate::view::{ExampleFile, Present};
use crate::{Block, Cell, Language, Lead, Listing, Presentation, Table};

/// A gain that is smaller is rounding.
const NO_GAIN: f64 = 1e-9;

struct FightView<'a> {
    fight: &'a Fight,
    report: &'a FightReport,
    names: Vec<String>,
    language: Language,
}

impl Present for Fight {
    type Extra = ();
    const EXAMPLES: &[ExampleFile] = examples![
        "fight-smites",
        "fight-finish",
        "fight-precision",
        "fight-vex",
        "fight-fireball",
        "fight-concentration"
    ];

    fn present(&self, report: FightReport, language: Language) -> Presentation {
        let view =
            FightView { fight: self, report: &report, names: fight_option_names(self, language), language };
        let (plays, standings) = (view.best_plays(|_| true), view.standings());
        let (notes, folded_tables) = view.shown_and_folded(&plays);
        let stage = settings::stage(self, language);
        let texts = self.options.iter().flat_map(|option| option.all_steps()).map(|step| &step.dice);
        Presentation {
            title: say!(language, format!("fight-side-{}.title", self.side.id())),
            listing: (!plays.is_empty())
                .then(|| Listing { heading: say!(language, "spend-best-play"), lines: plays }),
            folded_tables,
            notes,
            chat_lines: Some(stage.into_iter().chain(standings.first_values()).collect()),
            tables: vec![standings.transposed()],
            explanation: view.explanation(),
            leads: self
                .to_compare()
                .iter()
                .map(|next| Lead::to(next, "lead-turn.of-fight", language))
                .collect(),
            assumptions: say!(language, format!("fight-side-{}.assumptions", self.side.id())),
            ..Presentation::new(view.verdict(), view.chart())
        }
        .warned(
            remarks_on(texts, self.dialect, language, ignored_warning)
                .into_iter()
                .chain(view.partial_spell())
                .chain(view.idle_rounds()),
        )
    }

    fn inputs(&self, language: Language) -> Vec<String> {
        settings::inputs(self, language)
    }

    fn name_parts(&mut self, names: impl Iterator<Item = String>) {
        self.options.iter_mut().zip(names).for_each(|(option, name)| option.name = Text::fitted(&name));
    }
}

impl FightView<'_> {
    fn options(&self) -> impl Iterator<Item = (&String, &FightOutcome)> {
        self.names.iter().zip(&self.report.options)
    }

    fn quoted_name(&self, option: usize) -> String {
        say!(self.language, "quoted", text = self.names[option].as_str())
    }

    fn partial_spell(&self) -> Option<String> {
        let mut named =
            self.fight.options.iter().flat_map(|option| option.all_steps()).filter_map(|step| step.named);
        let spell = named.find(|arm| arm.is_partial(self.fight.rulings.edition))?;
        Some(say!(self.language, "step-named.partial", name = arm_name(spell, self.language)))
    }

    /// Of an option that runs out of things to do, as one of a single spell with a single slot does.
    fn idle_rounds(&self) -> Option<String> {
        let is_idle = |outcome: &FightOutcome| matches!(outcome.mean_by_round[..], [.., earlier, last] if last > 0.0 && last - earlier < NO_GAIN);
        let place = self.report.options.iter().position(is_idle)?;
        Some(say!(self.language, "fight-idle", name = self.quoted_name(place)))
    }

    fn standings(&self) -> Table {
        let Self { fight, language, .. } = *self;
        let (best, is_for_kill) = (self.order()[0], fight.chart == FightChart::Kill);
        let (rounds, is_defence, is_crowd) =
            (fight.rounds.get(), fight.side == Side::Defence, fight.targets.get() > 1);
        let last = if is_defence { Some("concentration") } else { is_crowd.then_some("kills") };
        let rows = self.options().enumerate().map(|(place, (name, outcome))| {
            let (mean, leads) = (outcome.mean.to_f64(), place == best && self.names.len() > 1);
            let cells = [
                Cell::exact(language.number(mean, 2), &outcome.mean).current_if(leads && !is_for_kill),
                language.number(mean / f64::from(rounds), 2).into(),
                Cell::from(language.exact_chance(&outcome.kill)).current_if(leads && is_for_kill),
            ];
            let more = last.map(|_| {
                if is_defence {
                    language.chance(outcome.concentration)
                } else {
                    language.number(outcome.mean_kills, 2)
                }
            });
            row(name.clone(), cells.into_iter().chain(more.map(Cell::from)))
        });
        let kill = if is_defence {
            "drop"
        } else if is_crowd {
            "kill-all"
        } else {
            "kill"
        };
        let columns = ["option", "mean", "round", kill].into_iter().chain(last);
        Table {
            title: say!(language, "fight-table", rounds = rounds),
            columns: columns.map(|column| say!(language, format!("fight-table.{column}"))).collect(),
            rows: rows.collect(),
        }
    }

    fn explanation(&self) -> Vec<Block> {
        let (language, text) = (self.language, |id: &str| Block::Text(say!(self.language, id)));
        let workings = self.options().map(|(name, outcome)| Block::Formula {
            label: name.clone(),
            lines: vec![
                say!(language, "formula-mean", value = language.in_full(&outcome.mean)),
                say!(language, "fight-explain.kill", value = language.in_full(&outcome.kill)),
            ],
        });
        let closing =
            ["fight-explain.floats", "fight-explain.play", "compare-explain-damage", "fight-explain.limits"]
                .map(text);
        [text("fight-explain")].into_iter().chain(workings).chain(closing).collect()
    }
}
