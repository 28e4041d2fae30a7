//! The heroes, a row each. One is open at a time.

use critlab_engine::field::{Choice, Whole};
use critlab_engine::mana::{Colour, Desk, Family, Kept, Lineup, Pick, Teammate};
use critlab_page::browser::{focus_new_field, storage};
use critlab_page::widgets::{
    Editor, Fold, Icon, action_button, chip, icon, name_field, number_field, remove_button, select_among,
    select_optional, toggle,
};
use critlab_present::mana::{
    goal_name, own_name, teammate_basics, teammate_extras, teammate_names, teammate_wishes, troop_name,
};
use critlab_present::say;
use yew::prelude::*;

use super::element::dot;
use crate::hero::{costume, stars};

/// With more heroes than this, the team is hard to find among them.
const FEW_HEROES: usize = 7;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Editor<Desk>,
}

#[component]
pub fn Heroes(Props { desk }: &Props) -> Html {
    let (language, heroes, is_own) =
        (desk.language(), desk.part(|it| &mut it.roster.heroes), desk.value.is_own);
    let (opened, lineup) = (use_state_eq(|| None::<usize>), desk.value.lineup());
    // The team's heroes are called what the result calls them.
    let names = teammate_names(&lineup, language);
    let name_at = |place: usize| {
        let Kept { id, value } = &heroes.value[place];
        desk.value.place_of(id).map_or_else(|| own_name(value, language), |at| names[at].clone())
    };
    let rows = heroes.value.iter().enumerate().map(|(place, Kept { id, value: hero })| {
        let (name, is_open, in_team) = (name_at(place), *opened == Some(place), desk.value.place_of(id));
        let mate = in_team.map_or(hero, |at| &lineup.team[at]);
        let settings = [Some(teammate_basics(mate, language)), teammate_extras(mate, language), teammate_wishes(mate, language)];
        let (id, set_open, close) = (id.clone(), opened.setter(), opened.setter());
        let remove = heroes.remover(place).map(|remove| remove.reform(move |()| close.set(None)));
        html! {
            <div class="hero-row" role="group" aria-label={say!(language, "member", number = place + 1)}>
                <div class="hero-head">
                    if is_own {
                        <label class="toggle">
                            <input type="checkbox" checked={in_team.is_some()} disabled={in_team.is_none() && !desk.value.can_pick()}
                                aria-label={say!(language, "teammate-in-team", name = name.as_str())} onchange={desk.change(move |desk, _| desk.toggle(&id))} />
                        </label>
                    }
                    <button type="button" class="hero-name" aria-expanded={is_open.to_string()} onclick={move |_| set_open.set((!is_open).then_some(place))}>
                        { dot(hero.colour) }<b>{ &name }</b>{ " " }
                        <span class="clipped">{ settings.into_iter().flatten().collect::<Vec<_>>().join(" · ") }</span>
                        { icon(Icon::Chevron) }
                    </button>
                    if is_open { { remove_button(say!(language, "remove", name = name.as_str()), remove) } }
                </div>
                if is_open {
                    <div class="group item">
                        { basics(&heroes.item(place).part(|it| &mut it.value), name, lineup.defence.stars) }
                        if let Some(at) = in_team { { wishes(desk, at, mate) } }
                    </div>
                }
            </div>
        }
    });
    let rows: Html = rows.collect();
    let add = (heroes.value.can_grow() && (is_own || desk.value.can_pick())).then(|| {
        let open = opened.setter();
        desk.change(move |desk, ()| {
            let id = storage::new_id();
            open.set(Some(desk.roster.heroes.len()));
            focus_new_field(".hero-row input[type=text]");
            desk.toggle(&id);
            desk.roster.heroes.push(Kept { id, value: Teammate::default() });
        })
    });
    let picked = desk.value.squad.picks.iter().filter_map(|Pick { hero, .. }| {
        let (place, id) = (heroes.value.iter().position(|kept| kept.id == *hero)?, hero.clone());
        Some(chip(name_at(place), desk.change(move |desk, ()| desk.toggle(&id)), language))
    });
    html! {
        <div class="group">
            <h2 class="with-count">
                { say!(language, if is_own { "roster-heroes" } else { "lineup-heroes" }) }
                if is_own && !heroes.value.is_empty() {
                    { " " }<small>{ say!(language, "roster-heroes.picked", count = lineup.team.len(), most = Lineup::MAX_HEROES) }</small>
                }
            </h2>
            if heroes.value.is_empty() { <p class="help">{ say!(language, "roster-heroes.empty") }</p> }
            if heroes.value.len() > FEW_HEROES { <div class="tags picked">{ for picked }</div> }
            <div>{ rows }</div>
            if !desk.value.can_pick() && heroes.value.len() > Lineup::MAX_HEROES { <p class="help">{ say!(language, "roster-heroes.full") }</p> }
            if !heroes.value.can_grow() { <p class="help">{ say!(language, "fault-too-many", limit = heroes.value.len()) }</p> }
            if add.is_some() { <div class="actions">{ action_button(Icon::Plus, say!(language, "roster-heroes.add"), add) }</div> }
        </div>
    }
}

