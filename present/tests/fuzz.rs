//! Mutates valid inputs and sends them all the way from the parser to the words. Nothing may panic,
//! and whatever opens must survive being written and read again.
//!
//! `FUZZ_ROUNDS` and `FUZZ_SEED` make a longer or another run.

#![expect(clippy::unwrap_used, reason = "a helper fails its test by panicking")]

use std::panic::{AssertUnwindSafe, catch_unwind};

use critlab_engine::field::Choice;
use critlab_engine::format::SavedFile;
use critlab_engine::genshin::Inventory;
use critlab_engine::mana::{Desk, Roster};
use critlab_engine::{Collection, Opened, Problem, Resources, Scenario, View, decode_text, unpack_text};
use critlab_present::genshin::remark_text;
use critlab_present::{Example, Language, answer_with};
use fastrand::Rng;
use serde_json::json;

const SAMPLE: &str = include_str!("../../static/data/sample-inventory.json");

const NUMBERS: &str = "0 1 2 3 5 -1 20 30 60 90 100 -100 -99.999999999999999999 200 1000 2000 1000000 0.000000000000000001 \
    4294967296 1e308 99999999999999999999999 null true [] {} \"\"";
const WORDS: &str = "d dF ! !! ? ; @ adv or plus >= f1 kh kl ro rr min max ( ) [ ] { } * / % + - − < > = & . , : \" # ё \u{feff} 😀 &packed= %FF";

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |value| value.parse().unwrap())
}

/// Works on whole words and numbers, which gets past the syntax far more often than changing bytes does.
fn mutated(rng: &mut Rng, corpus: &[Vec<String>]) -> String {
    let any =
        |rng: &mut Rng, words: &str| rng.choice(words.split(' ').collect::<Vec<_>>()).unwrap().to_owned();
    let mut tokens = rng.choice(corpus).unwrap().clone();
    for _ in 0..rng.usize(1..=4) {
        let (donor, at) = (rng.choice(corpus).unwrap(), rng.usize(..tokens.len()));
        let numbers: Vec<usize> = (0..tokens.len()).filter(|&at| tokens[at].parse::<u32>().is_ok()).collect();
        match (rng.u8(..12), rng.choice(numbers)) {
            (0..6, Some(number)) => tokens[number] = any(rng, NUMBERS),
            (6, _) => tokens.insert(at, any(rng, WORDS)),
            (7, _) => tokens[at].clear(),
            (8, _) => tokens.truncate(at + 1),
            (9, _) => tokens[at] = rng.choice(donor).unwrap().clone(),
            _ => {
                drop(tokens.splice(
                    at..at,
                    donor.iter().skip(rng.usize(..donor.len())).take(rng.usize(..12)).cloned(),
                ))
            }
        }
    }
    tokens.concat()
}

fn fuzz(seeds: Vec<String>, check: impl Fn(&str, Language)) {
    let tokens = |text: &String| -> Vec<String> {
        let letters: Vec<char> = text.chars().collect();
        let runs = letters.chunk_by(|a, b| {
            (a.is_ascii_digit() && b.is_ascii_digit()) || (a.is_alphabetic() && b.is_alphabetic())
        });
        runs.map(String::from_iter).collect()
    };
    let (corpus, rng) =
        (seeds.iter().map(tokens).collect::<Vec<_>>(), &mut Rng::with_seed(setting("FUZZ_SEED", 1)));
    for _ in 0..setting("FUZZ_ROUNDS", 400) {
        let (input, language) = (mutated(rng, &corpus), rng.choice(Language::ALL).unwrap());
        assert!(catch_unwind(AssertUnwindSafe(|| check(&input, language))).is_ok(), "{input}");
    }
}

/// No example spells a party out.
const PARTY: &str = r#"{"version": 2, "view": "genshin/builds", "builds": [{"character": "Aino", "goal": "party", "absorbed": "hydro",
    "position": "on-field", "conditions": [{"of": "party-Flins", "id": "thundercloud", "value": 0}],
    "party": [{"character": "Flins", "level": 80, "constellation": 2, "weapon": {"key": "Deathmatch"},
    "artifacts": [{"stat": "em", "value": 100}]}, {"character": "Nicole", "sets": [{"key": "OceanHuedClam"}]}]}]}"#;

fn examples() -> Vec<Scenario> {
    let of_view = |view| Example::all(view, Language::English).into_iter().map(|example| example.scenario);
    let party = Scenario::from_json(PARTY).unwrap().scenario;
    View::all().into_iter().flat_map(of_view).chain([party]).collect()
}

fn small_inventory() -> String {
    let mut file: serde_json::Value = SAMPLE.parse().unwrap();
    file["artifacts"].as_array_mut().unwrap().truncate(25);
    file.to_string()
}

fn word(scenario: &Scenario, inventory: &Inventory, language: Language) {
    match answer_with(scenario, Resources { inventory: Some(inventory), ..Resources::default() }, language) {
        Ok(answer) => {
            let text = format!(
                "{:?}",
                (&answer.verdict, &answer.figures, &answer.tables, answer.chart.table(50, language))
            );
            assert!(
                !text.contains("NaN")
                    && !text.contains("inf%")
                    && answer.chart.cropped().csv(language).is_ok()
            );
        }
        Err(problem) => assert!(!language.refusal(&problem).is_empty()),
    }
}

