//! The ways into the page: a picked or dropped file.

use critlab_engine::decode_text;
use gloo::events::{EventListener, EventListenerOptions};
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DragEvent, File};

/// Reads little more than `limit`, even in UTF-16, so that a huge file is refused as quickly as a large one.
pub async fn file_text(file: &File, limit: usize) -> Option<String> {
    let start = file.slice_with_f64_and_f64(0.0, 2.0 * limit as f64 + 4.0).ok()?;
    Some(decode_text(&Uint8Array::new(&JsFuture::from(start.array_buffer()).await.ok()?).to_vec()))
}

/// Makes the whole page a target for a dropped file, for as long as the listeners live.
pub fn on_dropped_file(take: yew::Callback<File>) -> [EventListener; 2] {
    ["dragover", "drop"].map(|kind| {
        let (take, options) = (take.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(&gloo::utils::window(), kind, options, move |event| {
            let Some(data) = event.unchecked_ref::<DragEvent>().data_transfer() else { return };
            if data.types().includes(&"Files".into(), 0) {
                event.prevent_default();
                data.files().and_then(|files| files.get(0)).into_iter().for_each(|file| take.emit(file));
            }
        })
    })
}
