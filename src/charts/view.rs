//! The chart on screen, with a readout under the pointer, the finger or the arrow keys.

use std::rc::Rc;

use critlab_present::{Chart, Language, Tone, say};
use plotters::style::RGBColor;
use web_sys::HtmlCanvasElement;
use yew::prelude::*;

use super::Palette;
use super::layout::{Layout, Plot};
use super::palette::{dashes, line_width};
use super::pen::{Frame, Pen};
use crate::browser::use_size;

/// What a phone pins above its controls is lower than this.
const SMALL_HEIGHT: f64 = 180.0;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub chart: Rc<Chart>,
    pub palette: Palette,
    pub language: Language,
}

#[component]
pub fn ChartView(Props { chart, palette, language }: &Props) -> Html {
    let (palette, language) = (*palette, *language);
    let canvas = use_node_ref();
    let size = use_size(&canvas);
    let layout = use_mut_ref(Layout::default);
    let pointed = use_state_eq(|| None::<usize>);

    use_effect_with((chart.clone(), palette, language, size, *pointed), {
        let (canvas, layout) = (canvas.clone(), layout.clone());
        move |(chart, _, _, size, pointed)| {
            let Some(canvas) = canvas.cast::<HtmlCanvasElement>().filter(|_| size.width > 0.0) else {
                return;
            };
            let Some(pen) = Pen::new(&canvas, (size.width, size.height), size.pixel_ratio, palette.surface())
            else {
                return;
            };
            let font_size = if size.width < 480.0 { 11.0 } else { 13.0 };
            let bounds = Frame { left: 0.0, top: 0.0, right: size.width, bottom: size.height };
            layout.replace(
                Plot { pen: &pen, chart, palette, language, font_size, is_small: size.height < SMALL_HEIGHT }
                    .draw(bounds, *pointed),
            );
        }
    });

    let point = {
        let (chart, layout, pointed) = (chart.clone(), layout.clone(), pointed.clone());
        Callback::from(move |event: PointerEvent| {
            let x = layout.borrow().x_at(&chart, (event.offset_x().into(), event.offset_y().into()));
            pointed.set(Some(chart.index_near(x)));
        })
    };
    let onkeydown = {
        let (chart, pointed) = (chart.clone(), pointed.clone());
        move |event: KeyboardEvent| {
            if let Some(next) = after_key(&chart, *pointed, &event.key()) {
                event.prevent_default();
                pointed.set(next);
            }
        }
    };
    let clear = Callback::from({
        let pointed = pointed.clone();
        move |()| pointed.set(None)
    });
    // A lifted finger leaves too, and its readout should stay.
    let onpointerleave =
        clear.filter_reform(|event: PointerEvent| (event.pointer_type() == "mouse").then_some(()));
    let label = say!(language, "chart-description", x = chart.x.title.as_str(), y = chart.y.title.as_str());
    let shown = pointed.filter(|&index| index < chart.xs.len());
    html! {
        <div class={classes!("plot", height_class(chart))}>
            <canvas ref={canvas} role="img" tabindex="0" aria-label={label}
                onpointermove={point.clone()} onpointerdown={point} {onkeydown}
                onpointerleave={move |event| { onpointerleave.emit(event); }} onblur={clear.reform(|_| ())} />
            <div role="status">{ for shown.map(|index| readout(chart, index, &layout.borrow(), palette, language)) }</div>
        </div>
    }
}

/// A few bars need less height than a curve.
fn height_class(chart: &Chart) -> Option<&'static str> {
    match chart.bars.len() {
        1..=3 => Some("few-bars"),
        4..=6 => Some("some-bars"),
        0 => None,
        _ => Some("many-bars"),
    }
}

/// Where a key moves the readout, if it is one of the chart's keys.
fn after_key(chart: &Chart, pointed: Option<usize>, key: &str) -> Option<Option<usize>> {
    let from = pointed.unwrap_or_else(|| chart.cursor.map_or(0, |x| chart.index_near(x)));
    let (step, last) = (usize::from(pointed.is_some()), chart.xs.len().saturating_sub(1));
    Some(match key {
        "ArrowLeft" | "ArrowUp" => Some(from.saturating_sub(step).min(last)),
        "ArrowRight" | "ArrowDown" => Some((from + step).min(last)),
        "Home" => Some(0),
        "End" => Some(last),
        "Escape" => None,
        _ => return None,
    })
}

fn readout(chart: &Chart, index: usize, layout: &Layout, palette: Palette, language: Language) -> Html {
    let x = chart.xs[index];
    let lines = chart.series.iter().filter_map(|series| {
        let value = chart.y.format(series.y(index)?, language);
        let tone = chart.bars.get(index).map_or(series.tone, |bar| bar.tone);
        Some(html! { <li>{ swatch(tone, palette) }<span>{ &series.name }</span><b>{ value }</b></li> })
    });
    html! {
        <div class={classes!("readout", if layout.x.share(x) > 0.5 { "left" } else { "right" })}>
            <p>{ &chart.x.title }{ ": " }<b>{ chart.x_text(index, language) }</b></p>
            <ul>{ for lines }</ul>
        </div>
    }
}

pub fn legend(chart: &Chart, palette: Palette) -> Html {
    let entries = chart
        .legend()
        .iter()
        .map(|series| html! { <li>{ swatch(series.tone, palette) }{ &series.name }</li> });
    html! { <ul class="legend">{ for entries }</ul> }
}

pub fn swatch(tone: Tone, palette: Palette) -> Html {
    let RGBColor(red, green, blue) = palette.colour(tone);
    let pattern: Vec<String> = dashes(tone).iter().map(f64::to_string).collect();
    html! {
        <svg class="swatch" viewBox="0 0 26 8" aria-hidden="true">
            <path d="M2 4H24" stroke={format!("rgb({red} {green} {blue})")} stroke-linecap="round"
                stroke-width={line_width(tone).to_string()} stroke-dasharray={pattern.join(" ")} />
        </svg>
    }
}
