//! What earlier releases wrote must still open, and mean the same. Add to the fixtures; never change them.

use critlab_engine::field::Choice;
use critlab_engine::{Collection, Fault, Scenario, View, pack_text};
use serde_json::{Value, json};

use crate::support::{faults, fixture, from_file, scenario};

#[test]
fn a_link_and_a_file_of_every_view_open_as_the_same_scenario() {
    let files = ["scenarios-v1.json", "scenarios-v2.json"].map(fixture);
    let fixtures: Vec<Value> =
        files.iter().flat_map(|text| serde_json::from_str::<Vec<Value>>(text).unwrap()).collect();
    for fixture in &fixtures {
        let opened = scenario(fixture["link"].as_str().unwrap());
        assert_eq!(opened, from_file(&fixture["scenario"]));
        assert_eq!(json!(opened)["version"], 2);
        assert_eq!(from_file(&json!(opened)), opened);
    }
    assert!(
        View::all()
            .iter()
            .all(|view| fixtures.iter().any(|fixture| fixture["scenario"]["view"] == view.id()))
    );
}

#[test]
fn a_file_of_saved_scenarios_keeps_what_it_can() {
    let entries = json!([
        {"name": "Later", "link": "https://example.org/#/chess?v=2"}, {"name": "Script", "link": "javascript:alert(1)"}, 7,
    ]);
    let collection =
        Collection::read(&json!({"format": "critlab-saved", "version": 1, "scenarios": entries}).to_string())
            .unwrap();
    assert_eq!(json!(collection.scenarios), json!([{"name": "Later", "link": "#/chess?v=2"}]));
    assert_eq!(
        collection.problems.iter().map(|problem| &problem.field).collect::<Vec<_>>(),
        ["scenarios.1", "scenarios.2"]
    );
    assert_eq!(
        Collection::read(&Collection::write(&collection.scenarios, &[])).unwrap().scenarios,
        collection.scenarios
    );
    let newer = Collection::read(r#"{"format": "critlab-saved", "version": 2}"#);
    assert_eq!(newer.unwrap_err().fault, Fault::UnknownVersion { newest: 1 });
    assert_eq!(
        Collection::read(r#"{"view": "mana/battle"}"#).unwrap().scenarios[0].link,
        Scenario::default_for(View::Battle).to_link()
    );
}

#[test]
fn a_saved_file_opens_however_a_tool_has_written_its_version() {
    for version in [json!(1), json!(1.0), json!("1")] {
        let file = json!({"format": "critlab-saved", "version": version, "scenarios": [{"name": "A", "link": "#/dnd/dice"}]});
        assert_eq!(Collection::read(&file.to_string()).unwrap().scenarios.len(), 1);
    }
}

#[test]
fn a_link_that_unpacks_to_far_more_than_the_limit_is_refused() {
    let bomb = pack_text(&"a".repeat(4 << 20));
    assert_eq!(
        faults(&format!("#/dnd/dice?packed={bomb}")),
        [(String::new(), Fault::TooLarge { bytes: 256 << 10 })]
    );
}
