//! Builds from level 1 to 20, against values that were worked out apart from the engine.

#![expect(clippy::unwrap_used, reason = "a helper fails its test by panicking")]

use critlab_engine::dnd::{Arm, ClassId, Edition, FeatId, Levels, LevelsReport};
use critlab_engine::field::Choice;
use critlab_engine::{Fault, Scenario};
use serde_json::{Value, json};

use crate::support::{
    assert_close, assert_near, example, faults, fixture, from_file, json, merged, number, scenario,
};

fn levels(build: Value, fields: Value) -> Levels {
    let Scenario::Levels(levels) =
        from_file(&merged(json!({"version": 2, "view": "dnd/levels", "builds": [build]}), fields))
    else {
        unreachable!()
    };
    levels
}

fn report(build: Value, level: usize) -> LevelsReport {
    levels(build, json!({"level": level})).evaluate().unwrap()
}

fn at(level: usize, build: Value) -> f64 {
    report(build, level).builds[0].by_level[level - 1]
}

#[test]
fn the_examples_have_the_published_values() {
    let (warlock, champion) = (json(&example("warlock-baseline")), json(&example("champion-2014")));
    for (level, value) in [(1, 6.3), (2, 8.25), (4, 8.9), (5, 17.8), (8, 19.1), (11, 28.65), (17, 38.2)] {
        assert_near(&warlock["builds"][0]["by_level"][level - 1], value, 1e-9);
        assert_near(&champion["baseline"][level - 1], value, 1e-9);
    }
    for (level, value) in
        [(1, 7.783), (3, 8.2), (5, 17.7), (6, 20.333), (11, 28.5), (15, 29.75), (20, 39.667)]
    {
        assert_near(&champion["builds"][0]["by_level"][level - 1], value, 1e-3);
    }
}

#[test]
fn every_class_has_the_values_of_the_srd() {
    let entries: Vec<Value> = serde_json::from_str(&fixture("class-values.json")).unwrap();
    assert_eq!(entries.len(), 24);
    for entry in entries {
        let by_level =
            &report(json!({"class": entry["class"], "edition": entry["edition"]}), 1).builds[0].by_level;
        for (level, value) in [1, 5, 11, 17].into_iter().zip(entry["values"].as_array().unwrap()) {
            assert!(
                (by_level[level - 1] - value.as_f64().unwrap()).abs() < 2e-6,
                "level {level}: {} in {entry}",
                by_level[level - 1]
            );
        }
    }
}

#[test]
fn a_level_is_the_sum_of_the_fights_that_it_opens() {
    for class in ClassId::all() {
        let course = report(json!({"class": class.id()}), 17).builds.remove(0);
        let reopened =
            course.fights.iter().map(|it| json(&scenario(&Scenario::from(it.fight.clone()).to_link())));
        assert_close(
            reopened.map(|it| number(&it["options"][0]["mean"])).sum::<f64>() / 16.0,
            course.by_level[16],
            1e-9,
        );
    }
}

#[test]
fn feats_and_weapons_change_what_they_should() {
    let fighter =
        |fields: Value| merged(json!({"class": "fighter", "edition": "2014", "spends": false}), fields);
    // Level 4, AC 14: Strength stays 16, crits on 19, and 1s and 2s are rerolled, which makes 6.3 of a d10 and 3 of a d4.
    let polearm = fighter(json!({"arm": "glaive", "picks": [{"level": 4, "feat": "polearm-master"}]}));
    assert_close(at(4, polearm), 0.7 * (6.3 + 3.0) + 2.0 * 0.6 * 3.0, 1e-9);
    // Archery with −5/+10 hits on 12, and does not pay against AC 22.
    let archer = fighter(json!({"arm": "longbow", "picks": [{"level": 4, "feat": "sharpshooter"}]}));
    assert_close(at(4, archer.clone()), 0.55 * 4.5 + 0.45 * 13.0, 1e-9);
    assert_close(
        levels(archer, json!({"target": {"ac": 22}})).evaluate().unwrap().builds[0].by_level[3],
        0.4 * 4.5 + 0.3 * 3.0,
        1e-9,
    );
    // A crossbow is loaded once a turn, and Dueling holds a longsword in one hand.
    assert_close(at(5, fighter(json!({"arm": "heavy-crossbow"}))), 0.85 * 5.5 + 0.75 * 4.0, 1e-9);
    assert_close(
        at(1, fighter(json!({"arm": "longsword", "style": "dueling"}))),
        0.7 * 4.5 + 0.65 * 5.0,
        1e-9,
    );
    assert_close(
        at(1, fighter(json!({"arm": "scimitar", "off-hand": "scimitar"}))),
        2.0 * (0.7 * 3.5 + 0.65 * 3.0),
        1e-9,
    );
}

