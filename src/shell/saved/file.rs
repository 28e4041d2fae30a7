//! Adds the scenarios of a file to the shelf.

use critlab_engine::ROUTES;
use critlab_engine::format::{Document, SavedFile};
use critlab_present::{Language, say};
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use crate::browser::{Host, file_text};
use crate::shell::{settings, shelf};
use crate::widgets::SideEffect;

/// A scenario file is a list of one. Only the program of its own game can read it.
async fn read(file: &File, language: Language) -> Result<SavedFile, String> {
    let text =
        file_text(file, SavedFile::MAX_BYTES).await.ok_or_else(|| say!(language, "file-unreadable"))?;
    if let Some(saved) = SavedFile::read(&text).map_err(|error| language.located(&error))? {
        return Ok(saved);
    }
    let route = Document::of_file(&text, ROUTES).map_err(|error| language.located(&error))?.route;
    let link = JsFuture::from(Host::get().link_of_file(route.0, &text)).await;
    let link = link.map_err(|reason| reason.as_string().unwrap_or_default())?.as_string().unwrap_or_default();
    let name = file.name();
    let name = name.rsplit_once('.').map_or(name.as_str(), |(stem, _)| stem);
    Ok(SavedFile { scenarios: vec![shelf::dated_now(name, &link)], ..SavedFile::default() })
}

/// What came of it in words, as an error if it was not all done, and the means to undo what was.
pub async fn import(file: &File, language: Language) -> (Result<String, String>, Option<SideEffect>) {
    let SavedFile { scenarios, settings, problems } = match read(file, language).await {
        Ok(saved) => saved,
        Err(reason) => return (Err(reason), None),
    };
    let ((added, of_shelf), (restored, of_settings)) = (shelf::add(&scenarios), settings::restore(&settings));
    let effect =
        SideEffect::from(move |is_made| [&of_shelf, &of_settings].iter().for_each(|it| it.emit(is_made)));
    let (Ok(added), Ok(restored)) = (added, restored) else {
        return (Err(say!(language, "saved-import.failed")), Some(effect));
    };
    let parts = [
        (!scenarios.is_empty() || restored == 0).then(|| {
            say!(language, "saved-import.done", added = added, all = scenarios.len() + problems.len())
        }),
        (added < scenarios.len())
            .then(|| say!(language, "saved-import.known", count = scenarios.len() - added)),
        (restored > 0).then(|| say!(language, "saved-import.settings", count = restored)),
        problems.first().map(|first| {
            say!(language, "saved-import.partly", count = problems.len(), first = language.located(first))
        }),
    ];
    let text = parts.into_iter().flatten().collect::<Vec<_>>().join(" ");
    (if problems.is_empty() { Ok(text) } else { Err(text) }, (added + restored > 0).then_some(effect))
}
