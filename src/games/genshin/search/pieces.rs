//! The pieces that are locked or excluded.

use critlab_engine::field::List;
use critlab_engine::genshin::{PieceName, Search};
use critlab_page::widgets::{Editor, chip};
use critlab_present::genshin::piece_card;
use critlab_present::say;
use yew::prelude::*;

use crate::store::{InventoryStore, LoadedInventory};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub search: Editor<Search>,
}

#[component]
pub fn PieceLists(Props { search }: &Props) -> Html {
    let loaded = use_context::<InventoryStore>().and_then(|store| store.searched());
    html! {
        <>
            { list("piece-locked", &search.part(|it| &mut it.locked), loaded.as_deref()) }
            { list("piece-excluded", &search.part(|it| &mut it.excluded), loaded.as_deref()) }
        </>
    }
}

fn list<const MAX: usize>(
    message: &str,
    names: &Editor<List<PieceName, 0, MAX>>,
    loaded: Option<&LoadedInventory>,
) -> Html {
    let language = names.language();
    let chips = names.value.iter().enumerate().map(|(place, name)| {
        let card = loaded
            .and_then(|loaded| loaded.inventory.artifact(name.as_str()))
            .map(|piece| piece_card(piece, false, language));
        let name = card.map_or_else(
            || say!(language, "piece-unknown"),
            |card| format!("{}, {}: {}", card.slot, card.set, card.substats.join(", ")),
        );
        chip(name, names.change(move |names, ()| names.remove(place)), language)
    });
    html! { if !names.value.is_empty() { <div class="tags"><span class="label">{ say!(language, message) }</span>{ for chips }</div> } }
}
