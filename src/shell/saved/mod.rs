//! The dialog of saved scenarios.

mod shelf;

use critlab_engine::ROUTES;
use critlab_engine::field::Text;
use critlab_engine::format::{Document, Named, Route, SavedFile};
use critlab_present::{Language, say};
use shelf::Shelved;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use super::header::view_name;
use crate::browser::{self, Host, file_text, storage};
use crate::widgets::{Dialog, Icon, action_button, file_button, icon_button};

/// What came of the last action; an error if it was not all done.
type Report = Option<Result<String, String>>;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub link: AttrValue,
    pub language: Language,
}

#[component]
pub fn Saved(Props { link, language }: &Props) -> Html {
    let (is_open, language, link) = (use_state_eq(|| false), *language, link.clone());
    let set_open = |open: bool| {
        let is_open = is_open.setter();
        Callback::from(move |()| is_open.set(open))
    };
    let content = Callback::from(move |close| html! { <Shelf link={link.clone()} {language} {close} /> });
    html! {
        <div class="picker">
            { icon_button(Icon::Bookmark, say!(language, "saved"), Some(set_open(true))) }
            if *is_open { <Dialog label={say!(language, "saved")} on_close={set_open(false)} {content} /> }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ShelfProps {
    link: AttrValue,
    language: Language,
    close: Callback<()>,
}

#[component]
fn Shelf(ShelfProps { link, language, close }: &ShelfProps) -> Html {
    let (language, field, report) = (*language, use_node_ref(), use_state(|| Report::None));
    use_effect_with(report.setter(), |report| {
        let report = report.clone();
        let listener = storage::watch(shelf::PREFIX, move || report.set(None));
        move || drop(listener)
    });
    let onsubmit = {
        let (link, field, report) = (link.clone(), field.clone(), report.setter());
        move |event: SubmitEvent| {
            event.prevent_default();
            let Some(field) = field.cast::<HtmlInputElement>() else { return };
            let saved =
                shelf::add(&[Named { name: Text::fitted(field.value().trim()), link: link.to_string() }]);
            saved.iter().for_each(|_| field.set_value(""));
            report.set(Some(
                saved
                    .map(|_| say!(language, "saved-save.done"))
                    .map_err(|_| say!(language, "saved-save.failed")),
            ));
        }
    };
    let take_file = Callback::from({
        let report = report.setter();
        move |file: File| {
            let report = report.clone();
            spawn_local(async move {
                report.set(Some(import(file_text(&file, SavedFile::MAX_BYTES).await, language).await))
            });
        }
    });
    let all = shelf::all();
    let export = (!all.is_empty())
        .then(|| Callback::from(|()| browser::download_json(&shelf::export(), "critlab-saved.json")));
    html! {
        <>
            <h2>{ say!(language, "saved") }</h2>
            <form {onsubmit}>
                <input ref={field} type="text" maxlength="80" placeholder={say!(language, "saved-name")} aria-label={say!(language, "saved-name")} />
                <button type="submit" class="primary">{ say!(language, "saved-save") }</button>
                { icon_button(Icon::Close, say!(language, "dismiss"), Some(close.clone())) }
            </form>
            <div role="status">
                { match &*report {
                    Some(Ok(text)) => html! { <p class="help">{ text }</p> },
                    Some(Err(text)) => html! { <p class="error">{ text }</p> },
                    None => html! { <p class="help">{ say!(language, "saved.help") }</p> },
                } }
            </div>
            <ul class="shelf">{ for all.iter().map(|shelved| line(shelved, close, report.setter(), language)) }</ul>
            <div class="actions">
                { file_button(say!(language, "saved-import"), take_file) }
                { action_button(Icon::Download, say!(language, "saved-export"), export) }
            </div>
        </>
    }
}

fn line(shelved: &Shelved, close: &Callback<()>, report: UseStateSetter<Report>, language: Language) -> Html {
    let name = match shelved.named.as_ref().map(|named| named.name.as_str()) {
        None => say!(language, "saved-unreadable"),
        Some("") => say!(language, "saved-unnamed"),
        Some(name) => name.to_owned(),
    };
    let (key, question) = (shelved.key.clone(), say!(language, "saved-remove", name = name.as_str()));
    let remove = Callback::from(move |()| {
        if browser::confirm(&question) {
            storage::remove(&key);
            report.set(None);
        }
    });
    let place = |named: &Named| {
        let view = Route::of_link(&named.link, ROUTES);
        view.map(|view| {
            format!(
                "{} · {}",
                say!(language, format!("game-{}.short", view.game())),
                say!(language, view_name(view))
            )
        })
    };
    html! {
        <li>
            if let Some(named) = &shelved.named {
                <a href={named.link.clone()} onclick={close.reform(|_| ())}><span>{ &name }</span>{ " " }<small>{ place(named) }</small></a>
            } else {
                <p class="error">{ &name }</p>
            }
            { icon_button(Icon::Close, say!(language, "remove", name = name.as_str()), Some(remove)) }
        </li>
    }
}

/// A scenario file is a list of one. Only the program of its own game can read it.
async fn read(text: &str, language: Language) -> Result<SavedFile, String> {
    if let Some(saved) = SavedFile::read(text).map_err(|error| language.located(&error))? {
        return Ok(saved);
    }
    let route = Document::of_file(text, ROUTES).map_err(|error| language.located(&error))?.route;
    let link = JsFuture::from(Host::get().link_of_file(route.game(), text)).await;
    let link = link.map_err(|reason| reason.as_string().unwrap_or_default())?.as_string().unwrap_or_default();
    Ok(SavedFile { scenarios: vec![Named { name: Text::default(), link }], problems: Vec::new() })
}

async fn import(text: Option<String>, language: Language) -> Result<String, String> {
    let text = text.ok_or_else(|| say!(language, "file-unreadable"))?;
    let collection = read(&text, language).await?;
    let added = shelf::add(&collection.scenarios).map_err(|_| say!(language, "saved-import.failed"))?;
    let done = say!(language, "saved-import.done", added = added, all = collection.scenarios.len());
    match collection.problems.first() {
        None => Ok(done),
        Some(first) => Err(say!(
            language,
            "saved-import.partly",
            done = done,
            count = collection.problems.len(),
            first = language.located(first)
        )),
    }
}
