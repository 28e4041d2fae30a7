#![expect(clippy::unwrap_used, reason = "a helper fails its test by panicking")]

use critlab_engine::Fault;
use critlab_engine::field::Choice;
use critlab_engine::mana::Speed;
use dashu_ratio::RBig;
use fastrand::Rng;
use serde_json::{Value, json};

use crate::random_builds::pick;
use crate::support::{exact, example, faults, from_file, json, merged, ratio, report};

fn battle(fields: Value) -> Value {
    json(&from_file(&merged(json!({"view": "mana/battle"}), fields)))
}

/// The mana at the end of each of four turns of one tile, on a bar of 1000 unless `fields` say otherwise.
fn manas(fields: Value) -> Vec<f64> {
    let report = battle(merged(json!({"tiles": 1, "length": 4}), fields));
    let at_end = |turn| {
        report["log"].as_array().unwrap().iter().rfind(|entry| entry["turn"].as_i64() <= Some(turn)).unwrap()
    };
    (1..=4).map(|turn| exact(&at_end(turn)["mana"]).to_f64().value()).collect()
}

fn last_mana(fields: Value) -> f64 {
    exact(&battle(fields)["log"].as_array().unwrap().last().unwrap()["mana"]).to_f64().value()
}

#[test]
fn the_right_values() {
    assert_eq!(json(&example("battle-ailment"))["casts"][0]["tiles"], 14);
    assert_eq!(
        json(&example("dancer-second-cast"))["casts"][1],
        json!({"turn": 7, "charge": 1, "tiles": 11})
    );
    for (id, mana, charges) in [("styx-ghosts-first", "1200", 2), ("styx-hits-first", "1100", 1)] {
        let sixth = json(&example(id))["log"][6].take();
        assert_eq!([&sixth["mana"], &sixth["charges"]], [&json!(mana), &json!(charges)]);
    }
    let slayers = |count| {
        battle(json!({"speed": "slayer", "slayers": count, "tiles": 2, "length": 6}))["ready_on"].take()
    };
    assert_eq!(slayers(1), json!(["0", "0", "0", "0", "1/8", "7/8"]));
    assert_eq!([&slayers(2)[4], &slayers(3)[4]], ["27/64", "1"]);
}

#[test]
fn each_effect() {
    let on = |id: &str, turn: i32| json!({"id": id, "turn": turn});
    let cases = [
        (json!([{"id": "buff", "turns": 2}]), [100.0, 224.0, 348.0, 448.0]),
        (json!([{"id": "ailment", "turn": 0, "turns": 2}]), [66.0, 132.0, 232.0, 332.0]),
        (json!([on("buff", 0), on("ailment", 0)]), [90.0, 180.0, 270.0, 394.0]),
        (
            json!([{"id": "ailment", "value": 64}, {"id": "ailment", "turn": 2, "value": 24, "turns": 1}]),
            [100.0, 136.0, 212.0, 312.0],
        ),
        (json!([on("regeneration", 1)]), [150.0, 300.0, 450.0, 550.0]),
        (
            json!([on("gain", 2), {"id": "gain", "turn": 3, "value": 30, "unit": "points"}]),
            [100.0, 400.0, 530.0, 630.0],
        ),
        (json!([on("cut", 1), on("cut", 4)]), [0.0, 100.0, 200.0, 100.0]),
        (json!([on("protection", 0), on("cut", 3), on("cut", 4)]), [100.0, 200.0, 300.0, 200.0]),
        (json!([on("block", 1), on("gain", 2), on("regeneration", 2)]), [100.0, 100.0, 100.0, 250.0]),
        (json!([on("ferant", 2), on("ferant-costume", 3)]), [100.0, 100.0, 150.0, 250.0]),
        (json!([on("hinder", 0), on("gain", 1), on("regeneration", 3)]), [140.0, 240.0, 350.0, 500.0]),
        (json!([{"id": "regeneration", "turns": 4}, on("hinder", 1)]), [110.0, 220.0, 330.0, 480.0]),
        (json!([{"id": "styx", "members": 2}]), [100.0, 170.0, 240.0, 340.0]),
        (json!([{"id": "gain", "value": 1, "every": 2}]), [110.0, 210.0, 320.0, 420.0]),
    ];
    for (events, expected) in cases {
        assert_eq!(manas(json!({"events": events})), expected, "{events}");
    }
}

