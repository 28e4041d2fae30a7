use critlab_engine::ROUTES;
use critlab_engine::format::Route;
use critlab_present::{Language, say};
use yew::prelude::*;

use super::guide::{self, Guide, question, view_name};
use super::state::{Look, PageState};
use crate::browser::Host;
use crate::charts::Theme;
use crate::result::Sharer;
use crate::widgets::{Icon, icon, icon_button};

pub fn header(state: &PageState, sharer: &Sharer) -> Html {
    let (look, language, current) = (&state.look, state.look.language, state.scenario.route);
    let mut first_views = ROUTES.to_vec();
    first_views.dedup_by_key(|view| view.game());
    let games = first_views.into_iter().map(|first| {
        let (id, is_current) = (format!("game-{}", first.game()), first.game() == current.game());
        html! {
            <a href={state.places.link_to(if is_current { current } else { state.places.view_of_game(first) })} aria-current={is_current.then_some("true")}>
                <span class="wide-only">{ say!(language, id) }</span>
                <span class="narrow-only">{ say!(language, format!("{id}.short")) }</span>
            </a>
        }
    });
    let siblings: Vec<Route> = ROUTES.iter().copied().filter(|view| view.game() == current.game()).collect();
    let views = siblings.iter().map(|&view| {
        let name = say!(language, view_name(view));
        html! { <a href={state.places.link_to(view)} title={question(view, language)} aria-current={(view == current).then_some("page")}>{ name }</a> }
    });
    html! {
        <header>
            <span class="brand">{ icon(Icon::Logo) }<span class="roomy-only">{ "Critlab" }</span></span>
            <nav class="games" aria-label={say!(language, "nav-games")}>{ for games }</nav>
            if siblings.len() > 1 { <nav class="views" aria-label={say!(language, "nav-views")}>{ for views }</nav> }
            <div class="tools"><Guide ..guide::Props::new(current, &state.places, language) />{ language_switch(look) }{ theme_switch(look) }{ sharer.menu() }</div>
        </header>
    }
}

/// Labelled in the language that it leads to, for someone who cannot read the present one.
fn language_switch(look: &Look) -> Html {
    let other = if look.language == Language::English { Language::Russian } else { Language::English };
    let label = say!(look.language, "language-switch");
    html! {
        <button type="button" class="icon-button" lang={other.code()} title={label.clone()} aria-label={label}
            onclick={move |_| Host::get().choose_language(other.code())}>{ other.code().to_uppercase() }</button>
    }
}

fn theme_switch(look: &Look) -> Html {
    let other = look.theme.other();
    let label = say!(look.language, format!("theme-{}", other.id()));
    icon_button(
        if other == Theme::Dark { Icon::Moon } else { Icon::Sun },
        label,
        Some(Callback::from(move |()| Host::get().choose_theme(other.id()))),
    )
}
