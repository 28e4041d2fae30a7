//! Where the player left each view. Only their own changes move a place: opening a link does not.

use critlab_engine::ROUTES;
use critlab_engine::format::Route;
use gloo::events::EventListener;
use yew::AttrValue;

use crate::browser::storage::{self, Unsaved};

const PREFIX: &str = "place.";
const LAST_VIEW: &str = "last-view";

fn key(route: Route) -> String {
    format!("{PREFIX}{}", route.0)
}

/// The link of each view that has a place.
pub fn all() -> impl Iterator<Item = (Route, AttrValue)> {
    ROUTES.iter().filter_map(|&route| {
        let link = storage::record(&key(route))?.ok()?;
        let link = link.as_str().filter(|link| Route::of_link(link, ROUTES) == Some(route))?;
        Some((route, link.to_owned().into()))
    })
}

pub fn last_view() -> Option<Route> {
    let id = storage::record(LAST_VIEW)?.ok()?;
    ROUTES.iter().copied().find(|route| id == route.0)
}

pub fn remember(route: Route, link: &str) -> Result<(), Unsaved> {
    storage::set_record(&key(route), link.into())?;
    storage::set_record(LAST_VIEW, route.0.into())
}

/// Calls back when another tab moves a place.
pub fn watch_places(moved: impl Fn() + 'static) -> EventListener {
    storage::watch(PREFIX, moved)
}