#[test]
fn starting_mana_tides_and_early_casts() {
    assert_eq!(manas(json!({"start": 80})), [900.0, 0.0, 100.0, 200.0]);
    let casts = |fields: Value, field: &str| -> Value {
        battle(fields)["casts"].as_array().unwrap().iter().map(|cast| cast[field].clone()).collect()
    };
    assert_eq!(casts(json!({"speed": "tides", "tiles": 1, "length": 36}), "tiles"), json!([8, 10, 8, 10]));
    assert_eq!(
        casts(json!({"speed": "tides", "reading": "tests", "tiles": 1, "length": 20}), "tiles"),
        json!([8, 11])
    );
    assert_eq!(casts(json!({"speed": "charge", "cast-at": 2, "length": 8}), "turn"), json!([4, 8]));
    let early = json!([{"id": "cast", "turn": 1}, {"id": "cast", "turn": 2}]);
    assert_eq!(casts(json!({"speed": "charge", "events": early, "length": 7}), "charge"), json!([1, 3]));
    assert_eq!(casts(json!({"speed": "dancer", "rush": true, "length": 6}), "tiles"), json!([7, 7]));
}

#[test]
fn each_assumption_can_be_changed() {
    let ailments =
        json!([{"id": "ailment", "value": 50, "turns": 2}, {"id": "ailment", "value": 20, "turns": 2}]);
    let cases = [
        ("events-first", json!({"events": ailments}), [80.0, 160.0, 260.0, 360.0]),
        ("landing-counts", json!({"events": ailments}), [100.0, 180.0, 280.0, 380.0]),
        ("stacking", json!({"events": ailments}), [100.0, 130.0, 160.0, 260.0]),
        ("rounded", json!({"bonus": 0.5}), [100.0, 200.0, 300.0, 400.0]),
        ("scaled-gains", json!({"bonus": 10, "events": [{"id": "gain"}]}), [330.0, 440.0, 550.0, 660.0]),
        ("whole-bar", json!({"speed": "charge", "events": [{"id": "gain"}]}), [394.0, 494.0, 594.0, 694.0]),
        ("keep-rest", json!({"tiles": 6}), [600.0, 200.0, 800.0, 400.0]),
    ];
    for (flag, fields, expected) in cases {
        assert_ne!(manas(fields.clone()), expected, "{flag}");
        assert_eq!(manas(merged(fields, json!({"assume": {flag: true}}))), expected, "{flag}");
    }
    assert_eq!(
        manas(json!({"speed": "dancer", "start": 90, "assume": {"slow-turns": 1}})),
        [0.0, 58.3, 158.3, 258.3]
    );
}

#[test]
fn without_generation_the_answer_is_never() {
    let stalled =
        battle(json!({"bonus": -40, "events": [{"id": "ailment", "turn": 0, "value": 64, "turns": 60}]}));
    assert_eq!([&stalled["not_ready"], &stalled["stall"]["kind"]], ["1", "no-generation"]);
    for passing in [
        json!({"tiles": 1, "events": [{"id": "block", "turn": 9}]}),
        json!({"speed": "slayer", "bonus": -100, "length": 1}),
    ] {
        assert_eq!(battle(passing)["stall"]["kind"], "out-of-turns");
    }
    assert_eq!(battle(json!({"tiles": 0}))["stall"]["kind"], "no-tiles");
    assert_eq!(battle(json!({"length": 2}))["stall"], json!({"kind": "out-of-turns", "tenths": 600}));
}

