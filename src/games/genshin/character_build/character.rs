//! The three ways in: typed totals, a generic character, or a real one.

use critlab_engine::field::Choice;
use critlab_engine::genshin::{Build, Catalog, Loadout, Role, is_ascension_level};
use critlab_page::widgets::{Editor, Fold, Icon, Item, Picker, Range, segmented, select, slider, toggle};
use critlab_present::say;
use yew::prelude::*;

use super::common::{Gear, number_fields, section};
use super::effects;

/// Who is shown when a player first asks for a real character.
const FIRST_CHARACTER: &str = "RaidenShogun";

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Totals,
    Generic,
    Real,
}

impl Choice for Way {
    fn all() -> Vec<Self> {
        vec![Self::Totals, Self::Generic, Self::Real]
    }

    fn id(self) -> &'static str {
        ["totals", "generic", "real"][self as usize]
    }
}

pub fn controls(build: &Editor<Build>, loadout: &Loadout, gear: Gear) -> Html {
    let way = match (build.value.typed, build.value.character.as_str()) {
        (true, _) => Way::Totals,
        (false, "") => Way::Generic,
        (false, _) => Way::Real,
    };
    let switch = build.derived(way, move |build, chosen| match chosen {
        _ if chosen == way => {}
        Way::Real => {
            build.choose_character(Catalog::get().and_then(|catalog| catalog.character(FIRST_CHARACTER).ok()))
        }
        _ => {
            build.choose_character(None);
            build.typed = chosen == Way::Totals;
        }
    });
    html! {
        <div class="group">
            if gear == Gear::Described { { segmented("build-way", "build-way", &switch) } }
            { match way {
                Way::Totals => totals(build),
                Way::Generic if gear == Gear::Described => generic(build),
                _ => real(build, loadout, gear),
            } }
        </div>
    }
}

fn totals(build: &Editor<Build>) -> Html {
    let totals = build.part(|it| &mut it.totals);
    html! {
        <div class="group" key="totals">
            <p class="help">{ say!(build.language(), "build-typed.help") }</p>
            { slider("stat-atk", totals.part(|it| &mut it.atk), Range::whole(500, 4000)) }
            { slider("stat-crit-rate", totals.part(|it| &mut it.crit_rate), Range::percent(5, 100, 0.1)) }
            { slider("stat-crit-damage", totals.part(|it| &mut it.crit_damage), Range::percent(50, 300, 0.1)) }
            { slider("stat-damage", totals.part(|it| &mut it.damage), Range::percent(0, 250, 0.1)) }
            <div class="grid">
                { for number_fields!(totals; "stat-base-atk" => base_atk, "stat-hp" => hp, "stat-def" => def) }
                { for number_fields!(totals; "stat-em" => em, "stat-er" => er) }
            </div>
            { more(build) }
        </div>
    }
}

fn generic(build: &Editor<Build>) -> Html {
    html! {
        <div class="group" key="generic">
            { slider("build-base-atk", build.part(|it| &mut it.base.atk), Range::whole(100, 420)) }
            { more(build) }
        </div>
    }
}

fn more(build: &Editor<Build>) -> Html {
    let (title, build) = (say!(build.language(), "build-character.more"), build.clone());
    let content = move |()| {
        html! {
            <div class="grid">
                { select("build-element", "element", &build.part(|it| &mut it.element)) }
                { for number_fields!(build; "build-level" => level, "build-base-hp" => base.hp, "build-base-def" => base.def) }
            </div>
        }
    };
    html! { <Fold {title} {content} /> }
}

pub fn picker(build: &Editor<Build>) -> Html {
    let (language, build) = (build.language(), build.clone());
    let character = Catalog::get().and_then(|catalog| catalog.character(build.value.character.as_str()).ok());
    let (text, items) =
        (character.map(|character| language.name(&character.name)), move |()| characters(&build));
    html! {
        <div class="choose">
            <Picker label={say!(language, "build-character.pick")} {text} picture={Icon::Search} {language} {items} />
        </div>
    }
}

/// A search has the picker above its own options.
fn real(build: &Editor<Build>, loadout: &Loadout, gear: Gear) -> Html {
    let language = build.language();
    let talents = build.part(|it| &mut it.talents);
    let kit = loadout.givers().into_iter().find(|giver| giver.role == Role::Kit);
    html! {
        <div class="group" key="real">
            if gear == Gear::Described { { picker(build) } } else { { section(say!(language, "build-character"), Html::default()) } }
            <div class="row">
                { for number_fields!(build; "build-level" => level, "build-constellation" => constellation) }
            </div>
            <div class="row">
                { for number_fields!(talents; "talent-normal" => normal, "talent-skill" => skill, "talent-burst" => burst) }
            </div>
            <p class="help">{ say!(language, "build-talents") }</p>
            if is_ascension_level(build.value.level.get()) { { toggle("build-ascended", &build.part(|it| &mut it.ascended)) } }
            { for kit.map(|kit| effects::controls(build, loadout, kit)) }
        </div>
    }
}

fn characters(build: &Editor<Build>) -> Vec<Item> {
    let language = build.language();
    let mut all: Vec<_> = Catalog::get().into_iter().flat_map(|catalog| &catalog.characters).collect();
    all.sort_by_cached_key(|character| (character.kit.is_none(), language.name(&character.name)));
    let items = all.into_iter().map(|character| Item {
        name: language.name(&character.name),
        detail: format!(
            "{} · {}",
            language.term("element", character.element),
            language.term("weapon-type", character.weapon)
        ),
        group: say!(
            language,
            if character.kit.is_some() { "build-character.kit" } else { "build-character.plain" }
        ),
        aliases: character.name.both(),
        pick: build.change(move |build, ()| build.choose_character(Some(character))),
    });
    items.collect()
}
