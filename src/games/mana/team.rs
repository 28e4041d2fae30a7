//! The team's heroes. One is open at a time.

use critlab_engine::field::List;
use critlab_engine::mana::Member;
use critlab_page::charts::swatch;
use critlab_page::widgets::{
    Card, Editor, Icon, Range, action_button, after_removal, icon_button, name_field, select, slider,
};
use critlab_present::mana::member_name;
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
    let cards = team.value.iter().enumerate().map(|(place, member)| {
        let (name, opened, is_open) =
            (member_name(member, place, language), opened.clone(), open == Some(place));
        let remove = team.value.can_shrink().then(|| {
            let opened = opened.clone();
            team.change(move |team, ()| {
                team.remove(place);
                opened.set(open.map(|open| after_removal(open, place, team.len())));
            })
        });
        let card = Card {
            label: say!(language, "member", number = place + 1),
            swatch: swatch(Tone::Rival(place), team.form.palette),
            toggle: Callback::from(move |_| opened.set((!is_open).then_some(place))),
            buttons: icon_button(Icon::Close, say!(language, "remove", name = name.as_str()), remove),
            body: is_open.then(|| controls(&team.part(move |team| &mut team[place]), name.clone())),
            name,
        };
        card.view(format!("{}/{count}", team.form.epoch))
    });
    let cards: Html = cards.collect();
    let add = team.value.can_grow().then(|| {
        team.change(move |team, ()| {
            team.push(Member::default());
            opened.set(Some(count));
        })
    });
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
