//! What is said to do nothing can be taken away without changing the answer.

use std::collections::BTreeSet;

use critlab_engine::Scenario;
use critlab_engine::dnd::{IdleRule, RuleId, RuleNote, Trait};
use critlab_engine::field::Choice;
use critlab_engine::mana::{IdleEvent, Preset};
use fastrand::Rng;
use serde_json::{Value, json};

use crate::random_builds::pick;
use crate::support::{comparing, from_file, json};

fn some_of<T: Choice>(rng: &mut Rng, most: usize) -> Vec<&'static str> {
    (0..rng.usize(0..=most)).map(|_| pick(rng, &T::all()).id()).collect()
}

fn notes(target: Value, turn: Value) -> Vec<RuleNote> {
    let Scenario::Compare(compare) = comparing(&target, &json!([turn])) else { unreachable!() };
    compare.in_play(&compare.options[0]).notes().map(|(_, note)| note).collect()
}

#[test]
fn an_idle_rule_changes_nothing() {
    let (rng, mut met) = (&mut Rng::with_seed(11), BTreeSet::new());
    for _ in 0..1500 {
        let rules = |rng: &mut Rng| {
            some_of::<RuleId>(rng, 3).into_iter().map(|id| json!({"id": id})).collect::<Value>()
        };
        let step = |rng: &mut Rng| {
            let (kind, roll) = (
                pick(rng, &["attack", "attack", "save"]),
                pick(rng, &["normal", "advantage", "disadvantage"]),
            );
            json!({"kind": kind, "roll": roll, "dice": "1d4", "type": "slashing", "times": rng.i32(1..3), "rules": rules(rng)})
        };
        let steps: Vec<Value> = (0..rng.usize(1..3)).map(|_| step(rng)).collect();
        let target = json!({"traits": some_of::<Trait>(rng, 2), "immune": rng.bool().then_some(["radiant", "necrotic"])});
        let Scenario::Compare(compare) = comparing(&target, &json!([{"steps": steps, "rules": rules(rng)}]))
        else {
            unreachable!()
        };
        let turn = &compare.options[0];
        let lists = turn.steps.iter().map(|step| &step.rules).chain([&turn.rules]).enumerate();
        for (list, place, rule) in
            lists.flat_map(|(list, rules)| rules.iter().enumerate().map(move |(at, it)| (list, at, it)))
        {
            let Some(RuleNote::Idle(cause)) = compare.in_play(turn).note(rule) else { continue };
            let mut without = compare.clone();
            let changed = &mut without.options[0];
            changed.steps.get_mut(list).map_or(&mut changed.rules, |step| &mut step.rules).remove(place);
            let mean = |compare| {
                Scenario::Compare(compare)
                    .evaluate()
                    .ok()
                    .map(|report| json!(report)["options"][0]["mean"].clone())
            };
            if let Some(with) = mean(compare.clone()) {
                assert_eq!(Some(with), mean(without), "{cause:?} of {rule:?} in {compare:?}");
                met.insert(cause);
            }
        }
    }
    assert_eq!(Vec::from_iter(met), IdleRule::all());
}

#[test]
fn a_second_smite_and_two_editions_of_a_feat_are_pointed_out() {
    let smiting = json!({"rules": [{"id": "divine-smite"}]});
    assert_eq!(notes(json!({}), json!({"steps": [smiting, smiting]})), [RuleNote::SharesUse(0)]);
    let both = notes(
        json!({}),
        json!({"steps": [{"rules": [{"id": "power-attack"}]}], "rules": [{"id": "master-2024"}]}),
    );
    let rivals = both.iter().map(|note| if let RuleNote::OtherEdition(rule) = note { rule.id() } else { "" });
    assert_eq!(Vec::from_iter(rivals), ["master-2024", "power-attack"]);
}

#[test]
fn an_idle_event_changes_nothing() {
    let (rng, mut met) = (&mut Rng::with_seed(12), BTreeSet::new());
    for _ in 0..1500 {
        let events = some_of::<Preset>(rng, 4).into_iter().map(|id| {
            let value = (["cut", "gain"].contains(&id) && rng.bool()).then_some(0);
            json!({"id": id, "turn": rng.i32(0..7), "chance": pick(rng, &[0, 50, 100, 100]), "value": value})
        });
        let events: Vec<Value> = events.collect();
        let assume = json!({"events-first": rng.bool(), "stacking": rng.bool(), "scaled-gains": rng.bool()});
        let Scenario::Battle(battle) =
            from_file(&json!({"view": "mana/battle", "length": 5, "events": events, "assume": assume}))
        else {
            unreachable!()
        };
        for (place, cause) in (0..events.len()).filter_map(|place| Some((place, battle.why_idle(place)?))) {
            let mut without = battle.clone();
            without.events.remove(place);
            let [with, without] = [battle.clone(), without].map(|battle| json(&Scenario::Battle(battle)));
            let course = |report: &Value| {
                json!([
                    report["ready_by"],
                    report["casts"],
                    report["log"].as_array().and_then(|log| log.last()).map(|end| &end["mana"])
                ])
            };
            assert_eq!(course(&with), course(&without), "{cause:?} at {place} of {battle:?}");
            met.insert(cause);
        }
    }
    assert_eq!(Vec::from_iter(met), IdleEvent::all());
}

#[test]
fn a_rule_says_when_the_game_bars_its_weapon() {
    // From the feats' and the weapons' text in the Player's Handbook.
    let cases = [
        ("power-attack", "greatsword", "longbow"),
        ("power-attack", "glaive", "longsword"),
        ("master-2024", "longbow", "rapier"),
        ("sharpshooter", "hand-crossbow", "javelin"),
        ("archery", "longbow", "dagger"),
        ("fighting-2014", "longsword", "longbow"),
        ("fighting-2024", "maul", "rapier"),
        ("dueling", "longsword", "greataxe"),
        ("polearm-master", "quarterstaff", "greatsword"),
        ("sneak-attack", "rapier", "longsword"),
        ("sneak-attack", "shortbow", "handaxe"),
    ];
    for (rule, allowed, barred) in cases {
        let with = |weapon: Option<&str>| {
            notes(json!({}), json!({"steps": [{"dice": "1d8", "named": weapon, "rules": [{"id": rule}]}]}))
        };
        assert_eq!([with(None), with(Some(allowed))], [[], []], "{rule}");
        assert!(
            matches!(with(Some(barred))[..], [RuleNote::WrongWeapon(arm)] if arm.id() == barred),
            "{rule}"
        );
    }
}