#[test]
fn a_second_class_adds_its_features_and_slots() {
    let build = json!({"class": "paladin", "edition": "2014", "second": {"class": "sorcerer", "from": 7, "levels": 3}});
    let fights = report(build, 9).builds.remove(0).fights;
    let slots = |level| fights.iter().map(|it| it.fight.options[0].resources.slots_of(level)).sum::<i32>();
    assert_eq!([1, 2, 3, 4].map(slots), [4, 3, 3, 0]);
    // A rogue of level 1 and a fighter of level 5: Dexterity 18 at level 5, two attacks with Dueling, and 1d6 once.
    let build = json!({"class": "rogue", "edition": "2014", "arm": "rapier", "spends": false, "second": {"class": "fighter", "from": 2, "levels": 5}});
    assert_close(at(6, build), 2.0 * (0.75 * 4.5 + 0.65 * 6.0) + 1.35 * 0.75 * 3.5, 1e-9);
}

#[test]
fn rage_comes_with_a_second_class_too() {
    let raging = json!({"class": "fighter", "edition": "2014", "second": {"class": "barbarian", "from": 2, "levels": 1}});
    // Two fights of the four have +2 on the 65% of attacks that hit.
    assert_close(at(2, raging.clone()) - at(1, raging), 0.5 * 2.0 * 0.65, 1e-9);
}

#[test]
fn every_weapon_and_feat_can_be_played() {
    let arms = Arm::all().into_iter().filter(|arm| arm.spell_level(Edition::Of2024) <= Some(0));
    let (classes, feats) = (ClassId::all().into_iter().cycle(), FeatId::all().into_iter().cycle());
    for (((arm, class), feat), edition) in
        arms.zip(classes).zip(feats).zip(Edition::all().into_iter().cycle())
    {
        let build = json!({"class": class.id(), "edition": edition.id(), "arm": arm.id(), "picks": [{"level": 4, "feat": feat.id()}]});
        let report = levels(build.clone(), json!({"day": {"fights": 2, "rounds": 1}})).evaluate();
        assert!(report.is_ok_and(|it| it.builds[0].by_level.iter().all(|&mean| mean > 1.0)), "{build}");
    }
}

#[test]
fn a_build_that_cannot_be_names_its_field() {
    for (field, value) in [("arm", "fireball"), ("off-hand", "maul"), ("second.class", "battle-master")] {
        let faults = faults(&format!("#/dnd/levels?v=2&builds.0.class=fighter&builds.0.{field}={value}"));
        assert!(
            matches!(&faults[..], [(at, Fault::NotAChoice { .. })] if *at == format!("builds.0.{field}")),
            "{faults:?}"
        );
    }
}

#[test]
fn an_increase_of_an_ability_at_its_cap_is_found() {
    // Strength 16 is 20 after a fighter's increases at levels 4 and 6, and 18 if one of them goes to a feat.
    let capped = |picks: Value| {
        let build = json!({"class": "fighter", "edition": "2014", "picks": picks});
        levels(build, json!({})).builds[0].capped_increase().map(|(level, ability)| (level, ability.id()))
    };
    assert_eq!(capped(json!([{"level": 6, "raises": "str"}])), None);
    assert_eq!(capped(json!([{"level": 8, "raises": "str"}])), Some((8, "str")));
    assert_eq!(capped(json!([{"level": 8, "raises": "dex"}])), None);
    assert_eq!(
        capped(json!([{"level": 4, "feat": "great-weapon-master"}, {"level": 8, "raises": "str"}])),
        None
    );
}

#[test]
fn builds_that_share_a_fight_deal_there_what_they_deal_alone() {
    let report = |builds: Value| {
        let Scenario::Levels(levels) =
            from_file(&json!({"view": "dnd/levels", "level": 8, "builds": builds}))
        else {
            unreachable!()
        };
        levels.evaluate().unwrap()
    };
    let together = report(json!([{"class": "paladin"}, {"class": "ranger"}, {"class": "battle-master"}]));
    let fight = together.first_fight().unwrap().evaluate().unwrap();
    assert_eq!(fight.options.len(), 3);
    for (option, build) in fight.options.iter().zip(&together.builds) {
        assert_close(option.mean.to_f64(), build.fights[0].mean, 1e-9);
    }
    assert_eq!(report(json!([{"class": "paladin"}])).first_fight(), None);
    assert_eq!(
        report(json!([{"class": "paladin"}, {"class": "paladin", "edition": "2014"}])).first_fight(),
        None
    );
}
