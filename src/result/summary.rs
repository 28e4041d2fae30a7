//! The verdict and the chart: what stays in view while a slider moves.

use std::rc::Rc;

use critlab_present::{Language, say};
use yew::prelude::*;

use super::chart_table::ChartTable;
use super::outcome::{Outcome, Status};
use crate::charts::{ChartView, Palette, legend};
use crate::widgets::{Icon, icon};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub outcome: Outcome,
    /// The label of a field whose text is refused, and the means to discard that.
    pub refusal: Option<(String, Callback<()>)>,
    pub palette: Palette,
    pub language: Language,
    /// The view's own choice of chart.
    pub switch: Html,
    /// On a phone, shows the whole result.
    pub show_all: Callback<()>,
}

#[component]
pub fn Summary(Props { outcome, refusal, palette, language, switch, show_all }: &Props) -> Html {
    let (palette, language) = (*palette, *language);
    let is_table = use_state_eq(|| false);
    // Fractions are in the table, so asking for them opens it.
    let has_fractions = outcome
        .answer
        .iter()
        .flat_map(|answer| &answer.presentation.chart.series)
        .any(|series| !series.fractions.is_empty());
    use_effect_with((has_fractions, is_table.setter()), |(has_fractions, is_table)| {
        is_table.set(*has_fractions)
    });
    let switch_table = {
        let is_table = is_table.clone();
        move |_| is_table.set(!*is_table)
    };
    let status = match refusal {
        Some((field, discard)) => html! {
            <div class="status mistyped">
                <span>{ say!(language, "refused", field = field.as_str()) }</span>{ button("refused.discard", discard, language) }
            </div>
        },
        None => status(&outcome.status, language),
    };
    let Some(answer) = outcome.answer.as_ref().map(|answer| &answer.presentation) else { return status };
    let is_blank = answer.chart.xs.is_empty();
    html! {
        <>
            <p class="verdict" aria-live="polite">{ &answer.verdict }</p>
            if let Some(caveat) = &answer.caveat { <p class="caveat">{ caveat }</p> }
            <div class="chart-bar">
                { switch.clone() }
                if !is_blank {
                    { legend(&answer.chart, palette) }
                    <button type="button" class="quiet table-switch" aria-pressed={is_table.to_string()} onclick={switch_table}>
                        { icon(Icon::Table) }<span>{ say!(language, "show-table") }</span>
                    </button>
                }
                <button type="button" class="quiet add to-details" onclick={show_all.reform(|_| ())}>
                    if answer.caveat.is_some() { <b class="has-caveat" aria-hidden="true">{ "!" }</b> }
                    { say!(language, "to-details") }{ icon(Icon::Chevron) }
                </button>
            </div>
            if is_blank {
                <div class="no-chart">{ icon(Icon::Logo) }</div>
            } else if *is_table {
                <ChartTable chart={Rc::new(answer.chart.clone())} {language} />
            } else {
                <ChartView chart={Rc::new(answer.chart.cropped())} {palette} {language} />
            }
            { status }
        </>
    }
}

fn button(message: &str, action: &Callback<()>, language: Language) -> Html {
    html! { <button type="button" class="quiet add" onclick={action.reform(|_| ())}>{ say!(language, message) }</button> }
}

fn status(status: &Status, language: Language) -> Html {
    match status {
        Status::Current => html! {},
        Status::Waiting => {
            html! { <div class="status busy" role="status">{ say!(language, "loading") }</div> }
        }
        Status::Calculating { progress, cancel } => html! {
            <div class="status busy">
                <span role="status">{ say!(language, "calculating") }</span>
                if let Some(share) = progress { <progress value={share.to_string()} aria-label={say!(language, "calculating")} /> }
                { button("cancel", cancel, language) }
            </div>
        },
        Status::Stopped(reason, retry) => {
            html! { <div class="status"><span role="alert">{ reason }</span>{ button("retry", retry, language) }</div> }
        }
        Status::Refused(reason) => html! { <div class="status failed" role="alert">{ reason }</div> },
    }
}
