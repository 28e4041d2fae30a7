//! What both languages say, reviewed as snapshots.

#![expect(clippy::unwrap_used, reason = "a helper fails its test by panicking")]

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use critlab_engine::field::Choice;
use critlab_engine::genshin::Inventory;
use critlab_engine::{Resources, Scenario, View, WorkBudget};
use critlab_present::{Answer, Example, Language, answer, answer_with, word};

fn files_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path())
}

fn answer_to(link: &str, language: Language) -> Answer {
    answer(&Scenario::from_link(link).unwrap().scenario, language).unwrap()
}

#[test]
fn every_example_file_is_offered_and_opens_whole() {
    let offered: usize =
        View::all().into_iter().map(|view| Example::all(view, Language::English).len()).sum();
    assert_eq!(offered, files_in("static/examples").count());
    for path in files_in("static/examples") {
        assert_eq!(
            Scenario::from_json(&fs::read_to_string(&path).unwrap()).unwrap().problems,
            [],
            "{path:?}"
        );
    }
}

#[test]
fn the_examples_read_well() {
    let inventory = Inventory::read(include_str!("../../static/data/sample-inventory.json")).unwrap();
    let resources = Resources { inventory: Some(&inventory), ..Resources::default() };
    for language in Language::ALL {
        let mut text = String::new();
        for example in View::all().into_iter().flat_map(|view| Example::all(view, language)) {
            let Answer { verdict, notes, .. } = answer_with(&example.scenario, resources, language).unwrap();
            writeln!(text, "# {}\n{}\n", example.name, [vec![verdict], notes].concat().join("\n")).unwrap();
        }
        insta::assert_snapshot!(format!("examples-{}", language.code()), text);
    }
}

#[test]
fn the_errors_read_well() {
    let fields = "ac=&hit=abc&mod=2.5&chart=pie&hp=1&v=3 ac=100&hit=1&hit=2&mod.x=1 packed=eNor";
    let dice = "%20 2d6%2B 2d6%203 2d 2d6min (2d6 2d6) 1d8%2Bdex 2d6$ 2d6*1.5 2d0 1d6/(1d2-1) 1d6rr<=6 1d1! \
        2d6r1&dialect=avrae 4d6kh3ro1&dialect=foundry 5d10>7 99999d6 1d99999 9999999999999 1000d1000 500d20kh250";
    let links = (fields.split(' ').map(|query| format!("#/dnd/curves?{query}")))
        .chain(dice.split(' ').map(|dice| format!("#/dnd/curves?dice={dice}")))
        .chain(
            ["#/chess", "#/genshin/crit?rate=90&resource=10", "#/mana?bonus=0.0000000000000000001"]
                .map(String::from),
        );
    let problems: Vec<_> = links
        .flat_map(|link| {
            Scenario::from_link(&link).map_or_else(|problem| vec![problem], |opened| opened.problems)
        })
        .collect();
    for language in Language::ALL {
        let lines: Vec<String> = problems.iter().map(|problem| language.problem(problem)).collect();
        insta::assert_snapshot!(format!("errors-{}", language.code()), lines.join("\n"));
    }
}

#[test]
fn russian_tiles_take_their_plural_forms() {
    for (bonus, tiles) in
        [(900, "за 1 камень"), (150, "за 4 камня"), (-9, "за 11 камней"), (-52, "за 21 камень")]
    {
        let verdict = answer_to(&format!("#/mana/breakpoints?bonus={bonus}"), Language::Russian).verdict;
        assert!(verdict.contains(tiles), "{verdict}");
    }
}

#[test]
fn a_bar_that_falls_short_never_reads_as_full() {
    let Answer { verdict, figures, .. } =
        answer_to("#/mana/breakpoints?speed=average&bonus=11.1111", Language::English);
    assert!(
        verdict.contains("needs 10 tiles. Take the mana talent (+2%) for 9 tiles, which takes +11.2%"),
        "{verdict}"
    );
    assert!(
        figures.iter().any(|figure| (&*figure.label, &*figure.value) == ("After 9 tiles", "99.99%")),
        "{figures:?}"
    );
}

