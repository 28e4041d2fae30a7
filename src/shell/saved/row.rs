//! One saved scenario in the list.

use critlab_engine::ROUTES;
use critlab_engine::format::{Dated, Route};
use critlab_present::{Language, say};
use js_sys::{Date, JSON};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::keep_focus_near;
use crate::shell::guide::view_name;
use crate::shell::shelf::{self, Shelved};
use crate::widgets::{Icon, icon_button, remove_button};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shelved: Shelved,
    /// Of the open scenario, unless it cannot be saved now.
    pub link: Option<AttrValue>,
    pub language: Language,
    /// Takes the id of the message that says what is done, and the new record if it is not removed.
    pub replace: Callback<(&'static str, Option<Dated>)>,
    pub close: Callback<()>,
}

pub fn shown_name(shelved: &Shelved, language: Language) -> String {
    match shelved.dated.as_ref().map(|dated| dated.named.name.as_str()) {
        None => say!(language, "saved-unreadable"),
        Some("") => say!(language, "saved-unnamed"),
        Some(name) => name.to_owned(),
    }
}

#[component]
pub fn Row(Props { shelved, link, language, replace, close }: &Props) -> Html {
    let (language, is_renaming, field) = (*language, use_state_eq(|| false), use_node_ref());
    let old_name = shelved.dated.as_ref().map(|dated| dated.named.name.clone()).unwrap_or_default();
    use_effect_with((field.clone(), *is_renaming), move |(field, _)| {
        if let Some(field) = field.cast::<HtmlInputElement>() {
            field.set_value(old_name.as_str());
            field.focus().ok();
            field.select();
        }
    });
    let name = shown_name(shelved, language);
    let label = |id: &str| say!(language, id, name = name.as_str());
    let remove = remove_button(label("remove"), Some(replace.reform(|()| ("saved-done.removed", None))));
    let Some(dated) = shelved.dated.clone() else {
        return html! { <li><p class="error">{ &name }</p>{ remove }</li> };
    };
    let (own_name, own_link) = (dated.named.name.as_str().to_owned(), dated.named.link.clone());
    if *is_renaming {
        let (replace, typed) = (replace.clone(), field.clone());
        let onsubmit = move |event: SubmitEvent| {
            event.prevent_default();
            let Some(typed) = typed.cast::<HtmlInputElement>() else { return };
            let renamed =
                Dated { date: dated.date.clone(), ..shelf::dated_now(&typed.value(), &dated.named.link) };
            if renamed != dated {
                replace.emit(("saved-done.renamed", Some(renamed)));
            }
            keep_focus_near(typed.into());
            is_renaming.set(false);
        };
        return html! {
            <li><form {onsubmit}>
                <input ref={field} type="text" maxlength="80" aria-label={label("saved-rename")} />
                <button type="submit" class="primary">{ say!(language, "saved-rename.done") }</button>
            </form></li>
        };
    }
    let view = Route::of_link(&own_link, ROUTES);
    let is_overwritable = |link: &AttrValue| **link != own_link && Route::of_link(link, ROUTES) == view;
    let overwrite = link.clone().filter(is_overwritable).map(|link| {
        replace.reform(move |()| ("saved-done.overwritten", Some(shelf::dated_now(&own_name, &link))))
    });
    let place = view.map(|view| {
        format!(
            "{} · {}",
            say!(language, format!("game-{}.short", view.game())),
            say!(language, view_name(view))
        )
    });
    let facts: Vec<String> =
        place.into_iter().chain(shelved.time().map(|time| local_date(time, language))).collect();
    html! {
        <li>
            <a href={own_link} onclick={close.reform(|_| ())}><span>{ &name }</span>{ " " }<small>{ facts.join(" · ") }</small></a>
            if overwrite.is_some() { { icon_button(Icon::Overwrite, label("saved-overwrite"), overwrite) } }
            { icon_button(Icon::Pencil, label("saved-rename"), Some(Callback::from(move |()| is_renaming.set(true)))) }
            { remove }
        </li>
    }
}

fn local_date(time: f64, language: Language) -> String {
    let style = JSON::parse(r#"{"dateStyle": "medium", "timeStyle": "short"}"#).unwrap_or_default();
    Date::new(&time.into()).to_locale_string(language.code(), &style).into()
}
