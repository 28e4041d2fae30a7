//! The Team view of Empires & Puzzles.

#![expect(clippy::unwrap_used, reason = "a helper fails its test by panicking")]

use critlab_engine::{Fault, Resources, Scenario, WorkBudget};
use fastrand::Rng;
use serde_json::{Value, json};

use crate::lineup_oracle::Case;
use crate::random_builds::pick;
use crate::support::{faults, from_file, json, report, scenario};

fn at(query: &str) -> Value {
    report(&format!("#/mana/team?{query}"))
}

fn each(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}

fn sum(counts: &Value) -> i64 {
    counts.as_array().unwrap().iter().map(|count| count.as_i64().unwrap()).sum()
}

#[test]
fn the_assignment_equals_brute_force() {
    let mut rng = Rng::with_seed(17);
    for _ in 0..400 {
        let case = Case::random(&mut rng, 8);
        let (report, ((_, total), given)) = (json(&from_file(&case.file())), case.best());
        assert_eq!(
            (each(&report["team"], "troop"), &report["total"]),
            (json!(given), &json!(total)),
            "{case:?}"
        );
        for (place, hero) in case.heroes.iter().enumerate() {
            assert_eq!(sum(&report["team"][place]["counted"]), case.rounds(hero, given[place]), "{case:?}");
        }
    }
}

#[test]
fn the_advice_equals_brute_force() {
    let (mut rng, mut seen) = (Rng::with_seed(18), 0);
    for _ in 0..150 {
        let case = Case::random(&mut rng, 6);
        let (report, (now, given)) = (json(&from_file(&case.file())), case.best());
        let steps = report["steps"].as_array().unwrap();
        let listed = |kind: &str, key: &str, place: usize| {
            steps.iter().find(|it| it["kind"] == kind && it[key] == place)
        };
        let check = |step: &Value, after: &Case| {
            let troops = after.best().1;
            assert_eq!(step["troops"], json!(troops), "{case:?}");
            let recounts = (0..troops.len()).map(|hero| {
                (
                    hero,
                    case.rounds(&case.heroes[hero], given[hero]),
                    after.rounds(&after.heroes[hero], troops[hero]),
                )
            });
            let reported = step["recounts"].as_array().unwrap().iter();
            assert!(
                (reported.map(|it| (
                    it["hero"].as_u64().unwrap() as usize,
                    sum(&it["before"]),
                    sum(&it["after"])
                )))
                .eq(recounts.filter(|(_, before, after)| before != after)),
                "{step} of {case:?}"
            );
        };
        for (place, hero) in case.heroes.iter().enumerate() {
            let [without, with] =
                [false, true].map(|talent| case.changed(|it| it.heroes[place].talent = talent));
            let is_worth_it = with.best().0 < without.best().0;
            assert_eq!(report["team"][place]["talent"], is_worth_it, "{case:?}");
            let step = listed("talent", "hero", place).inspect(|step| check(step, &with));
            assert_eq!(step.is_some(), is_worth_it && !hero.talent, "{case:?}");
            let dressed = case.changed(|it| it.heroes[place].costume = 5);
            let step = listed("costume", "hero", place).inspect(|step| check(step, &dressed));
            assert_eq!(step.is_some(), dressed.best().0 < now, "{case:?}");
        }
        let lowest: Vec<_> =
            (0..case.troops.len()).map(|troop| case.lowest_saving_level(troop, now)).collect();
        for (place, troop) in case.troops.iter().enumerate() {
            match (listed("level", "troop", place), lowest[place]) {
                (Some(step), Some((level, _))) => {
                    assert_eq!(step["level"], level, "{case:?}");
                    check(step, &case.changed(|it| it.troops[place].level = level));
                }
                (None, Some((level, cost))) => {
                    let does_as_much = |other: usize| {
                        let its = &case.troops[other];
                        (its.colour, its.kind) == (troop.colour, troop.kind)
                            && its.level >= troop.level
                            && lowest[other]
                                .is_some_and(|(its_level, its_cost)| its_level == level && its_cost <= cost)
                            && listed("level", "troop", other).is_some()
                    };
                    assert!((0..lowest.len()).any(does_as_much), "troop {place} is left out of {case:?}");
                }
                (step, None) => assert_eq!(step, None, "{case:?}"),
            }
        }
        seen += steps.len();
    }
    assert!(seen > 200, "{seen}");
}

const TWO_REDS: &str = "team.0.colour=fire&team.0.speed=average&team.1.colour=fire&team.1.speed=fast\
    &troops.0.colour=fire&troops.0.kind=mana&troops.0.level=21&troops.1.colour=fire&troops.1.kind=magic&troops.1.level=5";