#[test]
fn a_policy_is_stated_with_its_thresholds_and_conditions() {
    let turn = "options.0.steps.0.times=3&options.0.rules.0.spend=best-play&options.0.rules.0.id";
    let policies = [
        "savage-attacker",
        "rider&options.0.rules.1.id=topple&options.0.rules.2.id=crit-range&options.0.rules.2.value=12",
    ];
    for language in Language::ALL {
        let notes = policies
            .map(|rules| answer_to(&format!("#/dnd/compare?{turn}={rules}"), language).notes.concat());
        insta::assert_snapshot!(format!("policies-{}", language.code()), notes.join("\n"));
    }
}

#[test]
fn a_search_that_ran_out_does_not_pass_for_proven() {
    let inventory = Inventory::read(include_str!("../../static/data/sample-inventory.json")).unwrap();
    let resources = Resources { inventory: Some(&inventory), ..Resources::default() };
    let exactly = |place: usize, stat: &str, value: i32| {
        format!("limits.{place}.stat={stat}&limits.{place}.min={value}&limits.{place}.max={value}&")
    };
    let narrow = exactly(0, "er", 200) + &exactly(1, "crit-rate", 60);
    let searches = [
        "weapons=true".to_owned(),
        "top=100&build.character=HuTao&build.weapon.key=StaffOfHoma".to_owned(),
        narrow.clone(),
        narrow + &exactly(2, "crit-damage", 120) + &exactly(3, "em", 100),
        "chart=energy".to_owned(),
    ];
    let cut_short = searches.map(|query| {
        let scenario = Scenario::from_link(&format!("#/genshin/inventory?{query}")).unwrap().scenario;
        let whole = WorkBudget::new(2e8);
        scenario.evaluate_within(resources, &whole).unwrap();
        let report = scenario.evaluate_within(resources, &WorkBudget::new(0.7 * whole.spent())).unwrap();
        (scenario, report)
    });
    for language in Language::ALL {
        let verdicts =
            cut_short.each_ref().map(|(scenario, report)| word(scenario, report.clone(), language).verdict);
        insta::assert_snapshot!(format!("unproven-{}", language.code()), verdicts.join("\n"));
    }
}

#[test]
fn a_copy_as_text_is_a_few_plain_lines() {
    use critlab_engine::mana::Lineup;
    use critlab_present::view::Present;

    let (_, team) = Lineup::examples(Language::English).remove(1);
    let text = team.present(team.evaluate().unwrap(), Language::English).as_text(&[], Language::English);
    assert!(text.is_ascii() && text.lines().count() == 7, "{text}");
    assert!(text.contains("\nHealer (Fire): Legendary, level 28; 9 tiles\n"), "{text}");
}

#[test]
fn waiting_gets_no_credit_where_spending_at_once_deals_more() {
    let verdict = |hp: u32| {
        let option = |play: &str| {
            format!(
                r#"{{"steps": [{{"times": 2, "dice": "2d6+4"}}], "rules": [{{"id": "divine-smite"}}],
                    "resources": {{"slots": [3]}}, "play": "{play}"}}"#
            )
        };
        let file = format!(
            r#"{{"version": 2, "view": "dnd/fight", "target": {{"hp": {hp}}}, "options": [{}, {}]}}"#,
            option("kill"),
            option("at-once"),
        );
        answer(&Scenario::from_json(&file).unwrap().scenario, Language::English).unwrap().verdict
    };
    // What spending at once deals does not depend on the target's hit points.
    assert!(verdict(40).contains("at once deals 88.27"), "{}", verdict(40));
    assert!(verdict(75).contains("88.27") && !verdict(75).contains("waiting adds"), "{}", verdict(75));
}
