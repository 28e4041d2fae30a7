//! The numbers and the explanation under the chart.

use std::rc::Rc;

use critlab_present::{Block, Figure, Multiplier, Presentation, Table, say};
use yew::prelude::*;

use super::share::{Export, Sharer};
use super::table::table;
use crate::widgets::{Fold, Icon, icon};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub answer: Rc<Presentation>,
    /// Whether a slider is moving faster than the tables follow.
    pub is_ahead: bool,
    pub sharer: Sharer,
    /// What the view itself adds.
    pub children: Html,
}

#[component]
pub fn Details(Props { answer, is_ahead, sharer, children }: &Props) -> Html {
    let language = sharer.language;
    let tabled = use_mut_ref(|| answer.clone());
    if !is_ahead {
        tabled.replace(answer.clone());
    }
    let tabled = tabled.borrow().clone();
    let explanation = {
        let answer = answer.clone();
        move |()| html! { <div class="explanation">{ for answer.explanation.iter().map(block) }</div> }
    };
    html! {
        <div class="details">
            if let Some(key) = &answer.chart.key { <p class="help">{ key }</p> }
            if !answer.figures.is_empty() { <dl class={classes!("figures", answer.is_card.then_some("card"))}>{ for answer.figures.iter().map(figure) }</dl> }
            if !answer.factors.is_empty() {
                <div class="factors">
                    <h2>{ say!(language, "formula-factors") }</h2>
                    { for answer.factors.iter().enumerate().map(|(place, shown)| factor(shown, place == 0)) }
                </div>
            }
            { children.clone() }
            if !answer.notes.is_empty() {
                <ul class="notes">{ for answer.notes.iter().map(|note| html! { <li>{ note }</li> }) }</ul>
            }
            <>{ for answer.folded_tables.iter().map(folded) }</>
            <Tables answer={tabled} />
            if !answer.leads.is_empty() {
                <nav class="onward" aria-label={say!(language, "leads")}>
                    { for answer.leads.iter().map(|lead| html! { <a class="add" href={lead.link.clone()}>{ &lead.label }{ icon(Icon::Chevron) }</a> }) }
                </nav>
            }
            <Fold title={say!(language, "explanation")} settings={None::<String>} content={explanation} />
            <p class="help assumptions"><b>{ say!(language, "assumptions") }</b>{ " " }{ &answer.assumptions }</p>
            <div class="exports">
                { for Export::USUAL.map(|export| sharer.button(export, None)) }
            </div>
        </div>
    }
}

#[derive(Properties)]
struct TablesProps {
    answer: Rc<Presentation>,
}

impl PartialEq for TablesProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.answer, &other.answer)
    }
}

#[component]
fn Tables(TablesProps { answer }: &TablesProps) -> Html {
    html! { <div class="tables">{ for answer.tables.iter().map(table) }</div> }
}

fn folded(content: &Table) -> Html {
    let (title, content) = (content.title.clone(), content.clone());
    html! { <Fold {title} settings={None::<String>} content={move |()| html! { <div class="untitled">{ table(&content) }</div> }} /> }
}

fn figure(figure: &Figure) -> Html {
    html! {
        <div>
            <dt>{ &figure.label }</dt>
            <dd><b>{ &figure.value }</b>{ " " }<small>{ &figure.detail }</small></dd>
        </div>
    }
}

fn factor(factor: &Multiplier, is_first: bool) -> Html {
    html! {
        <details>
            <summary>{ icon(Icon::Chevron) }{ &factor.label }<b>if !is_first { { "× " } }{ &factor.value }</b></summary>
            <dl>{ for factor.sources.iter().map(|(name, amount)| html! { <><dt>{ name }</dt><dd>{ amount }</dd></> }) }</dl>
        </details>
    }
}

fn block(block: &Block) -> Html {
    match block {
        Block::Text(text) => html! { <p>{ text }</p> },
        Block::Formula { label, lines } => html! {
            <div class="formula">
                <b>{ label }</b>
                { for lines.iter().map(|line| html! { <p>{ line }</p> }) }
            </div>
        },
        Block::Table(content) => table(content),
    }
}
