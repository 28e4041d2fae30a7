//! `static/data/monsters.json`, which only the page reads.

use std::collections::BTreeSet;

use critlab_engine::dnd::{Monster, Name};
use critlab_engine::field::Spelled;
use serde::Deserialize;
use serde_json::{Value, json};

const HIGHEST_CHALLENGE: u32 = 30;

fn is_challenge_rating(text: &str) -> bool {
    matches!(text, "1/8" | "1/4" | "1/2") || (0..=HIGHEST_CHALLENGE).any(|whole| whole.to_string() == text)
}

fn complaints(monster: &Monster) -> Vec<String> {
    // The page names the target after the monster and its edition.
    let fits =
        |name: &str| !name.trim().is_empty() && Name::parse(&format!("{name} ({})", monster.edition)).is_ok();
    let rules = [
        (fits(&monster.name), "name: is blank, or too long for a target"),
        (fits(&monster.russian_name), "ru: is blank, or too long for a target"),
        (matches!(monster.edition, 2014 | 2024), "edition: must be 2014 or 2024"),
        (is_challenge_rating(&monster.challenge), "cr: is no challenge rating"),
        (monster.target().is_some_and(|target| target.ac.get() >= 1), "target: has an impossible field"),
    ];
    rules.into_iter().filter(|(holds, _)| !holds).map(|(_, complaint)| complaint.to_owned()).collect()
}

fn faults(entries: &[Value]) -> Vec<String> {
    let (mut faults, mut seen) = (Vec::new(), BTreeSet::new());
    for entry in entries {
        let title = format!("{} ({})", entry["name"].as_str().unwrap_or_default(), entry["edition"]);
        let mut found =
            Monster::deserialize(entry).map_or_else(|error| vec![error.to_string()], |it| complaints(&it));
        if !seen.insert(title.clone()) {
            found.push("is listed twice".to_owned());
        }
        faults.extend(found.iter().map(|complaint| format!("{title}: {complaint}")));
    }
    faults
}

#[test]
fn every_monster_can_be_a_target() {
    let entries: Vec<Value> =
        serde_json::from_str(include_str!("../../../static/data/monsters.json")).unwrap();
    assert!(!entries.is_empty());
    let faults = faults(&entries);
    assert!(faults.is_empty(), "Faults in static/data/monsters.json:\n{}", faults.join("\n"));
}

#[test]
fn a_broken_monster_is_named_with_its_fault() {
    let ogre =
        json!({"name": "Ogre", "ru": "Огр", "edition": 2014, "cr": "2", "target": {"ac": 11, "hp": 59}});
    assert_eq!(faults(&[ogre.clone(), ogre.clone()]), ["Ogre (2014): is listed twice"]);
    for (field, value, expected) in [
        ("name", json!(""), " (2014): name:"),
        ("ru", json!("о".repeat(54)), "Ogre (2014): ru:"),
        ("edition", json!(2000), "Ogre (2000): edition:"),
        ("cr", json!("31"), "Ogre (2014): cr:"),
        ("cr", json!("1/3"), "Ogre (2014): cr:"),
        ("target", json!({"ac": 0}), "Ogre (2014): target:"),
        ("target", json!({"hp": 0}), "Ogre (2014): target:"),
        ("misspelt", json!(0), "Ogre (2014): unknown field `misspelt`"),
        ("target", json!({"misspelt": 0}), "Ogre (2014): target:"),
        ("target", json!({"saves": {"misspelt": 0}}), "Ogre (2014): target:"),
    ] {
        let mut broken = ogre.clone();
        broken[field] = value;
        let faults = faults(&[broken]);
        assert!(matches!(&faults[..], [fault] if fault.starts_with(expected)), "{expected} {faults:?}");
    }
}
