//! The list of options. One is open at a time, and a duplicate opens at once, ready to be changed.

use critlab_engine::dice::Dialect;
use critlab_engine::dnd::{Compare, Step, StepKind, Turn};
use critlab_engine::field::Choice;
use critlab_page::charts::swatch;
use critlab_page::widgets::{Card, Editor, Icon, action_button, after_removal, icon_button, name_field};
use critlab_present::dnd::option_names;
use critlab_present::{Tone, say};
use yew::prelude::*;

use super::rules::{Scope, rules};
use super::step::step;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub compare: Editor<Compare>,
}

#[component]
pub fn Options(Props { compare }: &Props) -> Html {
    let (language, epoch) = (compare.language(), compare.form.epoch);
    let (list, dialect) = (compare.part(|it| &mut it.options), compare.part(|it| &mut it.dialect));
    let opened = use_state_eq(|| Some(0));
    let open = opened.map(|index| index.min(list.value.len() - 1));
    let insert = |index: usize, turn: &Turn| {
        let (opened, turn) = (opened.clone(), turn.clone());
        list.value.can_grow().then(|| {
            list.change(move |list, ()| {
                list.insert(index, turn.clone());
                opened.set(Some(index));
            })
        })
    };
    let count = list.value.len();
    let cards = option_names(&compare.value, language).into_iter().enumerate().map(|(index, name)| {
        let is_open = open == Some(index);
        let toggle = {
            let opened = opened.clone();
            move |_| opened.set((!is_open).then_some(index))
        };
        let remove = list.value.can_shrink().then(|| { let opened = opened.clone(); list.change(move |list, ()| { list.remove(index); opened.set(open.map(|open| after_removal(open, index, list.len()))); }) });
        let card = Card {
            label: say!(language, "option", number = index + 1),
            swatch: swatch(Tone::Rival(index), compare.form.palette),
            toggle: toggle.into(),
            buttons: html! {
                <>
                    { icon_button(Icon::Copy, say!(language, "option-duplicate"), insert(index + 1, &list.value[index])) }
                    { icon_button(Icon::Close, say!(language, "option-remove"), remove) }
                </>
            },
            body: is_open.then(|| turn(&list.part(move |list| &mut list[index]), name.clone(), &dialect)),
            name,
        };
        card.view(format!("{epoch}/{count}"))
    });
    let copied = open.unwrap_or(count - 1);
    html! {
        <div class="options">
            <h2>{ say!(language, "options") }</h2>
            { for cards }
            <div class="actions">
                { action_button(Icon::Copy, say!(language, "option-duplicate.open"), insert(copied + 1, &list.value[copied])) }
                { action_button(Icon::Plus, say!(language, "option-add"), insert(count, &Turn::default())) }
            </div>
        </div>
    }
}

fn turn(turn: &Editor<Turn>, shown_name: String, dialect: &Editor<Dialect>) -> Html {
    let language = turn.language();
    let steps = turn.part(|it| &mut it.steps);
    let kinds: Vec<StepKind> = steps.value.iter().map(|step| step.kind).collect();
    let adders = StepKind::all().into_iter().map(|kind| {
        let add =
            steps.value.can_grow().then(|| steps.change(move |steps, ()| steps.push(Step::typical(kind))));
        action_button(Icon::Plus, say!(language, format!("step-{}.add", kind.id())), add)
    });
    html! {
        <>
            <div class="steps">{ for (0..kinds.len()).map(|index| step(&steps, index, dialect)) }</div>
            <div class="actions">{ for adders }</div>
            { rules(turn.part(|it| &mut it.rules), Scope::Turn(kinds), dialect) }
            { name_field("option-name", turn.part(|it| &mut it.name), shown_name) }
        </>
    }
}
