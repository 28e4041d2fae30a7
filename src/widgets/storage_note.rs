use critlab_present::{Language, say};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::storage;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub language: Language,
}

/// Goes beside stored work, and says so if the browser has not promised to keep it.
#[component]
pub fn StorageNote(&Props { language }: &Props) -> Html {
    let is_kept = use_state_eq(|| true);
    use_effect_with(is_kept.setter(), |is_kept| {
        let is_kept = is_kept.clone();
        spawn_local(async move { is_kept.set(storage::is_kept().await) });
    });
    html! { if !*is_kept { <p class="help">{ say!(language, "storage-not-kept") }</p> } }
}
