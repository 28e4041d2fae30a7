//! Fills a build in from a character of the inventory.

use critlab_engine::genshin::Build;
use critlab_page::widgets::{Editor, Icon, Item, Picker};
use critlab_present::say;
use yew::prelude::*;

use crate::character_build::Gear;
use crate::store::InventoryStore;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub build: Editor<Build>,
    pub gear: Gear,
}

#[component]
pub fn OwnedPicker(Props { build, gear }: &Props) -> Html {
    let (language, build, gear) = (build.language(), build.clone(), *gear);
    let loaded = use_context::<InventoryStore>()
        .and_then(|store| if gear == Gear::Searched { store.searched() } else { store.own() });
    let Some(loaded) = loaded.filter(|loaded| !loaded.inventory.characters.is_empty()) else {
        return html! {};
    };
    let items = move |()| {
        let mut all = loaded.inventory.characters.clone();
        all.sort_by_cached_key(|owned| (-owned.level, language.name(&owned.character.name)));
        let items = all.into_iter().map(|owned| {
            let (name, loaded) = (&owned.character.name, loaded.clone());
            Item {
                name: language.name(name),
                detail: say!(
                    language,
                    "inventory-owned.detail",
                    level = owned.level,
                    constellation = owned.constellation
                ),
                aliases: name.both(),
                pick: build.change(move |build, ()| {
                    loaded.inventory.fill(build, &owned);
                    if gear == Gear::Searched {
                        *build = build.for_search();
                    }
                }),
                ..Item::default()
            }
        });
        items.collect()
    };
    html! { <Picker label={say!(language, "inventory-owned")} picture={Icon::Search} {language} {items} /> }
}
