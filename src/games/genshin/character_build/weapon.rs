use critlab_engine::genshin::{
    Build, Catalog, Giver, Loadout, Weapon, WeaponType, Wielded, is_ascension_level,
};
use critlab_page::widgets::{
    Binding, Editor, Icon, Item, Picker, number_field, select, select_among, toggle,
};
use critlab_present::{Language, say};
use yew::prelude::*;

use super::common::{number_fields, section};
use super::effects;

pub fn controls(build: &Editor<Build>, loadout: &Loadout) -> Html {
    let (language, wielded) = (build.language(), build.part(|it| &mut it.weapon));
    let text =
        loadout.weapon.map_or_else(|| say!(language, "weapon-generic"), |weapon| language.name(&weapon.name));
    let items = {
        let build = build.clone();
        move |()| weapons(&build)
    };
    let details = match loadout.weapon {
        Some(weapon) => html! {
            <div class="group" key="real">
                <div class="row">
                    { number_field("weapon-level", Binding::up_to(wielded.part(|it| &mut it.level), weapon.max_level)) }
                    { number_field("weapon-refinement", Binding::up_to(wielded.part(|it| &mut it.refinement), weapon.refinements)) }
                </div>
                if is_ascension_level(wielded.value.level.get()) && wielded.value.level.get() < weapon.max_level {
                    { toggle("weapon-ascended", &wielded.part(|it| &mut it.ascended)) }
                }
                { effects::controls(build, loadout, Giver::weapon(weapon)) }
            </div>
        },
        None => generic(&wielded, loadout),
    };
    let content = html! {
        <>
            <div class="choose">
                <Picker label={say!(language, "build-weapon.pick")} {text} picture={Icon::Search} {language} {items} />
            </div>
            { details }
        </>
    };
    section(say!(language, "build-weapon"), content)
}

fn generic(wielded: &Editor<Wielded>, loadout: &Loadout) -> Html {
    let stats = Wielded::SECONDARIES.map(|stat| (stat, wielded.language().short_stat(stat)));
    let [atk, value] = number_fields!(wielded; "weapon-atk" => atk, "weapon-value" => value);
    // The type matters only to sets that ask for one.
    let asks_type = |giver: &Giver| giver.source.effects.iter().any(|effect| !effect.wielders.is_empty());
    html! {
        <div class="grid" key="generic">
            { atk }
            { select_among("weapon-stat", stats.into(), &wielded.part(|it| &mut it.stat)) }
            { value }
            if loadout.character.is_none() && loadout.givers().iter().filter(|giver| giver.teammate.is_none()).any(asks_type) {
                { select("weapon-kind", "weapon-type", &wielded.part(|it| &mut it.kind)) }
            }
        </div>
    }
}

fn weapons(build: &Editor<Build>) -> Vec<Item> {
    let language = build.language();
    let kind = Loadout::lenient(&build.value).and_then(|it| it.character).map(|character| character.weapon);
    let generic = Item {
        name: say!(language, "weapon-generic"),
        detail: say!(language, "weapon-generic.about"),
        pick: build.change(|build, ()| build.choose_weapon(None)),
        ..Item::default()
    };
    let real = weapon_items(kind, language, |weapon| build.change(move |it, ()| it.weapon.swap_for(weapon)));
    [generic].into_iter().chain(real).collect()
}

/// Of this type, or of any.
pub fn weapon_items(
    kind: Option<WeaponType>,
    language: Language,
    pick: impl Fn(&'static Weapon) -> Callback<()>,
) -> Vec<Item> {
    let Some(catalog) = Catalog::get() else { return Vec::new() };
    let mut all: Vec<_> =
        catalog.weapons.iter().filter(|weapon| kind.is_none_or(|kind| kind == weapon.kind)).collect();
    all.sort_by_cached_key(|weapon| (-weapon.rarity, language.name(&weapon.name)));
    let real = all.into_iter().map(|weapon| {
        let kind = kind.is_none().then(|| language.term("weapon-type", weapon.kind));
        let secondary = weapon.secondary().map(|stat| language.term("stat", stat));
        Item {
            name: language.name(&weapon.name),
            detail: kind.into_iter().chain(secondary).collect::<Vec<_>>().join(" · "),
            group: format!("{}★", weapon.rarity),
            aliases: weapon.name.both(),
            pick: pick(weapon),
            ..Item::default()
        }
    });
    real.collect()
}
