//! What is kept on the device. Every record carries a version, and one that this build cannot read is
//! reported and kept.

use std::cell::Cell;

use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::{Date, Math, Promise};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Storage, StorageEvent};
use yew::Callback;

const VERSION: u32 = 1;
const PREFIX: &str = "critlab.";

/// A game's records whose keys begin so go into the export of saved work.
pub const SETTINGS: &str = "settings.";

/// The storage is blocked or full. What was stored before is untouched.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unsaved;

/// The record is damaged, or of a later version.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unreadable;

thread_local! {
    static SETTINGS_WRITTEN: Cell<u32> = const { Cell::new(0) };
    static IDS_MADE: Cell<u32> = const { Cell::new(0) };
}

/// Changes whenever this program writes to the settings, so that what was read of them can be kept until then.
pub fn settings_revision() -> u32 {
    SETTINGS_WRITTEN.get()
}

fn note_written(key: &str) {
    SETTINGS_WRITTEN.set(SETTINGS_WRITTEN.get().wrapping_add(key.starts_with(SETTINGS).into()));
}

/// The end of a new record's key. Such keys sort by age, and no other tab or device makes the same.
pub fn new_id() -> String {
    let (nth, chance) = (IDS_MADE.replace(IDS_MADE.get() + 1), Math::random() * f64::from(u32::MAX));
    format!("{:014}-{nth:06}-{:08x}", Date::now() as u64, chance as u32)
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

pub fn text(key: &str) -> Option<String> {
    storage()?.get_item(&format!("{PREFIX}{key}")).ok()?
}

pub fn set_text(key: &str, text: &str) -> Result<(), Unsaved> {
    note_written(key);
    storage().and_then(|storage| storage.set_item(&format!("{PREFIX}{key}"), text).ok()).ok_or(Unsaved)
}

pub fn remove(key: &str) {
    note_written(key);
    storage().map(|storage| storage.remove_item(&format!("{PREFIX}{key}")));
}

/// What only this tab remembers, through a reload too.
pub(crate) fn tab_text(key: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(&format!("{PREFIX}{key}")).ok()?
}

pub(crate) fn set_tab_text(key: &str, text: &str) {
    window()
        .session_storage()
        .ok()
        .flatten()
        .map(|storage| storage.set_item(&format!("{PREFIX}{key}"), text));
}

/// Makes a change to `keys`. The callback takes it back when given `false`, and makes it again when given `true`.
pub fn reversibly<T>(keys: &[String], change: impl FnOnce() -> T) -> (T, Callback<bool>) {
    let read = || keys.iter().map(|key| (key.clone(), text(key))).collect::<Vec<_>>();
    let (before, result, after) = (read(), change(), read());
    let restore = move |is_made: bool| {
        for (key, text) in if is_made { &after } else { &before } {
            match text {
                Some(text) => _ = set_text(key, text),
                None => remove(key),
            }
        }
    };
    (result, restore.into())
}

// Bound here with `catch`, because a page served over plain HTTP has neither.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persisted() -> Result<Promise, JsValue>;
}

/// Asks the browser not to erase the storage when space runs short or the site goes unused.
pub fn ask_to_keep() {
    spawn_local(async { _ = is_granted(persist()).await });
}

pub(crate) async fn is_kept() -> bool {
    is_granted(persisted()).await
}

async fn is_granted(answer: Result<Promise, JsValue>) -> bool {
    let Ok(answer) = answer else { return false };
    JsFuture::from(answer).await.is_ok_and(|granted| granted.is_truthy())
}

/// Those that begin with `start`.
pub fn keys(start: &str) -> Vec<String> {
    let Some(storage) = storage() else { return Vec::new() };
    let all = (0..storage.length().unwrap_or_default()).filter_map(|place| storage.key(place).ok()?);
    all.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned()))
        .filter(|key| key.starts_with(start))
        .collect()
}

/// The record's data, if there is a record.
pub fn record(key: &str) -> Option<Result<Value, Unreadable>> {
    let record =
        serde_json::from_str::<Value>(&text(key)?).ok().filter(|record| record["version"] == VERSION);
    Some(record.map(|mut record| record["data"].take()).ok_or(Unreadable))
}

pub fn aside(key: &str) -> String {
    format!("unreadable.{key}")
}

/// A record that cannot be read is moved aside, not overwritten.
pub fn set_record(key: &str, data: Value) -> Result<(), Unsaved> {
    if record(key) == Some(Err(Unreadable)) {
        set_text(&aside(key), &text(key).unwrap_or_default())?;
    }
    set_text(key, &json!({"version": VERSION, "data": data}).to_string())
}

/// Calls back when another tab changes a key that begins with `start`, or clears the storage.
pub fn watch(start: &'static str, changed: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "storage", move |event| {
        if event
            .unchecked_ref::<StorageEvent>()
            .key()
            .is_none_or(|key| key.starts_with(&format!("{PREFIX}{start}")))
        {
            changed();
        }
    })
}
