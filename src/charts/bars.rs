//! Draws a chart of named values as level bars, each with its name on it.

use plotters::style::Color;
use plotters::style::text_anchor::HPos;

use super::layout::{Layout, Plot};
use super::pen::{Font, Frame};
use super::scale::Scale;
use super::wrap::wrap;

/// The least and the greatest height of a row, in lines of text.
const ROW_LINES: (f64, f64) = (1.75, 4.4);

/// No chart has room for more bars than this.
const NEIGHBOURS: usize = 24;

impl Plot<'_> {
    /// Draws as many bars as fit. In the layout `x` runs down the rows.
    pub(super) fn draw_bars(&self, bounds: Frame, pointed: Option<usize>) -> Layout {
        let Self { pen, chart, palette, language, font_size: line, is_small } = *self;
        let room = bounds.height() - if is_small { 0.3 } else { 3.6 } * line;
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
        for tick in scale.ticks().filter(|_| !is_small) {
            pen.rule([(place(tick), frame.top), (place(tick), frame.bottom + 4.0)], palette.grid(), &[]);
            let label = scale.label(tick, &chart.y, language);
            pen.text(
                &label,
                (place(tick).min(bounds.right - pen.width(&label, muted) / 2.0), frame.bottom + 1.1 * line),
                muted,
                if place(tick) <= frame.left { HPos::Left } else { HPos::Center },
            );
        }
        if !is_small {
            pen.text(&chart.y.title, (frame.centre().0, frame.bottom + 2.5 * line), plain, HPos::Center);
        }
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
            let most_lines = if row >= 2.5 * line { 2 } else { 1 };
            let room = end - frame.left - figures - 1.2 * line;
            // A name that runs over its bar's end is hard to read, so it is wrapped inside if it can be.
            let fits_inside = |text: &str| pen.width(text, plain) <= room.min(body.width() - 1.2 * line);
            let name = Some(wrap(&bar.name, fits_inside))
                .filter(|lines| {
                    lines.len() <= most_lines
                        && lines.join(" ") == bar.name
                        && lines.iter().all(|it| fits_inside(it))
                })
                .unwrap_or_else(|| self.name_lines(index, most_lines, plain, room));
            let name_width = name.iter().map(|part| pen.width(part, plain)).fold(0.0, f64::max);
            let (start, name_end) = (frame.left + 0.5 * line, frame.left + name_width + 1.2 * line);
            // The figures end the bar where they fit beside the name, and follow both otherwise.
            let inside = body.right - 0.7 * line - figures;
            // A name that ends in a number must not run into them.
            let after = (name_end + line).max(body.right + 0.5 * line).min(bounds.right - figures);
            let left = if inside >= name_end + line || !fits_after { inside } else { after };
            // The bar's end is marked, unless the mark would run through its name.
            if body.right - 3.0 > name_end - 0.5 * line {
                pen.rectangle(Frame { left: body.right - 3.0, ..body }, colour.mix(1.0));
            }
            for (nth, part) in name.iter().enumerate() {
                let below = nth as f64 - (name.len() - 1) as f64 / 2.0;
                pen.text(part, (start, middle + below * 1.1 * line), plain, HPos::Left);
            }
            pen.text(&bar.remark, (left, middle), plain, HPos::Left);
            pen.text(&value, (left + remark_width, middle), bold, HPos::Left);
        }
        Layout { frame, x: Scale::of_rows(count), y: scale }
    }

    /// The bar's name on at most `most` lines. One that is too long first loses what it shares with a neighbour's.
    fn name_lines(&self, index: usize, most: usize, font: Font, room: f64) -> Vec<String> {
        let (pen, bars) = (self.pen, &self.chart.bars);
        let (name, fits) = (&bars[index].name, |text: &str| pen.width(text, font) <= room);
        if fits(name) {
            return vec![name.clone()];
        }
        let lines = wrap(name, fits);
        if lines.len() <= most {
            return lines;
        }
        let others = bars.iter().take(NEIGHBOURS).map(|bar| bar.name.as_str()).filter(|other| other != name);
        let telling = telling_part(name, others, lines[..most].concat().chars().count() / 2);
        let mut lines = wrap(&telling, fits);
        let rest = lines.split_off((most - 1).min(lines.len())).join(" ");
        lines.extend((!rest.is_empty()).then(|| pen.cut_to_fit(&rest, font, room)));
        lines
    }
}

/// If `name` begins like another for more than `most_shared` letters, its first word and then the words from where
/// they part.
fn telling_part<'a>(name: &str, others: impl Iterator<Item = &'a str>, most_shared: usize) -> String {
    let words: Vec<&str> = name.split(' ').collect();
    let shared =
        |other: &str| other.split(' ').zip(&words).take_while(|(theirs, ours)| theirs == *ours).count();
    let shared = others.map(shared).max().unwrap_or_default().min(words.len() - 1);
    if shared < 2 || words[..shared].concat().chars().count() <= most_shared {
        return name.to_owned();
    }
    format!("{}… {}", words[0], words[shared..].join(" "))
}

#[cfg(test)]
mod tests {
    #[test]
    fn names_that_begin_alike_keep_what_tells_them_apart() {
        let others = ["Engulfing Lightning R1: ER / ATK / Crit rate", "The Catch R5: ER"];
        let told = |name| super::telling_part(name, others.into_iter(), 12);
        assert_eq!(
            told("Engulfing Lightning R1: ER / Electro / Crit rate"),
            "Engulfing… Electro / Crit rate"
        );
        assert_eq!(told("The Catch R5: ATK"), "The Catch R5: ATK");
    }
}
