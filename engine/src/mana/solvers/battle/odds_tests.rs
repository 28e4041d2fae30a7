//! The rows against a plain walk that asks the rules about every state.

use std::collections::BTreeMap;

use dashu_ratio::RBig;
use fastrand::Rng;

use super::odds::ready_odds;
use super::rules::BattleRules;
use super::steps::Action;
use crate::Scenario;
use crate::mana::data::{Preset, Speed};
use crate::mana::model::Battle;
use crate::record::Choice;
use crate::work::WorkBudget;

fn plain_ready_by(rules: &BattleRules) -> Vec<RBig> {
    let (mut waiting, mut ready_by) = (BTreeMap::from([(rules.start(), RBig::ONE)]), Vec::new());
    for step in &rules.steps {
        if matches!(step.action, Action::Cast | Action::EndTurn) {
            waiting.retain(|state, _| !rules.is_ready(state));
        }
        let happens = RBig::from(step.chance.0) / RBig::from(step.chance.1);
        for (state, chance) in std::mem::take(&mut waiting) {
            let mut changed = state;
            rules.apply(step, &mut changed, &mut |_, _| {});
            *waiting.entry(changed).or_default() += &chance * &happens;
            if step.is_uncertain() {
                *waiting.entry(state).or_default() += chance * (RBig::ONE - &happens);
            }
        }
        if step.action == Action::EndTurn {
            ready_by.push(waiting.values().fold(RBig::ONE, |rest, chance| rest - chance));
        }
    }
    ready_by
}

fn battle(query: &str) -> Battle {
    let opened = Scenario::from_link(&format!("#/mana/battle?{query}")).unwrap();
    assert_eq!(opened.problems, [], "{query}");
    let Scenario::Battle(battle) = opened.scenario else { panic!("not a battle") };
    battle
}

fn assert_agrees(query: &str) {
    let battle = battle(query);
    let rules = BattleRules::new(&battle);
    let odds = ready_odds(&rules, &WorkBudget::new(WorkBudget::FULL)).unwrap();
    let ready_by: Vec<RBig> = odds.ready_by.iter().map(|chance| chance.value().clone()).collect();
    assert_eq!(ready_by, plain_ready_by(&rules), "{query}");
    assert_eq!(odds.not_ready.value() + ready_by.last().unwrap(), RBig::ONE, "{query}");
}

#[test]
fn any_speed_events_and_assumptions_agree() {
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let speed = rng.choice(Speed::all()).unwrap().id();
        let (bonus, tiles, cast, start) = (rng.i32(-40..40), rng.i32(1..=6), rng.i32(1..=3), rng.i32(0..150));
        let mut query =
            format!("speed={speed}&bonus={bonus}.5&tiles={tiles}&cast={cast}&start={start}&length=6");
        for flag in ["events-first", "rounded", "scaled-gains", "whole-bar", "keep-rest", "stacking"] {
            query += &format!("&assume.{flag}={}", rng.bool());
        }
        for place in 0..3 {
            let (preset, every, chance) =
                (rng.choice(Preset::all()).unwrap(), rng.i32(1..=2), rng.i32(1..=100));
            query += &format!("&events.{place}.id={}&events.{place}.chance={chance}", preset.id());
            if !preset.follows_cast() {
                query += &format!("&events.{place}.every={every}");
            }
        }
        assert_agrees(&query);
    }
}

/// Each turn multiplies the denominator by 100, so these lie on both sides of 128, 192 and 256 bits.
#[test]
fn each_width_of_weights_agrees() {
    for length in [19, 20, 28, 29, 38, 39] {
        let event = "events.0.id=ailment&events.0.every=1&events.0.turns=1&events.0.chance=37";
        assert_agrees(&format!("tiles=1&cast={}&length={length}&{event}", length / 11));
    }
}
