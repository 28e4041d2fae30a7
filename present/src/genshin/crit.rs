use critlab_engine::SortByNumber;
use critlab_engine::genshin::{Crit, CritReport, CritStat, Split};

use crate::table::row;
use crate::view::{ExampleFile, Present};
use crate::{
    Axis, Band, Block, Cell, Chart, Figure, Language, Lead, Marker, Presentation, Series, Shape, Table, Tone,
    Unit,
};

impl Present for Crit {
    type Extra = ();
    const EXAMPLES: &[ExampleFile] =
        examples!["starting-crit", "classic-crit", "resource-120", "damage-heavy", "over-the-cap"];

    fn present(&self, report: CritReport, language: Language) -> Presentation {
        let report = &report;
        let view = CritView { report, language };
        let wasted = (report.wasted_rate > 0.0).then(|| {
            say!(language, "crit-note-wasted", rate = language.small_percent(report.wasted_rate, 2))
        });
        Presentation {
            title: say!(language, "crit-title"),
            figures: view.figures(),
            caveat: wasted,
            tables: vec![view.best_splits()],
            leads: vec![Lead::to(&self.to_builds(), "lead-builds", language)],
            explanation: view.explanation(),
            assumptions: say!(language, "crit-assumptions"),
            ..Presentation::new(view.verdict(), view.chart())
        }
    }

    fn inputs(&self, language: Language) -> Vec<String> {
        let (split, has_split) =
            (self.shown_split(), self.resource.is_none() || self.rate.is_some() || self.damage.is_some());
        let own = [
            say!(language, "input-crit-rate", rate = language.percent(split.rate, 2)),
            say!(language, "input-crit-damage", damage = language.percent(split.damage, 2)),
        ];
        let resource = say!(language, "input-resource", resource = language.number(self.shown_resource(), 2));
        own.into_iter().filter(|_| has_split).chain([resource]).collect()
    }
}

struct CritView<'a> {
    report: &'a CritReport,
    language: Language,
}

