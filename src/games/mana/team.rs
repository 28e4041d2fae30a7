//! The team's heroes. One is open at a time.

use critlab_engine::field::List;
use critlab_engine::mana::Member;
use critlab_page::charts::swatch;
use critlab_page::widgets::{
    Card, Editor, Icon, Range, action_button, after_removal, name_field, remove_button, select, slider,
};
use critlab_present::mana::{member_name, member_settings};
use critlab_present::{Tone, say};
use yew::prelude::*;

use super::hero;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub team: Editor<List<Member, 1, 5>>,
}

#[component]
pub fn Team(Props { team }: &Props) -> Html {
    let (language, count) = (team.language(), team.value.len());
    let opened = use_state_eq(|| Some(0));
    let open = opened.map(|place| place.min(count - 1));
    let then_open = |change: Option<Callback<()>>, place: Option<usize>| {
        let opened = opened.setter();
        change.map(|change| change.reform(move |()| opened.set(place)))
    };
    let cards = team.value.iter().enumerate().map(|(place, member)| {
        let (name, opened, is_open) =
            (member_name(member, place, language), opened.setter(), open == Some(place));
        let remove = then_open(team.remover(place), open.map(|open| after_removal(open, place, count - 1)));
        let card = Card {
            label: say!(language, "member", number = place + 1),
            settings: (!is_open).then(|| member_settings(member, language)),
            swatch: swatch(Tone::Rival(place), team.form.palette),
            toggle: Callback::from(move |_| opened.set((!is_open).then_some(place))),
            buttons: remove_button(say!(language, "remove", name = name.as_str()), remove),
            body: is_open.then(|| controls(&team.item(place), name.clone())),
            name,
        };
        card.view()
    });
    let cards: Html = cards.collect();
    let add = then_open(team.inserter(count, Member::default()), Some(count));
    html! {
        <div class="options">
            { cards }
            <div class="actions">{ action_button(Icon::Plus, say!(language, "member.add"), add) }</div>
        </div>
    }
}

fn controls(member: &Editor<Member>, shown_name: String) -> Html {
    html! {
        <>
            <div class="row">
                { name_field("member-name", member.part(|it| &mut it.name), shown_name) }
                { select("mana-speed", "speed", &member.part(|it| &mut it.speed)) }
            </div>
            { hero::controls(&member.part(|it| &mut it.hero), true) }
            { slider("member-bonus", member.part(|it| &mut it.bonus), Range::percent(-25, 50, 1.0)) }
        </>
    }
}
