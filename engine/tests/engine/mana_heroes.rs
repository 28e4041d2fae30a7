//! Special speeds, standing bonuses, advice, teams and defence.

use critlab_engine::field::Choice;
use critlab_engine::mana::{Class, Speed, Troop};
use fastrand::Rng;
use serde_json::{Value, json};

use crate::random_builds::pick;
use crate::support::{exact, example, from_file, json, merged, ratio, report};

fn at(query: &str) -> Value {
    report(&format!("#/mana/breakpoints?{query}"))
}

fn of(fields: Value) -> Value {
    json(&from_file(&merged(json!({"view": "mana/breakpoints"}), fields)))
}

#[test]
fn published_breakpoints_of_the_special_speeds() {
    type Steps = &'static [(i32, &'static [i32])];
    let tables: [(&str, Steps); 7] = [
        (
            "charge",
            &[(0, &[5, 10, 15]), (5, &[5, 10, 14]), (9, &[5, 9, 14]), (14, &[5, 9, 13]), (23, &[4, 8, 12])],
        ),
        ("slayer", &[(0, &[11]), (10, &[10]), (23, &[9])]),
        ("dancer", &[(0, &[7]), (17, &[6])]),
        ("magic", &[(0, &[6, 13]), (3, &[6, 12]), (10, &[5, 12]), (12, &[5, 11]), (21, &[5, 10])]),
        ("styx", &[(0, &[6, 9, 12]), (19, &[6, 9, 11]), (20, &[5, 8, 11]), (30, &[5, 8, 10])]),
        ("tides", &[(0, &[8, 10]), (12, &[8, 9])]),
        ("tides&reading=tests", &[(0, &[8, 11]), (5, &[8, 10]), (14, &[8, 9]), (15, &[7, 9]), (25, &[7, 8])]),
    ];
    for (speed, steps) in tables {
        let table = at(&format!("speed={speed}"))["speeds"].take();
        let row = table
            .as_array()
            .unwrap()
            .iter()
            .find(|row| speed.starts_with(row["speed"].as_str().unwrap()))
            .unwrap();
        for (place, (bonus, tiles)) in steps.iter().enumerate() {
            assert_eq!(at(&format!("speed={speed}&bonus={bonus}"))["tiles"], json!(tiles), "{speed} {bonus}");
            assert_eq!(row["steps"][place], json!({"whole_bonus": bonus, "tiles": tiles}), "{speed}");
            if place > 0 {
                assert_eq!(
                    at(&format!("speed={speed}&bonus={}", bonus - 1))["tiles"],
                    json!(steps[place - 1].1)
                );
            }
        }
    }
}

#[test]
fn rush_makes_every_charge_very_fast() {
    for (speed, tiles) in [
        ("charge", json!([7, 13, 20])),
        ("styx", json!([7, 13, 20])),
        ("tides", json!([7, 7])),
        ("slow", json!([7])),
    ] {
        assert_eq!(at(&format!("speed={speed}&rush=true&reading=tests"))["tiles"], tiles);
    }
}

#[test]
fn gestalt_has_two_readings_and_cannot_reach_six_tiles() {
    let waves = json(&example("gestalt-waves"));
    assert_eq!([&waves["tiles"], &waves["other_reading"]], [&json!([8, 9]), &json!([8, 10])]);
    assert_eq!(at("speed=tides&bonus=14")["other_reading"], Value::Null);

    let best = json(&example("gestalt-six-tiles"));
    assert_eq!(
        [&best["bonus"], &best["advice"]["most"], &best["charges"][0]["next"]["bonus"]],
        ["32", "32", "100/3"]
    );
    assert_eq!(best["advice"]["combinations"], json!([]));
    let monk =
        at("speed=fast&hero.troop=magic&hero.class=monk&hero.talent=true&hero.costume=5&hero.bard=true");
    assert_eq!([&monk["bonus"], &monk["tiles"]], [&json!("34"), &json!([6])]);
}

#[test]
fn alucard_and_an_ailment() {
    assert_eq!(at("speed=very-fast")["charges"][0]["tile_share"], "200/13");
    let alucard = json(&example("alucard"));
    assert_eq!([&alucard["charges"][0]["tile_share"], &alucard["tiles"]], [&json!("222/13"), &json!([6])]);
    assert_eq!(at("speed=average&bonus=-24")["tiles"], json!([14]));
}

