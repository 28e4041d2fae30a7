//! Who the search is for, and in whose inventory.

use std::rc::Rc;

use critlab_engine::field::Whole;
use critlab_engine::genshin::Search;
use critlab_page::widgets::Editor;
use critlab_present::Language;
use critlab_present::view::Present;
use yew::prelude::*;

use crate::character_build::character_picker;
use crate::inventory::{Held, InventoryStore};
use crate::wardrobe::{Setup, Wardrobe, who};

/// An editor whose changes are kept as the character's own, and say which inventory they were made on.
#[hook]
pub fn use_kept(search: &Editor<Search>) -> Editor<Search> {
    let wardrobe = Wardrobe(use_context::<InventoryStore>().and_then(|store| store.searched()));
    search.adjusted(move |new, old| {
        wardrobe.0.iter().for_each(|held| mark(new, Some(held)));
        // Someone else's pieces are no setting of the player's character.
        if who(&new.build) == who(&old.build) && new.pieces.is_empty() {
            wardrobe.keep(new.clone());
        }
    })
}

fn mark(search: &mut Search, held: Option<&Rc<Held>>) {
    let own = held.map(|held| &held.summary).filter(|summary| !summary.is_sample);
    search.made_on = own.map(|summary| Whole::nearest(summary.artifacts as i32));
}

fn is_sample(search: &Search, language: Language) -> bool {
    let mut samples =
        Search::examples(language).into_iter().map(|(_, example)| example).chain([Search::default()]);
    samples.any(|sample| Search { chart: search.chart, ..sample } == *search)
}

fn leave(search: &Search, wardrobe: &Wardrobe, language: Language) {
    if !is_sample(search, language) && search.pieces.is_empty() {
        wardrobe.leave(search);
    }
}

/// What the search becomes when the inventory `new` takes the place of `old`. A sample gives way to the player's
/// own character, and one of their own gets their levels and weapon from the file.
pub fn after_import(
    search: &Search,
    old: Option<Rc<Held>>,
    new: Option<Rc<Held>>,
    language: Language,
) -> Search {
    let chosen = who(&search.build);
    // A character whom the sample lacks was the player's own choice, and may be one whom they are saving for.
    let was_sample = old.as_ref().is_none_or(|old| old.summary.is_sample && old.owned(chosen).is_some());
    let is_owned = new.as_ref().is_some_and(|new| new.owned(chosen).is_some());
    // Someone's link waits for the reader's inventory, but is no sample.
    let gives_way = is_sample(search, language) || (was_sample && !is_owned && search.made_on.is_none());
    let favourite = new.as_ref().and_then(|new| new.favourite()).filter(|_| gives_way);
    leave(search, &Wardrobe(old), language);
    let mut after = match favourite.map(|owned| owned.key.as_str()).or(is_owned.then_some(chosen)) {
        Some(wanted) => search.replaced_by(Wardrobe(new.clone()).recall(wanted)),
        None => search.clone(),
    };
    after.pieces = Default::default();
    mark(&mut after, new.as_ref());
    after
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub search: Editor<Search>,
}

#[component]
pub fn Subject(Props { search }: &Props) -> Html {
    let wardrobe = Wardrobe(use_context::<InventoryStore>().and_then(|store| store.searched()));
    let (language, chosen) = (search.language(), who(&search.value.build));
    let pick = search.change({
        let wardrobe = wardrobe.clone();
        move |it, wanted: &'static str| {
            leave(it, &wardrobe, language);
            *it = it.replaced_by(wardrobe.recall(wanted));
        }
    });
    let fresh = search.value.replaced_by(Search::of(wardrobe.fresh(chosen)));
    let afresh = (fresh != *search.value).then(|| search.change(move |it, ()| *it = fresh.clone()));
    character_picker(chosen, &wardrobe, pick, afresh, language)
}
