//! Reading GOOD files and Enka.Network's replies.

#![expect(clippy::unwrap_used, reason = "a helper fails its test by panicking")]

use critlab_engine::field::List;
use critlab_engine::genshin::{Build, Builds, Flaw, Inventory, Loadout, Stat};
use critlab_engine::{Fault, decode_text};
use serde_json::{Value, json};

use crate::support::merged;

fn sands(changes: Value) -> Value {
    let substats = json!([{"key": "critRate_", "value": 10.5}, {"key": "def", "value": 42}, {"key": "hp_", "value": 4.1}]);
    let sands = json!({"setKey": "Lavawalker", "slotKey": "sands", "level": 20, "rarity": 5, "mainStatKey": "atk_", "substats": substats});
    merged(sands, changes)
}

fn with_line(key: &str, value: Value) -> Value {
    sands(json!({"substats": [{"key": key, "value": value}]}))
}

fn read(sections: Value) -> Inventory {
    Inventory::read(&merged(json!({"format": "GOOD", "version": 3}), sections).to_string()).unwrap()
}

#[test]
fn exporters_quirks_are_read_silently() {
    let artifacts = [
        sands(json!({})),
        sands(json!({"elixerCrafted": false, "location": null, "level": "20"})),
        sands(
            json!({"substats": [{"key": "hp", "value": 299}, {"key": "", "value": 0}, {"key": null, "value": null}, {"key": "def", "value": 0}, null]}),
        ),
        sands(json!({"rarity": 3, "level": 0, "substats": [{"key": "hp", "value": 100}]})),
        with_line("critDMG_", json!(7.769_999_9)),
        with_line("critRate_", json!(2.6)),
        with_line("atk", json!(118)),
        with_line("CritRate_", json!("3,9")),
    ];
    let inventory = read(json!({"artifacts": artifacts}));
    assert_eq!((inventory.artifacts.len(), &inventory.problems[..]), (artifacts.len(), &[][..]));
    assert_ne!(inventory.artifacts[0].id(), inventory.artifacts[1].id());
}

#[test]
fn an_impossible_artifact_is_set_aside_with_its_likely_fix() {
    let line = |key, value: f64| json!({"key": key, "value": value});
    let cases = [
        (with_line("hp_", json!(41)), Flaw::ImpossibleValue, Some("hp_ 4.1")),
        (with_line("critRate_", json!(0.039)), Flaw::ImpossibleValue, Some("critRate_ 3.9")),
        (with_line("hp", json!(5.8)), Flaw::ImpossibleValue, Some("hp_ 5.8")),
        (with_line("critRate_", json!(4.6)), Flaw::ImpossibleValue, None),
        (with_line("atk_", json!(19)), Flaw::RepeatedStat, Some("atk 19")),
        (with_line("critRate", json!(3.9)), Flaw::UnknownKey, Some("critRate_")),
        (with_line("heal_", json!(3.9)), Flaw::UnknownKey, None),
        (sands(json!({"mainStatKey": "atk"})), Flaw::MainStatOfAnotherSlot, Some("atk_")),
        (sands(json!({"slotKey": "feather"})), Flaw::UnknownKey, Some("plume")),
        (sands(json!({"rarity": 4})), Flaw::OutOfRange { min: 0, max: 16 }, Some("16")),
        (sands(json!({"level": null})), Flaw::Missing, None),
        (sands(json!({"level": 0})), Flaw::TooManyRolls { most: 4 }, Some("8")),
        (
            sands(
                json!({"substats": [line("hp", 299.0), line("atk", 19.0), line("def", 23.0), line("eleMas", 23.0), line("hp_", 5.8)]}),
            ),
            Flaw::TooManySubstats,
            None,
        ),
        (sands(json!({"substats": {"critRate_": 3.9}})), Flaw::UnknownKey, None),
        (json!(7), Flaw::NotAnEntry, None),
    ];
    for (artifact, flaw, fix) in cases {
        let inventory = read(json!({"artifacts": [sands(json!({})), artifact, sands(json!({}))]}));
        assert_eq!(
            inventory.artifacts.iter().map(|piece| piece.place).collect::<Vec<_>>(),
            [0, 2],
            "{artifact}"
        );
        let remark = &inventory.problems[0];
        assert_eq!(
            (remark.place, remark.flaw, remark.fix.as_deref(), remark.kept),
            (1, flaw, fix, false),
            "{artifact}"
        );
    }
}

