//! Puts each label on the side where it hides the least.

use plotters::style::Color;
use plotters::style::text_anchor::HPos;

use super::layout::{Layout, Plot};
use super::pen::{Font, Frame, Point};

/// In order of preference.
const SIDES: [Point; 8] =
    [(1.0, -1.0), (-1.0, -1.0), (0.0, -1.3), (-1.0, 1.0), (1.0, 1.0), (0.0, 1.3), (1.0, 0.0), (-1.0, 0.0)];

/// Lines are looked for under a label at this spacing, in pixels.
const PROBE_SPACING: f64 = 4.0;

pub fn draw_all(plot: &Plot, layout: &Layout, lines: &[Vec<Point>]) {
    let Plot { pen, chart, palette, font_size, .. } = *plot;
    let room = Frame { top: layout.frame.top - 0.7 * font_size, ..layout.frame };
    let place = |x: f64, y: f64| layout.point(x, y);
    let mut written: Vec<Frame> = Vec::new();
    let dots: Vec<Frame> =
        chart.markers.iter().map(|marker| Frame::around(place(marker.x, marker.y), 6.0, 6.0)).collect();
    for label in chart.labels() {
        let font = Font { size: font_size, bold: true, colour: palette.colour(label.tone) };
        let (half_width, half_height) = (pen.width(&label.text, font) / 2.0 + 2.0, font_size * 0.6);
        let (x, y) = place(label.x, label.y);
        let frames = SIDES.map(|(across, down)| {
            let centre = (x + across * (half_width + 6.0), y + down * (half_height + 4.0));
            Frame::around(centre, half_width, half_height)
        });
        let probes = probes(lines, x, 2.0 * half_width + 8.0);
        let harm = |frame: &Frame| {
            let outside = frame.overlap(*frame) - frame.overlap(room);
            let hidden: f64 = dots.iter().map(|other| frame.overlap(*other)).sum();
            let crossed: f64 = probes.iter().map(|probe| frame.overlap(*probe)).sum();
            (outside * 30.0 + hidden * 10.0 + crossed * 3.0).round() as u64
        };
        // With no free side the label is left out; the readout and the table have its value.
        let is_free = |frame: &Frame| written.iter().all(|other| frame.overlap(*other) == 0.0);
        let Some(frame) = frames
            .into_iter()
            .filter(is_free)
            .min_by_key(harm)
            .filter(|frame| frame.overlap(room) > 0.8 * frame.overlap(*frame))
        else {
            continue;
        };
        pen.rectangle(frame, palette.surface().mix(0.75));
        pen.text(&label.text, frame.centre(), font, HPos::Center);
        written.push(frame);
    }
}

/// Only those within `reach` to either side of `x`.
fn probes(lines: &[Vec<Point>], x: f64, reach: f64) -> Vec<Frame> {
    let segments = lines.iter().flat_map(|line| line.windows(2)).map(|pair| (pair[0], pair[1]));
    let segments = segments.filter(|&((x0, _), (x1, _))| x0.max(x1) >= x - reach && x0.min(x1) <= x + reach);
    let points = segments.flat_map(|((x0, y0), (x1, y1))| {
        let steps = ((x1 - x0).hypot(y1 - y0) / PROBE_SPACING).ceil();
        (0..steps as u32)
            .map(move |step| f64::from(step) / steps)
            .map(move |t| (x0 + (x1 - x0) * t, y0 + (y1 - y0) * t))
    });
    points.map(|point| Frame::around(point, 1.0, 1.0)).collect()
}
