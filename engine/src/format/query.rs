//! A tree of fields as a query string. Nested keys are dotted (`options.0.name`), and a list of plain
//! values repeats its key (`e=2d6&e=1d12`).

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde_json::{Map, Value};

use crate::record::{InputError, Reader};

/// Chats take brackets, `*` and `_` for markup, so nearly everything is escaped.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.');

const MAX_DEPTH: usize = 10;

pub(super) fn write(fields: &Value) -> String {
    let mut pairs = Vec::new();
    flatten("", fields, &mut pairs);
    pairs.join("&")
}

fn flatten(key: &str, node: &Value, pairs: &mut Vec<String>) {
    let below = |name: &str| if key.is_empty() { name.to_owned() } else { format!("{key}.{name}") };
    match node {
        Value::Object(fields) if key.is_empty() || !fields.is_empty() => {
            fields.iter().for_each(|(name, field)| flatten(&below(name), field, pairs));
        }
        Value::Array(items) if !items.is_empty() => {
            for (index, item) in items.iter().enumerate() {
                let item_key = if item.is_object() { below(&index.to_string()) } else { key.to_owned() };
                flatten(&item_key, item, pairs);
            }
        }
        Value::String(text) => pairs.push(format!("{key}={}", utf8_percent_encode(text, ESCAPED))),
        Value::Bool(_) | Value::Number(_) => pairs.push(format!("{key}={node}")),
        _ => pairs.push(format!("{key}=")),
    }
}

/// An address copied out of HTML source has `&amp;` between its pairs.
pub(super) fn pairs(query: &str) -> impl Iterator<Item = &str> {
    query.split('&').map(|pair| pair.trim_start_matches("amp;")).filter(|pair| !pair.is_empty())
}

pub(super) fn read(query: &str, reader: &mut Reader<InputError>) -> Map<String, Value> {
    let mut fields = Map::new();
    for pair in pairs(query) {
        let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
        let key = percent_decode_str(key).decode_utf8_lossy();
        if is_tracker(&key) {
            continue;
        }
        let value = decode(value);
        let path: Vec<&str> = key.splitn(MAX_DEPTH, '.').collect();
        if insert(&mut fields, &path, &value).is_none() {
            reader.report(&*key, &value, InputError::WrongShape);
        }
    }
    fields
}

fn insert(fields: &mut Map<String, Value>, path: &[&str], text: &str) -> Option<()> {
    let (key, deeper) = path.split_first()?;
    if !deeper.is_empty() {
        let group = fields.entry(*key).or_insert_with(|| Map::new().into());
        return insert(group.as_object_mut()?, deeper, text);
    }
    match fields.entry(*key).or_insert(Value::Null) {
        Value::Object(_) => return None,
        Value::Array(values) => values.push(text.into()),
        slot @ Value::Null => *slot = text.into(),
        slot => *slot = Value::Array(vec![slot.take(), text.into()]),
    }
    Some(())
}

/// `+` is a plus in a typed link (`dice=2d6+3`) and a space in a form-encoded one (`2d6+%2B+3`).
/// The second kind shows by escaping a sign that browsers leave alone, and never using `%20`.
fn decode(value: &str) -> String {
    let upper = value.to_ascii_uppercase();
    let form_encoded = !upper.contains("%20")
        && ["%2B", "%28", "%2A", "%2F", "%5B", "%3A"].iter().any(|escape| upper.contains(escape));
    let value = if form_encoded { value.replace('+', " ") } else { value.to_owned() };
    percent_decode_str(&value).decode_utf8_lossy().into_owned()
}

/// Social networks append these to links that pass through them.
fn is_tracker(key: &str) -> bool {
    key.starts_with("utm_") || key.ends_with("clid")
}
