use percent_encoding::percent_decode_str;

use crate::record::{InputError, Located};

/// A view's address, `game/view`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Route(pub &'static str);

impl Route {
    pub fn game(self) -> &'static str {
        self.0.split('/').next().unwrap_or_default()
    }

    /// The one of `routes` that `text` names. A game's name alone stands for its first view.
    pub(super) fn find(text: &str, routes: &[Self]) -> Result<Self, Located<InputError>> {
        let wanted = text.trim().trim_matches('/').to_ascii_lowercase();
        routes.iter().copied().find(|route| route.0 == wanted || route.game() == wanted).ok_or_else(|| {
            let known = routes.iter().map(|route| route.0).collect();
            Located::new("", text, InputError::UnknownView { known })
        })
    }

    /// The one of `routes` that a `#/…` link names, without reading the rest of it.
    pub fn of_link(link: &str, routes: &[Self]) -> Option<Self> {
        let route = link.strip_prefix('#')?.split('?').next()?;
        Self::find(&percent_decode_str(route).decode_utf8_lossy(), routes).ok()
    }
}
