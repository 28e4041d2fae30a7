//! The way from a build in another view to a search for its artifacts.

use critlab_engine::genshin::{Build, Search};
use critlab_engine::view::ViewScenario;
use yew::prelude::*;

use crate::inventory::InventoryStore;
use crate::wardrobe::{Wardrobe, who};

/// The limits, locks and exclusions stay as the player has set them for this character.
#[hook]
pub fn use_search_link(build: &Build) -> String {
    let wardrobe = Wardrobe(use_context::<InventoryStore>().and_then(|store| store.searched()));
    let own = use_memo((who(build), wardrobe), |(who, wardrobe)| wardrobe.recall::<Search>(who));
    Search { build: build.for_search(), ..(*own).clone() }.link()
}
