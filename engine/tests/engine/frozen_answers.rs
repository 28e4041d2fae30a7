//! The answers that released programs gave, as `tools/release/record-answers.ts` wrote them down.

#![expect(clippy::unwrap_used, reason = "a helper fails its test by panicking")]

use std::collections::BTreeMap;

use critlab_engine::genshin::Inventory;
use critlab_engine::{Resources, Scenario};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::{fixture, from_file, scenario};

/// The fixtures have twelve digits, and logarithms differ in their last ones between systems.
const TOLERANCE: f64 = 1e-9;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Frozen {
    input: Value,
    inventory: Option<String>,
    answer: Value,
    /// Where the released answer was wrong.
    corrected: Option<Correction>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Correction {
    reason: String,
    answer: Value,
}

/// The first place at which `actual` lacks something of `frozen`. Added fields are no difference.
fn difference(frozen: &Value, actual: &Value) -> Option<String> {
    let within = |key: &str, frozen, actual| difference(frozen, actual).map(|rest| format!(".{key}{rest}"));
    match (frozen, actual) {
        (Value::Object(fields), Value::Object(_)) => {
            fields.iter().find_map(|(key, field)| within(key, field, &actual[key]))
        }
        // A long list is recorded as its length and some of its items.
        (Value::Object(sample), Value::Array(items)) if frozen["length"] == items.len() => {
            sample.iter().find_map(|(key, item)| within(key, item, &items[key.parse::<usize>().ok()?]))
        }
        (Value::Array(recorded), Value::Array(items)) if recorded.len() == items.len() => {
            (0..items.len()).find_map(|index| within(&index.to_string(), &recorded[index], &items[index]))
        }
        _ => {
            let is_near = |(was, is): (f64, f64)| (was - is).abs() <= TOLERANCE * was.abs().max(1e-3);
            let is_same = frozen.as_f64().zip(actual.as_f64()).map_or(frozen == actual, is_near);
            (!is_same).then(|| format!(" was {frozen}, and is {actual}"))
        }
    }
}

/// `opened` is how each input is to be read.
fn changed_answers(opened: impl Fn(Scenario) -> Scenario) -> Vec<String> {
    let all: Vec<Frozen> = serde_json::from_str(&fixture("answers-v1.json")).unwrap();
    assert!(all.len() > 700);
    let mut inventories = BTreeMap::new();
    let changes = all.iter().filter_map(|Frozen { input, inventory, answer, corrected }| {
        let inventory = inventory.as_ref().map(|name| {
            let read = || Inventory::read(&fixture(&format!("inventories/{name}"))).unwrap();
            &*inventories.entry(name).or_insert_with(read)
        });
        let scenario = opened(input.as_str().map_or_else(|| from_file(input), scenario));
        let actual = json!(scenario.evaluate_with(Resources { inventory, ..Resources::default() }).unwrap());
        assert!(corrected.as_ref().is_none_or(|correction| !correction.reason.is_empty()));
        let expected = corrected.as_ref().map_or(answer, |correction| &correction.answer);
        difference(expected, &actual).map(|change| format!("{input}: result{change}"))
    });
    changes.collect()
}

#[test]
fn version_1_links_and_files_give_the_released_answers() {
    assert_eq!(changed_answers(|opened| opened), [""; 0]);
}

#[test]
fn they_still_do_once_shared_again() {
    assert_eq!(changed_answers(|opened| scenario(&opened.to_link())), [""; 0]);
}

#[test]
fn a_changed_answer_is_noticed_and_an_added_field_is_not() {
    let frozen = json!({"mean": "7/2", "chances": {"length": 3, "2": 0.5}, "tiles": [9]});
    let actual = json!({"mean": "7/2", "chances": [0.2, 0.3, 0.5], "tiles": [9], "new": 1});
    assert_eq!(difference(&frozen, &actual), None);
    for (field, changed) in [
        ("mean", json!("4")),
        ("mean", Value::Null),
        ("chances", json!([0.2, 0.3, 0.500_001])),
        ("chances", json!([0.2, 0.3, 0.5, 0.0])),
        ("tiles", json!([9, 9])),
    ] {
        let mut actual = actual.clone();
        actual[field] = changed;
        assert!(difference(&frozen, &actual).is_some_and(|change| change.contains(field)));
    }
}
