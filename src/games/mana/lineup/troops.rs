//! The troops, by colour, a row each.

use critlab_engine::field::Choice;
use critlab_engine::mana::{Colour, Desk, Kept, OwnedTroop};
use critlab_page::browser::storage;
use critlab_page::widgets::{Editor, Icon, icon, number_field, remove_button, select, select_optional};
use critlab_present::mana::{colour_name, teammate_names, troop_name};
use critlab_present::say;
use yew::prelude::*;

use super::element::dot;

pub fn controls(desk: &Editor<Desk>) -> Html {
    let (language, troops) = (desk.language(), desk.part(|it| &mut it.roster.troops));
    let name = |colour| colour_name(colour, language);
    let (lineup, picks) = (desk.value.lineup(), &desk.value.squad.picks);
    let hero_names = teammate_names(&lineup, language);
    let groups = [None].into_iter().chain(Colour::all().into_iter().map(Some)).map(|colour| {
        let places: Vec<usize> = (0..troops.value.len()).filter(|&place| troops.value[place].value.colour == colour).collect();
        let rows = places.iter().zip(1..).map(|(&place, number): (_, usize)| {
            let troop = troops.item(place).part(|it| &mut it.value);
            let holder = picks.iter().zip(&hero_names).find(|(pick, _)| pick.pinned.as_ref() == Some(&troops.value[place].id));
            html! {
                <div class="troop-row" role="group" aria-label={say!(language, "roster-troops.number", number = number, colour = name(colour))}>
                    if colour.is_none() { { select_optional("colour", "colour-none", ("colour", Colour::all()), &troop.part(|it| &mut it.colour)) } }
                    { select("hero-troop", "troop", &troop.part(|it| &mut it.kind)) }
                    { number_field("troop-level", troop.part(|it| &mut it.level)) }
                    { remove_button(say!(language, "remove", name = troop_name(&troop.value, language)), troops.remover(place)) }
                    if let Some((_, hero)) = holder { <p class="help">{ say!(language, "teammate-pin.holder", name = hero.as_str()) }</p> }
                </div>
            }
        });
        // Players own several troops of a kind, and enter them one after another.
        let like = troops.value.last().map_or_else(OwnedTroop::default, |last| last.value);
        let add = troops.change(move |troops, _| troops.push(Kept { id: storage::new_id(), value: OwnedTroop { colour, ..like } }));
        html! {
            if colour.is_some() || !places.is_empty() {
                <div class="troops">
                    <div class="line">
                        <b>{ dot(colour) }{ name(colour) }</b>
                        if colour.is_some() {
                            <button type="button" class="quiet add" aria-label={say!(language, "roster-troops.add-of", colour = name(colour))}
                                disabled={!troops.value.can_grow()} onclick={add}>{ icon(Icon::Plus) }{ say!(language, "roster-troops.add") }</button>
                        }
                    </div>
                    <>{ for rows }</>
                </div>
            }
        }
    });
    html! {
        <div class="group section">
            <h2>{ say!(language, if desk.value.is_own { "roster-troops" } else { "lineup-troops" }) }</h2>
            if troops.value.is_empty() { <p class="help">{ say!(language, "roster-troops.empty") }</p> }
            <div>{ for groups }</div>
            if !troops.value.can_grow() { <p class="help">{ say!(language, "fault-too-many", limit = troops.value.len()) }</p> }
        </div>
    }
}
