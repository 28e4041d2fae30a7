use critlab_engine::dnd::{Rolls, RollsChart, RollsReport};
use critlab_engine::field::Choice;

use crate::{Axis, Band, Bar, Caption, Chart, Language, Series, Shape, Tone, Unit};

pub(super) fn of(scenario: &Rolls, report: RollsReport, names: Vec<String>, language: Language) -> Chart {
    if report.expressions.iter().all(|roll| roll.expr.is_check()) {
        return successes(&report, names, scenario.fractions, language);
    }
    let Some(target) = scenario.target_for(report.expressions.iter().map(|roll| &roll.expr)) else {
        return distributions(scenario.chart, None, report, names, language);
    };
    let chances: Vec<f64> =
        report.expressions.iter().flat_map(|roll| &roll.success).map(|it| it.to_chance()).collect();
    let (chart, x) = (distributions(scenario.chart, Some(target), report, names, language), target as f64);
    if scenario.chart != RollsChart::Exactly {
        return chart.marked_at(x).labelled(language);
    }
    // The chance is the sum of the shaded columns, so it is written at the edge of the shade.
    let tallest =
        chart.series.iter().flat_map(|series| series.ys.iter().flatten()).fold(0.0, |most, &y| y.max(most));
    let label = chances.iter().map(|&chance| language.chance(chance)).collect::<Vec<_>>().join(" · ");
    let last = chart.xs.last().copied().unwrap_or(x);
    Chart {
        bands: vec![Band { from: x - 0.5, to: last + 0.5, tone: Tone::Accent, along: None }],
        captions: vec![Caption {
            x,
            y: 1.05 * tallest,
            tone: Tone::Accent,
            text: format!("≥ {}: {label}", language.number(x, 0)),
        }],
        cursor: Some(x),
        ..chart
    }
}

fn distributions(
    kind: RollsChart,
    target: Option<i64>,
    report: RollsReport,
    names: Vec<String>,
    language: Language,
) -> Chart {
    let visible = report
        .expressions
        .iter()
        .map(|roll| roll.spread.visible)
        .chain(target.map(|target| (target, target)));
    let visible = Chart::window_of(visible);
    let shape = match kind {
        RollsChart::AtLeast if report.values.len() > 1 => Shape::StairsUpTo,
        RollsChart::AtMost if report.values.len() > 1 => Shape::Stairs,
        _ => Shape::Columns,
    };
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

/// A bar for each comparison. A lone one stands beside its failure, which gives it a scale.
fn successes(report: &RollsReport, names: Vec<String>, with_fractions: bool, language: Language) -> Chart {
    let chances: Vec<_> = report.expressions.iter().flat_map(|roll| &roll.success).collect();
    let (axis, bars) = match chances[..] {
        [only] => (
            "axis-result",
            vec![
                (say!(language, "rolls-outcome-success"), Tone::Rival(0), only.clone()),
                (say!(language, "rolls-outcome-failure"), Tone::Reference(0), only.complement()),
            ],
        ),
        _ => (
            "rolls-table.dice",
            names
                .into_iter()
                .zip(chances)
                .enumerate()
                .map(|(place, (name, chance))| (name, Tone::Rival(place), chance.clone()))
                .collect(),
        ),
    };
    let fractions = bars
        .iter()
        .filter(|_| with_fractions)
        .map(|(_, _, chance)| chance.fraction().unwrap_or_default())
        .collect();
    let bars = bars.into_iter().map(|(name, tone, chance)| Bar {
        name,
        remark: String::new(),
        tone,
        value: chance.to_chance(),
    });
    let mut chart = Chart::of_bars(
        Axis::new(say!(language, axis), Unit::Whole),
        say!(language, "rolls-success.chance"),
        bars,
    );
    (chart.y.unit, chart.series[0].fractions) = (Unit::Chance, fractions);
    chart
}
