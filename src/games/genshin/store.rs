//! The player's inventory, which stays on the device. Until there is one, a sample stands in.

use std::rc::Rc;

use critlab_engine::field::Located;
use critlab_engine::format::{pack_text, unpack_text};
use critlab_engine::genshin::{Catalog, Inventory, InventoryError};
use critlab_page::Supply;
use critlab_page::browser::storage::{self, Unsaved};
use yew::prelude::*;

const KEY: &str = "inventory";

/// An inventory with its text, which is what is stored, exported and sent to the worker.
pub struct LoadedInventory {
    pub good: Supply,
    pub inventory: Inventory,
}

impl PartialEq for LoadedInventory {
    fn eq(&self, other: &Self) -> bool {
        self.good == other.good
    }
}

impl LoadedInventory {
    pub fn read(catalog: &'static Catalog, text: &str) -> Result<Self, Located<InventoryError>> {
        let good = Inventory::good_text(catalog, text)?;
        Ok(Self { inventory: Inventory::parse(catalog, &good)?, good: Supply::new(good) })
    }
}

#[derive(Clone, PartialEq)]
enum Own {
    Unread,
    Absent,
    Unreadable,
    Held(Rc<LoadedInventory>),
}

/// Views get it as a context.
#[derive(Clone, PartialEq)]
pub struct InventoryStore {
    own: UseStateHandle<Own>,
    sample: Option<Rc<LoadedInventory>>,
}

impl InventoryStore {
    pub fn own(&self) -> Option<Rc<LoadedInventory>> {
        if let Own::Held(loaded) = &*self.own { Some(loaded.clone()) } else { None }
    }

    /// The player's own, or else the sample.
    pub fn searched(&self) -> Option<Rc<LoadedInventory>> {
        if self.lacks_own() { self.sample.clone() } else { self.own() }
    }

    pub fn lacks_own(&self) -> bool {
        matches!(*self.own, Own::Absent | Own::Unreadable)
    }

    pub fn with_sample(self, sample: Option<Rc<LoadedInventory>>) -> Self {
        Self { sample, ..self }
    }

    pub fn is_unreadable(&self) -> bool {
        *self.own == Own::Unreadable
    }

    /// It is in use even if it could not be stored.
    pub fn keep(&self, loaded: LoadedInventory) -> Result<(), Unsaved> {
        let stored = storage::set_record(KEY, pack_text(loaded.good.text()).into());
        self.own.set(Own::Held(Rc::new(loaded)));
        stored
    }

    pub fn remove(&self) {
        storage::remove(KEY);
        storage::remove(&storage::aside(KEY));
        self.own.set(Own::Absent);
    }
}

fn stored() -> Own {
    let Some(record) = storage::record(KEY) else { return Own::Absent };
    let text = record.ok().and_then(|packed| unpack_text(packed.as_str()?, Inventory::MAX_FILE_BYTES));
    text.and_then(|text| LoadedInventory::read(Catalog::get()?, &text).ok())
        .map_or(Own::Unreadable, |loaded| Own::Held(Rc::new(loaded)))
}

/// An inventory can be read only once the game data is there.
#[hook]
pub fn use_inventory_store(has_game_data: bool) -> InventoryStore {
    let own = use_state(|| Own::Unread);
    use_effect_with((has_game_data && *own == Own::Unread, own.setter()), |(is_due, own)| {
        if *is_due {
            own.set(stored());
        }
    });
    use_effect_with(own.setter(), |own| {
        let own = own.clone();
        let listener = storage::watch(KEY, move || own.set(Own::Unread));
        move || drop(listener)
    });
    InventoryStore { own, sample: None }
}
