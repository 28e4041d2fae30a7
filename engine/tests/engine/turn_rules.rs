//! Each rule against its published value. Unless said otherwise: +7 against AC 15 for 2d6+4.

use critlab_engine::dnd::{Monster, RuleId, StepKind};
use critlab_engine::field::Choice;
use critlab_engine::{Fault, Scenario};
use serde_json::{Value, json};

use crate::support::{self, assert_near, comparing, exact, faults, scenario};

/// `base` with the fields of `changes`.
fn with(mut base: Value, changes: Value) -> Value {
    changes.as_object().into_iter().flatten().for_each(|(key, value)| base[key] = value.clone());
    base
}

/// Rules spelt `id`, `id=value` or `id=value=spend`.
fn rules(spelt: &[&str]) -> Value {
    let rule = |text: &&str| {
        let fields =
            ["id", "value", "spend"].into_iter().zip(text.split('=')).filter(|(_, part)| !part.is_empty());
        fields.map(|(key, part)| (key, json!(part))).collect::<Value>()
    };
    spelt.iter().map(rule).collect()
}

fn turn(target: Value, steps: Value, turn_rules: &[&str]) -> Value {
    let options = json!([{"steps": steps, "rules": rules(turn_rules)}]);
    support::json(&comparing(&target, &options))["options"][0].clone()
}

fn sword(target: Value, step: Value, spelt: &[&str]) -> Value {
    turn(target, json!([with(json!({"dice": "2d6+4", "hit": 7, "type": "slashing"}), step)]), spelt)
}

fn plain(spelt: &[&str]) -> Value {
    sword(json!({}), json!({}), spelt)
}

#[test]
fn the_attack_roll() {
    for (spelt, ac, mean) in [
        (&[][..], 15, "15/2"),
        (&["advantage"], 15, "2067/200"),
        (&["disadvantage"], 15, "933/200"),
        (&["advantage", "elven-accuracy", "disadvantage"], 15, "15/2"),
        (&[], 2, "54/5"),
        (&[], 40, "9/10"),
        (&["crit-range=19"], 15, "157/20"),
        (&["crit-range=19", "advantage"], 15, "4393/400"),
        (&["crit-range=19"], 40, "9/5"),
        (&["advantage", "elven-accuracy"], 15, "46107/4000"),
        (&["elven-accuracy"], 15, "15/2"),
        (&["power-attack"], 15, "35/4"),
        (&["master-2024=3"], 15, "189/20"),
        (&["graze=4"], 15, "89/10"),
    ] {
        assert_eq!(sword(json!({"ac": ac}), json!({}), spelt)["mean"], mean, "{spelt:?} at AC {ac}");
    }
}

#[test]
fn luck_bless_and_bane_change_the_chance_to_hit() {
    for (spelt, ac, chance) in [
        (&["halfling-luck"][..], 15, "273/400"),
        (&["halfling-luck", "advantage"], 15, "7189/8000"),
        (&["halfling-luck", "disadvantage"], 15, "1859/4000"),
        (&["bless"], 15, "31/40"),
        (&["bless", "bless"], 15, "31/40"),
        (&["bane"], 15, "21/40"),
        (&["bless", "bane"], 15, "13/20"),
        (&["bless"], 11, "15/16"),
    ] {
        assert_eq!(sword(json!({"ac": ac}), json!({}), spelt)["steps"][0]["lands"], chance, "{spelt:?}");
    }
}

#[test]
fn rules_on_the_weapon_dice() {
    let hit = |spelt| sword(json!({}), json!({"dice": "2d6"}), spelt)["steps"][0]["damage"][1].clone();
    assert_eq!([hit(&["fighting-2014"]), hit(&["fighting-2024"])], ["25/3", "8"]);
    assert_eq!(plain(&["brutal-critical=1"])["max"], 5 * 6 + 4);
    // Only the weapon's dice count as 3: a crit of 4d6 is 16, the fire is 7 and the modifier 4.
    assert_eq!(
        sword(json!({}), json!({"dice": "2d6+4+1d6[fire]"}), &["fighting-2024"])["steps"][0]["damage"][2],
        "27"
    );

    let savage = |target, spelt| exact(&sword(target, json!({"dice": "2d6"}), spelt)["mean"]);
    let lands = support::ratio(13, 20);
    assert_eq!(
        savage(json!({"traits": "crit-immune"}), &["savage-attacker"]) / &lands,
        exact(&json!("5425/648"))
    );
    assert_eq!(
        savage(json!({}), &["savage-attacker", "auto-crit"]) / &lands,
        exact(&json!("6690481/419904"))
    );
}

