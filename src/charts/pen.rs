//! Drawing in CSS pixels. plotters knows only whole coordinates, so it is given fine ones, and the
//! canvas scales them to its pixel ratio.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use plotters::element::{Drawable, PointCollection};
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;
use plotters_canvas::CanvasBackend;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

const FONT: &str = "system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif";

/// plotters' units in a CSS pixel.
const FINE: f64 = 16.0;

pub type Point = (f64, f64);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Frame {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

#[derive(Clone, Copy)]
pub struct Font {
    pub size: f64,
    pub bold: bool,
    pub colour: RGBColor,
}

/// A font's size in fine units, and whether it is bold.
type Face = (u32, bool);

/// A drag repeats nearly all its labels from one frame to the next.
const MOST_WIDTHS: usize = 2000;

thread_local! {
    static WIDTHS: RefCell<HashMap<(Face, String), f64>> = RefCell::default();
}

/// A canvas that fails to draw one shape will fail on all, and there is nothing to be done about it,
/// so the pen reports no errors.
pub struct Pen {
    backend: RefCell<CanvasBackend>,
    context: CanvasRenderingContext2d,
    scale: f64,
    /// What the context is set to. Setting either takes as long as drawing a word.
    face: Cell<Option<Face>>,
    dashes: RefCell<Option<Vec<f64>>>,
}

impl Pen {
    /// Sizes `canvas` and fills it with `background`.
    pub fn new(canvas: &HtmlCanvasElement, size: Point, scale: f64, background: RGBColor) -> Option<Self> {
        let (width, height) = ((size.0 * scale).round() as u32, (size.1 * scale).round() as u32);
        // Setting a size makes the browser allocate anew, even when it is the same.
        if (canvas.width(), canvas.height()) != (width, height) {
            canvas.set_width(width);
            canvas.set_height(height);
        }
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_transform(scale / FINE, 0.0, 0.0, scale / FINE, 0.0, 0.0).ok()?;
        context.set_text_baseline("middle");
        let (backend, (face, dashes)) =
            (CanvasBackend::with_canvas_object(canvas.clone())?.into(), Default::default());
        let pen = Self { backend, context, scale, face, dashes };
        pen.rectangle(Frame::around((0.0, 0.0), size.0 + 1.0, size.1 + 1.0), background.mix(1.0));
        Some(pen)
    }

    /// A drawing area would clamp fine coordinates to the canvas's size in pixels.
    fn draw<E: Drawable<CanvasBackend>>(&self, element: &E)
    where
        for<'a> &'a E: PointCollection<'a, (i32, i32), Point = &'a (i32, i32)>,
    {
        element.draw(element.point_iter().into_iter().copied(), &mut self.backend.borrow_mut(), (0, 0)).ok();
    }

    pub fn line(&self, points: &[Point], colour: RGBColor, width: f64, dashes: &[f64]) {
        // The canvas's own dashes run smoothly round corners, which those of plotters do not.
        if self.dashes.replace(Some(dashes.to_vec())).as_deref() != Some(dashes) {
            let pattern: js_sys::Array = dashes.iter().map(|length| JsValue::from(length * FINE)).collect();
            self.context.set_line_dash(&pattern).ok();
        }
        self.draw(&PathElement::new(fine_path(points), colour.stroke_width(fine_length(width))));
    }

    /// A thin level or upright line, moved onto whole device pixels so that it is sharp.
    pub fn rule(&self, ends: [Point; 2], colour: RGBColor, dashes: &[f64]) {
        let pixels = self.scale.round().max(1.0);
        let snap = |at: f64| ((at * self.scale - pixels / 2.0).round() + pixels / 2.0) / self.scale;
        let ([(left, top), (right, bottom)], half) =
            (ends.map(|(x, y)| (snap(x), snap(y))), pixels / self.scale / 2.0);
        if dashes.is_empty() {
            // A rectangle is filled several times as fast as a line is stroked.
            let frame =
                Frame { left: left - half, top: top - half, right: right + half, bottom: bottom + half };
            self.rectangle(frame, colour.mix(1.0));
        } else {
            self.line(&[(left, top), (right, bottom)], colour, 2.0 * half, dashes);
        }
    }

    pub fn fill(&self, points: &[Point], colour: RGBAColor) {
        self.draw(&Polygon::new(fine_path(points), colour.filled()));
    }

    pub fn rectangle(&self, Frame { left, top, right, bottom }: Frame, colour: RGBAColor) {
        self.draw(&Rectangle::new([fine((left, top)), fine((right, bottom))], colour.filled()));
    }

    pub fn disc(&self, centre: Point, radius: f64, colour: RGBColor) {
        self.draw(&Circle::new(fine(centre), fine_length(radius), colour.filled()));
    }

    /// `at` is level with the middle of the text. plotters would set the font anew for each.
    pub fn text(&self, text: &str, at: Point, font: Font, align: HPos) {
        let before = match align {
            HPos::Left => 0.0,
            HPos::Center => self.width(text, font) / 2.0,
            HPos::Right => self.width(text, font),
        };
        let RGBColor(red, green, blue) = font.colour;
        self.set_face(font);
        self.context.set_fill_style_str(&format!("#{red:02x}{green:02x}{blue:02x}"));
        self.context.fill_text(text, (at.0 - before) * FINE, at.1 * FINE).ok();
    }

    fn set_face(&self, font: Font) {
        let (size, is_bold) = font.face();
        if self.face.replace(Some((size, is_bold))) != Some((size, is_bold)) {
            self.context.set_font(&format!("{} {size}px {FONT}", if is_bold { "bold" } else { "normal" }));
        }
    }

    /// As much of the start of `text` as has `room`.
    pub fn cut_to_fit(&self, text: &str, font: Font, room: f64) -> String {
        let width = self.width(text, font);
        if width <= room {
            return text.to_owned();
        }
        let kept = ((text.chars().count() as f64 * room / width) as usize).saturating_sub(2);
        text.chars().take(kept).chain(['…']).collect()
    }

    /// plotters would measure with a DOM element, which forces a layout.
    pub fn width(&self, text: &str, font: Font) -> f64 {
        WIDTHS.with_borrow_mut(|widths| {
            if widths.len() > MOST_WIDTHS {
                widths.clear();
            }
            *widths.entry((font.face(), text.to_owned())).or_insert_with(|| {
                self.set_face(font);
                self.context.measure_text(text).map_or(0.0, |metrics| metrics.width() / FINE)
            })
        })
    }
}

impl Font {
    fn face(self) -> Face {
        (fine_length(self.size), self.bold)
    }
}

fn fine((x, y): Point) -> (i32, i32) {
    ((x * FINE).round() as i32, (y * FINE).round() as i32)
}

fn fine_length(length: f64) -> u32 {
    (length * FINE).round() as u32
}

fn fine_path(points: &[Point]) -> Vec<(i32, i32)> {
    let mut path: Vec<_> = points.iter().map(|&point| fine(point)).collect();
    path.dedup();
    path
}

impl Frame {
    pub fn width(self) -> f64 {
        self.right - self.left
    }

    pub fn height(self) -> f64 {
        self.bottom - self.top
    }

    pub fn around((x, y): Point, half_width: f64, half_height: f64) -> Self {
        Self { left: x - half_width, top: y - half_height, right: x + half_width, bottom: y + half_height }
    }

    pub fn centre(self) -> Point {
        (f64::midpoint(self.left, self.right), f64::midpoint(self.top, self.bottom))
    }

    /// The area that both frames cover.
    pub fn overlap(self, other: Self) -> f64 {
        let width = self.right.min(other.right) - self.left.max(other.left);
        let height = self.bottom.min(other.bottom) - self.top.max(other.top);
        width.max(0.0) * height.max(0.0)
    }
}
