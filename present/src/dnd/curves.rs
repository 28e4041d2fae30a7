use critlab_engine::Exact;
use critlab_engine::dnd::{Curves, CurvesChart, CurvesReport, CurvesRoll, RollMode};
use critlab_engine::field::Choice;

use super::dice_names::{spelt_out, telling_dialect};
use super::left_out::{ignored_warning, remarks_on};
use crate::table::row;
use crate::view::{ExampleFile, Present};
use crate::{Axis, Block, Cell, Chart, Language, Lead, Presentation, Series, Shape, Table, Tone, Unit};

impl Present for Curves {
    type Extra = ();
    const EXAMPLES: &[ExampleFile] =
        examples!["inflict-wounds", "shocking-grasp", "power-attack-sword", "weak-dagger"];

    fn present(&self, report: CurvesReport, language: Language) -> Presentation {
        let (scenario, report) = (self, &report);
        let view = CurvesView { scenario, report, language };
        Presentation {
            title: say!(language, "curves-title"),
            notes: view.notes(),
            tables: vec![view.outcomes()],
            leads: self.to_compare().iter().map(|next| Lead::to(next, "lead-turn", language)).collect(),
            explanation: view.explanation(),
            assumptions: say!(language, "curves-assumptions"),
            ..Presentation::new(view.verdict(), view.chart())
        }
        .warned(remarks_on([&self.dice], self.dialect, language, ignored_warning))
    }

    fn inputs(&self, language: Language) -> Vec<String> {
        let signed = |value: i32| language.signed(value.into(), 0);
        let inputs = [
            say!(language, "input-ac", ac = self.ac.get()),
            say!(language, "input-attack-bonus", bonus = signed(self.hit.get())),
            say!(language, "input-dice", dice = spelt_out(&self.dice, self.dialect, language)),
            say!(language, "input-modifier", modifier = signed(self.modifier.get())),
        ];
        inputs.into_iter().chain(telling_dialect([&self.dice], self.dialect, language)).collect()
    }
}

struct CurvesView<'a> {
    scenario: &'a Curves,
    report: &'a CurvesReport,
    language: Language,
}