#[test]
fn what_one_attack_leaves_for_the_next() {
    let twice = |dice, spelt| sword(json!({"saves": {"con": 2}}), json!({"times": 2, "dice": dice}), spelt);
    assert_eq!(twice("2d6+4", &["attack-on-crit"])["mean"], "2517/160");
    assert_eq!([&twice("1d6+4", &["vex"])["mean"], &twice("1d6+4", &[])["mean"]], ["90537/8000", "101/10"]);
    assert_eq!(
        [&twice("2d6+4", &["topple=15"])["mean"], &twice("2d6+4", &[])["mean"]],
        ["322113/20000", "15"]
    );
    let sneak = twice("1d6+4", &["sneak-attack=3d6"]);
    assert_eq!([&sneak["mean"], &sneak["no_damage"]], ["8009/400", "49/400"]);
    // 189/20 for the attack, and after one crit in twenty 15/2 for a bonus attack without the +3.
    assert_eq!(plain(&["master-2024=3", "attack-on-crit"])["mean"], "393/40");
}

#[test]
fn the_same_once_a_turn_rule_on_two_steps_is_used_once() {
    let step = json!({"dice": "1d6+4", "hit": 7, "rules": rules(&["sneak-attack=3d6"])});
    assert_eq!(turn(json!({}), json!([step, step]), &[])["mean"], "8009/400");
    let careful = with(step.clone(), json!({"rules": rules(&["sneak-attack=3d6=best-play"])}));
    assert!(turn(json!({}), json!([step, careful]), &[])["best_play"].is_object());
}

#[test]
fn saving_throws() {
    let fireball = |target: Value, step: Value, spelt| {
        let step = with(json!({"kind": "save", "dice": "8d6", "type": "fire", "dc": 15}), step);
        turn(with(json!({"saves": {"dex": 2}}), target), json!([step]), spelt)["mean"].clone()
    };
    assert_eq!(fireball(json!({}), json!({}), &[]), "223/10");
    assert_eq!(fireball(json!({}), json!({"on-save": "none"}), &[]), "84/5");
    assert_eq!(fireball(json!({"traits": ["evasion"]}), json!({}), &[]), "33/4");
    assert_eq!(fireball(json!({"resistant": ["fire"]}), json!({}), &[]), "2288477/209952");
    assert_eq!(
        fireball(json!({"resistant": ["fire"]}), json!({"dc": 1}), &["elemental-adept"]),
        "94588/6561"
    );
    assert_eq!(fireball(json!({"traits": ["paralysed"]}), json!({}), &[]), "28");
    // Both dice fail 9 times in 25.
    assert_eq!(fireball(json!({"traits": ["magic-resistance"]}), json!({"on-save": "none"}), &[]), "252/25");
}

#[test]
fn defences_apply_to_each_type_in_turn() {
    let hit =
        |target, dice, spelt| sword(target, json!({"dice": dice}), spelt)["steps"][0]["damage"][1].clone();
    let both = json!({"resistant": ["slashing"], "vulnerable": ["slashing"]});
    assert_eq!(hit(json!({"resistant": ["slashing"]}), "2d6+4", &[]), "21/4");
    assert_eq!([hit(both.clone(), "2d6+4", &[]), hit(both, "23", &[])], ["21/2", "22"]);
    assert_eq!(hit(json!({"resistant": ["slashing", "fire"]}), "3+3[fire]", &[]), "2");
    assert_eq!(hit(json!({"immune": ["fire"]}), "1d8+3[fire] + 7 (2d6) cold damage", &[]), "7");
    assert_eq!(
        [&[][..], &["magical"]].map(|spelt| hit(json!({"nonmagical": "immune"}), "2d6+4", spelt)),
        ["0", "11"]
    );
    assert_eq!(sword(json!({"traits": ["paralysed"]}), json!({}), &[])["mean"], "3159/200");
    assert_eq!(sword(json!({"traits": ["crit-immune"]}), json!({}), &[])["mean"], "143/20");
}

