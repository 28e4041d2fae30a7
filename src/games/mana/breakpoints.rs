use critlab_engine::field::{Choice, Whole};
use critlab_engine::mana::{Breakpoints, BreakpointsTab, Defence, Means, Side, Troop};
use critlab_page::Parts;
use critlab_page::widgets::{
    Editor, Fold, Range, number_field, segmented, select_among, slider, tabs, toggle,
};
use critlab_present::mana::{goal_name, means_settings};
use critlab_present::say;
use yew::prelude::*;

use super::{hero, team};

pub fn parts(scenario: &Editor<Breakpoints>) -> Parts {
    let (rush, reading) = (scenario.part(|it| &mut it.rush), scenario.part(|it| &mut it.reading));
    let side = html! {
        <>
            { segmented("side", "side", &scenario.part(|it| &mut it.side)) }
            if scenario.value.side == Side::Defence { { defence(&scenario.part(|it| &mut it.defence)) } }
        </>
    };
    let controls = if scenario.value.tab == BreakpointsTab::Team {
        let has_readings = scenario.value.team.iter().any(|member| member.speed.has_two_readings());
        html! {
            <div class="fields" key="team">
                <team::Team team={scenario.part(|it| &mut it.team)} />
                { toggle("mana-rush", &rush) }
                if has_readings { { segmented("reading", "reading", &reading) } }
                { side }
            </div>
        }
    } else {
        let (title, whole) = (say!(scenario.language(), "have"), scenario.clone());
        html! {
            <div class="fields" key="hero">
                { hero::speed(&scenario.part(|it| &mut it.speed), &rush, &reading) }
                { slider("mana-bonus", scenario.part(|it| &mut it.bonus), Range::percent(-25, 50, 1.0)) }
                { hero::controls(&scenario.part(|it| &mut it.hero), false) }
                { goal(scenario) }
                <Fold {title} settings={means_settings(&whole.value.have, whole.language())} content={move |()| means(&whole.part(|it| &mut it.have))} />
                { side }
            </div>
        }
    };
    Parts {
        controls,
        chart_switch: tabs("breakpoints-tab", &scenario.part(|it| &mut it.tab)),
        ..Parts::default()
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
                { select_among("defence-stars", (3..=5).map(|stars| (Whole::nearest(stars), format!("{stars}★"))).collect(), &stars) }
                { number_field("defence-factor", factor) }
            </div>
            { slider("defence-tiles", defence.part(|it| &mut it.tiles), Range::whole(0, 10)) }
        </div>
    }
}
