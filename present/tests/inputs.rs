//! A picture holds every input that decides its answer: whichever setting is changed, if the answer changes, so
//! does the picture's list of inputs.
//!
//! The settings are not listed here. They are found by asking the reader of scenario files which fields and
//! choices it knows, so those of a new view or a new field are tried too.

#![expect(clippy::unwrap_used, reason = "a helper fails its test by panicking")]

use std::collections::BTreeSet;

use critlab_engine::field::Choice;
use critlab_engine::genshin::Inventory;
use critlab_engine::{Fault, Resources, Scenario, View};
use critlab_present::{Answer, Language, answer_with};
use serde_json::{Value, json};

/// Besides each view's default, scenarios in which the rarer settings count.
const SCENARIOS: [&str; 22] = [
    r#"{"view": "dnd/curves", "dice": "2d6ro<2"}"#,
    r#"{"view": "dnd/dice", "e": ["2d6ro<2", "Bite. Melee Weapon Attack: +5 to hit. Hit: 7 (1d8 + 3) piercing damage."]}"#,
    r#"{"view": "dnd/compare", "chart": "kill-by-round", "target": {"resistant": ["fire"], "traits": ["prone"]}, "options": [
        {"name": "A", "steps": [{"kind": "save", "dice": "8d6", "type": "fire"}, {"dice": "1d6ro<2", "rules": [{"id": "topple"}]}],
         "rules": [{"id": "rider"}]},
        {"steps": [{"times": 2, "dice": "Claw. Hit: 7 (1d8 + 3) slashing damage plus 3 (1d6) fire damage."}]}]}"#,
    r#"{"view": "dnd/fight", "rounds": 2, "target": {"hp": 12}, "options": [{"setup": [{"dice": "1d4", "rules": [{"id": "topple"}]}],
        "steps": [{"dice": "1d4"}, {"kind": "save", "dice": "2d4", "price": "slot"}], "rules": [{"id": "manoeuvre"}], "resources": {"slots": [1]}}]}"#,
    r#"{"view": "dnd/levels", "day": {"fights": 1, "rounds": 1}, "builds": [{"class": "barbarian", "arm": "handaxe",
        "picks": [{"level": 4, "raises": "con"}], "second": {"class": "ranger"}}]}"#,
    r#"{"view": "genshin/builds", "builds": [{"weapon": {"value": 40}}, {"sets": [{"key": "GladiatorsFinale"}], "rotation": [{"kind": "normal"}]}]}"#,
    r#"{"view": "genshin/crit", "resource": 120}"#,
    r#"{"view": "genshin/builds", "builds": [{"typed": true, "rotation": [{"reaction": "vaporize"}],
        "bonuses": [{"stat": "atk", "value": 2, "of": "hp", "cap": 500}, {"stat": "damage", "value": 20}]}]}"#,
    r#"{"view": "genshin/builds", "tab": "formula", "builds": [{"name": "Mine", "character": "RaidenShogun", "level": 80,
        "weapon": {"key": "EngulfingLightning", "level": 80}, "sets": [{"key": "NoblesseOblige"}], "team": ["Bennett"],
        "conditions": [{"of": "NoblesseOblige", "id": "after-burst", "value": 0}],
        "sands": "er", "goblet": "atk-percent", "circlet": "crit-rate", "substats": "values"}, {"substats": "rolls"}]}"#,
    r#"{"view": "genshin/builds", "builds": [{"character": "Chasca", "sands": "em", "goblet": "em", "circlet": "em", "substats": "none",
        "party": [{"character": "Sucrose", "level": 80, "weapon": {"key": "MappaMare"}, "artifacts": [{"stat": "em", "value": 500}]},
        {"character": "Furina"}]}]}"#,
    r#"{"view": "genshin/builds", "tab": "worth", "builds": [{"substats": "rolls", "sands": "em", "rotation": [{}, {}, {}, {}, {}]}]}"#,
    r#"{"view": "genshin/builds", "tab": "ranking", "builds": [{"substats": "none"}]}"#,
    r#"{"view": "genshin/inventory", "top": 2, "limits": [{"stat": "crit-rate", "max": 50}], "excluded": ["3"], "locked": ["0"],
        "goblet": ["atk-percent", "hp-percent"], "build": {"character": "HuTao", "weapon": {"key": "StaffOfHoma"}}}"#,
    r#"{"view": "genshin/team", "tab": "energy", "members": [
        {"build": {"character": "Xiangling", "sands": "er", "goblet": "em", "circlet": "em", "substats": "none"}},
        {"build": {"character": "Bennett", "weapon": {"key": "FavoniusSword"}, "sands": "er", "goblet": "em", "circlet": "em", "substats": "none"}}]}"#,
    r#"{"view": "genshin/account", "tab": "gear", "reserved": ["Noelle"], "members": [
        {"build": {"character": "Xiangling", "alone": true, "min-er": 100, "rotation": [{}]}, "weight": 2}, {"build": {"character": "HuTao"}, "standing": "played"}]}"#,
    r#"{"view": "genshin/account", "tab": "upgrades", "members": [{"build": {"character": "Xiangling", "alone": true, "min-er": 100, "rotation": [{}]}}],
        "piece": [{"set": "GladiatorsFinale", "slot": "plume", "main": "atk", "level": 4,
        "substats": [{"stat": "crit-rate", "value": 7}, {"stat": "crit-damage", "value": 7}, {"stat": "er", "value": 5.8}, {"stat": "def", "value": 19}]}]}"#,
    r#"{"view": "mana/breakpoints", "speed": "tides", "side": "defence", "hero": {"troop": "mana", "talent": true, "family": "sakura"}}"#,
    r#"{"view": "mana/breakpoints", "speed": "charge", "bonus": 12, "have": {"talent": false}}"#,
    r#"{"view": "mana/breakpoints", "tab": "team", "team": [{"speed": "tides", "hero": {"troop": "mana", "talent": true}}, {"name": "B"}]}"#,
    r#"{"view": "mana/team", "side": "defence", "troops": [{"colour": "ice"}, {"colour": "ice", "kind": "magic"}],
        "team": [{"speed": "tides", "colour": "ice", "talent": true}, {"speed": "charge", "colour": "ice"}]}"#,
    r#"{"view": "mana/battle", "speed": "slayer", "turns": ["2h1g", "1g"], "hero": {"troop": "magic"},
        "events": [{"id": "styx"}, {"id": "gain", "turn": 2}, {"id": "moths"}]}"#,
    r#"{"view": "mana/battle", "speed": "charge", "chart": "chance", "turns": ["1", "1", "1", "1", "1", "1", "1", "1", "1", "1", "1"]}"#,
];

