use critlab_engine::field::{Choice, Whole};
use critlab_engine::mana::{Breakpoints, BreakpointsTab, Defence, Means, Side, Troop};
use critlab_engine::view::ViewScenario;
use critlab_page::Parts;
use critlab_page::widgets::{Editor, Fold, Range, number_field, segmented, select_among, slider, toggle};
use critlab_present::mana::{goal_name, means_settings};
use critlab_present::say;
use yew::prelude::*;

use super::hero;
use super::roster::{self, Chosen};

pub fn parts(scenario: &Editor<Breakpoints>) -> Parts {
    if scenario.value.tab == BreakpointsTab::Team {
        return Parts { controls: ways_from_team(scenario), ..Parts::default() };
    }
    let (language, whole) = (scenario.language(), scenario.clone());
    let choose = scenario.change(|it, Chosen { mate, speed, hero, troops }| {
        (it.speed, it.hero, it.bonus, it.have) = (speed, hero, mate.bonus, mate.means(&troops));
        it.charge = mate.counted_charge().map(|place| Whole::nearest(place as i32 + 1));
        it.defence.stars = mate.stars.unwrap_or(Defence::default().stars);
    });
    let controls = html! {
        <>
            if scenario.value.team != Breakpoints::default().team { { ways_from_team(scenario) } }
            <div class="group">
                { roster::picker(choose, language) }
                { hero::speed(&scenario.part(|it| &mut it.speed), &scenario.part(|it| &mut it.rush), &scenario.part(|it| &mut it.reading)) }
            </div>
            { slider("mana-bonus", scenario.part(|it| &mut it.bonus), Range::percent(-25, 50, 1.0)) }
            { hero::controls(&scenario.part(|it| &mut it.hero)) }
            { goal(scenario) }
            <Fold title={say!(language, "have")} settings={means_settings(&whole.value.have, language)} content={move |()| means(&whole.part(|it| &mut it.have))} />
            { segmented("side", "side", &scenario.part(|it| &mut it.side)) }
            if scenario.value.side == Side::Defence { { defence(&scenario.part(|it| &mut it.defence)) } }
        </>
    };
    Parts { controls, ..Parts::default() }
}

/// A link that holds a team is answered here, and its team is changed in the Team view.
fn ways_from_team(scenario: &Editor<Breakpoints>) -> Html {
    let language = scenario.language();
    let forget =
        scenario.change(|it, _| (it.tab, it.team) = (BreakpointsTab::Hero, Breakpoints::default().team));
    html! {
        <div class="sum">
            <p>{ say!(language, "team-moved") }</p>
            <div class="actions">
                <a class="add" href={scenario.value.to_lineup().link()}>{ say!(language, "team-moved.open") }</a>
                <button type="button" class="quiet add" onclick={forget}>{ say!(language, "team-moved.forget") }</button>
            </div>
        </div>
    }
}

fn goal(scenario: &Editor<Breakpoints>) -> Html {
    let (language, speed) = (scenario.language(), scenario.value.speed);
    let goals = (0..speed.waves() * speed.charges())
        .map(|place| (Some(Whole::nearest(place as i32 + 1)), goal_name(speed, place, language)));
    let choices: Vec<_> = [(None, say!(language, "goal.nearest"))].into_iter().chain(goals).collect();
    html! { if choices.len() > 2 { { select_among("goal", choices, &scenario.part(|it| &mut it.charge)) } } }
}

fn means(means: &Editor<Means>) -> Html {
    let troops = Troop::all().into_iter().enumerate().map(|(place, troop)| {
        slider(
            &format!("troop-{}", troop.id()),
            means.part(move |it| &mut it.troops.0[place]),
            Range::whole(0, 30),
        )
    });
    html! {
        <div class="group" role="group" aria-label={say!(means.language(), "have")}>
            <p class="help">{ say!(means.language(), "have.help") }</p>
            { for troops }
            { hero::costume(&means.part(|it| &mut it.costume)) }
            { toggle("hero-talent", &means.part(|it| &mut it.talent)) }
            { toggle("hero-bard", &means.part(|it| &mut it.bard)) }
        </div>
    }
}

fn defence(defence: &Editor<Defence>) -> Html {
    let stars = defence.derived(defence.value.stars, |it, stars| (it.stars, it.factor) = (stars, None));
    let factor = defence.derived(defence.value.bar_factor(), |it, factor| it.factor = Some(factor));
    html! {
        <div class="group">
            <div class="row">
                { hero::stars(&stars) }
                { number_field("defence-factor", factor) }
            </div>
            { slider("defence-tiles", defence.part(|it| &mut it.tiles), Range::whole(0, 10)) }
        </div>
    }
}
