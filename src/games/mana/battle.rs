use critlab_engine::field::Whole;
use critlab_engine::mana::{Assumptions, Battle, BattleChart};
use critlab_page::Parts;
use critlab_page::widgets::{
    Editor, Fold, Range, number_field, segmented, select_among, slider, tabs, toggle,
};
use critlab_present::mana::{assumption_settings, casting_settings, goal_name, hero_settings};
use critlab_present::say;
use yew::prelude::*;

use super::roster::{self, Chosen};
use super::{events, hero, turns};

pub fn parts(battle: &Editor<Battle>) -> Parts {
    let (language, speed) = (battle.language(), battle.value.speed);
    let (hero, assume, whole) =
        (battle.part(|it| &mut it.hero), battle.part(|it| &mut it.assume), battle.clone());
    let assumed =
        assumption_settings(&assume.value, language).unwrap_or_else(|| say!(language, "assume.usual"));
    let choose = battle.change(|it, Chosen { mate, speed, hero, .. }| {
        (it.speed, it.hero, it.bonus, it.cast_at) = (speed, hero, mate.bonus, mate.charge);
    });
    let controls = html! {
        <>
            <div class="group">
                { roster::picker(choose, language) }
                { hero::speed(&battle.part(|it| &mut it.speed), &battle.part(|it| &mut it.rush), &battle.part(|it| &mut it.reading)) }
            </div>
            if speed.has_stacks() { { slider("battle-slayers", battle.part(|it| &mut it.slayers), Range::whole(1, 3)) } }
            <div class="group">
                { slider("mana-bonus", battle.part(|it| &mut it.bonus), Range::percent(-25, 50, 1.0)) }
                <Fold title={say!(language, "battle-hero")} settings={hero_settings(&hero.value, language)} content={move |()| hero::controls(&hero)} />
            </div>
            { turns::controls(battle) }
            { events::controls(battle) }
            if battle.value.chart == BattleChart::Chance { { toggle("battle-fractions", &battle.part(|it| &mut it.fractions)) } }
            if battle.value.has_chance() { { segmented("luck", "luck", &battle.part(|it| &mut it.luck)) } }
            <div class="group">
                <Fold title={say!(language, "battle-more")} settings={casting_settings(&battle.value, language)} content={move |()| casting(&whole)} />
                <Fold title={say!(language, "assume")} settings={assumed} content={move |()| assumptions(&assume)} />
            </div>
        </>
    };
    Parts {
        controls,
        chart_switch: tabs("battle-chart", &battle.part(|it| &mut it.chart)),
        ..Parts::default()
    }
}

fn casting(battle: &Editor<Battle>) -> Html {
    let (language, speed) = (battle.language(), battle.value.speed);
    let early = (1..speed.charges())
        .map(|charge| (Some(Whole::nearest(charge as i32)), goal_name(speed, charge - 1, language)));
    let charges = [(None, say!(language, "battle-cast-at.last"))].into_iter().chain(early);
    html! {
        <div class="group">
            { slider("battle-start", battle.part(|it| &mut it.start), Range::percent(0, 100, 5.0)) }
            { slider("battle-cast", battle.part(|it| &mut it.cast), Range::whole(1, 5)) }
            if speed.charges() > 1 { { select_among("battle-cast-at", charges.collect(), &battle.part(|it| &mut it.cast_at)) } }
            { toggle("battle-full-log", &battle.part(|it| &mut it.full_log)) }
        </div>
    }
}

fn assumptions(assume: &Editor<Assumptions>) -> Html {
    html! {
        <div class="group assumed">
            <p class="help">{ say!(assume.language(), "assume.help") }</p>
            { toggle("assume-events-first", &assume.part(|it| &mut it.events_first)) }
            { toggle("assume-landing-counts", &assume.part(|it| &mut it.landing_counts)) }
            { toggle("assume-stacking", &assume.part(|it| &mut it.stacking)) }
            { toggle("assume-scaled-gains", &assume.part(|it| &mut it.scaled_gains)) }
            { toggle("assume-whole-bar", &assume.part(|it| &mut it.whole_bar)) }
            { toggle("assume-rounded", &assume.part(|it| &mut it.rounded)) }
            { toggle("assume-keep-rest", &assume.part(|it| &mut it.keep_rest)) }
            { number_field("assume-slow-turns", assume.part(|it| &mut it.slow_turns)) }
            { number_field("assume-heroes", assume.part(|it| &mut it.heroes)) }
        </div>
    }
}
