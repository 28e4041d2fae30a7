//! A chart as plain data. The screen, the picture, the table and the CSV file all come from it.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::table::row;
use crate::{Cell, Language, Table};

const FEW_VALUES: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    pub x: Axis,
    pub y: Axis,
    /// Ascending. Every series has an entry for each.
    pub xs: Vec<f64>,
    /// What each x is called, where its number would not say.
    pub x_names: Vec<String>,
    pub series: Vec<Series>,
    /// Named values. A chart that has them is drawn as bars, and its x is the place of each.
    pub bars: Vec<Bar>,
    pub bands: Vec<Band>,
    pub markers: Vec<Marker>,
    pub captions: Vec<Caption>,
    /// Where the player's input is on the x axis.
    pub cursor: Option<f64>,
    /// The part of the x axis that is drawn, where long tails are too thin to see. Tables have it all.
    pub window: Option<(f64, f64)>,
    /// What the markers and bands mean.
    pub key: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Axis {
    pub title: String,
    pub unit: Unit,
    /// Whether the axis reaches zero even when the values do not.
    pub from_zero: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unit {
    Whole,
    Number,
    Percent,
    /// From 0 to 1, shown in percent.
    Chance,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub name: String,
    pub tone: Tone,
    pub shape: Shape,
    pub ys: Vec<Option<f64>>,
    /// The exact fraction of each value, where the player asked for them.
    pub fractions: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bar {
    pub name: String,
    /// Goes before the value.
    pub remark: String,
    pub tone: Tone,
    pub value: f64,
}

/// Picks a colour and a dash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tone {
    /// The game's accent: the one thing that the chart is about.
    Accent,
    /// The nth of several equals.
    Rival(usize),
    /// The nth of several that are there for scale.
    Reference(usize),
    /// A colour that the game itself has for the thing, as `0xRRGGBB` on light and then on dark.
    Own([u32; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    Line,
    /// Each value holds until the next x.
    Stairs,
    /// Each value is a column one unit wide.
    Columns,
    /// Each value holds since the x before.
    StairsUpTo,
}

/// Shading between two values of x.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Band {
    pub from: f64,
    pub to: f64,
    pub tone: Tone,
    /// The series whose curve it follows; without one it spans the chart's height.
    pub along: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marker {
    pub x: f64,
    pub y: f64,
    pub tone: Tone,
    /// Filled for where the player is, hollow for a point to aim at.
    pub filled: bool,
    pub label: Option<String>,
}

/// Words at a place that is no value of a series, and so has no dot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Caption {
    pub x: f64,
    pub y: f64,
    pub tone: Tone,
    pub text: String,
}

impl Axis {
    pub(crate) fn new(title: String, unit: Unit) -> Self {
        Self { title, unit, from_zero: false }
    }

    pub(crate) fn reaching_zero(title: String, unit: Unit) -> Self {
        Self { title, unit, from_zero: true }
    }

    pub fn format(&self, value: f64, language: Language) -> String {
        match self.unit {
            Unit::Whole => language.number(value, 0),
            Unit::Number => language.number(value, 4),
            Unit::Percent => language.percent(value, 2),
            Unit::Chance => language.chance(value),
        }
    }
}

impl Series {
    pub(crate) fn new(
        name: String,
        tone: Tone,
        shape: Shape,
        ys: impl IntoIterator<Item: Into<Option<f64>>>,
    ) -> Self {
        Self { name, tone, shape, ys: ys.into_iter().map(Into::into).collect(), fractions: Vec::new() }
    }

    pub fn y(&self, index: usize) -> Option<f64> {
        self.ys.get(index).copied().flatten()
    }
}

impl Chart {
    pub(crate) fn new(x: Axis, y: Axis, xs: Vec<f64>, series: Vec<Series>) -> Self {
        Self {
            x,
            y,
            xs,
            series,
            x_names: Vec::new(),
            bars: Vec::new(),
            bands: Vec::new(),
            markers: Vec::new(),
            captions: Vec::new(),
            cursor: None,
            window: None,
            key: None,
        }
    }

    /// `measure` says what the values are.
    pub(crate) fn of_bars(x: Axis, measure: String, bars: impl IntoIterator<Item = Bar>) -> Self {
        let bars: Vec<Bar> = bars.into_iter().collect();
        let is_large =
            bars.iter().any(|bar| bar.value >= 100.0) || bars.iter().all(|bar| bar.value.fract() == 0.0);
        let y = Axis::reaching_zero(measure.clone(), if is_large { Unit::Whole } else { Unit::Number });
        let series = Series::new(measure, Tone::Accent, Shape::Columns, bars.iter().map(|bar| bar.value));
        let chart = Self::new(x, y, (0..bars.len()).map(|place| place as f64).collect(), vec![series]);
        Self { x_names: bars.iter().map(|bar| bar.name.clone()).collect(), bars, ..chart }
    }

    pub fn x_text(&self, index: usize, language: Language) -> String {
        self.x_names.get(index).cloned().unwrap_or_else(|| self.x.format(self.xs[index], language))
    }

    /// The series that a legend lists. Bars carry their own names.
    pub fn legend(&self) -> &[Series] {
        if self.bars.is_empty() { &self.series } else { &[] }
    }

    /// All that is written on the plot: the markers' labels, and then the captions.
    pub fn labels(&self) -> impl Iterator<Item = Caption> {
        let of_markers = self.markers.iter().filter_map(|&Marker { x, y, tone, ref label, .. }| {
            Some(Caption { x, y, tone, text: label.clone()? })
        });
        of_markers.chain(self.captions.iter().cloned())
    }

    /// Puts the cursor at `x`, with a dot on every series.
    pub(crate) fn marked_at(mut self, x: f64) -> Self {
        let index = self.index_near(x);
        let dots = self.series.iter().filter_map(|series| {
            Some(Marker { x, y: series.y(index)?, tone: series.tone, filled: true, label: None })
        });
        self.markers.extend(dots);
        Self { cursor: Some(x), ..self }
    }

    /// Writes its value beside each marker, and only once where several coincide.
    pub(crate) fn labelled(mut self, language: Language) -> Self {
        let mut written = Vec::new();
        for marker in &mut self.markers {
            let label = if self.y.unit == Unit::Chance {
                language.chance(marker.y)
            } else {
                language.number(marker.y, 2)
            };
            marker.label = (!written.contains(&label)).then(|| label.clone());
            written.push(label);
        }
        self
    }

    /// The least range that holds all of `ranges`.
    pub(crate) fn window_of(ranges: impl Iterator<Item = (i64, i64)>) -> (i64, i64) {
        ranges.reduce(|all, next| (all.0.min(next.0), all.1.max(next.1))).unwrap_or_default()
    }

    /// A chart with few values is drawn whole.
    pub(crate) fn windowed(self, (from, to): (i64, i64)) -> Self {
        Self { window: (self.xs.len() > FEW_VALUES).then_some((from as f64, to as f64)), ..self }
    }

    pub(crate) fn shows(&self, x: f64) -> bool {
        let whole = self.xs.first().copied().zip(self.xs.last().copied());
        self.window.or(whole).is_some_and(|(from, to)| (from..=to).contains(&x))
    }

    /// The chart as it is drawn: cut to its window.
    pub fn cropped(&self) -> Self {
        let (from, to) = self.window.unwrap_or((f64::MIN, f64::MAX));
        let range = self.xs.partition_point(|&x| x < from)..self.xs.partition_point(|&x| x <= to);
        let series = self.series.iter().map(|series| {
            Series::new(
                series.name.clone(),
                series.tone,
                series.shape,
                range.clone().map(|index| series.y(index)),
            )
        });
        let cut =
            Self::new(self.x.clone(), self.y.clone(), self.xs[range.clone()].to_vec(), series.collect());
        Self {
            x_names: self.x_names.get(range).unwrap_or_default().to_vec(),
            bars: self.bars.clone(),
            bands: self.bands.clone(),
            markers: self.markers.clone(),
            captions: self.captions.clone(),
            cursor: self.cursor,
            ..cut
        }
    }

    pub fn index_near(&self, x: f64) -> usize {
        let after = self.xs.partition_point(|&other| other < x).min(self.xs.len().saturating_sub(1));
        let is_before_nearer = after > 0 && x - self.xs[after - 1] < self.xs[after] - x;
        after - usize::from(is_before_nearer)
    }

    /// The place in `xs` that matters most: that of the player's input, or else the middle of what is drawn.
    #[doc(hidden)]
    pub fn focus(&self) -> usize {
        self.cursor.or(self.window.map(|(from, to)| (from + to) / 2.0)).map_or(0, |x| self.index_near(x))
    }

    /// The first `limit` rows of the chart's values.
    pub fn table(&self, limit: usize, language: Language) -> Table {
        self.table_of(0..limit, language)
    }

    /// The rows of the chart's values at `places`.
    #[doc(hidden)]
    pub fn table_of(&self, places: Range<usize>, language: Language) -> Table {
        let current = self.cursor.map(|x| self.index_near(x));
        let rows = (places.start..self.xs.len().min(places.end)).map(|index| {
            let cells = self.series.iter().map(|series| match series.y(index) {
                Some(y) => {
                    let detail = series.fractions.get(index).cloned();
                    Cell { text: self.y.format(y, language), detail, current: false, is_prose: false }
                }
                None => Cell::none(),
            });
            let cells = row(self.x_text(index, language), cells);
            cells.into_iter().map(|cell| cell.current_if(current == Some(index))).collect()
        });
        Table {
            title: self.y.title.clone(),
            columns: row(self.x.title.clone(), self.series.iter().map(|series| series.name.clone())),
            rows: rows.collect(),
        }
    }
}
