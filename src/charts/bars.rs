//! Draws a chart of named values as level bars, each with its name on it.

use plotters::style::Color;
use plotters::style::text_anchor::HPos;

use super::layout::{Layout, Plot};
use super::pen::{Font, Frame};
use super::scale::Scale;

/// The least and the greatest height of a row, in lines of text.
const ROW_LINES: (f64, f64) = (1.75, 4.4);

impl Plot<'_> {
    /// Draws as many bars as fit. In the layout `x` runs down the rows.
    pub(super) fn draw_bars(&self, bounds: Frame, pointed: Option<usize>) -> Layout {
        let Self { pen, chart, palette, language, font_size: line } = *self;
        let room = bounds.height() - 3.6 * line;
        let count = chart.bars.len().min((room / (ROW_LINES.0 * line)) as usize).max(1);
        let row = (room / count as f64).min(ROW_LINES.1 * line);
        let top = bounds.top + 0.3 * line;
        let frame = Frame {
            left: bounds.left + 0.5 * line,
            top,
            right: bounds.right - 2.0 * line,
            bottom: top + row * count as f64,
        };
        let values = chart.bars.iter().take(count).map(|bar| bar.value);
        let scale = Scale::covering(values, &chart.y, frame.width() / (7.0 * line));
        let place = |value: f64| frame.left + scale.share(value) * frame.width();
        let (plain, muted) = (Font { colour: palette.text(), ..self.font() }, self.font());
        for tick in scale.ticks() {
            pen.rule([(place(tick), frame.top), (place(tick), frame.bottom + 4.0)], palette.grid(), &[]);
            pen.text(
                &scale.label(tick, &chart.y, language),
                (place(tick), frame.bottom + 1.1 * line),
                muted,
                HPos::Center,
            );
        }
        pen.text(&chart.y.title, (frame.centre().0, frame.bottom + 2.5 * line), plain, HPos::Center);
        for (index, bar) in chart.bars.iter().take(count).enumerate() {
            let (middle, colour) = (frame.top + row * (index as f64 + 0.5), palette.colour(bar.tone));
            let body = Frame {
                top: middle - 0.42 * row,
                right: place(bar.value),
                bottom: middle + 0.42 * row,
                ..frame
            };
            pen.rectangle(body, colour.mix(if pointed == Some(index) { 0.5 } else { 0.33 }));

            let (value, bold) = (chart.y.format(bar.value, language), Font { bold: true, ..plain });
            let remark_width =
                if bar.remark.is_empty() { 0.0 } else { pen.width(&bar.remark, plain) + 0.6 * line };
            let figures = pen.width(&value, bold) + remark_width;
            let fits_after = body.right + 0.5 * line + figures <= bounds.right;
            let end = if fits_after { bounds.right } else { body.right - 0.7 * line };
            let name = self.shortened(&bar.name, plain, end - frame.left - figures - 1.2 * line);
            let (start, name_end) =
                (frame.left + 0.5 * line, frame.left + pen.width(&name, plain) + 1.2 * line);
            // The figures end the bar where they fit beside the name, and follow both otherwise.
            let inside = body.right - 0.7 * line - figures;
            let after = name_end.max(body.right + 0.5 * line).min(bounds.right - figures);
            let left = if inside >= name_end || !fits_after { inside } else { after };
            // The bar's end is marked, unless the mark would run through its name.
            if body.right - 3.0 > name_end - 0.5 * line {
                pen.rectangle(Frame { left: body.right - 3.0, ..body }, colour.mix(1.0));
            }
            pen.text(&name, (start, middle), plain, HPos::Left);
            pen.text(&bar.remark, (left, middle), plain, HPos::Left);
            pen.text(&value, (left + remark_width, middle), bold, HPos::Left);
        }
        Layout { frame, x: Scale::of_rows(count), y: scale }
    }

    /// Cut in the middle, since names that are alike tend to differ at one end.
    fn shortened(&self, text: &str, font: Font, room: f64) -> String {
        let (width, letters) = (self.pen.width(text, font), text.chars().count());
        if width <= room {
            return text.to_owned();
        }
        let kept = ((letters as f64 * room / width) as usize).saturating_sub(2);
        let (head, tail) = (text.chars().take(kept / 3), text.chars().skip(letters - (kept - kept / 3)));
        head.chain(['…']).chain(tail).collect()
    }
}