#[test]
fn the_chance_to_kill() {
    let kill = |hp, times| sword(json!({"hp": hp}), json!({"times": times}), &[]);
    assert_eq!([&kill(15, 2)["kill"], &kill(22, 2)["kill"]], ["375401/777600", "3974141/14929920"]);
    assert_near(&kill(22, 1)["kill_by_round"][1], 3974141.0 / 14929920.0, 1e-12);
    assert_eq!(kill(9999, 1)["kill_by_round"][4], 0.0);
}

#[test]
fn best_play() {
    let savage = |rule| {
        sword(json!({"ac": 12}), json!({"dice": "2d6+3", "hit": 5, "times": 2}), &[rule])["mean"].clone()
    };
    assert_eq!(savage("savage-attacker"), "1342427653/83980800");
    assert_eq!(savage("savage-attacker==best-play"), "3523971284939/217678233600");

    // A rider of 1d1 counts its own multiples. The published chances are those of needing an 8.
    let multiples = |rule| {
        let spelt = [rule, "advantage", "elven-accuracy", "crit-range=19"];
        sword(json!({}), json!({"dice": "0", "times": 3}), &spelt)["mean"].clone()
    };
    assert_eq!(multiples("rider=1d1"), "26276628057/20480000000");
    assert_eq!(multiples("rider=1d1=best-play"), "508734073/320000000");
}

#[test]
fn eight_attacks_hold_the_rider_for_a_crit() {
    let example =
        Scenario::from_json(include_str!("../../../static/examples/eight-attacks.json")).unwrap().scenario;
    let options = &support::json(&example)["options"];
    assert_eq!(options[0]["mean"], "1052559998665551649/8000000000000000");
    assert_eq!(options[1]["mean"], "19120703460209365027741/131072000000000000000");
    assert_eq!(
        exact(&options[1]["best_play"]["gain"]),
        exact(&options[1]["mean"]) - exact(&options[0]["mean"])
    );
    let decisions = json!([
        {"attacks": [1, 7], "when": [], "on_hit": "hold", "on_crit": "spend"},
        {"attacks": [8, 8], "when": [], "on_hit": "spend", "on_crit": "spend"},
    ]);
    assert_eq!(options[1]["best_play"]["policies"][0]["decisions"], decisions);
    assert!(example.is_quick());
}

#[test]
fn figures_that_other_calculators_publish() {
    for (roll, mean) in [("disadvantage", 11.90), ("normal", 21.67), ("advantage", 29.91)] {
        let steps = json!([{"dice": "2d8+5", "hit": 6, "roll": roll}, {"dice": "d4+4", "hit": 3, "times": 2, "roll": roll}]);
        assert_near(
            &json!(exact(&turn(json!({}), steps, &["rider=2d6"])["mean"]).to_f64().value()),
            mean,
            0.005,
        );
    }
    let rogue =
        sword(json!({"ac": 16}), json!({"dice": "d4+4", "hit": 8, "times": 2}), &["sneak-attack=3d6"]);
    assert_eq!(exact(&rogue["mean"]), support::ratio(186_225, 10_000));
}

#[test]
fn every_range_of_ac_has_its_leader() {
    let leads = |example| support::json(&Scenario::from_json(example).unwrap().scenario)["leads"].clone();
    let range =
        |from: Option<i32>, to: Option<i32>, option| json!({"from": from, "to": to, "options": [option]});
    let feat = json!([range(None, Some(17), 1), range(Some(18), Some(26), 0), range(Some(27), None, 1)]);
    assert_eq!(leads(include_str!("../../../static/examples/power-attack.json")), feat);
    assert_eq!(
        leads(include_str!("../../../static/examples/spell-or-cantrip.json"))[0],
        range(None, Some(22), 0)
    );
}

#[test]
fn every_rule_changes_some_turn_and_every_monster_is_a_target() {
    let target = json!({"traits": ["prone"], "nonmagical": "resistant"});
    let steps = json!([{"type": "slashing", "times": 2}]);
    let situations = [(json!({}), steps.clone()), (target, steps), (json!({}), json!([{"kind": "save"}]))];
    for id in RuleId::all().into_iter().filter(|id| id.suits_a_whole_turn()) {
        let changes = |(target, steps): &(Value, Value)| {
            turn(target.clone(), steps.clone(), &[id.id()])["mean"]
                != turn(target.clone(), steps.clone(), &[])["mean"]
        };
        assert!(id.works_on(StepKind::Attack) && situations.iter().any(changes), "{}", id.id());
    }
    let monsters: Vec<Monster> =
        serde_json::from_str(include_str!("../../../static/data/monsters.json")).unwrap();
    assert_eq!(monsters.iter().filter_map(Monster::target).count(), monsters.len());
}