#[test]
fn limits_are_refused() {
    let many = |key: &str, count| {
        (0..count).map(|place| key.replace('#', &place.to_string())).collect::<Vec<_>>().join("&")
    };
    for (query, field, fault) in [
        (many("turns=3h", 61), "turns", Fault::TooMany { limit: 60 }),
        (many("events.#.id=cut", 21), "events", Fault::TooMany { limit: 20 }),
        ("turns=30h99999999999999999999999g".into(), "turns", Fault::TooMany { limit: 50 }),
        ("turns=3x".into(), "turns", Fault::NotTiles),
        ("length=61".into(), "length", Fault::OutOfRange { min: 1, max: 60 }),
    ] {
        assert_eq!(faults(&format!("#/mana/battle?{query}")), [(field.to_owned(), fault)]);
    }
    let event =
        |place: i32| json!({"id": "ailment", "value": place + 1, "every": 1, "chance": 37, "turns": 9});
    let wild = json!({"view": "mana/battle", "assume": {"stacking": true}, "events": (0..20).map(event).collect::<Value>()});
    assert_eq!(from_file(&wild).evaluate().unwrap_err().fault, Fault::TooMuchChance);
}

#[test]
fn an_undisturbed_battle_equals_the_breakpoint_formula() {
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let speed = *pick(rng, &Speed::all());
        let query = format!(
            "speed={}&bonus={}&rush={}&reading=tests",
            speed.id(),
            f64::from(rng.i32(-200..900)) / 10.0,
            rng.u8(..5) == 0
        );
        let expected = report(&format!("#/mana/breakpoints?{query}"))["tiles"].take();
        let (charge, wave) = (rng.usize(..speed.charges()), rng.usize(..speed.waves()));
        // Stacks come only between turns, and a cast must not come late enough to skip a charge.
        let tiles = if speed.has_stacks() { 50 } else { 1 };
        let casts = report(&format!("#/mana/battle?{query}&tiles={tiles}&length=60&cast-at={}", charge + 1))
            ["casts"]
            .take();
        assert_eq!(casts[wave]["tiles"], expected[charge + wave], "{query}");
    }
}

/// A Slayer against Styx, Moths and a doubtful cut, written out course by course.
struct Enumeration {
    tiles: Vec<i64>,
    slayers: usize,
    styx: usize,
    moths: i64,
    heroes: i64,
    ready_on: Vec<RBig>,
}

impl Enumeration {
    fn follow(&mut self, turn: usize, (mana, stacks, ailing): (i64, i64, i64), chance: RBig) {
        let Some(&tiles) = self.tiles.get(turn) else { return };
        let mana = mana + tiles * (100 + 6 * stacks - if ailing > 0 { 30 } else { 0 });
        if mana >= 1100 {
            return self.ready_on[turn] += chance;
        }
        let odds = [
            ratio([40, 60, 80][self.styx] * i64::from(turn.is_multiple_of(2)), 100),
            ratio(1, self.heroes),
            ratio(i64::from(turn == 1), 4),
            ratio([2, 3, 4][self.slayers], 4),
        ];
        for outcome in 0..16 {
            let happens = |bit: usize| outcome >> bit & 1 == 1;
            let share = (0..4).fold(chance.clone(), |all, bit| {
                all * if happens(bit) { odds[bit].clone() } else { RBig::ONE - &odds[bit] }
            });
            let ailing = if happens(1) {
                self.moths + 1
            } else if happens(0) {
                2
            } else {
                ailing - 1
            };
            let mana = (mana - 220 * i64::from(happens(2))).max(0);
            if !share.is_zero() {
                self.follow(turn + 1, (mana, stacks + i64::from(happens(3)), ailing), share);
            }
        }
    }
}