impl CurvesView<'_> {
    fn rolls(&self) -> impl Iterator<Item = (String, &CurvesRoll)> {
        RollMode::all().into_iter().map(|mode| (self.name(mode), self.report.roll(mode)))
    }

    fn name(&self, mode: RollMode) -> String {
        self.language.term("roll", mode)
    }

    fn number(&self, value: &Exact) -> String {
        self.language.number(value.to_f64(), 4)
    }

    fn verdict(&self) -> String {
        let Self { report, language, .. } = *self;
        let (Some(gain), Some(loss)) = (report.advantage.change, report.disadvantage.change) else {
            return say!(language, "curves-verdict-nothing");
        };
        let mean = |roll: &CurvesRoll| language.amount(&roll.mean, 2);
        say!(
            language,
            "curves-verdict",
            ac = self.scenario.ac.get(),
            normal = mean(&report.normal),
            advantage = mean(&report.advantage),
            disadvantage = mean(&report.disadvantage),
            gain = language.signed_percent(gain, 1),
            loss = language.signed_percent(loss, 1),
        )
    }

    fn notes(&self) -> Vec<String> {
        let Self { scenario, report, language } = *self;
        let flat = report.modifier != i64::from(scenario.modifier.get());
        let notes = [
            flat.then(|| {
                say!(language, "curves-note-flat", modifier = language.signed(report.modifier as f64, 0))
            }),
            report.normal.coefficient.is_none().then(|| say!(language, "curves-note-no-dice")),
            report.floored.then(|| say!(language, "curves-note-floored")),
            report.normal.mean.is_approximate().then(|| say!(language, "note-approximate")),
        ];
        notes.into_iter().flatten().collect()
    }

    fn chart(&self) -> Chart {
        let Self { scenario, report, language } = *self;
        let by_z = scenario.chart == CurvesChart::Coefficient && report.normal.coefficient.is_some();
        let series = self.rolls().enumerate().map(|(index, (name, roll))| {
            let ys = roll.coefficient_by_z.as_ref().filter(|_| by_z).unwrap_or(&roll.mean_by_ac);
            Series::new(name, Tone::Rival(index), Shape::Line, ys.iter().copied())
        });
        let (x_title, y_title, xs, at) = if by_z {
            ("axis-z", "axis-coefficient", &report.zs, report.z)
        } else {
            ("axis-ac", "axis-mean-damage", &report.acs, scenario.ac.get())
        };
        let chart = Chart::new(
            Axis::new(say!(language, x_title), Unit::Whole),
            Axis::reaching_zero(say!(language, y_title), Unit::Number),
            xs.iter().copied().map(f64::from).collect(),
            series.collect(),
        )
        .marked_at(at.into())
        .labelled(language);
        Chart { key: by_z.then(|| say!(language, "curves-key")), ..chart }
    }

    fn outcomes(&self) -> Table {
        let language = self.language;
        let chance = |value: &Exact| Cell::exact(language.chance(value.to_f64()), value);
        let number = |value: &Exact| Cell::exact(language.number(value.to_f64(), 5), value);
        let line = |id: &str, cell: &dyn Fn(&CurvesRoll) -> Cell| {
            row(say!(language, id), self.rolls().map(|(_, roll)| cell(roll)))
        };
        Table {
            title: say!(language, "curves-table", z = self.report.z),
            columns: row(say!(language, "curves-roll"), self.rolls().map(|(name, _)| name)),
            rows: vec![
                line("outcome-miss", &|roll| chance(&roll.miss)),
                line("outcome-hit", &|roll| chance(&roll.hit)),
                line("outcome-crit", &|roll| chance(&roll.crit)),
                line("curves-coefficient", &|roll| roll.coefficient.as_ref().map_or_else(Cell::none, number)),
                line("axis-mean-damage", &|roll| number(&roll.mean)),
            ],
        }
    }

    fn explanation(&self) -> Vec<Block> {
        let Self { scenario, report, language } = *self;
        let whole = |value: i64| language.number(value as f64, 0);
        let intro = say!(
            language,
            "curves-explain-z",
            ac = scenario.ac.get(),
            bonus = bracketed(whole(scenario.hit.get().into())),
            z = report.z,
        );
        let mean = if report.is_linear {
            say!(
                language,
                "curves-explain-mean",
                y = self.number(&report.dice_mean),
                m = whole(report.modifier)
            )
        } else {
            let (hit, crit) = (self.number(&report.hit_damage), self.number(&report.crit_damage));
            say!(language, "curves-explain-floored", hit = hit, crit = crit)
        };
        let formulas = RollMode::all().into_iter().map(|mode| self.formula(mode));
        [Block::Text(intro), Block::Text(mean)].into_iter().chain(formulas).chain([self.faces()]).collect()
    }

    fn formula(&self, mode: RollMode) -> Block {
        let (report, roll, z) = (self.report, self.report.roll(mode), self.report.z);
        let closed_form = match mode {
            RollMode::Normal => format!("(22 − z) / 20 = (22 − {z}) / 20"),
            RollMode::Advantage => format!("(−z² + 2z + 438) / 400 = (−{z}² + 2·{z} + 438) / 400"),
            RollMode::Disadvantage => format!("(z² − 42z + 442) / 400 = ({z}² − 42·{z} + 442) / 400"),
        };
        let factor = self.number(&roll.dice_factor);
        let terms = if report.is_linear {
            let modifier = bracketed(self.language.number(report.modifier as f64, 0));
            format!(
                "{} · {factor} + {modifier} · (1 − {})",
                self.number(&report.dice_mean),
                self.number(&roll.miss)
            )
        } else {
            let [hit, on_hit, crit, on_crit] =
                [&roll.hit, &report.hit_damage, &roll.crit, &report.crit_damage]
                    .map(|value| self.number(value));
            format!("{hit} · {on_hit} + {crit} · {on_crit}")
        };
        let mean = self.language.in_full(&roll.mean);
        let mean = say!(self.language, "curves-formula-mean", terms = terms, mean = mean);
        Block::Formula { label: self.name(mode), lines: vec![format!("K = {closed_form} = {factor}"), mean] }
    }

    fn faces(&self) -> Block {
        let language = self.language;
        let rows = (1..).zip(0..self.report.normal.faces.len()).map(|(face, index)| {
            let chances = self.rolls().map(|(_, roll)| &roll.faces[index]);
            let cells = chances.map(|chance| Cell::exact(language.chance(chance.to_f64()), chance));
            row(face.to_string(), cells)
                .into_iter()
                .map(|cell| cell.current_if(face == self.report.z))
                .collect()
        });
        Block::Table(Table {
            title: say!(language, "curves-faces"),
            columns: row(say!(language, "curves-face"), self.rolls().map(|(name, _)| name)),
            rows: rows.collect(),
        })
    }
}

fn bracketed(number: String) -> String {
    if number.starts_with('−') { format!("({number})") } else { number }
}
