//! A player's stored heroes, troops and teams, and how a scenario stands to them.

#![expect(clippy::unwrap_used, reason = "a helper fails its test by panicking")]

use std::collections::BTreeMap;

use critlab_engine::Scenario;
use critlab_engine::field::Whole;
use critlab_engine::mana::{Desk, Kept, Lineup, Roster};
use serde_json::{Value, json};

use crate::support::{example, fixture, scenario};

fn lineup(scenario: Scenario) -> Lineup {
    let Scenario::Lineup(lineup) = scenario else { unreachable!() };
    lineup
}

fn adopt(lineup: &Lineup, own: &Roster) -> Desk {
    let mut numbers = own.heroes.len() + own.troops.len()..;
    Desk::adopting(lineup, own, &mut || format!("{:04}", numbers.next().unwrap())).unwrap()
}

fn records(roster: &Roster) -> BTreeMap<String, Value> {
    roster.changes(&Roster::default()).into_iter().map(|(key, record)| (key, record.unwrap())).collect()
}

fn read(records: &BTreeMap<String, Value>) -> Roster {
    Roster::read(records.iter().map(|(key, record)| (key.as_str(), record.clone())))
}

#[test]
fn a_damaged_record_loses_no_other() {
    let mut desk = adopt(&lineup(example("three-reds")), &Roster::default());
    desk.roster.teams.push(Kept { id: "raid".into(), value: desk.squad.clone() });
    let mut stored = records(&desk.roster);
    assert_eq!(read(&stored), desk.roster);
    for damage in [
        json!(null),
        json!([1]),
        json!({"link": "#/dnd/dice"}),
        json!({"link": "#/mana/team?team.0.speed=warp"}),
    ] {
        stored.insert("hero.0001".into(), damage);
        let roster = read(&stored);
        assert_eq!((roster.left_out, roster.heroes.len(), &roster.troops), (1, 4, &desk.roster.troops));
        assert_eq!(roster.lineup(&roster.teams[0].value).team.len(), 4);
    }
}

#[test]
fn a_released_roster_opens_whole() {
    let saved: Value = serde_json::from_str(&fixture("saved-roster.json")).unwrap();
    let settings = saved["settings"].as_object().unwrap().iter();
    let roster = Roster::read(settings.map(|(key, record)| (&key["mana.".len()..], record.clone())));
    let expected = "#/mana/team?v=2&name=Raid&team.0.name=Healer&team.0.colour=fire&team.0.speed=slow&team.0.first=true\
        &team.0.troop=0&troops.0.colour=fire&troops.0.kind=mana&troops.0.level=21";
    assert_eq!((roster.left_out, roster.heroes.len()), (0, 2));
    assert_eq!(roster.lineup(&roster.teams[0].value), lineup(scenario(expected)));
}

#[test]
fn only_a_scenario_made_of_the_roster_is_the_players_own() {
    let (mine, theirs) = (lineup(example("three-reds")), lineup(example("defence-team")));
    let own = adopt(&mine, &Roster::default()).roster;
    assert!(Desk::of(&mine, &own, None).is_own && Desk::of(&Lineup::default(), &own, None).is_own);
    let foreign = Desk::of(&theirs, &own, None);
    assert!(!foreign.is_own);
    assert_eq!(foreign.lineup(), theirs);
    assert_eq!((Desk::updating(&theirs, &own), Desk::starting(&own).lineup()), (None, mine.clone()));
    assert_eq!(adopt(&mine, &own).roster, own, "nothing is added twice");
    assert_eq!(adopt(&theirs, &own).roster.heroes.len(), 10);
}

#[test]
fn a_named_team_follows_its_heroes_and_its_pin_follows_the_troop() {
    let mut desk = adopt(&lineup(example("three-reds")), &Roster::default());
    desk.squad.picks[0].pinned = Some(desk.roster.troops[2].id.clone());
    let (team, before) = (desk.squad.clone(), desk.roster.clone());
    desk.roster.troops.remove(0);
    desk.roster.heroes[0].value.costume = Whole::nearest(5);
    let first = &desk.roster.lineup(&team).team[0];
    assert_eq!((first.costume.get(), first.troop), (5, Some(Whole::nearest(1))));
    assert_eq!(
        desk.roster.changes(&before).iter().map(|(_, record)| record.is_some()).collect::<Vec<_>>(),
        [true, false]
    );
}

#[test]
fn an_earlier_state_of_ones_own_team_is_brought_up_to_date() {
    let earlier = lineup(example("three-reds"));
    let mut now = adopt(&earlier, &Roster::default());
    now.roster.troops[0].value.level = Whole::nearest(30);
    now.roster.heroes[2].value.talent = true;
    assert!(!Desk::of(&earlier, &now.roster, None).is_own);
    assert_eq!(Desk::updating(&earlier, &now.roster), Some(now));
}

#[test]
fn heroes_who_are_alike_are_told_apart_by_the_last_change() {
    let mut desk =
        adopt(&lineup(scenario("#/mana/team?team.0.speed=fast&team.1.speed=fast")), &Roster::default());
    desk.toggle("0000");
    assert_eq!(Desk::of(&desk.lineup(), &desk.roster, Some(&desk)).squad.picks[0].hero, "0001");
}
