//! Gets Genshin's data, and an inventory, when a view first needs them.

use std::rc::Rc;

use critlab_engine::genshin::{Catalog, Inventory};
use critlab_engine::view::Needs;
use critlab_page::browser::{Fetched, use_fetched};
use critlab_page::{Provided, Supplies, Supply};
use yew::prelude::*;

use crate::inventory::{Held, InventoryStore, use_inventory_store};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub needs: Needs,
    pub page: Callback<Provided, Html>,
}

#[component]
pub fn Provider(Props { needs, page }: &Props) -> Html {
    let data = use_fetched("genshin.json", *needs != Needs::Nothing, |text| {
        Catalog::install(&text).then(|| Supply::new(text))
    });
    let mut store = use_inventory_store(ready(&data).ok().as_deref().cloned());
    let wants_sample = *needs == Needs::DataAndInventory && store.lacks_own();
    let sample = use_fetched("sample-inventory.json", wants_sample, |text| {
        Some(Held::of_good(&Inventory::parse(Catalog::get()?, &text).ok()?, &text))
    });
    store.sample = ready(&sample).ok();
    let supplies = || {
        let data = (*needs != Needs::Nothing).then(|| ready(&data)).transpose()?;
        let searched =
            || if store.lacks_own() { ready(&sample) } else { store.own().ok_or_else(|| store.hold_up()) };
        let inventory = (*needs == Needs::DataAndInventory).then(searched).transpose()?;
        Ok(Supplies { data: data.as_deref().cloned(), inventory: inventory.map(|held| held.packed.clone()) })
    };
    let provided = supplies().map_or_else(|hold_up: Provided| hold_up, Provided::Ready);
    html! { <ContextProvider<InventoryStore> context={store.clone()}>{ page.emit(provided) }</ContextProvider<InventoryStore>> }
}

/// The file's value, or what holds the page up.
fn ready<T>(fetched: &Fetched<T>) -> Result<Rc<T>, Provided> {
    match fetched {
        Fetched::Ready(value) => Ok(value.clone()),
        Fetched::Pending => Err(Provided::Pending),
        Fetched::Missing(trouble, retry) => Err(Provided::Missing(trouble.clone(), retry.clone())),
    }
}
