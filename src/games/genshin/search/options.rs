//! What a build must meet.

use critlab_engine::field::Choice;
use critlab_engine::genshin::{Limit, Search, Slot, Stat};
use critlab_page::widgets::{
    Binding, Editor, Fold, Item, Picker, Range, number_field, removable, slider, tags_among, toggle,
};
use critlab_present::genshin::mains_settings;
use critlab_present::say;
use yew::prelude::*;

use super::sets;
use crate::character_build::{PartyEr, least_er};

pub fn controls(search: &Editor<Search>) -> Html {
    let (language, whole) = (search.language(), search.clone());
    html! {
        <>
            { least_er(&search.part(|it| &mut it.build), search.value.own_least_er()) }
            <PartyEr build={search.part(|it| &mut it.build)} />
            { limits(search) }
            { sets::controls(search) }
            { toggle("search-weapons", &search.part(|it| &mut it.weapons)) }
            { toggle("search-spare-others", &search.part(|it| &mut it.spare_others)) }
            { toggle("search-levelled", &search.part(|it| &mut it.levelled)) }
            if search.value.locked.len() + search.value.excluded.len() > 0 {
                <p class="help">{ say!(language, "search-pieces", locked = search.value.locked.len(), excluded = search.value.excluded.len()) }</p>
            }
            <Fold title={say!(language, "search-options")} settings={mains_settings(&search.value, language)} content={move |()| more(&whole)} />
        </>
    }
}

fn limits(search: &Editor<Search>) -> Html {
    let (language, limits) = (search.language(), search.part(|it| &mut it.limits));
    let cards = limits.value.iter().enumerate().map(|(place, shown)| {
        let limit = limits.item(place);
        let content = html! {
            <div class="row">
                { number_field("search-min", Binding::optional(limit.part(|it| &mut it.min))) }
                { number_field("search-max", Binding::optional(limit.part(|it| &mut it.max))) }
            </div>
        };
        removable(
            language.term("stat", shown.stat),
            Html::default(),
            limits.remover(place),
            content,
            language,
        )
    });
    let (cards, can_grow): (Html, bool) = (cards.collect(), limits.value.can_grow());
    let items = move |()| {
        let open = Stat::totals().filter(|&stat| limits.value.iter().all(|limit| limit.stat != stat));
        let items = open.map(|stat| Item {
            name: language.term("stat", stat),
            pick: limits.change(move |limits, ()| limits.push(Limit { stat, ..Limit::default() })),
            ..Item::default()
        });
        items.collect()
    };
    html! { <div class="group">{ cards }if can_grow { <Picker label={say!(language, "search-limit")} {language} {items} /> }</div> }
}

fn more(search: &Editor<Search>) -> Html {
    let mains = Slot::VARIABLE.map(|slot| {
        let label = format!("slot-{}", slot.id());
        tags_among(&label, ("stat", slot.main_stats()), search.part(move |it| it.mains_mut(slot)))
    });
    html! {
        <div class="group">
            <p class="help">{ say!(search.language(), "search-mains") }</p>
            { for mains }
            { slider("search-top", search.part(|it| &mut it.top), Range::whole(1, 30)) }
        </div>
    }
}
