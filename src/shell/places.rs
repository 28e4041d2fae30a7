//! Where each view was left. A tab remembers whatever it last showed. The device remembers only the player's own
//! changes, so someone's link does not take the place of their work.

use std::collections::BTreeMap;

use critlab_engine::ROUTES;
use critlab_engine::format::Route;
use gloo::events::EventListener;
use yew::AttrValue;

use crate::browser::storage::{self, Unsaved};

const PREFIX: &str = "place.";
const LAST_VIEW: &str = "last-view";

#[derive(Clone, Default)]
pub struct Places {
    /// What each view's tab in the header leads to.
    links: BTreeMap<Route, AttrValue>,
    /// The view that each game's leads to.
    views: Vec<Route>,
    /// For each view that this program has shown, what it last knew the device to hold.
    known: BTreeMap<Route, AttrValue>,
}

fn key(route: Route) -> String {
    format!("{PREFIX}{}", route.0)
}

fn route_named(id: &str) -> Option<Route> {
    ROUTES.iter().copied().find(|route| id == route.0)
}

fn on_device(route: Route) -> Option<AttrValue> {
    let link = storage::record(&key(route))?.ok()?;
    let link = link.as_str().filter(|link| Route::of_link(link, ROUTES) == Some(route))?;
    Some(link.to_owned().into())
}

/// The view that the player last changed.
pub fn last_view() -> Option<Route> {
    route_named(storage::record(LAST_VIEW)?.ok()?.as_str()?)
}

impl Places {
    /// Learns what other tabs, and the other games' programs in this one, have stored.
    pub fn recall(&mut self) {
        for &route in ROUTES.iter().filter(|route| !self.known.contains_key(route)) {
            let link = storage::tab_text(&key(route)).map(AttrValue::from).or_else(|| on_device(route));
            self.links.extend(link.map(|link| (route, link)));
        }
        let shown = ROUTES.iter().filter_map(|route| route_named(&storage::tab_text(route.game())?));
        self.views = shown.chain(last_view()).collect();
    }

    pub fn link_to(&self, route: Route) -> AttrValue {
        self.links.get(&route).cloned().unwrap_or_else(|| route.link().into())
    }

    /// The view at which the game of `first` was left.
    pub fn view_of_game(&self, first: Route) -> Route {
        self.views.iter().copied().find(|view| view.game() == first.game()).unwrap_or(first)
    }

    /// Returns what the device holds for the view, if that is news to this program.
    pub fn take_news(&mut self, route: Route) -> Option<AttrValue> {
        let held = on_device(route).unwrap_or_default();
        let before = self.known.insert(route, held.clone());
        Some(held).filter(|held| !held.is_empty() && before.as_ref() != Some(held))
    }

    pub fn note_shown(&mut self, route: Route, link: &AttrValue) {
        self.links.insert(route, link.clone());
        storage::set_tab_text(&key(route), link);
        if storage::tab_text(route.game()).as_deref() != Some(route.0) {
            storage::set_tab_text(route.game(), route.0);
        }
    }

    pub fn note_changed(&mut self, route: Route, link: &AttrValue) -> Result<(), Unsaved> {
        self.note_shown(route, link);
        storage::set_record(&key(route), link.as_str().into())?;
        self.known.insert(route, link.clone());
        storage::set_record(LAST_VIEW, route.0.into())
    }
}

/// Calls back when another tab moves a place.
pub fn watch_places(moved: impl Fn() + 'static) -> EventListener {
    storage::watch(PREFIX, moved)
}
