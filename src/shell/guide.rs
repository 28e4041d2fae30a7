//! Every view under the question that it answers, for a player who does not know their names yet.

use critlab_engine::ROUTES;
use critlab_engine::format::Route;
use critlab_present::{Language, say};
use yew::prelude::*;

use super::places::Places;
use crate::widgets::{Dialog, Icon, icon, icon_button};

/// The id of the view's message, which is also its CSS class.
pub fn view_name(route: Route) -> String {
    format!("view-{}", route.0.replace('/', "-"))
}

pub fn question(route: Route, language: Language) -> String {
    say!(language, format!("{}.question", view_name(route)))
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The open view's game comes first.
    pub current: Route,
    pub links: Vec<AttrValue>,
    pub language: Language,
}

impl Props {
    pub fn new(current: Route, places: &Places, language: Language) -> Self {
        Self { current, links: ROUTES.iter().map(|&route| places.link_to(route)).collect(), language }
    }
}

#[component]
pub fn Guide(Props { current, links, language }: &Props) -> Html {
    let (is_open, current, language) = (use_state_eq(|| false), *current, *language);
    let (open, shut) = (is_open.setter(), is_open.setter());
    let views: Vec<(Route, AttrValue)> = ROUTES.iter().copied().zip(links.iter().cloned()).collect();
    let content = Callback::from(move |close: Callback<()>| {
        let games = views.chunk_by(|one, next| one.0.game() == next.0.game());
        let (own, others): (Vec<_>, Vec<_>) = games.partition(|views| views[0].0.game() == current.game());
        let games = own.into_iter().chain(others).map(|views| {
            let items = views.iter().map(|(view, link)| {
                html! {
                    <li><a href={link.clone()} aria-current={(*view == current).then_some("page")} onclick={close.reform(|_| ())}>
                        <span>{ question(*view, language) }</span>{ " " }<small>{ say!(language, view_name(*view)) }</small>
                    </a></li>
                }
            });
            html! { <><h3>{ say!(language, format!("game-{}", views[0].0.game())) }</h3><ul>{ for items }</ul></> }
        });
        html! {
            <>
                <div class="line"><h2>{ say!(language, "guide") }</h2>{ icon_button(Icon::Close, say!(language, "dismiss"), Some(close.clone())) }</div>
                <div class="questions">{ for games }</div>
            </>
        }
    });
    html! {
        <div class="picker guide">
            <button type="button" class="quiet" aria-haspopup="dialog" aria-label={say!(language, "guide")} onclick={move |_| open.set(true)}>
                { icon(Icon::Question) }<span class="widest-only">{ say!(language, "guide.short") }</span>
            </button>
            if *is_open { <Dialog label={say!(language, "guide")} on_close={move |()| shut.set(false)} {content} /> }
        </div>
    }
}
