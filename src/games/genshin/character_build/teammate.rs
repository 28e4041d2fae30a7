//! One teammate: what they give in a line, and their levels, gear and conditions in a fold.

use critlab_engine::field::{List, Whole};
use critlab_engine::genshin::{Build, Giver, Key, Loadout, Member, Role, SetPieces, Teammate, WornSet};
use critlab_page::widgets::{Binding, Editor, Fold, Icon, Picker, action_button, number_field};
use critlab_present::genshin::{gifts_summary, member_gear, teammate_levels, teammate_settings};
use critlab_present::say;
use yew::prelude::*;

use super::artifacts::set_items;
use super::common::number_fields;
use super::effects;
use super::weapon::weapon_items;

pub fn controls(build: &Editor<Build>, teammate: &Editor<Teammate>, loadout: &Loadout, seat: usize) -> Html {
    let (language, member) = (build.language(), &loadout.members()[seat]);
    let facts = [
        vec![format!("C{}", member.constellation)],
        member_gear(member, language),
        teammate_levels(&teammate.value, language),
        teammate_settings(loadout, seat, language),
    ];
    let settings = facts.concat().join(" · ");
    let (build, teammate) = (build.clone(), teammate.clone());
    let content = move |()| {
        let Some(loadout) = Loadout::lenient(&build.value) else { return html! {} };
        let givers =
            loadout.givers().into_iter().filter(|giver| giver.seat == seat && giver.role != Role::PartyRule);
        html! {
            <div class="group">
                { gear(&build, &teammate, &loadout.members()[seat]) }
                <>{ for givers.map(|giver| effects::controls(&build, &loadout, giver)) }</>
            </div>
        }
    };
    let gifts =
        gifts_summary(loadout, seat, language).unwrap_or_else(|| say!(language, "build-party.gives-nothing"));
    html! { <><p class="help">{ gifts }</p><Fold title={say!(language, "build-party.more")} {settings} {content} /></> }
}

fn gear(build: &Editor<Build>, teammate: &Editor<Teammate>, member: &Member) -> Html {
    let (language, talents) = (build.language(), teammate.part(|it| &mut it.talents));
    let constellation = teammate
        .derived(Whole::<0, 6>::nearest(member.constellation), |it, level| it.constellation = Some(level));
    let wielded = teammate.derived(member.wielded.clone(), |it, wielded| it.weapon = wielded);
    let weapons = {
        let (wielded, kind) = (wielded.clone(), member.character.map(|character| character.weapon));
        move |()| weapon_items(kind, language, |weapon| wielded.change(move |it, ()| it.swap_for(weapon)))
    };
    let sets = {
        let (build, teammate) = (build.clone(), teammate.clone());
        let worn = |key: &str| List::of([WornSet { key: Key::fitted(key), pieces: SetPieces::Four }]);
        move |()| set_items(&build, |_| true, |set| teammate.change(move |it, ()| it.sets = worn(&set.key)))
    };
    let worn = member.sets.iter().map(|&(set, pieces)| language.giver_name(Giver::set(set, pieces)));
    let worn = worn
        .reduce(|first, second| format!("{first} + {second}"))
        .unwrap_or_else(|| say!(language, "party-set.none"));
    let standard = member.character.map(Teammate::standard).filter(|standard| *standard != *teammate.value);
    let restore = standard.map(|standard| teammate.change(move |it, ()| *it = standard.clone()));
    let refinements = member.weapon.map_or(1, |weapon| weapon.refinements);
    html! {
        <>
            <div class="row">
                { for number_fields!(teammate; "build-level" => level) }
                { number_field("build-constellation", constellation) }
                { number_field("weapon-refinement", Binding::up_to(wielded.part(|it| &mut it.refinement), refinements)) }
            </div>
            <div class="row">
                { for number_fields!(talents; "talent-normal" => normal, "talent-skill" => skill, "talent-burst" => burst) }
            </div>
            <div class="choose">
                <Picker label={say!(language, "build-weapon.pick")} text={member.weapon.map(|it| language.name(&it.name))}
                    picture={Icon::Search} {language} items={weapons} />
            </div>
            <div class="choose">
                <Picker label={say!(language, "party-set")} text={worn} picture={Icon::Search} {language} items={sets} />
            </div>
            <p class="help">{ say!(language, if teammate.value.artifacts.is_empty() { "party-artifacts" } else { "party-artifacts.own" }) }</p>
            if restore.is_some() { <div class="actions">{ action_button(Icon::Undo, say!(language, "party-artifacts.standard"), restore) }</div> }
        </>
    }
}
