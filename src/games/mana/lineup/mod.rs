//! The Team view's controls: the player's teams, heroes and troops.

mod element;
mod heroes;
mod teams;
mod troops;

use critlab_engine::mana::{Desk, Lineup, Roster, Side};
use critlab_page::Parts;
use critlab_page::browser::storage;
use critlab_page::widgets::{Editor, Label, Range, StorageNote, number_field, segmented, slider, toggle};
use critlab_present::say;
use yew::prelude::*;

use super::roster::{store, use_roster};

pub fn parts(scenario: &Editor<Lineup>) -> Parts {
    Parts { controls: html! { <Controls scenario={scenario.clone()} /> }, ..Parts::default() }
}

#[derive(Properties, PartialEq)]
struct Props {
    scenario: Editor<Lineup>,
}

#[component]
fn Controls(Props { scenario }: &Props) -> Html {
    let (language, own) = (scenario.language(), use_roster());
    let (last, is_unsaved) = (use_mut_ref(|| None::<Desk>), use_state_eq(|| false));
    let shown = Desk::of(&scenario.value, &own, last.borrow().as_ref());
    let keep = {
        let (own, is_unsaved) = (own.clone(), is_unsaved.setter());
        move |new: &Desk, _: &Desk| {
            last.replace(Some(new.clone()));
            let (result, effect) = new.is_own.then(|| store(&new.roster, &own))??;
            if own.heroes.is_empty() {
                storage::ask_to_keep();
            }
            is_unsaved.set(result.is_err());
            Some(effect)
        }
    };
    let desk = scenario.derived(shown, |lineup, desk: Desk| *lineup = desk.lineup());
    let desk = desk.accompanied(keep).adjusted(|desk, _| desk.settle());
    let has_tides = scenario.value.team.iter().any(|mate| mate.speed.is_some_and(|it| it.has_two_readings()));
    html! {
        <div class="fields">
            <div class="group">
                if *is_unsaved { <p class="warning" role="alert">{ say!(language, "roster-unsaved") }</p> }
                if own.left_out > 0 { <p class="warning">{ say!(language, "roster-damaged", count = own.left_out) }</p> }
                if desk.value.is_own { { teams::controls(&desk) } } else { { foreign(&desk, &scenario.value, &own) } }
            </div>
            <heroes::Heroes desk={desk.clone()} />
            { troops::controls(&desk) }
            { setting(&desk.part(|it| &mut it.squad.setting), has_tides) }
            if desk.value.is_own && !own.heroes.is_empty() { <div><StorageNote {language} /></div> }
        </div>
    }
}

/// The ways from someone else's team, or from an outdated one, to the player's own.
fn foreign(desk: &Editor<Desk>, lineup: &Lineup, own: &Roster) -> Html {
    let language = desk.language();
    let button = |message: &str, make: fn(&Lineup, &Roster) -> Option<Desk>| {
        let (lineup, own) = (lineup.clone(), own.clone());
        let onclick =
            desk.change(move |desk, _| make(&lineup, &own).into_iter().for_each(|made| *desk = made));
        html! { <button type="button" class="quiet add" {onclick}>{ say!(language, message) }</button> }
    };
    let (message, ways) = if Desk::updating(lineup, own).is_some() {
        ("roster-outdated", button("roster-outdated.update", Desk::updating))
    } else {
        let back = if own.heroes.is_empty() { "roster-foreign.fresh" } else { "roster-foreign.back" };
        let ways = html! {
            <>
                { button(back, |_, own| Some(Desk::starting(own))) }
                if Desk::adopting(lineup, own, &mut String::new).is_some() {
                    { button("roster-foreign.keep", |lineup, own| Desk::adopting(lineup, own, &mut storage::new_id)) }
                }
            </>
        };
        ("roster-foreign", ways)
    };
    html! { <div class="sum"><p>{ say!(language, message) }</p><div class="actions">{ ways }</div></div> }
}

fn setting(setting: &Editor<Lineup>, has_tides: bool) -> Html {
    let defence = setting.part(|it| &mut it.defence);
    let factor = defence.derived(defence.value.bar_factor(), |it, factor| it.factor = Some(factor));
    let factor_label =
        Label::Text(say!(setting.language(), "lineup-factor", stars = defence.value.stars.get()));
    html! {
        <div class="group section">
            { segmented("lineup-side", "side", &setting.part(|it| &mut it.side)) }
            if setting.value.side == Side::Defence {
                { slider("defence-tiles", defence.part(|it| &mut it.tiles), Range::whole(0, 10)) }
                { number_field(factor_label, factor) }
                <p class="help">{ say!(setting.language(), "lineup-factor.help") }</p>
            }
            { toggle("mana-rush", &setting.part(|it| &mut it.rush)) }
            if has_tides && !setting.value.rush { { segmented("reading", "reading", &setting.part(|it| &mut it.reading)) } }
        </div>
    }
}
