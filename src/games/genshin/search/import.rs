//! Dropping, picking or pasting an inventory, and what came of it.

use critlab_engine::field::Located;
use critlab_engine::genshin::{Catalog, Inventory, InventoryError, Remark};
use critlab_page::browser::{self, file_text, on_dropped_file};
use critlab_page::widgets::{Fold, Icon, action_button, file_button};
use critlab_present::genshin::{remark_text, summary_text};
use critlab_present::{Language, say};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{ClipboardEvent, File, HtmlTextAreaElement};
use yew::prelude::*;

use crate::store::{InventoryStore, LoadedInventory};

/// A file with more problems than this has something wrong with all of it.
const REMARKS_SHOWN: usize = 300;

/// Nine or ten digits.
const UIDS: std::ops::Range<u64> = 100_000_000..10_000_000_000;

#[derive(Clone, PartialEq)]
enum Attempt {
    Done { is_stored: bool },
    Refused(Located<InventoryError>),
    NoGameData,
    Unreadable,
    Uid(u64),
    NoArtifacts(Vec<Remark>),
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub language: Language,
}

#[component]
pub fn Import(&Props { language }: &Props) -> Html {
    let (store, attempt) = (use_context::<InventoryStore>(), use_state(|| None::<Attempt>));
    let take_text = use_callback(
        (store.clone(), attempt.setter(), language),
        |text: Option<String>, (store, attempt, language)| {
            attempt.set(store.as_ref().and_then(|store| import(text, store, *language)));
        },
    );
    let take_file = use_callback(take_text.clone(), |file: File, take_text| {
        let take_text = take_text.clone();
        spawn_local(async move { take_text.emit(file_text(&file, Inventory::MAX_FILE_BYTES).await) });
    });
    use_effect_with(take_file.clone(), |take_file| {
        let listeners = on_dropped_file(take_file.clone());
        move || drop(listeners)
    });
    let Some(store) = store else { return html! {} };
    let loaded = store.searched();
    let remarks = match (&*attempt, &loaded) {
        (Some(Attempt::NoArtifacts(remarks)), _) => &remarks[..],
        (_, Some(loaded)) => &loaded.inventory.problems,
        _ => &[],
    };
    html! {
        <div class="group import">
            if let Some(loaded) = &loaded { <p class="sum">{ summary_text(&loaded.inventory.summary(), language) }</p> }
            if store.is_unreadable() { <p class="error" role="alert">{ say!(language, "inventory-damaged") }</p> }
            <div class="row">{ file_button(say!(language, "inventory-import"), take_file) }{ paste_field(take_text, language) }</div>
            <div role="status">{ for attempt.iter().map(|attempt| report(attempt, language)) }</div>
            { remark_list(remarks, attempt.is_some(), language) }
            <Fold title={say!(language, "inventory-how")} content={move |()| how(language)} />
            if store.own().is_some() || store.is_unreadable() { { keeping(&store, attempt.setter(), language) } }
        </div>
    }
}

/// `None` if the player thinks better of it.
fn import(text: Option<String>, store: &InventoryStore, language: Language) -> Option<Attempt> {
    if let Some(uid) =
        text.as_ref().and_then(|text| text.trim().parse().ok()).filter(|uid| UIDS.contains(uid))
    {
        return Some(Attempt::Uid(uid));
    }
    let Some(catalog) = Catalog::get() else { return Some(Attempt::NoGameData) };
    Some(match text.map(|text| LoadedInventory::read(catalog, &text)) {
        None => Attempt::Unreadable,
        Some(Err(problem)) => Attempt::Refused(problem),
        Some(Ok(loaded)) if loaded.inventory.artifacts.is_empty() => {
            Attempt::NoArtifacts(loaded.inventory.problems)
        }
        Some(Ok(loaded)) => {
            let (new, old) = (
                loaded.inventory.artifacts.len(),
                store.own().map_or(0, |own| own.inventory.artifacts.len()),
            );
            // A showcase dropped by mistake must not cost a whole scanned inventory.
            if 2 * new < old
                && !browser::confirm(&say!(language, "inventory-import.shrinks", new = new, old = old))
            {
                return None;
            }
            Attempt::Done { is_stored: store.keep(loaded).is_ok() }
        }
    })
}