#[test]
fn what_is_newer_than_the_data_is_listed() {
    let character = |key, auto| json!({"key": key, "level": 100, "constellation": 0, "ascension": 6, "talent": {"auto": auto, "skill": 1, "burst": 1}});
    let inventory = read(json!({
        "artifacts": [sands(json!({"setKey": "Tomorrow"})), sands(json!({"substats": null}))],
        "weapons": [{"key": "Tomorrow"}, {"key": "Rust", "level": 90, "ascension": 2, "refinement": 1}],
        "characters": [character("Tomorrow", 1), character("Amber", -1), character("Amber", 1)],
    }));
    let flaws: Vec<_> = inventory.problems.iter().map(|remark| (remark.flaw, remark.kept)).collect();
    let (unknown, talent) = ((Flaw::Unknown, true), (Flaw::OutOfRange { min: 1, max: 10 }, false));
    assert_eq!(
        flaws,
        [
            (Flaw::Unknown, true),
            (Flaw::NoSubstats, true),
            unknown,
            (Flaw::WrongAscension, false),
            unknown,
            talent
        ]
    );
    assert_eq!(
        (inventory.artifacts.len(), inventory.artifacts[0].set, inventory.characters.len()),
        (2, None, 1)
    );
}

#[test]
fn a_file_of_no_use_says_why() {
    let huge = format!(r#"{{"artifacts": [{}0]}}"#, "0,".repeat(50_000));
    for (text, fault) in [
        (r#"{"format": "GOOD", "version": 1, "artifacts": []}"#, Fault::EmptyInventory),
        ("", Fault::EmptyInventory),
        (r#"{"flower": [], "feather": [], "sand": [], "cup": [], "head": []}"#, Fault::NotAnInventory),
        ("[1, 2]", Fault::NotAnInventory),
        (r#"{"playerInfo": {}}"#, Fault::ClosedShowcase),
        (r#"{"format": "GOOD", "artifacts": [{"#, Fault::CutShort),
        ("<html>", Fault::NotJson { line: 1, column: 1 }),
        (&huge, Fault::TooMany { limit: 50_000 }),
        (&" ".repeat(Inventory::MAX_FILE_BYTES + 1), Fault::TooLarge { bytes: Inventory::MAX_FILE_BYTES }),
    ] {
        assert_eq!(Inventory::read(text).unwrap_err().fault, fault);
    }
}

#[test]
fn windows_encodings_are_read() {
    let text = "{\"source\": \"Яндекс\"}";
    let marked = format!("\u{feff}{text}\r\n\x1a");
    for source in [text, &marked] {
        assert_eq!(decode_text(source.as_bytes()), text);
        assert_eq!(decode_text(&source.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), text);
        assert_eq!(decode_text(&source.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>()), text);
    }
}

#[test]
fn levelling_counts_waiting_substats() {
    let waiting = json!({"level": 0, "substats": [{"key": "def", "value": 23}], "unactivatedSubstats": [{"key": "critDMG_", "value": 7.8}]});
    let piece = read(json!({"artifacts": [sands(waiting)]})).artifacts.remove(0);
    assert_eq!(
        [false, true].map(|levelled| (piece.main_value(levelled), piece.counted_substats(levelled).count())),
        [(7.0, 1), (46.6, 2)]
    );
}

/// The stat screen, on which no condition is on.
fn screen(inventory: &Inventory, place: usize) -> [f64; 4] {
    let mut build = Build::default();
    inventory.fill(&mut build, &inventory.characters[place]);
    for giver in Loadout::of(&build.clone()).unwrap().givers() {
        giver
            .source
            .conditions
            .iter()
            .for_each(|condition| build.set_condition(&giver.setting_key(), condition, 0));
    }
    let report = Builds { builds: List::of([build]), ..Builds::default() }.evaluate().unwrap();
    [Stat::BaseAtk, Stat::CritRate, Stat::CritDamage, Stat::Er].map(|stat| report.builds[0].totals.get(stat))
}

#[test]
fn the_traveler_wears_the_same_gear_in_every_element() {
    let character = json!({"key": "TravelerPyro", "level": 1, "constellation": 0, "talent": {"auto": 1, "skill": 1, "burst": 1}});
    let inventory =
        read(json!({"characters": [character], "artifacts": [sands(json!({"location": "Traveler"}))]}));
    assert_eq!(screen(&inventory, 0)[1], 15.5);
}

#[test]
fn an_enka_reply_is_read_and_exported_as_good() {
    let flat = json!({
        "rankLevel": 5, "icon": "UI_RelicIcon_15019_4", "equipType": "EQUIP_DRESS",
        "reliquaryMainstat": {"mainPropId": "FIGHT_PROP_CRITICAL"},
        "reliquarySubstats": [{"appendPropId": "FIGHT_PROP_CHARGE_EFFICIENCY", "statValue": 6.5}],
    });
    let reply = json!({"avatarInfoList": [{
        "avatarId": 10_000_049, "propMap": {"4001": {"val": "90"}, "1002": {"val": "6"}}, "talentIdList": [491, 492],
        "skillLevelMap": {"10495": 3, "10491": 1, "10492": 2},
        "equipList": [
            {"reliquary": {"level": 21}, "flat": flat},
            {"itemId": 15509, "weapon": {"level": 90, "promoteLevel": 6, "affixMap": {"115509": 1}}},
        ],
    }]});
    let inventory = Inventory::read(&reply.to_string()).unwrap();
    let good: Value = Inventory::to_good(&reply.to_string()).unwrap().parse().unwrap();
    assert_eq!(Inventory::read(&good.to_string()).unwrap(), inventory);
    let talent = json!({"auto": 1, "skill": 2, "burst": 3});
    assert_eq!(
        good["characters"][0],
        json!({"key": "Yoimiya", "level": 90, "ascension": 6, "constellation": 2, "talent": talent})
    );
    assert_eq!(
        [&good["weapons"][0]["refinement"], &good["artifacts"][0]["setKey"]],
        [&json!(2), &json!("ShimenawasReminiscence")]
    );
    let expected = [930.965, 5.0 + 19.2 + 31.1, 50.0 + 66.15, 106.5];
    assert!(screen(&inventory, 0).iter().zip(expected).all(|(got, expected)| (got - expected).abs() < 0.01));
}

/// Each piece shows a substat to within 0.05.
#[test]
#[ignore = "needs a real reply, whose path is in ENKA_REPLY"]
fn a_real_reply_agrees_with_the_games_own_totals() {
    let text = std::fs::read_to_string(std::env::var("ENKA_REPLY").unwrap()).unwrap();
    let (inventory, reply) = (Inventory::read(&text).unwrap(), text.parse::<Value>().unwrap());
    assert_eq!(inventory.problems, []);
    for (place, avatar) in reply["avatarInfoList"].as_array().unwrap().iter().enumerate() {
        let totals = [("4", 1.0, 0.01), ("20", 100.0, 0.25), ("22", 100.0, 0.25), ("23", 100.0, 0.25)];
        for (got, (id, scale, tolerance)) in screen(&inventory, place).into_iter().zip(totals) {
            let expected = avatar["fightPropMap"][id].as_f64().unwrap() * scale;
            assert!(
                (got - expected).abs() <= tolerance,
                "{} {id}: {got}, {expected}",
                inventory.characters[place].character.key
            );
        }
    }
}

fn character(key: &str, constellation: i32, [auto, skill, burst]: [i32; 3]) -> Value {
    json!({"key": key, "level": 90, "constellation": constellation, "talent": {"auto": auto, "skill": skill, "burst": burst}})
}

fn talents(inventory: &Inventory) -> [i32; 3] {
    let mut build = Build::default();
    inventory.fill(&mut build, &inventory.characters[0]);
    [build.talents.normal, build.talents.skill, build.talents.burst].map(|level| level.get())
}

#[test]
fn talent_levels_are_taken_as_the_game_shows_them() {
    for (key, constellation, shown, raised) in [
        ("Xiangling", 6, [6, 12, 13], [6, 9, 10]),
        ("Xiangling", 6, [6, 9, 11], [6, 6, 8]),
        ("Xiangling", 3, [6, 9, 12], [6, 9, 9]),
        ("Xiangling", 6, [6, 9, 10], [6, 9, 10]),
        ("Tartaglia", 0, [11, 9, 9], [10, 9, 9]),
    ] {
        assert_eq!(
            talents(&read(json!({"characters": [character(key, constellation, shown)]}))),
            raised,
            "{shown:?}"
        );
    }
    assert_eq!(read(json!({"characters": [character("Xiangling", 6, [6, 16, 9])]})).summary().characters, 0);
}

#[test]
fn what_is_newer_than_the_data_is_kept_counted_and_listed() {
    let inventory = read(json!({
        "characters": [character("TravelerCryo", 0, [6, 9, 9]), character("Newcomer", 0, [1, 1, 1])],
        "weapons": [{"key": "NewcomersBlade", "level": 90, "refinement": 1}],
        "artifacts": (["Traveler", "Newcomer", "Stranger", "Stranger"].map(|wearer| sands(json!({"location": wearer})))),
    }));
    let summary = inventory.summary();
    assert_eq!([summary.artifacts, summary.weapons, summary.characters], [4, 1, 2]);
    let listed = summary.problems.iter().filter(|remark| remark.kept).map(|remark| remark.value.as_str());
    assert_eq!(Vec::from_iter(listed), ["NewcomersBlade", "TravelerCryo", "Newcomer", "Stranger"]);
    assert_eq!(inventory.artifacts[2].location, "Stranger");
}

#[test]
fn the_manekins_burst_comes_last_and_the_travelers_attack_first() {
    for (avatar, depot, levels) in [
        (10_000_117, 11_703, json!({"11171": 2, "11172": 5, "111752": 9})),
        (10_000_005, 504, json!({"10067": 5, "10068": 9, "100543": 2})),
    ] {
        let avatar = json!({"avatarId": avatar, "skillDepotId": depot, "propMap": {"4001": {"val": "20"}}, "skillLevelMap": levels});
        assert_eq!(
            talents(&Inventory::read(&json!({"avatarInfoList": [avatar]}).to_string()).unwrap()),
            [2, 5, 9]
        );
    }
}