/// A hero whose rarity is not set has `usual_stars`.
fn basics(hero: &Editor<Teammate>, shown_name: String, usual_stars: Whole<3, 5>) -> Html {
    let (language, whole) = (hero.language(), hero.clone());
    let colours = Colour::all().into_iter().map(|colour| {
        html! {
            <button type="button" aria-pressed={(hero.value.colour == Some(colour)).to_string()} onclick={hero.change(move |it, _| it.colour = Some(colour))}>
                { dot(Some(colour)) }{ language.term("colour", colour) }
            </button>
        }
    });
    let speed = hero.derived(hero.value.speed, |it, speed| (it.speed, it.charge) = (speed, None));
    let extras =
        teammate_extras(&hero.value, language).unwrap_or_else(|| say!(language, "teammate-more.none"));
    html! {
        <>
            { name_field("teammate-name", hero.part(|it| &mut it.name), shown_name) }
            <div class="segmented colours" role="group" aria-label={say!(language, "colour")}>{ for colours }</div>
            <div class="row">
                { select_optional("mana-speed", "teammate-choose", ("speed", Choice::all()), &speed) }
                { select_optional("hero-class", "teammate-choose", ("class", Choice::all()), &hero.part(|it| &mut it.class)) }
            </div>
            { charge(hero) }
            <Fold title={say!(language, "teammate-more")} settings={extras} content={move |()| more(&whole, usual_stars)} />
        </>
    }
}

fn charge(hero: &Editor<Teammate>) -> Html {
    let (Some(speed), Some(counted)) = (hero.value.speed, hero.value.counted_charge()) else {
        return Html::default();
    };
    let choices = (0..speed.charges()).map(|place| (place, goal_name(speed, place, hero.language())));
    let counted = hero.derived(counted, |it, place| it.charge = Some(Whole::nearest(place as i32 + 1)));
    select_among("teammate-charge", choices.collect(), &counted)
}

fn more(hero: &Editor<Teammate>, usual_stars: Whole<3, 5>) -> Html {
    let rarity = hero.derived(hero.value.stars.unwrap_or(usual_stars), |it, stars| it.stars = Some(stars));
    html! {
        <div class="group">
            { toggle("hero-talent", &hero.part(|it| &mut it.talent)) }
            <div class="row">
                { costume(&hero.part(|it| &mut it.costume)) }
                { select_optional("hero-family", "family-none", ("family", Family::all()), &hero.part(|it| &mut it.family)) }
            </div>
            <div class="row">{ stars(&rarity) }{ number_field("teammate-bonus", hero.part(|it| &mut it.bonus)) }</div>
        </div>
    }
}

/// Of the hero at the place `at` in the team.
fn wishes(desk: &Editor<Desk>, at: usize, mate: &Teammate) -> Html {
    let (language, desk, colour) = (desk.language(), desk.clone(), mate.colour);
    let settings = teammate_wishes(&Teammate { charge: None, ..mate.clone() }, language);
    let content = move |()| {
        let (pick, picks) = (desk.part(move |it| &mut it.squad.picks[at]), &desk.value.squad.picks);
        let is_free = |id: &String| {
            (0..picks.len()).all(|other| other == at || picks[other].pinned.as_ref() != Some(id))
        };
        let troops = desk
            .value
            .roster
            .troops
            .iter()
            .filter(|troop| troop.value.colour == colour && is_free(&troop.id));
        let choices = troops.map(|troop| (Some(troop.id.clone()), troop_name(&troop.value, language)));
        let choices = [(None, say!(language, "teammate-pin.none"))].into_iter().chain(choices);
        html! {
            <div class="group">
                { toggle("teammate-first", &pick.part(|it| &mut it.is_first)) }
                { select_among("teammate-pin", choices.collect(), &pick.part(|it| &mut it.pinned)) }
            </div>
        }
    };
    let settings = settings.unwrap_or_else(|| say!(language, "teammate-wishes.none"));
    html! { <Fold title={say!(language, "teammate-wishes")} {settings} {content} /> }
}
