//! A labelled field, with a slider if it has a usual range.

use critlab_engine::field::as_thousands;
use critlab_present::{Language, say};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::draft::{Draft, use_draft};
use super::{Binding, Label};

/// What a slider covers. Its field takes any value that the scenario does.
#[derive(Clone, Copy, PartialEq)]
pub struct Range {
    min: i32,
    max: i32,
    step: f64,
    unit: &'static str,
}

impl Range {
    pub const fn whole(min: i32, max: i32) -> Self {
        Self { min, max, step: 1.0, unit: "" }
    }

    pub const fn percent(min: i32, max: i32, step: f64) -> Self {
        Self { min, max, step, unit: "%" }
    }
}

#[derive(Clone, PartialEq)]
enum Kind {
    Slider(Range),
    Number,
    Name { placeholder: String },
}

pub fn slider(label: impl Into<Label>, value: impl Into<Binding>, range: Range) -> Html {
    field(label.into(), value.into(), Kind::Slider(range))
}

pub fn number_field(label: impl Into<Label>, value: impl Into<Binding>) -> Html {
    field(label.into(), value.into(), Kind::Number)
}

pub fn name_field(message: &str, value: impl Into<Binding>, placeholder: String) -> Html {
    field(message.into(), value.into(), Kind::Name { placeholder })
}

fn field(label: Label, binding: Binding, kind: Kind) -> Html {
    html! { <TextField {label} {binding} {kind} /> }
}

#[derive(Properties, PartialEq)]
struct Props {
    label: Label,
    binding: Binding,
    kind: Kind,
}

#[component]
fn TextField(Props { label: name, binding, kind }: &Props) -> Html {
    let language = binding.form.language;
    let label = name.text(language);
    let Draft { id, typed, fault, oninput, onblur, replace } = use_draft(binding, name.id(), &label);
    let note = format!("{id}-note");
    let (spelling, placeholder) = match kind {
        Kind::Name { placeholder } => (binding.text.clone(), Some(placeholder.clone())),
        _ => (spelled(&binding.text, language), None),
    };
    let is_number = placeholder.is_none();
    let reading =
        typed.as_deref().filter(|_| is_number).and_then(|typed| reading(typed, &binding.text, language));
    let text = typed.unwrap_or(spelling);
    let needs_minus = if let Kind::Slider(range) = kind { range.min < 0 } else { binding.needs_minus };
    let inputmode = (is_number && !needs_minus).then_some("decimal");
    let input = html! {
        <input id={id.clone()} type="text" {inputmode} {placeholder} autocomplete="off" value={text} {oninput} {onblur}
            aria-invalid={fault.is_some().to_string()} aria-describedby={note.clone()} />
    };
    html! {
        <div class={classes!("field", if matches!(kind, Kind::Slider(_)) { "slider" } else { "compact" })}>
            <label for={id}>{ &label }</label>
            if let Kind::Slider(range) = kind {
                <span class="with-unit">{ input }if !range.unit.is_empty() { <span aria-hidden="true">{ range.unit }</span> }</span>
                <input type="range" min={range.min.to_string()} max={range.max.to_string()} step={range.step.to_string()}
                    value={binding.text.clone()} aria-label={say!(language, "slider-for", label = label.as_str())}
                    oninput={replace.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value())} />
            } else {
                { input }
            }
            if let Some(fault) = &fault {
                <p id={note} class="error" role="alert">{ fault.said(language) }</p>
            } else if let Some(reading) = reading {
                <p id={note} class="help as-read" role="status">{ reading }</p>
            } else if let Some(help) = name.help(language) {
                <p id={note} class="help">{ help }</p>
            }
        </div>
    }
}

/// In Russian 2.143 would be spelt `2,143` and read back as thousands, so it gets one more zero.
fn spelled(number: &str, language: Language) -> String {
    let text = number.replace('.', language.decimal_mark());
    if as_thousands(&text).is_some() { text + "0" } else { text }
}

/// How `typed` was read, if its comma or its point could be taken in two ways.
fn reading(typed: &str, number: &str, language: Language) -> Option<String> {
    let is_thousands = as_thousands(&typed.replace('.', ","))? == number.trim_start_matches('-');
    let id = if is_thousands { "number-read.thousands" } else { "number-read" };
    Some(say!(language, id, number = number.replace('.', language.decimal_mark())))
}