#[test]
fn chances_sum_to_one_and_equal_enumeration() {
    for seed in 0..25 {
        let rng = &mut Rng::with_seed(seed);
        let tiles: Vec<i64> = (0..5).map(|_| rng.i64(1..=5)).collect();
        let (slayers, styx, moths, heroes) = (rng.usize(..3), rng.usize(..3), rng.i64(1..=3), rng.i64(1..=5));
        let report = battle(json!({
            "speed": "slayer", "slayers": slayers + 1, "turns": tiles, "length": 5, "assume": {"heroes": heroes},
            "events": [
                {"id": "styx", "members": styx + 1, "every": 2}, {"id": "moths", "members": moths},
                {"id": "cut", "turn": 2, "chance": 25},
            ],
        }));
        let mut plain = Enumeration { tiles, slayers, styx, moths, heroes, ready_on: vec![RBig::ZERO; 5] };
        plain.follow(0, (0, 0, 0), RBig::ONE);
        let chances: Vec<RBig> = report["ready_on"].as_array().unwrap().iter().map(exact).collect();
        assert_eq!(chances, plain.ready_on, "seed {seed}");
        assert_eq!(chances.iter().fold(exact(&report["not_ready"]), |sum, chance| sum + chance), RBig::ONE);
    }
}

#[test]
fn the_work_grows_polynomially_with_the_turns() {
    let states = |length: i32| {
        let events = json!([{"id": "styx", "turn": 2, "every": 3}, {"id": "moths"}]);
        let fields = json!({"speed": "slayer", "tiles": 1, "cast": 10, "length": length, "events": events});
        battle(fields)["states"].as_f64().unwrap()
    };
    assert!(states(60) < 8.0 * states(30) && states(30) < 16.0 * states(15));
}

#[test]
fn titan_hunters_and_aether_powers_act_before_the_first_tile() {
    let turn = |events: Value| {
        battle(json!({"tiles": 1, "length": 15, "events": events}))["casts"][0]["turn"].take()
    };
    let hunters = |id: &str| [1, 2, 3].map(|members| turn(json!([{"id": id, "members": members}])));
    assert_eq!(hunters("titan-hunter"), [9, 9, 8]);
    assert_eq!(hunters("titan-hunter-titan"), [6, 4, 1]);
    let last = |events: Value| last_mana(json!({"tiles": 1, "length": 7, "events": events}));
    assert_eq!(last(json!([{"id": "aether-boost"}])), 700.0 + 6.0 * 30.0);
    assert_eq!(last(json!([{"id": "aether-generation"}])), 700.0 + 6.0 * 5.0);
    assert_eq!(last(json!([{"id": "aether-generation"}, {"id": "buff", "turn": 2}])), 730.0 + 4.0 * 24.0);
}

#[test]
fn magic_stacks_add_up_and_stay() {
    let always = json!({"id": "magic", "members": 3, "every": 1});
    let alone = json!({"speed": "very-slow", "bonus": -90, "tiles": 1, "length": 13, "assume": {"heroes": 1}, "events": [always]});
    assert_eq!(last_mana(alone), 130.0 + 5.0 * (55.0 + 10.0 + 10.0));
    // Nine tiles at +11% lack one point, which one stack on the first turn gives.
    let once = battle(json!({"bonus": 11, "events": [{"id": "magic", "members": 2}]}));
    assert_eq!(exact(&once["ready_by"][2]), ratio(3, 4 * 5));
}

#[test]
fn a_magic_heros_own_cast_may_speed_the_next() {
    let second = battle(json!({"bonus": 11, "cast": 2, "events": [{"id": "magic-own"}]}));
    assert_eq!(
        [5, 6, 7].map(|turn| exact(&second["ready_by"][turn])),
        [ratio(0, 1), ratio(1, 2 * 5), ratio(1, 1)]
    );
    let missed = second["log"].as_array().unwrap().iter().filter(|entry| entry["kind"] == "missed");
    assert_eq!(missed.map(|entry| entry["turn"].clone()).collect::<Vec<_>>(), [4, 8]);
}
