//! The exported picture: the chart with all that it needs to make sense alone.

use critlab_present::{Figure, Language, Listing, Poster, Presentation, Tone, say};
use plotters::style::Color;
use plotters::style::text_anchor::HPos;
use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

use super::Palette;
use super::layout::Plot;
use super::palette::{dashes, line_width};
use super::pen::{Font, Frame, Pen};
use super::poster::PosterPainter;
use super::wrap::wrap;

const SCALE: f64 = 2.0;
const WIDTH: f64 = 800.0;
const MARGIN: f64 = 32.0;
const CHART_HEIGHT: f64 = 360.0;
const BAR_HEIGHT: f64 = 44.0;
const SWATCH_WIDTH: f64 = 28.0;

pub fn picture(
    answer: &Presentation,
    inputs: &[String],
    palette: Palette,
    language: Language,
) -> Option<HtmlCanvasElement> {
    let canvas: HtmlCanvasElement = gloo::utils::document().create_element("canvas").ok()?.unchecked_into();
    let draw = |height: f64| {
        let pen = Pen::new(&canvas, (WIDTH, height), SCALE, palette.surface())?;
        Some(Sheet { pen, palette, top: 0.0 }.draw(answer, inputs, language))
    };
    // The first pass only finds out how tall the wrapped text makes it.
    draw(draw(1.0)?)?;
    Some(canvas)
}

struct Sheet {
    pen: Pen,
    palette: Palette,
    /// Where the next part goes.
    top: f64,
}

impl Sheet {
    /// Returns the height used.
    fn draw(mut self, answer: &Presentation, inputs: &[String], language: Language) -> f64 {
        let accent = self.palette.colour(answer.poster.as_ref().map_or(Tone::Accent, |poster| poster.tone));
        let small = Font { size: 12.0, bold: false, colour: self.palette.muted() };
        self.pen.rectangle(Frame { left: 0.0, top: 0.0, right: WIDTH, bottom: 5.0 }, accent.mix(1.0));
        self.top = 28.0;
        let inputs: Vec<&str> = inputs.iter().chain(&answer.source).map(String::as_str).collect();
        match &answer.poster {
            Some(poster) => self.poster(poster, inputs.into_iter().chain(answer.caveat.as_deref()), small),
            None => self.report(answer, &inputs, language, small),
        }
        self.top += 4.0;
        let credit = format!("Critlab · {}", say!(language, "tagline"));
        self.paragraph(&credit, Font { bold: true, colour: accent, ..small }, 22.0);
        self.top.ceil()
    }

