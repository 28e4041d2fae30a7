//! The dice field of every D&D view. It says how it read the text, or where and why it could not.

use critlab_engine::dice::{Dialect, Dice, DiceError, DiceText};
use critlab_engine::dnd::DndError;
use critlab_engine::field::Spelled;
use critlab_page::widgets::{Binding, Editor, use_draft};
use critlab_present::dnd::reading;
use critlab_present::{Explain, Language, say};
use yew::prelude::*;

fn read(text: &str, dialect: Dialect) -> Result<DiceText, DndError> {
    let text = DiceText::parse(text)?;
    Dice::parse(&text, dialect)?;
    Ok(text)
}

pub fn dice_field(label: String, dice: Editor<DiceText>, dialect: &Editor<Dialect>) -> Html {
    let chosen = *dialect.value;
    let binding = Binding::new(dice, move |text| read(text, chosen));
    let choose_dialect = dialect.change(|dialect, other| *dialect = other);
    html! { <DiceField {label} {binding} dialect={chosen} {choose_dialect} /> }
}

#[derive(Properties, PartialEq)]
struct Props {
    label: String,
    binding: Binding,
    dialect: Dialect,
    choose_dialect: Callback<Dialect>,
}

#[component]
fn DiceField(Props { label, binding, dialect, choose_dialect }: &Props) -> Html {
    let language = binding.form.language;
    let draft = use_draft(binding, "dice", label);
    // Text that one dialect refused may suit the next.
    let (refused, retry) = (draft.typed.clone().filter(|_| draft.fault.is_some()), draft.replace.clone());
    use_effect_with(*dialect, move |_| refused.into_iter().for_each(|text| retry.emit(text)));
    let text = draft.typed.unwrap_or_else(|| binding.text.clone());
    // The stored text is parsed too: a change of dialect can make it unreadable.
    let parsed = use_memo((binding.text.clone(), *dialect), |(text, dialect)| {
        let text = DiceText::fitted(text);
        Dice::parse(&text, *dialect).map(|dice| (dice.other_readings(&text), dice))
    });
    let outcome = match draft.fault.and_then(|_| read(&text, *dialect).err()) {
        Some(fault) => Err(fault),
        None => (*parsed).as_ref().map_err(|error| DndError::Dice(error.clone())),
    };
    let note = format!("{}-note", draft.id);
    html! {
        <div class="field dice">
            <label for={draft.id.clone()}>{ label }</label>
            <input id={draft.id} type="text" autocomplete="off" autocapitalize="off" spellcheck="false"
                value={text.clone()} oninput={draft.oninput} onblur={draft.onblur}
                aria-invalid={outcome.is_err().to_string()} aria-describedby={note.clone()} />
            <div id={note} class="dice-note">{ match outcome {
                Ok((others, dice)) => readings(dice, *dialect, others, choose_dialect, language),
                Err(fault) => complaint(&fault, &text, &draft.replace, language),
            } }</div>
        </div>
    }
}

fn readings(
    dice: &Dice,
    dialect: Dialect,
    others: &[(Dialect, Dice)],
    choose: &Callback<Dialect>,
    language: Language,
) -> Html {
    let name = |dialect: Dialect| language.term("dialect", dialect);
    let offers = others.iter().map(|&(other, ref dice)| {
        let offer = say!(language, "dice-other-reading", dialect = name(other), reading = reading(dice.expr(), language));
        html! { <button type="button" class="offer" onclick={choose.reform(move |_| other)}>{ offer }</button> }
    });
    html! {
        <>
            <p class={classes!("help", others.is_empty().then_some("plain"))}>
                { say!(language, "dice-reads-as", reading = reading(dice.expr(), language)) }
                if !others.is_empty() { { " " }<b>{ say!(language, "dice-dialects-differ", dialect = name(dialect)) }</b> }
            </p>
            { for offers }
        </>
    }
}

fn complaint(fault: &DndError, text: &str, replace: &Callback<String>, language: Language) -> Html {
    let message = html! { <p class="error" role="alert">{ fault.explain(text, language) }</p> };
    let DndError::Dice(DiceError { span, fix, .. }) = fault else { return message };
    let piece = |from: usize, to: usize| text.chars().take(to).skip(from).collect::<String>();
    html! {
        <>
            if !text.trim().is_empty() {
                <p class="place">
                    { piece(0, span.start) }<mark>{ piece(span.start, span.end) }</mark>{ piece(span.end, usize::MAX) }
                </p>
            }
            { message }
            if let Some(fix) = fix.clone() {
                <button type="button" class="offer" onclick={replace.reform({ let fix = fix.clone(); move |_| fix.clone() })}>
                    { say!(language, "dice-use-fix", fix = fix) }
                </button>
            }
        </>
    }
}
