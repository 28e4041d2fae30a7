//! A hero as the game shows them.

use critlab_engine::field::{Choice, Whole};
use critlab_engine::mana::{Class, Costume, Family, Hero, Reading, Speed};
use critlab_page::widgets::{
    Editor, Range, segmented, select, select_among, select_optional, slider, toggle,
};
use critlab_present::mana::hero_bonus_text;
use critlab_present::say;
use yew::prelude::*;

/// The costume bonuses that the game has.
const COSTUMES: [i32; 5] = [0, 1, 2, 3, 5];

pub fn speed(speed: &Editor<Speed>, rush: &Editor<bool>, reading: &Editor<Reading>) -> Html {
    html! {
        <div class="group">
            <div class="row level">{ select("mana-speed", "speed", speed) }{ toggle("mana-rush", rush) }</div>
            if let Some(help) = speed.language().try_message(&format!("speed-{}.help", speed.value.id()), &[]) {
                <p class="help">{ help }</p>
            }
            if speed.value.has_two_readings() && !*rush.value { { segmented("reading", "reading", reading) } }
        </div>
    }
}

pub fn costume(costume: &Editor<Costume>) -> Html {
    let language = costume.language();
    let bonuses = (0..=5).filter(|bonus| COSTUMES.contains(bonus) || *bonus == costume.value.get());
    let name = |bonus: i32| {
        if bonus == 0 { say!(language, "hero-none") } else { language.signed_percent(bonus.into(), 0) }
    };
    select_among("hero-costume", bonuses.map(|bonus| (Whole::nearest(bonus), name(bonus))).collect(), costume)
}

pub fn stars(stars: &Editor<Whole<3, 5>>) -> Html {
    select_among(
        "defence-stars",
        (3..=5).map(|stars| (Whole::nearest(stars), format!("{stars}★"))).collect(),
        stars,
    )
}

pub fn controls(hero: &Editor<Hero>) -> Html {
    let language = hero.language();
    let classes = Class::all().into_iter().map(|class| (class, language.term("class", class)));
    let is_offered = |family: &Family| family.has_own_bonus() || hero.value.family == Some(*family);
    let families = Family::all().into_iter().filter(is_offered).collect();
    let members = (1..=5).map(|count| (Whole::nearest(count), count.to_string()));
    html! {
        <div class="group">
            <div class="row">
                { select_optional("hero-troop", "troop-none", ("troop", Choice::all()), &hero.part(|it| &mut it.troop)) }
                { costume(&hero.part(|it| &mut it.costume)) }
            </div>
            if hero.value.troop.is_some() { { slider("hero-level", hero.part(|it| &mut it.level), Range::whole(1, 30)) } }
            <div class="row level">
                { select_among("hero-class", classes.collect(), &hero.part(|it| &mut it.class)) }
                { toggle("hero-talent", &hero.part(|it| &mut it.talent)) }
            </div>
            <div class="row">
                { select_optional("hero-family", "family-none", ("family", families), &hero.part(|it| &mut it.family)) }
                { select_among("hero-members", members.collect(), &hero.part(|it| &mut it.members)) }
            </div>
            { toggle("hero-bard", &hero.part(|it| &mut it.bard)) }
            <p class="sum">{ hero_bonus_text(&hero.value, language) }</p>
        </div>
    }
}