/// The text never goes into the field: laying out megabytes of it would take seconds.
fn paste_field(take: Callback<Option<String>>, language: Language) -> Html {
    let oninput = take.reform(|event: InputEvent| {
        let field: HtmlTextAreaElement = event.target_unchecked_into();
        Some(field.value()).inspect(|_| field.set_value(""))
    });
    let onpaste = move |event: Event| {
        let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
        if let Some(text) = data.and_then(|data| data.get_data("text").ok()) {
            event.prevent_default();
            take.emit(Some(text));
        }
    };
    let label = say!(language, "inventory-paste");
    html! { <textarea rows="1" aria-label={label.clone()} placeholder={label} {onpaste} {oninput} /> }
}

fn report(attempt: &Attempt, language: Language) -> Html {
    let cause = match attempt {
        Attempt::Done { is_stored: true } => {
            return html! { <p class="help">{ say!(language, "inventory-import.done") }</p> };
        }
        Attempt::Done { is_stored: false } => {
            return html! { <p class="error">{ say!(language, "inventory-import.unsaved") }</p> };
        }
        Attempt::Uid(uid) => {
            let address = format!("https://enka.network/api/uid/{uid}");
            return html! {
                <p class="help">
                    { say!(language, "inventory-import.uid") }{ " " }
                    <a href={address.clone()} target="_blank" rel="noopener noreferrer">{ address }</a>
                </p>
            };
        }
        Attempt::Refused(problem) => language.located(problem),
        Attempt::NoGameData => say!(language, "inventory-import.no-game-data"),
        Attempt::Unreadable => say!(language, "file-unreadable"),
        Attempt::NoArtifacts(_) => say!(language, "inventory-import.no-artifacts"),
    };
    html! { <p class="error">{ say!(language, "inventory-import.failed", cause = cause) }</p> }
}

fn remark_list(remarks: &[Remark], is_fresh: bool, language: Language) -> Html {
    let lines =
        remarks.iter().take(REMARKS_SHOWN).map(|remark| html! { <li>{ remark_text(remark, language) }</li> });
    html! {
        if !remarks.is_empty() {
            <details class="fold remarks" open={is_fresh}>
                <summary>{ say!(language, "inventory-problems", count = remarks.len()) }</summary>
                <ul tabindex="0">
                    { for lines }
                    if remarks.len() > REMARKS_SHOWN { <li>{ say!(language, "link-more-problems", count = remarks.len() - REMARKS_SHOWN) }</li> }
                </ul>
            </details>
        }
    }
}

fn how(language: Language) -> Html {
    let lines = ["inventory-how.good", "inventory-how.enka", "inventory-import.drop", "inventory-how.limit"];
    html! { <div class="group">{ for lines.map(|id| html! { <p class="help">{ say!(language, id) }</p> }) }</div> }
}

fn keeping(store: &InventoryStore, attempt: UseStateSetter<Option<Attempt>>, language: Language) -> Html {
    let export = store.own().map(|own| {
        Callback::from(move |()| browser::download_json(own.good.text(), "critlab-inventory.json"))
    });
    let store = store.clone();
    let remove = Callback::from(move |()| {
        if browser::confirm(&say!(language, "inventory-remove.confirm")) {
            store.remove();
            attempt.set(None);
        }
    });
    html! {
        <div class="actions">
            { action_button(Icon::Download, say!(language, "inventory-export"), export) }
            { action_button(Icon::Close, say!(language, "inventory-remove"), Some(remove)) }
        </div>
    }
}
