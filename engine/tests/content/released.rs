//! New game data must not change the answer of a released link unnoticed.

use std::{env, fs};

use critlab_engine::genshin::{Catalog, Condition, Name};

use crate::pins::{Content, Pins};
use crate::today;

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/fixtures/content.json");
const RECORD_COMMAND: &str = "RECORD=1 cargo test -p critlab-engine --test content released";

#[test]
fn all_content_is_pinned_and_none_has_changed() {
    let (pins, content) = (Pins::read(&fs::read_to_string(FIXTURE).unwrap()), today::content());
    let (changes, missing) = (pins.changes(&content), pins.missing(&content));
    assert!(
        changes.is_empty(),
        "Links rely on these, and recording does not replace them. See docs/genshin-data.md.\n{}",
        changes.join("\n")
    );
    if env::var("RECORD").is_ok_and(|value| value == "1") {
        fs::write(FIXTURE, pins.recording(&content).text()).unwrap();
    } else {
        assert!(
            missing.is_empty(),
            "Not yet pinned:\n{}To record them, run: {RECORD_COMMAND}",
            missing.text()
        );
    }
}

type Edit = fn(&mut Catalog);

fn edited(edit: Edit) -> Content {
    let mut catalog = serde_json::from_str(include_str!("../../../static/data/genshin.json")).unwrap();
    edit(&mut catalog);
    today::genshin_ids(&catalog)
}

fn pinned(content: &Content) -> Pins {
    Pins::read(&Pins::default().recording(content).text())
}

fn low_hp(catalog: &mut Catalog) -> &mut Condition {
    let weapon = catalog.weapons.iter_mut().find(|weapon| weapon.key == "StaffOfHoma").unwrap();
    &mut weapon.passive.conditions[0]
}

fn dish(catalog: &mut Catalog) -> &mut Condition {
    &mut catalog.team.iter_mut().find(|buff| buff.key == "Food").unwrap().buff.conditions[0]
}

fn add_dish(catalog: &mut Catalog, place: usize) {
    let dish = dish(catalog);
    dish.options.insert(place.min(dish.options.len()), Name { en: "Soup".into(), ru: "Суп".into() });
    dish.max += 1;
}

#[test]
fn a_changed_key_hit_or_condition_is_named() {
    let pins = pinned(&edited(|_| {}));
    let cases: [(Edit, &str); 11] = [
        (|it| it.characters.retain(|it| it.key != "Amber"), "character Amber is gone"),
        (|it| it.weapons.retain(|it| it.key != "DullBlade"), "weapon DullBlade is gone"),
        (|it| it.sets.retain(|it| it.key != "Gambler"), "set Gambler is gone"),
        (|it| it.team.retain(|it| it.key != "Food"), "team Food is gone"),
        (
            |it| it.characters.iter_mut().for_each(|it| it.hits[0].id.push('s')),
            "character Amber: normal-1-hit is gone",
        ),
        (|it| low_hp(it).id.push('s'), "weapon StaffOfHoma: condition low-hp is gone"),
        (
            |it| low_hp(it).max = 2,
            "StaffOfHoma: condition low-hp was `max 1, usual 1`, and is `max 2, usual 1`",
        ),
        (
            |it| low_hp(it).usual = 0,
            "StaffOfHoma: condition low-hp was `max 1, usual 1`, and is `max 1, usual 0`",
        ),
        (|it| dish(it).options.swap(0, 1), "team Food: condition dish 2 was"),
        (|it| dish(it).options.truncate(1), "team Food: condition dish 2 is gone"),
        (|it| add_dish(it, 0), "team Food: condition dish 1 was"),
    ];
    for (edit, expected) in cases {
        let changes = pins.changes(&edited(edit));
        assert!(changes.iter().any(|change| change.contains(expected)), "no `{expected}` in {changes:#?}");
    }
}

#[test]
fn a_changed_default_or_a_lost_id_is_named() {
    let content = today::content();
    let pins = pinned(&content);
    let damage: f64 = content["character Amber"]["damage"].parse().unwrap();
    let changes_with = |entry: &str, name: &str, value: Option<String>| {
        let mut content = content.clone();
        let facts = content.get_mut(entry).unwrap();
        facts.remove(name).unwrap();
        facts.extend(value.map(|value| (name.to_owned(), value)));
        pins.changes(&content)
    };
    for (entry, name, value) in [
        ("character Amber", "rotation", Some("1 normal-1-hit".into())),
        ("character Amber", "damage", Some((damage + 0.01).to_string())),
        ("character Noelle", "rotation at C6", Some("1 normal-1-hit".into())),
        ("dnd rule sneak-attack", "default", Some("4d6".into())),
        ("dnd rule archery", "default", Some("2".into())),
        ("mana speeds", "very-fast", None),
    ] {
        let (changes, expected) = (changes_with(entry, name, value), format!("{entry}: {name} "));
        assert!(matches!(&changes[..], [change] if change.starts_with(&expected)), "{expected}{changes:?}");
    }
    assert_eq!(changes_with("character Amber", "damage", Some((damage + 0.0001).to_string())), [""; 0]);
}

#[test]
fn a_choice_may_grow_at_its_end_once_that_is_recorded() {
    let (pins, grown) = (pinned(&edited(|_| {})), edited(|it| add_dish(it, usize::MAX)));
    assert_eq!(pins.changes(&grown), [""; 0]);
    assert!(pins.missing(&grown).text().contains("=Soup"));
    assert!(pins.recording(&grown).missing(&grown).is_empty());
}

#[test]
fn recording_adds_lines_in_order_and_rewrites_none() {
    let pins = Pins::read(r#"[["character Amber", "damage=1", "normal-shot"], ["weapon Rust"]]"#);
    let facts = [("damage", "2"), ("normal-shot", ""), ("skill-puppet", "")];
    let content = Content::from([
        ("character Amber".into(), facts.map(|(name, value)| (name.into(), value.into())).into()),
        ("set Gambler".into(), [].into()),
    ]);
    let expected = r#"[
["character Amber","damage=1","normal-shot"],
["character Amber","skill-puppet"],
["set Gambler"],
["weapon Rust"]
]
"#;
    assert_eq!(pins.recording(&content).text(), expected);
    assert_eq!(Pins::read(expected).recording(&content).text(), expected);
}
