//! The pieces that are locked or excluded.

use critlab_engine::field::List;
use critlab_engine::genshin::{PieceName, Search};
use critlab_page::widgets::{Editor, chip};
use critlab_present::genshin::PieceCard;
use critlab_present::say;
use yew::prelude::*;

/// `named` are those that the inventory has.
pub fn lists(search: &Editor<Search>, named: &[(String, PieceCard)]) -> Html {
    html! {
        <>
            { list("piece-locked", &search.part(|it| &mut it.locked), named) }
            { list("piece-excluded", &search.part(|it| &mut it.excluded), named) }
        </>
    }
}

fn list<const MAX: usize>(
    message: &str,
    names: &Editor<List<PieceName, 0, MAX>>,
    named: &[(String, PieceCard)],
) -> Html {
    let language = names.language();
    let chips = names.value.iter().enumerate().map(|(place, name)| {
        let name = named.iter().find(|(other, _)| other == name.as_str()).map_or_else(
            || say!(language, "piece-unknown"),
            |(_, card)| format!("{}, {}: {}", card.slot, card.set, card.substats.join(", ")),
        );
        chip(name, names.change(move |names, ()| names.remove(place)), language)
    });
    html! { if !names.value.is_empty() { <div class="tags"><span class="label">{ say!(language, message) }</span>{ for chips }</div> } }
}
