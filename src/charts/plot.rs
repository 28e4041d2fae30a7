//! Lays a chart out and draws its axes, bands and markers.

use critlab_present::{Band, Shape, Tone};
use plotters::style::Color;
use plotters::style::text_anchor::HPos;

use super::layout::{Layout, Plot};
use super::pen::{Font, Frame, Point};
use super::scale::Scale;
use super::{labels, series};

impl Plot<'_> {
    /// Draws within `bounds`, with a guide at the x of index `pointed`.
    pub fn draw(&self, bounds: Frame, pointed: Option<usize>) -> Layout {
        if !self.chart.bars.is_empty() {
            return self.draw_bars(bounds, pointed);
        }
        let layout = self.layout(bounds);
        self.axes(&layout, bounds);
        self.chart.bands.iter().for_each(|band| self.band(&layout, band));
        if let Some(x) = self.chart.cursor {
            self.vertical(&layout, x, &[3.0, 4.0]);
        }
        let curves = series::draw_all(self, &layout);
        for marker in &self.chart.markers {
            self.dot(layout.point(marker.x, marker.y), marker.tone, marker.filled);
        }
        labels::draw_all(self, &layout, &curves);
        if let Some((index, &x)) = pointed.and_then(|index| Some((index, self.chart.xs.get(index)?))) {
            self.vertical(&layout, x, &[]);
            for series in self.chart.series.iter().filter(|series| series.shape != Shape::Columns) {
                series.y(index).into_iter().for_each(|y| self.dot(layout.point(x, y), series.tone, true));
            }
        }
        layout
    }

    fn layout(&self, bounds: Frame) -> Layout {
        let Self { chart, font_size: line, .. } = *self;
        let (above, below) = if self.is_small { (0.8, 1.9) } else { (2.7, 3.3) };
        let (top, bottom) = (bounds.top + above * line, bounds.bottom - below * line);
        let ys = chart.series.iter().flat_map(|series| series.ys.iter().flatten().copied());
        let ys = ys.chain(chart.markers.iter().map(|it| it.y)).chain(chart.captions.iter().map(|it| it.y));
        let mut y = Scale::covering(ys, &chart.y, (bottom - top) / (2.6 * line)).rounded();
        if !chart.y.from_zero {
            y = y.padded((y.max - y.min) * 0.12, (y.max - y.min) * 0.06);
        }
        let widest = |scale: Scale, axis| {
            let widths = scale
                .ticks()
                .map(|tick| self.pen.width(&scale.label(tick, axis, self.language), self.font()));
            widths.fold(line, f64::max)
        };
        let left = bounds.left + widest(y, &chart.y) + 0.7 * line;
        let x_scale = |ticks: f64| Scale::covering(chart.xs.iter().copied(), &chart.x, ticks);
        let label_width = widest(x_scale(4.0), &chart.x);
        let right = bounds.right - label_width / 2.0 - 2.0;
        let mut x = x_scale((right - left) / (label_width + 1.6 * line));
        if chart.series.iter().any(|series| series.shape == Shape::Columns) {
            x = x.padded(series::column_width(chart) * 0.6, series::column_width(chart) * 0.6);
        }
        Layout { frame: Frame { left, top, right, bottom }, x, y }
    }

    fn axes(&self, layout: &Layout, bounds: Frame) {
        let Self { pen, chart, palette, language, font_size: line, is_small } = *self;
        let Frame { left, right, bottom, .. } = layout.frame;
        for tick in layout.y.ticks() {
            let (_, y) = layout.point(layout.x.min, tick);
            pen.rule([(left, y), (right, y)], palette.grid(), &[]);
            pen.text(
                &layout.y.label(tick, &chart.y, language),
                (left - 0.6 * line, y),
                self.font(),
                HPos::Right,
            );
        }
        pen.rule([(left, bottom), (right, bottom)], palette.muted(), &[]);
        for tick in layout.x.ticks() {
            let (x, _) = layout.point(tick, layout.y.min);
            pen.rule([(x, bottom), (x, bottom + 4.0)], palette.muted(), &[]);
            pen.text(
                &layout.x.label(tick, &chart.x, language),
                (x, bottom + 1.15 * line),
                self.font(),
                HPos::Center,
            );
        }
        if is_small {
            return;
        }
        let title = Font { colour: palette.text(), ..self.font() };
        pen.text(&chart.y.title, (bounds.left, bounds.top + 0.8 * line), title, HPos::Left);
        pen.text(&chart.x.title, (layout.frame.centre().0, bounds.bottom - 0.7 * line), title, HPos::Center);
    }

    fn band(&self, layout: &Layout, band: &Band) {
        let colour = self.palette.colour(band.tone);
        let Some(series) = band.along.and_then(|index| self.chart.series.get(index)) else {
            let edge = |x: f64| layout.point(x.clamp(layout.x.min, layout.x.max), 0.0).0;
            let frame = Frame { left: edge(band.from), right: edge(band.to), ..layout.frame };
            self.pen.rectangle(frame, colour.mix(0.07));
            self.pen.rectangle(Frame { top: frame.bottom - 4.0, ..frame }, colour.mix(0.9));
            return;
        };
        let curve = series::between(self.chart, series, band.from, band.to);
        let upper: Vec<Point> = curve.iter().map(|&(x, y)| layout.point(x, y)).collect();
        let depth = layout.frame.height() * 0.07;
        let lower = upper.iter().rev().map(|&(x, y)| (x, (y + depth).min(layout.frame.bottom)));
        self.pen.fill(&upper.iter().copied().chain(lower).collect::<Vec<_>>(), colour.mix(0.18));
    }

    fn vertical(&self, layout: &Layout, x: f64, dashes: &[f64]) {
        let (x, _) = layout.point(x, layout.y.min);
        self.pen.rule([(x, layout.frame.top), (x, layout.frame.bottom)], self.palette.muted(), dashes);
    }

    fn dot(&self, at: Point, tone: Tone, filled: bool) {
        let radius = self.font_size * if matches!(tone, Tone::Reference(_)) { 0.32 } else { 0.44 };
        self.pen.disc(at, radius + 1.5, self.palette.surface());
        self.pen.disc(at, radius, self.palette.colour(tone));
        if !filled {
            self.pen.disc(at, radius * 0.55, self.palette.surface());
        }
    }
}