#[test]
fn standing_bonuses() {
    let troops: [(&str, &[i32], &[i32]); 4] = [
        ("legendary", &[1, 9, 19, 28], &[5, 7, 9, 11]),
        ("magic", &[1, 5, 11, 17, 23, 29], &[5, 8, 11, 14, 17, 20]),
        ("styx", &[1, 5, 12, 16, 23, 27], &[5, 8, 11, 14, 17, 20]),
        ("mana", &[1, 5, 11, 17, 23, 29], &[5, 7, 9, 11, 13, 15]),
    ];
    let bonus = |query: String| at(&query)["bonus"].as_str().unwrap().parse::<i32>().unwrap();
    for (troop, levels, bonuses) in troops {
        for level in 1..=30 {
            let expected = bonuses[levels.iter().filter(|&&from| from <= level).count() - 1];
            assert_eq!(bonus(format!("hero.troop={troop}&hero.level={level}")), expected);
        }
    }
    for class in Class::all().into_iter().map(Class::id) {
        let expected = if ["druid", "monk", "sorcerer"].contains(&class) { 4 } else { 2 };
        assert_eq!(bonus(format!("hero.class={class}&hero.talent=true")), expected);
    }
    let families = [
        ("morlovia", [3, 6, 9, 9, 9]),
        ("sakura", [3, 6, 9, 11, 13]),
        ("pirate", [0, 2, 4, 7, 12]),
        ("wonderland", [0, 2, 4, 7, 12]),
        ("institute", [5, 9, 13, 13, 13]),
    ];
    for (family, bonuses) in families {
        assert_eq!(
            [1, 2, 3, 4, 5].map(|count| bonus(format!("hero.family={family}&hero.members={count}"))),
            bonuses
        );
    }
    assert_eq!([1, 2].map(|count| bonus(format!("hero.bard=true&hero.members={count}&bonus=1"))), [6, 1]);
}