fn check_opened(opened: Result<Opened, Problem>, inventory: &Inventory, language: Language) {
    let problems = opened.as_ref().map_or_else(std::slice::from_ref, |opened| &opened.problems);
    assert!(problems.iter().all(|problem| !language.problem(problem).is_empty()));
    let Ok(Opened { scenario, .. }) = opened else { return };
    let whole = Ok(Opened { scenario: scenario.clone(), problems: Vec::new() });
    assert_eq!(Scenario::from_link(&scenario.to_link()), whole);
    assert_eq!(Scenario::from_json(&serde_json::to_string(&scenario).unwrap()), whole);
    let is_dnd = scenario.view().game() == "dnd";
    if scenario.is_quick() || !is_dnd {
        word(&scenario, inventory, language);
    }
}

#[test]
fn dice() {
    let seeds = [
        "4d6kh3",
        "2d6ro<2+1d4[fire]",
        "(2d6+3)*2/3",
        "3d6!",
        "max(1d20,1d20)-1",
        "8d6min2",
        "Hit: 7 (1d8 + 3) slashing",
        "d%",
        "1d20+5>=15 ? 2d6*1.5 : round(1d4/3)",
        "r = 1d20; (r>10)*(1d4)d{0,1,1} + 4dF",
        "{1d4,1d6,2d8}kh2 - 6d10!10>8f1",
        "№2 Avrae: !r (1d4,3)k>2 % 2 adv # 2d6",
        "Bite. {@atk mw} {@hit 4} to hit. {@h}5 ({@damage 1d6 + 2}) cold damage, or 6 (1d8) fire damage if *big*, plus 1 acid damage.",
        "Вопль. [[/save wis 14]]. Провал: <b>10</b> (<dice-roller formula=\"3к6\"/>) [[/damage 1d4 type=cold]] урона &amp; @UUID[a]{b}.",
    ];
    fuzz(seeds.map(String::from).into(), |text, language| {
        let dialect = ["roll20", "foundry", "avrae"][text.len() % 3];
        let version = 1 + text.len() % 2;
        for mut file in [
            json!({"view": "dnd/dice", "e": text, "target": 7}),
            json!({"view": "dnd/curves", "dice": text}),
            json!({"view": "dnd/compare", "options": [{"steps": [{"dice": text, "rules": [{"id": "fighting-2014"}]}]}]}),
        ] {
            (file["version"], file["dialect"]) = (json!(version), json!(dialect));
            check_opened(Scenario::from_json(&file.to_string()), &Inventory::default(), language);
        }
    });
}

#[test]
fn links() {
    let inventory = Inventory::read(&small_inventory()).unwrap();
    let with_plain_form = |link: String| {
        let plain = link
            .split_once("packed=")
            .and_then(|(route, packed)| Some(route.to_owned() + &unpack_text(packed, 1 << 20)?));
        plain.into_iter().chain([link])
    };
    let seeds = examples().iter().map(Scenario::to_link).flat_map(with_plain_form).collect();
    fuzz(seeds, |link, language| check_opened(Scenario::from_link(link), &inventory, language));
}

#[test]
fn scenario_files() {
    let inventory = Inventory::read(&small_inventory()).unwrap();
    let saved =
        r##"{"format":"critlab-saved","version":1,"scenarios":[{"name":"A","link":"#/dnd/dice?e=2d6"}]}"##;
    let seeds = examples()
        .iter()
        .map(|scenario| serde_json::to_string(scenario).unwrap())
        .chain([saved.into()])
        .collect();
    fuzz(seeds, |text, language| {
        assert!(
            Collection::read(text)
                .iter()
                .flat_map(|it| &it.scenarios)
                .all(|named| named.link.starts_with("#/"))
        );
        check_opened(Scenario::from_json(text), &inventory, language);
    });
}

#[test]
fn stored_rosters() {
    fuzz(vec![include_str!("../../tests/fixtures/saved-roster.json").into()], |text, language| {
        let Ok(Some(SavedFile { settings, .. })) = SavedFile::read(text) else { return };
        let roster =
            Roster::read(settings.iter().map(|(key, it)| (key.trim_start_matches("mana."), it.clone())));
        assert_eq!(
            roster.heroes.len() + roster.troops.len() + roster.teams.len() + roster.left_out,
            settings.len()
        );
        let lineup = Desk::starting(&roster).lineup();
        assert!(Desk::of(&lineup, &roster, None).is_own);
        check_opened(Scenario::from_link(&Scenario::from(lineup).to_link()), &Inventory::default(), language);
    });
}

#[test]
fn inventories() {
    let enka = r#"{"avatarInfoList":[{"avatarId":10000052,"skillDepotId":5201,"propMap":{"4001":{"val":"90"},"1002":{"val":"6"}},
        "skillLevelMap":{"10521":8,"10522":9,"10525":10},"equipList":[{"itemId":13415,"weapon":{"level":90,"promoteLevel":6,"affixMap":{"1":4}}},
        {"reliquary":{"level":21},"flat":{"rankLevel":5,"icon":"UI_RelicIcon_15020_4","equipType":"EQUIP_BRACER",
        "reliquaryMainstat":{"mainPropId":"FIGHT_PROP_HP"},"reliquarySubstats":[{"appendPropId":"FIGHT_PROP_CRITICAL","statValue":9.3}]}}]}]}"#;
    let search =
        Scenario::from_link("#/genshin/inventory?weapons=true&levelled=true&top=2").unwrap().scenario;
    fuzz(vec![small_inventory(), enka.into()], |text, language| {
        match Inventory::read(&decode_text(text.as_bytes())) {
            Ok(inventory) => {
                assert!(inventory.problems.iter().all(|remark| !remark_text(remark, language).is_empty()));
                word(&search, &inventory, language);
            }
            Err(problem) => assert!(!language.problem(&problem).is_empty()),
        }
    });
}
