//! The page's program for Genshin Impact's characters.

mod account;
mod builds;
mod character_build;
mod import;
mod inventory;
mod piece_face;
mod provider;
mod result_card;
mod search;
mod search_link;
mod team;
mod wardrobe;

use critlab_page::{Program, View};
use yew::html;

fn main() {
    let views = vec![
        View::new(builds::parts),
        View::new(search::parts),
        View::new(team::parts),
        View::new(account::parts),
    ];
    let provide = |needs, page| html! { <provider::Provider {needs} {page} /> };
    Program { views, provide, errand: Some(inventory::run_errand) }.register();
}
