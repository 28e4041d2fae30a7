//! What the parts of a chart are drawn with, and where.

use critlab_present::{Chart, Language};

use super::Palette;
use super::pen::{Font, Frame, Pen, Point};
use super::scale::Scale;

/// Where a chart's values fall on the canvas.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    pub frame: Frame,
    pub x: Scale,
    pub y: Scale,
}

impl Layout {
    pub fn point(&self, x: f64, y: f64) -> Point {
        let Frame { left, bottom, .. } = self.frame;
        (left + self.x.share(x) * self.frame.width(), bottom - self.y.share(y) * self.frame.height())
    }

    /// The x under a point of the canvas. Bars have theirs from the top down.
    pub fn x_at(&self, chart: &Chart, (across, down): Point) -> f64 {
        let frame = self.frame;
        match chart.bars.is_empty() {
            true => self.x.value((across - frame.left) / frame.width()),
            false => self.x.value(((down - frame.top) / frame.height()).min(0.999)),
        }
    }
}

pub struct Plot<'a> {
    pub pen: &'a Pen,
    pub chart: &'a Chart,
    pub palette: Palette,
    pub language: Language,
    pub font_size: f64,
    /// Whether it is too low for the titles of its axes.
    pub is_small: bool,
}

impl Plot<'_> {
    pub(super) fn font(&self) -> Font {
        Font { size: self.font_size, bold: false, colour: self.palette.muted() }
    }
}