#[test]
fn a_team_settles_its_own_bard_and_family_bonuses() {
    let bonuses = |families: &[Option<&str>]| {
        let team: Value = families.iter().map(|family| json!({"hero": {"family": family}})).collect();
        of(json!({"team": team}))["team"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["bonus"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        bonuses(&[Some("bard"), Some("sakura"), Some("sakura"), None, None]),
        ["5", "6", "6", "5", "5"]
    );
    assert_eq!(
        bonuses(&[Some("bard"), Some("bard"), Some("morlovia"), Some("other-a"), Some("other-a")]),
        ["0", "0", "8", "0", "0"]
    );
    assert_eq!(bonuses(&[None, Some("institute")]), ["0", "5"]);
}

#[test]
fn untouched_defenders() {
    let turns = |query: &str| at(&format!("side=defence&{query}"))["turns"][0].as_i64().unwrap();
    assert_eq!(["bonus=0", "bonus=6", "bonus=7", "bonus=16", "bonus=17"].map(turns), [12, 12, 11, 11, 10]);
    assert_eq!(
        ["speed=fast", "speed=fast&defence.stars=4", "speed=fast&defence.factor=1"].map(turns),
        [10, 9, 8]
    );
}

#[test]
fn defence_equals_filling_the_bar_gain_by_gain() {
    for (speed, bar, modifiers) in
        [("average", 1168, &[0][..]), ("magic", 642, &[0, -22]), ("styx", 700, &[0, 100, 100])]
    {
        for (taken, bonus) in (0..6).flat_map(|taken| (-30..50).step_by(7).map(move |bonus| (taken, bonus))) {
            let (mut hundredths, mut turns) = (0, 0);
            while hundredths < bar * modifiers.len() as i32 * 100 {
                turns += 1;
                for size in std::iter::repeat_n(75, taken).chain([100]) {
                    hundredths += size
                        * (100 + bonus + modifiers.get((hundredths / (bar * 100)) as usize).unwrap_or(&0));
                }
            }
            let report = at(&format!("side=defence&speed={speed}&bonus={bonus}&defence.tiles={taken}"));
            assert_eq!(report["turns"][modifiers.len() - 1], turns, "{speed} {bonus} {taken}");
        }
    }
}

#[test]
fn more_bonus_can_cost_a_magic_hero_a_tile() {
    assert_eq!(at("speed=magic&bonus=-38.9")["tiles"], json!([10, 23]));
    assert_eq!(at("speed=magic&bonus=-38.8")["tiles"], json!([9, 24]));
    assert_eq!(at("speed=magic&bonus=-78")["tiles"], json!([25, null]));
}

#[test]
fn wasted_bonus_is_named() {
    let waste = at("speed=average&hero.troop=magic&hero.talent=true")["advice"]["waste"].take();
    assert_eq!(waste, json!({"tenths": 108, "sources": ["talent"], "troop_level": 11}));
    assert_eq!(at("speed=slow&bonus=20")["advice"]["waste"], Value::Null);
}

/// Every way to dress the hero is tried by describing that hero.
#[test]
fn suggested_combinations_reach_the_goal_and_are_all_the_minimal_ones() {
    for seed in 0..25 {
        let rng = &mut Rng::with_seed(seed);
        let levels: Vec<(&str, i64)> =
            Troop::all().into_iter().map(|troop| (troop.id(), *pick(rng, &[0, 3, 12, 19, 30]))).collect();
        let (has, costume) = ([rng.bool(), rng.bool(), rng.bool()], *pick(rng, &[1, 3, 5]));
        let base = json!({
            "speed": pick(rng, &Speed::all()).id(), "bonus": rng.i32(-10..15), "side": pick(rng, &["attack", "defence"]),
            "hero": {"class": pick(rng, &Class::all()).id(), "family": pick(rng, &[None, Some("sakura")]), "members": rng.u8(1..3)},
            "have": {
                "troops": levels.iter().map(|&(id, level)| (id.to_owned(), json!(level))).collect::<serde_json::Map<_, _>>(),
                "talent": has[0], "costume": if has[1] { costume } else { 0 }, "bard": has[2],
            },
        });
        let report = of(base.clone());
        let charge = report["advice"]["charge"].as_u64().unwrap() as usize;
        let rounds = |report: &Value| report["charges"][charge]["reached"]["tiles"].as_i64().unwrap();
        let reaches = |mix: usize, troop: Option<(&str, i64)>| {
            let hero = json!({
                "talent": mix & 1 != 0, "costume": if mix & 2 != 0 { costume } else { 0 }, "bard": mix & 4 != 0,
                "troop": troop.map(|it| it.0), "level": troop.map_or(1, |it| it.1),
            });
            rounds(&of(merged(base.clone(), json!({"hero": hero})))) < rounds(&report)
        };
        let mut expected = Vec::new();
        for mix in (0..8).filter(|mix| (0..3).all(|bit| has[bit] || mix >> bit & 1 == 0)) {
            let lowest = levels.iter().filter_map(|&(id, most)| {
                (1..=most).map(|level| (id, level)).find(|&it| reaches(mix, Some(it)))
            });
            let troops: Vec<_> = if reaches(mix, None) { vec![None] } else { lowest.map(Some).collect() };
            for troop in troops
                .into_iter()
                .filter(|&troop| (0..3).all(|bit| mix >> bit & 1 == 0 || !reaches(mix ^ 1 << bit, troop)))
            {
                let uses: Vec<_> = (0..3)
                    .filter(|bit| mix >> bit & 1 == 1)
                    .map(|bit| ["talent", "costume", "bard"][bit])
                    .collect();
                expected.push(json!([uses, troop]).to_string());
            }
        }
        let suggested = report["advice"]["combinations"].as_array().unwrap().iter();
        let mut suggested: Vec<String> =
            suggested.map(|it| json!([it["uses"], it["troop"]]).to_string()).collect();
        suggested.sort();
        expected.sort();
        assert_eq!(suggested, expected, "{base}");
    }
}

#[test]
fn the_next_and_the_reached_breakpoints_are_tight() {
    for seed in 0..150 {
        let rng = &mut Rng::with_seed(seed);
        let query = format!(
            "speed={}&side={}&defence.tiles=2",
            pick(rng, &Speed::all()).id(),
            pick(rng, &["attack", "defence"])
        );
        let report = at(&format!("{query}&bonus={}", rng.i32(-45..80)));
        for (place, charge) in report["charges"].as_array().unwrap().iter().enumerate() {
            for point in [&charge["next"], &charge["reached"]].into_iter().filter(|point| !point.is_null()) {
                let millionths: i64 =
                    (exact(&point["bonus"]) * ratio(1_000_000, 1)).ceil().try_into().unwrap();
                let rounds = |millionths: i64| {
                    at(&format!("{query}&bonus={}", millionths as f64 / 1e6))["charges"][place]["reached"]["tiles"].as_i64()
                };
                assert_eq!(rounds(millionths), point["tiles"].as_i64(), "{query}");
                assert!(rounds(millionths - 1) > point["tiles"].as_i64(), "{query}");
            }
        }
    }
}

#[test]
fn the_smallest_step_starts_from_what_the_hero_has() {
    for (hero, troop, adds) in [
        ("hero.troop=mana&hero.level=21", json!(["mana", 23]), json!([])),
        ("hero.troop=legendary", json!(null), json!([{"source": "talent", "bonus": 2}])),
        ("hero.troop=legendary&have.talent=false", json!(null), json!([{"source": "costume", "bonus": 5}])),
        ("hero.costume=5", json!(["mana", 5]), json!([])),
        (
            "speed=fast&hero.troop=legendary&hero.class=monk",
            json!(null),
            json!([{"source": "talent", "bonus": 4}]),
        ),
        (
            "speed=slow&hero.troop=mana&hero.level=28&hero.talent=true",
            json!(null),
            json!([{"source": "costume", "bonus": 5}]),
        ),
    ] {
        let step = at(hero)["advice"]["step"].take();
        assert_eq!([&step["troop"], &step["adds"]], [&troop, &adds], "{hero}");
    }
    assert_eq!(json(&example("gestalt-six-tiles"))["advice"]["step"], Value::Null);
}