impl CritView<'_> {
    /// A word joiner keeps the pair on one line.
    fn pair(&self, split: Split) -> String {
        format!("{}/\u{2060}{}", self.language.number(split.rate, 1), self.language.number(split.damage, 1))
    }

    fn multiplier(&self, split: Split) -> String {
        format!("×{}", self.language.number(split.multiplier, 3))
    }

    fn resource_name(&self, resource: f64) -> String {
        say!(self.language, "input-resource", resource = self.language.number(resource, 2))
    }

    fn verdict(&self) -> String {
        let Self { report, language } = *self;
        let shown = report.own.unwrap_or(report.best);
        let id = match report.own {
            None => "crit-verdict-resource",
            Some(_) if report.loss == 0.0 => "crit-verdict-best",
            Some(_) if report.loss < 0.05 => "crit-verdict-near",
            Some(_) => "crit-verdict-loses",
        };
        let split = say!(
            language,
            id,
            own = self.pair(shown),
            gain = language.signed_percent(shown.gain, 1),
            best = self.pair(report.best),
            loss = language.percent(report.loss, 1),
            resource = language.number(report.resource, 2),
        );
        format!("{} {split}", say!(language, format!("{}.advice", self.next_roll_id())))
    }

    fn next_roll_id(&self) -> &'static str {
        match self.report.next_roll.better {
            Some(CritStat::Rate) => "crit-next-rate",
            Some(CritStat::Damage) => "crit-next-damage",
            None => "crit-next-either",
        }
    }

    fn figures(&self) -> Vec<Figure> {
        let Self { report, language } = *self;
        let shown = report.own.unwrap_or(report.best);
        let gain = |split: Split| say!(language, "crit-gain", gain = language.signed_percent(split.gain, 1));
        let figure =
            |id: &str, value: String, detail: String| Figure { label: say!(language, id), value, detail };
        let rolls = say!(
            language,
            "crit-next-gains",
            rate = language.signed_percent(report.next_roll.rate, 2),
            damage = language.signed_percent(report.next_roll.damage, 2),
        );
        let loss = report.own.map(|_| {
            figure("crit-loss", language.small_percent(report.loss, 2), say!(language, "crit-loss.detail"))
        });
        let figures = [
            Some(figure("crit-multiplier", self.multiplier(shown), gain(shown))),
            Some(figure("crit-best", self.pair(report.best), gain(report.best))),
            loss,
            Some(figure("crit-next", say!(language, self.next_roll_id()), rolls)),
            self.circlet(),
        ];
        figures.into_iter().flatten().collect()
    }

    /// The page does not know which circlet is worn, so it gives both swaps.
    fn circlet(&self) -> Option<Figure> {
        let (language, swap) = (self.language, self.report.circlet?);
        let swaps = [("rate", swap.to_rate), ("damage", swap.to_damage)];
        let swaps = swaps.into_iter().filter_map(|(stat, gain)| Some((stat, gain?)));
        let details = swaps.clone().map(|(stat, gain)| {
            say!(language, format!("crit-circlet.to-{stat}"), gain = language.signed_percent(gain, 1))
        });
        let details: Vec<String> = details.collect();
        let better = swaps.into_iter().find(|&(_, gain)| gain > 0.0).map_or("keep", |(stat, _)| stat);
        (!details.is_empty()).then(|| Figure {
            label: say!(language, "crit-circlet"),
            value: say!(language, format!("crit-circlet.{better}")),
            detail: details.join("; "),
        })
    }

    fn chart(&self) -> Chart {
        let Self { report, language } = *self;
        let mut chart = Chart::new(
            Axis::reaching_zero(say!(language, "crit-rate"), Unit::Percent),
            Axis::reaching_zero(say!(language, "axis-crit-gain"), Unit::Percent),
            report.rates.clone(),
            Vec::new(),
        );
        let marker = |split: Split, tone: Tone, filled: bool, label: Option<String>| Marker {
            x: split.rate,
            y: split.gain,
            tone,
            filled,
            label,
        };
        for (index, curve) in report.curves.iter().enumerate() {
            let tone = index.checked_sub(1).map_or(Tone::Accent, Tone::Reference);
            let name = self.resource_name(curve.resource);
            chart.series.push(Series::new(name, tone, Shape::Line, curve.gains.iter().copied()));
            chart.bands.extend(curve.band.map(|[from, to]| Band { from, to, tone, along: Some(index) }));
            let is_goal = index == 0 && report.own.is_none_or(|own| self.pair(own) != self.pair(curve.best));
            let label = is_goal.then(|| say!(language, "crit-marker-best", split = self.pair(curve.best)));
            chart.markers.push(marker(curve.best, tone, false, label));
        }
        if let Some(own) = report.own {
            let label = say!(language, "crit-marker-own", split = self.pair(own));
            chart.markers.push(marker(own, Tone::Accent, true, Some(label)));
        }
        Chart {
            cursor: Some(report.own.unwrap_or(report.best).rate),
            key: Some(say!(language, "crit-key")),
            ..chart
        }
    }

    fn best_splits(&self) -> Table {
        let Self { report, language } = *self;
        let mut curves: Vec<_> = report.curves.iter().collect();
        curves.sort_by_number(|curve| curve.resource);
        let rows = curves.into_iter().map(|curve| {
            let band = curve.band.map_or_else(Cell::none, |[from, to]| {
                format!("{}–{}", language.number(from, 1), language.percent(to, 1)).into()
            });
            let cells =
                [self.pair(curve.best).into(), language.signed_percent(curve.best.gain, 1).into(), band];
            let cells = row(language.number(curve.resource, 2), cells).into_iter();
            cells.map(|cell| cell.current_if(curve.resource == report.resource)).collect()
        });
        Table {
            title: say!(language, "crit-table"),
            columns: ["crit-resource", "crit-best", "crit-table.gain", "crit-table.band"]
                .map(|id| say!(language, id))
                .into(),
            rows: rows.collect(),
        }
    }

    fn explanation(&self) -> Vec<Block> {
        let Self { report, language } = *self;
        let shown = report.own.unwrap_or(report.best);
        let number = |value: f64| language.number(value, 3);
        let formula =
            |id: &str, line: String| Block::Formula { label: say!(language, id), lines: vec![line] };
        let product = |split: Split, counted_rate: f64| {
            format!(
                "1 + {}% · {}% = {}",
                number(counted_rate),
                number(split.damage),
                language.number(split.multiplier, 4)
            )
        };
        let resource = format!(
            "2 · ({} − 5) + ({} − 50) = {}",
            number(shown.rate),
            number(shown.damage),
            number(report.resource)
        );
        let (own, best) = (language.number(shown.multiplier, 4), language.number(report.best.multiplier, 4));
        vec![
            Block::Text(say!(language, "crit-explain-multiplier")),
            formula("crit-multiplier", product(shown, shown.rate - report.wasted_rate)),
            Block::Text(say!(language, "crit-explain-resource")),
            formula("crit-resource", resource),
            Block::Text(say!(language, "crit-explain-best")),
            formula("crit-best", product(report.best, report.best.rate)),
            formula("crit-loss", format!("1 − {own} / {best} = {}", language.percent(report.loss, 2))),
            Block::Text(say!(language, "crit-explain-roll")),
        ]
    }
}
