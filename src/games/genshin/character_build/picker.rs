//! The one picker of characters, with the player's own first.

use critlab_engine::genshin::{Catalog, Character};
use critlab_page::widgets::{Icon, Item, Picker, icon_button};
use critlab_present::{Language, say};
use yew::prelude::*;

use crate::wardrobe::Wardrobe;

/// `afresh` drops the character's own settings, if they have any.
pub fn character_picker(
    chosen: &str,
    wardrobe: &Wardrobe,
    pick: Callback<&'static str>,
    afresh: Option<Callback<()>>,
    language: Language,
) -> Html {
    let text =
        Catalog::get().and_then(|catalog| catalog.character(chosen).ok()).map(|it| language.name(&it.name));
    let wardrobe = wardrobe.clone();
    html! {
        <div class="choose">
            <Picker label={say!(language, "build-character.pick")} {text} picture={Icon::Search} {language}
                items={move |()| characters(&wardrobe, &pick, language)} />
            { icon_button(Icon::Undo, say!(language, "build-character.afresh"), afresh) }
        </div>
    }
}

fn characters(Wardrobe(held): &Wardrobe, pick: &Callback<&'static str>, language: Language) -> Vec<Item> {
    let owned = |character: &Character| held.as_ref()?.owned(&character.key);
    let mut all: Vec<&Character> =
        Catalog::get().into_iter().flat_map(|catalog| &catalog.characters).collect();
    all.sort_by_cached_key(|character| {
        let rank = owned(character).map_or(character.kit.is_none().into(), |owned| -owned.level);
        (rank, language.name(&character.name))
    });
    let items = all.into_iter().map(|character| {
        let group = match owned(character) {
            Some(_) if held.as_ref().is_some_and(|held| held.summary.is_sample) => "build-character.sample",
            Some(_) => "build-character.own",
            None if character.kit.is_some() => "build-character.kit",
            None => "build-character.plain",
        };
        let progress = owned(character).map(|owned| {
            say!(language, "inventory-owned", level = owned.level, constellation = owned.constellation)
        });
        let nature =
            [language.term("element", character.element), language.term("weapon-type", character.weapon)];
        Item {
            name: language.name(&character.name),
            detail: progress.into_iter().chain(nature).collect::<Vec<_>>().join(" · "),
            group: say!(language, group),
            aliases: character.name.both(),
            pick: pick.reform(|()| character.key.as_str()),
        }
    });
    items.collect()
}
