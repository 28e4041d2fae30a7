use critlab_engine::field::Choice;
use critlab_engine::{Fault, Scenario, View};
use proptest::prelude::*;

use crate::support::{escaped, faults, scenario, seeded};

#[test]
fn the_defaults_of_version_one_never_change() {
    for (bare, spelt_out) in [
        ("#/dnd/curves", "?ac=15&hit=5&dice=2d6&mod=0&dialect=roll20&chart=coefficient&v=1"),
        ("#/dnd/dice", "?e=4d6kh3&e=3d6&dialect=roll20&chart=exactly&fractions=false"),
        ("#/dnd/compare", "?target.ac=15&target.hp=45&target.saves.dex=0&rounds=5&chart=mean&dialect=roll20"),
        ("#/mana/breakpoints", "?speed=average&bonus=0"),
    ] {
        assert_eq!(scenario(bare), scenario(&format!("{bare}{spelt_out}")));
    }
    assert_eq!(
        scenario("#/genshin/crit").evaluate(),
        scenario("#/genshin/crit?rate=50&damage=190").evaluate()
    );
}

#[test]
fn every_view_survives_its_link_and_its_file() {
    let changed =
        ["#/dnd/curves?dice=2%D0%BA6%20%2B%201&mod=-2&chart=damage", "#/mana?bonus=11.111111111111111112"];
    for original in View::all().into_iter().map(Scenario::default_for).chain(changed.map(scenario)) {
        assert_eq!(scenario(&original.to_link()), original);
        let reopened = Scenario::from_json(&serde_json::to_string(&original).unwrap()).unwrap();
        assert_eq!((reopened.scenario, reopened.problems), (original, vec![]));
    }
}

#[test]
fn numbers_are_read_as_people_type_them() {
    let bonus = |text: &str| format!("#/mana/breakpoints?bonus={}", escaped(text));
    for (typed, plain) in [
        ("11,2", "11.2"),
        ("25%", "25"),
        (" + 5 % ", "5"),
        ("−24", "-24"),
        ("–,5", "-0.5"),
        ("1\u{a0}000", "1000"),
        ("7.", "7"),
    ] {
        assert_eq!(
            scenario(&bonus(typed)).to_link(),
            format!("#/mana/breakpoints?v=2&speed=average&bonus={plain}")
        );
    }
    for text in ["NaN", "inf", "1e3", "1 5", "1.2.3", "--5", "%", ".", "0x10"] {
        assert_eq!(faults(&bonus(text)), [("bonus".into(), Fault::NotANumber)], "{text}");
    }
    assert_eq!(faults(&bonus(&"9".repeat(60)))[0].1, Fault::OutOfRange { min: -1000, max: 1000 });
    for text in ["2.5", "1.000"] {
        assert_eq!(faults(&format!("#/dnd/curves?mod={text}"))[0].1, Fault::NotWhole);
    }
}

#[test]
fn links_survive_what_chats_and_scripts_do_to_them() {
    for link in [
        "https://example.org/critlab/?from=chat#/dnd/curves?dice=2d6%2B3&hit=7",
        " #/DnD/Curves/?dice=2d6+3&amp;hit=+7&fbclid=x&utm_source=y&\n",
        "#/dnd?dice=2d6%2b3&HIT=7&hit=7",
    ] {
        assert_eq!(scenario(link).to_link(), "#/dnd/curves?v=2&ac=15&hit=7&dice=2d6%2B3&mod=0");
    }
    assert_eq!(scenario("#/dnd/curves?dice=2d6+%2B+3"), scenario("#/dnd/curves?dice=2d6%20%2B%203"));
}

#[test]
fn a_damaged_link_keeps_what_can_be_read_and_names_the_rest() {
    let link = "#/dnd/curves?ac=abc&hit=9&mod=1&mod=2&dice=2d0&colour=red&v=3";
    assert_eq!(Scenario::from_link(link).unwrap().scenario, scenario("#/dnd/curves?hit=9"));
    let fields: Vec<String> = faults(link).into_iter().map(|(field, _)| field).collect();
    assert_eq!(fields, ["v", "ac", "mod", "colour", "dice"]);
}

#[test]
fn oversized_links_are_refused() {
    use base64::Engine;
    let bomb = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b'a'; 8 << 20], 1);
    let packed = base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(bomb);
    for query in [format!("packed={packed}"), "a".repeat(1 << 20)] {
        assert!(matches!(faults(&format!("#/dnd/curves?{query}"))[..], [(_, Fault::TooLarge { .. })]));
    }
}

#[test]
fn a_file_that_is_no_scenario_says_why() {
    let fault = |text| Scenario::from_json(text).unwrap_err().fault;
    assert_eq!(fault("{\n\"view\": }"), Fault::NotJson { line: 2, column: 9 });
    assert!(matches!(fault("[]"), Fault::UnknownView { .. }));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn whatever_opens_can_be_evaluated_and_shared(
        view in proptest::sample::select(View::all()),
        query in "((ac|hit|dice|mod|rate|damage|resource|bonus|speed|e|packed|v|target\\.hp|options\\.[0-2](\\.steps\\.[01](\\.(kind|dice|times|rules\\.0\\.id))?)?)=(-?[0-9]{1,3}(\\.[0-9])?|[0-9]d[0-9]|save|vex|\\PC{0,4})&){0,5}",
    ) {
        let opened = Scenario::from_link(&format!("#/{}?{query}", view.id())).unwrap();
        if opened.scenario.is_quick() && let Err(problem) = opened.scenario.evaluate() {
            prop_assert!(matches!(problem.fault, Fault::TooMuchWork | Fault::TooMuchDamage { .. } | Fault::TooManyRolls { .. }), "{:?}", problem);
        }
        prop_assert_eq!(scenario(&opened.scenario.to_link()), opened.scenario);
    }
}

#[test]
fn the_defaults_of_a_step_never_change() {
    let step = [
        "kind=attack",
        "times=1",
        "dice=2d6%2B4",
        "type=untyped",
        "hit=7",
        "roll=normal",
        "dc=15",
        "ability=dex",
        "on-save=half",
    ];
    let spelt_out = step.map(|field| format!("options.0.steps.0.{field}")).join("&");
    assert_eq!(scenario("#/dnd/compare?options.0.steps.0="), scenario(&format!("#/dnd/compare?{spelt_out}")));
}

#[test]
fn null_is_not_taken_for_a_default_number() {
    let problems = |text| Scenario::from_json(text).unwrap().problems;
    assert_eq!(problems(r#"{"view": "mana/breakpoints", "bonus": null}"#)[0].fault, Fault::Empty);
    assert_eq!(problems(r#"{"view": "genshin/crit", "resource": 120, "rate": null}"#), []);
}