#[test]
fn turns_beyond_the_limits_are_refused() {
    let refusal = |steps: Value, spelt: &[&str]| {
        comparing(&json!({}), &json!([{"steps": steps, "rules": rules(spelt)}])).evaluate().unwrap_err().fault
    };
    assert_eq!(refusal(json!([{"times": 20}, {"times": 20}, {}]), &[]), Fault::TooManyRolls { limit: 40 });
    assert_eq!(refusal(json!([{}]), &["rider"; 5]), Fault::TooManyUses { limit: 4 });
    assert_eq!(refusal(json!([{"dice": "999999999"}]), &[]), Fault::TooMuchDamage { limit: 20_000 });
    let hidden = [
        refusal(json!([{"dice": "2000000 - 1000000*1d2"}]), &[]),
        refusal(json!([{}]), &["rider=9999999", "rider=-9999999"]),
    ];
    assert_eq!(hidden, [Fault::TooMuchDamage { limit: 20_000 }, Fault::TooMuchDamage { limit: 20_000 }]);
    assert_eq!(refusal(json!([{"dice": "1d3!"}]), &["fighting-2024"]), Fault::EndlessDice);
    assert_eq!(
        refusal(json!([{"dice": "80d6", "times": 20}]), &["vex", "topple", "savage-attacker==best-play"]),
        Fault::TooMuchWork
    );
}

#[test]
fn a_long_link_is_packed_and_a_cut_one_keeps_its_beginning() {
    let example =
        Scenario::from_json(include_str!("../../../static/examples/mastery-fighter.json")).unwrap().scenario;
    let link = example.to_link();
    assert!(link.starts_with("#/dnd/compare?v=2&packed=") && link.len() < 500, "{link}");
    assert_eq!(scenario(&link), example);

    let cut = &link[..link.len() - 40];
    assert_eq!(faults(cut)[0].1, Fault::DamagedPacking);
    let (Scenario::Compare(kept), Scenario::Compare(whole)) =
        (Scenario::from_link(cut).unwrap().scenario, example)
    else {
        unreachable!()
    };
    assert_eq!((&kept.target, &kept.options[0]), (&whole.target, &whole.options[0]));
}

#[test]
fn a_damaged_rule_or_step_is_named_and_the_rest_opens() {
    let step = "options.0.steps.0";
    let link = format!(
        "#/dnd/compare?{step}.hit=9&{step}.dice=2d&{step}.rules.0.id=nope&{step}.rules.1.id=topple&{step}.rules.1.value=x"
    );
    let fields: Vec<String> = faults(&link).into_iter().map(|(field, _)| field.replace(step, "")).collect();
    assert_eq!(fields, [".rules.0.id", ".dice", ".rules.0.value"]);
    let rest = scenario(&format!("#/dnd/compare?{step}.hit=9&{step}.rules.0.id=topple"));
    assert_eq!(Scenario::from_link(&link).unwrap().scenario, rest);
}

#[test]
fn the_order_and_spelling_of_typed_dice_do_not_matter() {
    let mean = |dice| {
        sword(json!({"immune": ["fire"]}), json!({"dice": dice}), &["fighting-2014", "graze", "sneak-attack"])
            ["mean"]
            .clone()
    };
    assert_eq!(mean("1d6[fire]+2d6[slashing]+4"), mean("2d6+4"));
    assert_eq!(mean("Fire damage: 2d6"), "0");
    let blended = comparing(&json!({}), &json!([{"steps": [{"dice": "(8d6[fire]+2d6[cold])/2"}]}]));
    assert_eq!(blended.evaluate().unwrap_err().fault, Fault::BlendedTypes);
}

#[test]
fn the_bonus_attack_replaces_a_bonus_action_only_when_it_deals_more() {
    let mean = |flat| {
        let bonus_action =
            json!({"kind": "auto", "dice": flat, "times": 2, "rules": rules(&["bonus-action"])});
        exact(&turn(json!({}), json!([{}, bonus_action]), &["attack-on-crit"])["mean"])
    };
    assert_eq!(mean("5"), support::ratio(15, 2) + support::ratio(10, 1));
    // After one crit in twenty, the attack's 15/2 stands in for the 2.
    assert_eq!(mean("1"), support::ratio(15, 2) + support::ratio(19 * 2, 20) + support::ratio(15, 40));
}
