//! The controls of one build, which the views share.

mod artifacts;
mod assumed;
mod buffs;
mod character;
mod common;
mod effects;
mod party;
mod party_er;
mod picker;
mod rotation;
mod teammate;
mod timing;
mod weapon;

pub use artifacts::{least_er, set_items};
pub use assumed::gear_controls;
pub use common::{Gear, full_kit_offer, section};
use critlab_engine::genshin::{Build, Enemy, Loadout};
use critlab_page::widgets::{Editor, Fold, Range, slider};
use critlab_present::say;
pub use effects::{controls as effect_controls, line_of as condition_line};
pub use party::{absorbed, party_rules, position};
pub use party_er::PartyEr;
pub use picker::{CharacterChoice, character_picker};
pub use weapon::weapon_items;
use yew::prelude::*;

use crate::wardrobe::Wardrobe;

pub fn controls(build: &Editor<Build>, gear: Gear, wardrobe: &Wardrobe) -> Html {
    let (language, loadout) = (build.language(), Loadout::lenient(&build.value));
    let Some(loadout) = &loadout else { return html! {} };
    let is_geared = !build.value.typed;
    let enemy = build.part(|it| &mut it.enemy);
    let settings = enemy_settings(&enemy);
    html! {
        <>
            { character::controls(build, loadout, gear) }
            if loadout.character.is_some() { { party::controls(build, loadout, wardrobe) } }
            if is_geared { { weapon::controls(build, loadout) } }
            if is_geared && gear == Gear::Described { { artifacts::controls(build, loadout, html! { <PartyEr build={build.clone()} /> }) } }
            if loadout.character.is_none() { { party::controls(build, loadout, wardrobe) } }
            { rotation::controls(build, loadout) }
            { timing::controls(build, loadout) }
            if build.value.is_from_team() { { timing::team_notice(build) } }
            { buffs::controls(build, loadout) }
            <Fold title={say!(language, "enemy")} {settings} content={move |()| enemy_controls(&enemy)} />
        </>
    }
}

/// Without the party and the enemy, which are the team's.
pub fn member_controls(build: &Editor<Build>) -> Html {
    let Some(loadout) = &Loadout::lenient(&build.value) else { return html! {} };
    html! {
        <div class="group build">
            { character::controls(build, loadout, Gear::Described) }
            { weapon::controls(build, loadout) }
            { artifacts::controls(build, loadout, Html::default()) }
            { rotation::controls(build, loadout) }
            { timing::controls(build, loadout) }
            { buffs::controls(build, loadout) }
        </div>
    }
}

pub fn enemy_settings(enemy: &Editor<Enemy>) -> String {
    let (language, Enemy { level, res }) = (enemy.language(), &*enemy.value);
    say!(language, "enemy.settings", level = level.get(), res = language.percent(res.to_f64(), 1))
}

pub fn enemy_controls(enemy: &Editor<Enemy>) -> Html {
    html! {
        <div class="group">
            { slider("enemy-level", enemy.part(|it| &mut it.level), Range::whole(1, 120)) }
            { slider("enemy-res", enemy.part(|it| &mut it.res), Range::percent(-60, 100, 5.0)) }
        </div>
    }
}
