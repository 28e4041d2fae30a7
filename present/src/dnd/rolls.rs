use critlab_engine::dice::Dice;
use critlab_engine::dnd::{Duel, RollReport, Rolls, RollsChart, RollsReport};
use critlab_engine::field::Choice;

use super::dice_names::dice_name;
use super::reading;
use crate::summary::made_distinct;
use crate::table::row;
use crate::view::{ExampleFile, Present};
use crate::{Axis, Block, Cell, Chart, Language, Presentation, Series, Shape, Table, Tone, Unit};

impl Present for Rolls {
    type Extra = ();
    const EXAMPLES: &[ExampleFile] = examples![
        "ability-scores",
        "advantage-roll",
        "greatsword-greataxe",
        "weapon-fighting",
        "exploding-dice",
        "stat-block",
        "thousand-dice"
    ];

    fn present(&self, report: RollsReport, language: Language) -> Presentation {
        let scenario = self;
        let names = roll_names(scenario);
        let named = || names.iter().zip(&report.expressions);
        let is_approximate = report.expressions.iter().any(|roll| roll.expr.is_approximate());
        let approximation = is_approximate.then(|| say!(language, "note-approximate"));
        Presentation {
            title: say!(language, "rolls-title"),
            notes: approximation.into_iter().collect(),
            tables: vec![statistics(named(), language).transposed()],
            explanation: [Block::Text(say!(language, "rolls-explain"))]
                .into_iter()
                .chain(named().map(|(name, roll)| workings(name, roll, language)))
                .chain([Block::Text(say!(language, "rolls-explain-quantiles"))])
                .collect(),
            assumptions: say!(
                language,
                "rolls-assumptions",
                dialect = language.term("dialect", scenario.dialect)
            ),
            ..Presentation::new(
                match &report.duel {
                    Some(duel) => duel_verdict(duel, &report, &names, language),
                    None => lone_verdict(&names[0], &report.expressions[0], language),
                },
                chart(scenario.chart, report, names, language),
            )
        }
        .warned(other_readings(scenario, language))
    }

    fn inputs(&self, language: Language) -> Vec<String> {
        let rolls = roll_names(self).into_iter().zip(self.expressions.iter()).map(|(name, text)| {
            Dice::parse(text, self.dialect)
                .map_or(name.clone(), |dice| format!("{name}: {}", reading(dice.expr(), language)))
        });
        rolls.collect()
    }
}

fn roll_names(scenario: &Rolls) -> Vec<String> {
    made_distinct(
        &scenario.expressions.iter().map(|text| dice_name(text, scenario.dialect)).collect::<Vec<_>>(),
    )
}

fn other_readings(scenario: &Rolls, language: Language) -> impl Iterator<Item = String> {
    scenario.expressions.iter().filter_map(move |text| {
        let others = Dice::parse(text, scenario.dialect).ok()?.other_readings(text);
        let dialects: Vec<String> =
            others.iter().map(|(other, _)| language.term("dialect", *other)).collect();
        let name = dice_name(text, scenario.dialect);
        (!dialects.is_empty()).then(|| {
            say!(language, "rolls-note-dialects", name = name, dialects = language.list("list-and", dialects))
        })
    })
}

fn lone_verdict(name: &str, roll: &RollReport, language: Language) -> String {
    let (spread, whole) = (&roll.spread, |value: i64| language.number(value as f64, 0));
    if spread.min.is_some() && spread.min == spread.max {
        return say!(language, "rolls-verdict-constant", name = name, value = whole(spread.quantiles.p50));
    }
    let (low, high) = (whole(spread.quantiles.p10), whole(spread.quantiles.p90));
    say!(
        language,
        "rolls-verdict",
        name = name,
        mean = language.amount(&spread.mean, 2),
        low = low,
        high = high
    )
}

fn duel_verdict(duel: &Duel, report: &RollsReport, names: &[String], language: Language) -> String {
    let id = if duel.lead.to_f64() == 0.0 { "rolls-verdict-level" } else { "rolls-verdict-duel" };
    let means = say!(
        language,
        id,
        name = names[duel.leader].as_str(),
        rival = names[duel.rival].as_str(),
        mean = language.amount(&report.expressions[duel.leader].spread.mean, 2),
        lead = language.amount(&duel.lead, if duel.lead.to_f64() < 0.01 { 6 } else { 2 }),
    );
    let [higher, lower] = [&duel.higher, &duel.lower].map(|chance| language.exact_chance(chance));
    format!("{means} {}", say!(language, "rolls-verdict-odds", higher = higher, lower = lower))
}

fn statistics<'a>(rolls: impl Iterator<Item = (&'a String, &'a RollReport)>, language: Language) -> Table {
    let whole = |value: i64| Cell::from(language.number(value as f64, 0));
    let rows = rolls.map(|(name, roll)| {
        let (spread, quantiles) = (&roll.spread, roll.spread.quantiles);
        let bound =
            |value: Option<i64>, endless: &str| value.map_or_else(|| endless.to_owned().into(), whole);
        let middle = [quantiles.p10, quantiles.p25, quantiles.p50, quantiles.p75, quantiles.p90].map(whole);
        let head = [
            Cell::exact(language.number(spread.mean.to_f64(), 4), &spread.mean),
            language.number(spread.deviation, 2).into(),
            bound(spread.min, "−∞"),
        ];
        row(name.clone(), head.into_iter().chain(middle).chain([bound(spread.max, "∞")]))
    });
    let word = |attribute: &str| say!(language, format!("rolls-table.{attribute}"));
    let share = |percent: i32| say!(language, "rolls-table.quantile", percent = percent);
    let columns = [
        word("dice"),
        word("mean"),
        word("deviation"),
        word("min"),
        share(10),
        share(25),
        word("median"),
        share(75),
        share(90),
        word("max"),
    ];
    Table { title: say!(language, "rolls-table"), columns: columns.into(), rows: rows.collect() }
}

fn workings(name: &str, roll: &RollReport, language: Language) -> Block {
    let lines = vec![
        say!(language, "dice-reads-as", reading = reading(&roll.expr, language)),
        say!(language, "formula-mean", value = language.in_full(&roll.spread.mean)),
        say!(language, "formula-variance", value = language.in_full(&roll.spread.variance)),
    ];
    Block::Formula { label: name.to_owned(), lines }
}

fn chart(kind: RollsChart, report: RollsReport, names: Vec<String>, language: Language) -> Chart {
    let visible = Chart::window_of(report.expressions.iter().map(|roll| roll.spread.visible));
    let shape =
        if kind == RollsChart::Exactly || report.values.len() == 1 { Shape::Columns } else { Shape::Line };
    let series = report.expressions.into_iter().zip(names).enumerate().map(|(index, (roll, name))| Series {
        fractions: roll.fractions.unwrap_or_default(),
        ..Series::new(
            if roll.expr.is_approximate() { format!("≈ {name}") } else { name },
            Tone::Rival(index),
            shape,
            roll.chances,
        )
    });
    Chart::new(
        Axis::new(say!(language, "axis-result"), Unit::Whole),
        Axis::reaching_zero(say!(language, format!("rolls-chart-{}.axis", kind.id())), Unit::Chance),
        report.values.into_iter().map(|value| value as f64).collect(),
        series.collect(),
    )
    .windowed(visible)
}