#[test]
fn the_least_effort_for_a_tile_comes_first() {
    // Average needs 12% and Fast 15%. The troops give 11% and 8%.
    let steps = at(&format!("{TWO_REDS}&team.0.class=rogue&team.1.class=rogue"))["steps"].take();
    assert_eq!(each(&steps, "kind"), json!(["level", "talent", "level", "costume", "costume"]));
    assert_eq!([&steps[0]["troop"], &steps[0]["level"], &steps[2]["level"]], [0, 23, 17]);
    let with_first = at(&format!("{TWO_REDS}&team.1.first=true"))["steps"].take();
    assert_eq!(with_first[0]["recounts"][0], json!({"hero": 1, "before": [8], "after": [7]}));
}

#[test]
fn nothing_is_presumed_of_a_hero() {
    let team =
        at(&format!("{TWO_REDS}&team.2.name=Alucard&team.3.speed=fast&team.4.speed=slow&team.4.colour=ice"))
            ["team"]
            .take();
    assert_eq!(each(&team, "tiles"), json!([[10], [8], [], [8], [12]]));
    assert_eq!(each(&team, "matches"), json!([[4], [3], [], [3], [4]]));
    assert_eq!(each(&team, "why_no_troop"), json!([null, null, "no-colour", "no-colour", "none-of-colour"]));
    // With 11% from the troop, Fast gets to 15% by a talent of 4% and not by one of 2%.
    assert_eq!(each(&team, "talent"), json!([true, null, null, false, false]));
}

#[test]
fn a_troop_rescues_a_hero_who_would_never_charge() {
    let stuck =
        at(&format!("{TWO_REDS}&team.1.bonus=-110&team.2.speed=fast&team.2.colour=fire&team.2.bonus=-150"));
    assert_eq!(each(&stuck["team"], "tiles"), json!([[10], [800], [null]]));
    assert_eq!(stuck["total"], Value::Null);
}

#[test]
fn a_pin_that_cannot_hold_is_named_and_dropped() {
    for (pins, fault) in [
        ("team.1.troop=2", Fault::NoSuchTroop),
        ("team.1.troop=2&troops.2.colour=ice", Fault::TroopOfOtherColour),
        ("team.0.troop=1&team.1.troop=1", Fault::TroopPinnedTwice),
    ] {
        assert_eq!(faults(&format!("#/mana/team?{TWO_REDS}&{pins}")), [("team.1.troop".into(), fault)]);
    }
    assert_eq!(faults("#/mana/team?team.0.speed=magic&team.0.charge=3")[0].0, "team.0.charge");
    let many: String = (0..501).map(|place| format!("&troops.{place}.colour=ice")).collect();
    assert_eq!(faults(&format!("#/mana/team?v=2{many}")), [("troops".into(), Fault::TooMany { limit: 500 })]);
}

#[test]
fn the_work_grows_no_faster_than_the_troops() {
    let work = |troops: usize| {
        let mut rng = Rng::with_seed(3);
        let team =
            ["charge", "styx", "tides", "magic", "very-slow"].map(|it| json!({"speed": it, "colour": "ice"}));
        let kinds = ["legendary", "mana", "magic", "styx"];
        let troop = |_| json!({"colour": "ice", "kind": pick(&mut rng, &kinds), "level": rng.i32(1..=22)});
        let file =
            json!({"view": "mana/team", "team": team, "troops": (0..troops).map(troop).collect::<Value>()});
        let budget = WorkBudget::new(WorkBudget::FULL);
        from_file(&file).evaluate_within(Resources::default(), &budget).unwrap();
        budget.spent()
    };
    assert!(work(100) < WorkBudget::FRAME, "{}", work(100));
    assert!(work(500) < 5.0 * work(100));
}

#[test]
fn a_team_of_the_former_tab_has_the_same_tiles_in_the_team_view() {
    let link = "#/mana/breakpoints?tab=team&team.0.speed=tides&team.0.hero.troop=magic&team.0.hero.level=17\
        &team.1.hero.family=bard&team.2.speed=slow&team.2.hero.troop=mana&team.2.hero.talent=true&team.2.bonus=1.5";
    let Scenario::Breakpoints(old) = scenario(link) else { unreachable!() };
    let new = json(&scenario(&Scenario::from(old.to_lineup()).to_link()));
    assert_eq!(each(&new["team"], "bonus"), each(&report(link)["team"], "bonus"));
    assert_eq!(each(&new["team"], "tiles"), json!([[7, 9], [10], [10]]));
}
