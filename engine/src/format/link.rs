//! Links: `#/game/view?v=2&field=value&…`.

use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::document::{Document, check_size};
use super::migration::VERSION;
use super::route::Route;
use super::{packing, query};
use crate::record::{InputError, Located, Reader};

/// The limit on a link, and on what a packed link unpacks to.
const MAX_BYTES: usize = 256 << 10;

/// A shorter query stays readable even where packing would save a little.
const READABLE_BYTES: usize = 300;

const PACKED_KEY: &str = "packed=";

impl Document {
    /// Reads a whole address or its `#/…` part. Fails only if it is oversized or names none of `routes`.
    pub fn of_link(link: &str, routes: &[Route]) -> Result<Self, Located<InputError>> {
        check_size(link, MAX_BYTES)?;
        let link = link.trim();
        let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment);
        let (route, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let route = Route::find(&percent_decode_str(route).decode_utf8_lossy(), routes)?;

        let mut reader = Reader::new(None);
        let mut pairs: Vec<String> = query::pairs(query).map(str::to_owned).collect();
        if let Some(pair) = pairs.iter_mut().find(|pair| pair.starts_with(PACKED_KEY)) {
            *pair = packing::unpack(&pair[PACKED_KEY.len()..], MAX_BYTES, &mut reader)?;
        }
        let fields = query::read(&pairs.join("&"), &mut reader);
        Ok(Self::new(route, fields, reader))
    }
}

impl Route {
    /// The link of the view's default scenario.
    pub fn link(self) -> String {
        format!("#/{}?v={VERSION}", self.0)
    }
}

/// The version stays outside the packing, and first, so that no cut can take it away.
pub(crate) fn write_link(route: Route, fields: &Value) -> String {
    let plain = query::write(fields);
    let packed =
        (plain.len() > READABLE_BYTES).then(|| format!("{PACKED_KEY}{}", packing::pack_text(&plain)));
    let query = packed.filter(|packed| packed.len() < plain.len()).unwrap_or(plain);
    if query.is_empty() { route.link() } else { format!("{}&{query}", route.link()) }
}