    fn poster<'a>(&mut self, poster: &Poster, small_print: impl Iterator<Item = &'a str>, small: Font) {
        let painter =
            PosterPainter { pen: &self.pen, palette: self.palette, left: MARGIN, right: WIDTH - MARGIN };
        self.top = painter.draw(poster, self.top - 6.0) + 2.0;
        self.paragraph(&small_print.collect::<Vec<_>>().join(" · "), Font { size: 10.0, ..small }, 2.0);
    }

    fn report(&mut self, answer: &Presentation, inputs: &[&str], language: Language, small: Font) {
        let (palette, accent) = (self.palette, self.palette.colour(Tone::Accent));
        let plain = Font { size: 14.0, bold: false, colour: palette.text() };
        self.paragraph(&answer.title, Font { bold: true, colour: accent, ..plain }, 6.0);
        self.paragraph(&answer.verdict, Font { size: 20.0, bold: true, ..plain }, 8.0);
        if let Some(caveat) = &answer.caveat {
            self.paragraph(caveat, Font { size: 13.0, colour: accent, ..plain }, 6.0);
        }
        let (line, muted) = (inputs.join(" · "), Font { size: 13.0, colour: palette.muted(), ..plain });
        if self.pen.width(&line, muted) <= WIDTH - 2.0 * MARGIN {
            self.paragraph(&line, muted, 0.0);
        } else {
            inputs.iter().for_each(|input| self.paragraph(input, muted, 3.0));
        }
        self.top += 14.0;
        if answer.is_card {
            self.card(&answer.figures, plain, small);
        } else {
            self.chart(answer, language, plain);
        }
        if let Some(Listing { heading, lines }) = &answer.listing {
            self.paragraph(heading, Font { bold: true, ..plain }, 4.0);
            lines.iter().for_each(|line| self.paragraph(line, Font { size: 13.0, ..plain }, 2.0));
            self.top += 10.0;
        }
        answer.chart.key.iter().for_each(|key| self.paragraph(key, small, 4.0));
    }

    fn chart(&mut self, answer: &Presentation, language: Language, plain: Font) {
        let palette = self.palette;
        self.legend(answer, plain);
        let height = match answer.chart.bars.len() {
            0 => CHART_HEIGHT,
            bars => (bars as f64 * BAR_HEIGHT + BAR_HEIGHT).min(CHART_HEIGHT) + 10.0,
        };
        let bounds = Frame { left: MARGIN, top: self.top, right: WIDTH - MARGIN, bottom: self.top + height };
        Plot {
            pen: &self.pen,
            chart: &answer.chart.cropped(),
            palette,
            language,
            font_size: 14.0,
            is_small: false,
        }
        .draw(bounds, None);
        self.top += height + 12.0;
    }

    fn card(&mut self, figures: &[Figure], plain: Font, small: Font) {
        let (name, value) =
            (Font { size: 17.0, bold: true, ..plain }, Font { size: 22.0, bold: true, ..plain });
        for (place, figure) in figures.iter().enumerate() {
            let (colour, left) = (self.palette.colour(Tone::Rival(place)), MARGIN + 20.0);
            let room = WIDTH - MARGIN - left - self.pen.width(&figure.value, value) - 36.0;
            let lines = [(&figure.label, name), (&figure.detail, Font { size: 13.0, ..small })]
                .into_iter()
                .flat_map(|(text, font)| {
                    wrap(text, |line| self.pen.width(line, font) <= room)
                        .into_iter()
                        .map(move |line| (line, font))
                });
            let lines: Vec<(String, Font)> = lines.collect();
            let height = lines.iter().map(|(_, font)| font.size * 1.4).sum::<f64>() + 20.0;
            let frame =
                Frame { left: MARGIN, top: self.top, right: WIDTH - MARGIN, bottom: self.top + height };
            self.pen.rectangle(frame, colour.mix(0.12));
            self.pen.rectangle(Frame { right: MARGIN + 6.0, ..frame }, colour.mix(1.0));
            self.pen.text(&figure.value, (frame.right - 16.0, frame.centre().1), value, HPos::Right);
            let mut top = frame.top + 10.0;
            for (line, font) in lines {
                self.pen.text(&line, (left, top + font.size * 0.7), font, HPos::Left);
                top += font.size * 1.4;
            }
            self.top = frame.bottom + 8.0;
        }
        self.top += 6.0;
    }

    fn paragraph(&mut self, text: &str, font: Font, gap_after: f64) {
        let line_height = font.size * 1.35;
        for line in wrap(text, |line| self.pen.width(line, font) <= WIDTH - 2.0 * MARGIN) {
            self.pen.text(&line, (MARGIN, self.top + line_height / 2.0), font, HPos::Left);
            self.top += line_height;
        }
        self.top += gap_after;
    }

    fn legend(&mut self, answer: &Presentation, font: Font) {
        let (mut left, line_height) = (MARGIN, font.size * 1.6);
        for series in answer.chart.legend() {
            let name = &series.name;
            let width = SWATCH_WIDTH + 8.0 + self.pen.width(name, font);
            if left > MARGIN && left + width > WIDTH - MARGIN {
                (left, self.top) = (MARGIN, self.top + line_height);
            }
            let (middle, tone) = (self.top + line_height / 2.0, series.tone);
            let ends = [(left, middle), (left + SWATCH_WIDTH, middle)];
            self.pen.line(&ends, self.palette.colour(tone), line_width(tone), dashes(tone));
            self.pen.text(name, (left + SWATCH_WIDTH + 8.0, middle), font, HPos::Left);
            left += width + 20.0;
        }
        self.top += line_height + 8.0;
    }
}
