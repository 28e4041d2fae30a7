//! The ER that members need, against sums made by hand from the game's rules.

#![expect(clippy::unwrap_used, reason = "a helper fails its test by panicking")]

use critlab_engine::Scenario;
use critlab_engine::field::List;
use critlab_engine::genshin::{Build, Catalog, Loadout, Role};
use serde_json::{Value, json};

use crate::support::{assert_close, from_file, merged};
use crate::team::{bare, counted, lineup, team_of};

fn making(particles: f64) -> Value {
    json!({"pace": {"particles": particles, "fed": 0}})
}

/// Xingqiu's burst costs 80. He catches 6 Hydro particles; off the field he gets 4 more, 8 of Pyro and 6 colourless.
fn xingqius_er(xingqiu: Value, mona: Value, amber: Value) -> f64 {
    let members = [
        bare("Xingqiu", "CoolSteel", merged(merged(making(6.0), json!({"pace": {"field": 0}})), xingqiu)),
        bare("Mona", "MagicGuide", merged(making(4.0), mona)),
        bare("Amber", "RavenBow", merged(making(8.0), amber)),
        bare("Noelle", "DebateClub", making(0.0)),
    ];
    lineup(&team_of(json!({"particles": 6, "members": members}))).members[0].er_needed.unwrap()
}

#[test]
fn particles_count_by_element_and_by_who_is_on_the_field() {
    assert_close(xingqius_er(json!({}), json!({}), json!({})), 215.05, 1e-4);
}

#[test]
fn flat_energy_does_not_grow_with_er() {
    assert_close(xingqius_er(json!({"pace": {"flat": 20}}), json!({}), json!({})), 100.0 * 60.0 / 37.2, 1e-9);
    // His last constellation gives 3 energy five times in a burst.
    assert_close(
        xingqius_er(json!({"build": {"constellation": 6}}), json!({}), json!({})),
        100.0 * 65.0 / 37.2,
        1e-9,
    );
}

#[test]
fn particles_that_are_handed_over_count_in_full() {
    let amber = json!({"pace": {"feeds": "Xingqiu", "fed": 100}});
    assert_close(xingqius_er(json!({}), json!({}), amber), 100.0 * 80.0 / (37.2 + 8.0 * 0.4), 1e-9);
}

#[test]
fn a_favonius_weapon_makes_three_colourless_particles() {
    let amber =
        json!({"build": {"weapon": {"key": "FavoniusWarbow", "refinement": 5}, "position": "off-field"}});
    assert_close(xingqius_er(json!({}), json!({}), amber), 100.0 * 80.0 / (37.2 + 3.0 * 2.0 * 0.6), 1e-9);
}

#[test]
fn a_burst_in_every_other_rotation_takes_half() {
    assert_close(
        xingqius_er(json!({"pace": {"bursts": 0.5}}), json!({}), json!({})),
        100.0 * 40.0 / 37.2,
        1e-9,
    );
}

#[test]
fn one_who_gets_no_energy_has_no_figure_and_still_counts() {
    let report =
        lineup(&team_of(json!({"particles": 0, "members": [bare("Noelle", "DebateClub", json!({}))]})));
    assert_eq!(report.members[0].er_needed, None);
    assert!(!counted(&report, 0).reaches_er && report.total > 0.0);
}

#[test]
fn a_build_and_its_party_open_as_the_team_that_they_make() {
    let build = json!({
        "character": "Xiangling", "weapon": {"key": "TheCatch"}, "min-er": 140, "enemy": {"level": 95},
        "party": [
            {"character": "Bennett", "constellation": 1, "level": 80, "weapon": {"key": "FavoniusSword", "refinement": 2}},
            {"character": "Sucrose", "constellation": 0, "sets": [{"key": "TheExile"}], "weapon": {"key": "MagicGuide"}},
        ],
    });
    let Scenario::Builds(builds) =
        from_file(&json!({"view": "genshin/builds", "version": 2, "builds": [build]}))
    else {
        unreachable!()
    };
    let by_hand = team_of(json!({"tab": "energy", "enemy": {"level": 95}, "members": [
        {"build": {"character": "Xiangling", "weapon": {"key": "TheCatch"}}},
        {"build": {"character": "Bennett", "constellation": 1, "level": 80,
            "weapon": {"key": "FavoniusSword", "refinement": 2}, "sets": [{"key": "NoblesseOblige"}]}},
        {"build": {"character": "Sucrose", "weapon": {"key": "MagicGuide"}, "sets": [{"key": "TheExile"}]}},
    ]}));
    assert_eq!(builds.builds[0].to_team(), Some(by_hand));
    assert_eq!(Build { alone: true, party: List::default(), ..builds.builds[0].clone() }.to_team(), None);
}

#[test]
fn every_characters_usual_party_opens_as_a_team_with_the_settings_of_its_buffs() {
    let mut settings = 0;
    for character in &Catalog::get().unwrap().characters {
        let usual = Build::of(character);
        let (loadout, mut build) = (Loadout::of(&usual).unwrap(), usual.clone());
        for giver in loadout.givers().into_iter().filter(|giver| giver.teammate.is_some()) {
            loadout
                .conditions(giver)
                .for_each(|condition| build.set_condition(&giver.setting_key(), condition, 0));
        }
        let team = build.to_team().unwrap();
        let report = lineup(&team);
        let back = &counted(&report, 0).build;
        let (offered, needed) = (team.least_er_of_first(), report.members[0].er_needed);
        assert_eq!(offered.is_some(), needed.is_some(), "{}", character.key);
        let excess = offered.zip(needed).map_or(0.0, |(offered, needed)| offered.to_f64() - needed);
        assert!((-1e-6..0.1).contains(&excess), "{}: {offered:?} for {needed:?}", character.key);
        assert_eq!(team.members.len(), 1 + loadout.teammates().len());
        let rules = loadout.givers().into_iter().filter(|giver| giver.role == Role::PartyRule);
        let rules: Vec<String> = rules.map(|rule| rule.setting_key()).collect();
        assert!(
            team.conditions.iter().all(|it| rules.iter().any(|rule| rule == it.of.as_str())),
            "{}",
            character.key
        );
        assert!(build.conditions.iter().all(|it| back.conditions.contains(it)), "{}", character.key);
        settings += build.conditions.len();
    }
    assert!(settings > 100, "{settings}");
}
