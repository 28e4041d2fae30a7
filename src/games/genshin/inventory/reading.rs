//! Reading an inventory in a worker, so that a large one does not hold the page up.

use critlab_engine::field::Located;
use critlab_engine::format::unpack_text;
use critlab_engine::genshin::{Catalog, Genshin, Inventory, InventoryError};
use critlab_engine::view::Game;
use critlab_page::browser::Trouble;
use critlab_page::{Errand, Errands, Supplies, Supply};
use critlab_present::{Language, say};
use serde::{Deserialize, Serialize};
use yew::Callback;

use super::held::Held;

pub struct Task<'a> {
    /// The packed inventory of the device, if there is one.
    pub stored: Option<&'a str>,
    /// The text of a file to import. Without one, the stored inventory is read.
    pub file: Option<&'a str>,
}

#[derive(Serialize, Deserialize)]
pub struct Reading {
    pub whole: Held,
    /// The stored inventory with the file's artifacts.
    pub with_new_artifacts: Option<Held>,
}

impl Task<'_> {
    /// `hear` gets the reading or the reason in words why there is none, unless the worker itself is in trouble.
    pub fn start(
        &self,
        errands: &Errands,
        data: &Supply,
        hear: Callback<Result<Result<Reading, String>, Trouble>>,
    ) -> Errand {
        // Packed text has no line breaks.
        let lines: Vec<&str> = [self.stored.unwrap_or_default()].into_iter().chain(self.file).collect();
        let parse =
            |reply: String| serde_json::from_str(&reply).unwrap_or_else(|error| Err(error.to_string()));
        errands.start(
            &lines.join("\n"),
            data,
            hear.reform(move |news: Result<String, Trouble>| news.map(parse)),
        )
    }
}

/// The worker's end.
pub fn run_errand(text: &str, supplies: &Supplies, language: Language) -> String {
    let catalog = supplies.data.as_ref().and_then(|data| Genshin::read_data(data.text()));
    let reading = catalog.and_then(|catalog| match text.split_once('\n') {
        Some((stored, file)) => Some(import(catalog, stored, file).map_err(|error| language.located(&error))),
        None => {
            let whole = Held::new(&Genshin::read_inventory(catalog, text)?, text.to_owned());
            Some(Ok(Reading { whole, with_new_artifacts: None }))
        }
    });
    serde_json::to_string(&reading.unwrap_or_else(|| Err(say!(language, "file-unreadable"))))
        .unwrap_or_default()
}

fn import(catalog: &'static Catalog, stored: &str, file: &str) -> Result<Reading, Located<InventoryError>> {
    let hold = |good: &str| Inventory::parse(catalog, good).map(|inventory| Held::of_good(&inventory, good));
    let good = Inventory::good_text(catalog, file)?;
    let merged = unpack_text(stored, Inventory::MAX_FILE_BYTES)
        .and_then(|old| Inventory::with_artifacts_of(&old, &good));
    Ok(Reading { whole: hold(&good)?, with_new_artifacts: merged.and_then(|good| hold(&good).ok()) })
}