const TEXTS: [&str; 12] = ["0", "1", "3", "7", "40", "77", "150", "2500", "true", "false", "1d4", "2g"];

/// A choice with more values than this has only so many tried.
const MOST_CHOICES: usize = 14;

fn with(file: &Value, path: &[String], value: Value) -> Value {
    let mut changed = file.clone();
    let mut node = &mut changed;
    for key in path {
        node = match key.parse::<usize>() {
            Ok(place) => {
                if !node.is_array() {
                    *node = json!([]);
                }
                let items = node.as_array_mut().unwrap();
                items.resize(items.len().max(place + 1), json!({}));
                &mut items[place]
            }
            Err(_) if node.is_object() => &mut node[key],
            Err(_) => {
                *node = json!({});
                &mut node[key]
            }
        };
    }
    *node = value;
    changed
}

/// Each path at or under `path`, with values to try there.
fn settings(file: &Value, path: &[String], found: &mut Vec<(Vec<String>, Value)>) {
    let deeper = |key: String| [path, &[key]].concat();
    let fault = |file: Value| {
        Scenario::from_json(&file.to_string()).unwrap().problems.into_iter().next().map(|it| it.fault)
    };
    if let Some(Fault::UnknownField { known }) = fault(with(file, &deeper("?".into()), json!(0))) {
        return known.iter().for_each(|key| settings(file, &deeper((*key).into()), found));
    }
    if let Some(Value::Array(items)) = file.pointer(&format!("/{}", path.join("/"))) {
        found.push((path.to_vec(), json!(items[..items.len().saturating_sub(1)])));
        found.push((path.to_vec(), json!([&items[..], &items[..1]].concat())));
        // The last of a long list is the one that a summary leaves out.
        let ends = BTreeSet::from([0, items.len() - 1]);
        return ends.into_iter().for_each(|place| settings(file, &deeper(place.to_string()), found));
    }
    let values = match fault(with(file, path, json!("?"))) {
        Some(Fault::NotAChoice { choices }) => choices.into_iter().take(MOST_CHOICES).collect(),
        _ => TEXTS.to_vec(),
    };
    found.extend(values.into_iter().map(|value| (path.to_vec(), json!(value))));
}

/// What the picture says was asked, and what it answers.
fn picture(file: &Value, inventory: &Inventory) -> Option<(Value, Value)> {
    let opened = Scenario::from_json(&file.to_string()).ok().filter(|opened| opened.problems.is_empty())?;
    let resources = Resources { inventory: Some(inventory), ..Resources::default() };
    let Answer { title, inputs, verdict, chart, figures, is_card, .. } =
        answer_with(&opened.scenario, resources, Language::English).ok()?;
    let values: Vec<_> = chart.series.iter().map(|series| &series.ys).collect();
    Some((
        json!([title, chart.x.title, chart.y.title, inputs]),
        json!([verdict, values, is_card.then_some(figures)]),
    ))
}

#[test]
fn a_setting_that_changes_the_answer_changes_the_inputs() {
    let inventory =
        Inventory::read(include_str!("../../tests/fixtures/inventories/generated-100.json")).unwrap();
    // A team starts without heroes, and so has no settings to change.
    let defaults =
        View::all().into_iter().filter(|&view| view != View::Lineup).map(|view| json!({"view": view.id()}));
    let files = defaults.chain(SCENARIOS.map(|text| serde_json::from_str(text).unwrap()));
    let mut unlisted = BTreeSet::new();
    for mut file in files {
        file["version"] = json!(2);
        let (asked, answered) = picture(&file, &inventory).unwrap_or_else(|| panic!("{file} has no answer"));
        let (mut all, mut deciding) = (Vec::new(), 0);
        settings(&file, &[], &mut all);
        for (path, value) in all {
            let changed = picture(&with(&file, &path, value.clone()), &inventory);
            let Some((asked_now, _)) = changed.filter(|(_, answered_now)| *answered_now != answered) else {
                continue;
            };
            deciding += 1;
            if asked_now == asked {
                unlisted.insert(format!("{} {}={value}: {asked}", file["view"], path.join(".")));
            }
        }
        assert!(deciding >= 3, "only {deciding} changes to {file} change its answer");
    }
    assert!(unlisted.is_empty(), "{unlisted:#?}");
}
