//! The messages whose ids are put together from a choice's id. The compiler checks all the others, and
//! `build.rs` that both languages have the same.

use critlab_engine::View;
use critlab_engine::dice::{DamageType, Dialect};
use critlab_engine::dnd::{
    Ability, ClassId, CompareChart, CurvesChart, Edition, EvasionRuling, FeatId, FightChart, IdleRule,
    Nonmagical, OnSave, Play, Price, Resource, RollMode, RollsChart, RuleId, SmiteRuling, Spend, StepKind,
    StyleId, Trait, VexRuling,
};
use critlab_engine::field::Choice;
use critlab_engine::genshin::{
    AccountGoal, AccountTab, BuildsTab, Element, Goal, HitKind, Position, RankedWeapons, Reaction,
    SearchChart, Section, SetPieces, SetRule, Shown, Slot, Stat, SubstatMode, Talent, TeamTab, WeaponType,
    WorthStep,
};
use critlab_engine::mana::{
    BattleChart, BonusSource, Colour, Family, IdleEvent, Luck, NoTroop, Preset, Reading, Side, Speed, Troop,
    Unit,
};
use critlab_present::Language;

const ENGLISH: Language = Language::English;

/// Each of `patterns` with each choice's id in place of its `*`.
fn ids_of<T: Choice>(choices: impl IntoIterator<Item = T>, patterns: &[&str]) -> Vec<String> {
    let ids = choices.into_iter().map(T::id);
    ids.flat_map(|id| patterns.iter().map(move |pattern| pattern.replace('*', id))).collect()
}

fn ids<T: Choice>(patterns: &[&str]) -> Vec<String> {
    ids_of(T::all(), patterns)
}

fn assert_defined(families: &[Vec<String>]) {
    assert!(families.iter().all(|family| !family.is_empty()));
    let missing: Vec<_> = families.iter().flatten().filter(|id| !ENGLISH.has_message(id)).collect();
    assert_eq!(missing, [""; 0]);
}

#[test]
fn every_view_and_game_is_named() {
    let names = View::all().into_iter().flat_map(|view| {
        let (name, game) = (format!("view-{}", view.id().replace('/', "-")), format!("game-{}", view.game()));
        [format!("{name}.about"), name, format!("{game}.short"), game]
    });
    assert_defined(&[names.collect()]);
}

#[test]
fn every_choice_of_dnd_is_named() {
    let is_number = |rule: &RuleId| rule.parameter().is_some_and(|parameter| parameter.range.is_some());
    assert_defined(&[
        ids::<RuleId>(&["rule-*", "rule-*.help"]),
        ids_of(RuleId::all().into_iter().filter(is_number), &["rule-*.value"]),
        RuleId::all().into_iter().map(|rule| format!("rule-group-{}", rule.group())).collect(),
        ids::<Ability>(&["ability-*", "ability-*.short"]),
        ids::<CompareChart>(&["compare-chart-*"]),
        ids::<CurvesChart>(&["curves-chart-*"]),
        ids::<DamageType>(&["damage-*"]),
        ids::<Dialect>(&["dialect-*"]),
        ids::<IdleRule>(&["rule-idle.*"]),
        ids::<Nonmagical>(&["nonmagical-*"]),
        ids::<OnSave>(&["on-save-*"]),
        ids::<RollMode>(&["roll-*"]),
        ids::<RollsChart>(&["rolls-chart-*", "rolls-chart-*.axis"]),
        ids::<Spend>(&["spend-*"]),
        ids::<StepKind>(&["step-*", "step-*.add"]),
        ids::<Trait>(&["trait-*"]),
        ids::<ClassId>(&["levels-class-*", "levels-class-*.full", "levels-class-*.counts"]),
        ids::<Edition>(&["edition-*"]),
        ids::<EvasionRuling>(&["ruling-evasion-*", "ruling-evasion-*.summary"]),
        ids::<FeatId>(&["feat-*"]),
        ids::<FightChart>(&["fight-chart-*"]),
        ids::<critlab_engine::dnd::Side>(&["fight-side-*", "fight-side-*.title", "fight-side-*.assumptions"]),
        ids::<Play>(&["fight-play-*", "fight-play-*.summary"]),
        ids::<Price>(&["price-*"]),
        ids::<Resource>(&["pool-*"]),
        ids::<SmiteRuling>(&["ruling-smite-*", "ruling-smite-*.summary"]),
        ids::<StyleId>(&["style-*"]),
        ids::<VexRuling>(&["ruling-vex-*", "ruling-vex-*.summary"]),
    ]);
}

#[test]
fn every_choice_of_genshin_is_named() {
    assert_defined(&[
        ids::<AccountGoal>(&["account-goal-*"]),
        ids::<AccountTab>(&["account-tab-*", "account-tab-*.title", "account-tab-*.explain"]),
        ids::<Shown>(&["account-show-*"]),
        ids::<BuildsTab>(&["builds-tab-*", "builds-tab-*.title"]),
        ids::<Element>(&["element-*"]),
        ids_of(
            Goal::all().into_iter().filter(|goal| goal.total().is_none()),
            &["goal-*", "goal-*.amount", "goal-*.average", "goal-*.axis", "goal-*.gain", "goal-*.none"],
        ),
        ids::<Position>(&["position-*"]),
        ids_of([Stat::BaseAtk, Stat::Healing, Stat::CritRate], &["stat-*.of"]),
        ids::<HitKind>(&["kind-*"]),
        ids::<RankedWeapons>(&["ranking-weapons-*"]),
        ids::<Reaction>(&["reaction-*"]),
        ids::<SearchChart>(&["search-chart-*"]),
        ids::<Section>(&["section-*"]),
        ids::<SetPieces>(&["set-pieces-*"]),
        ids::<SetRule>(&["search-sets-*"]),
        ids::<Slot>(&["slot-*"]),
        ids_of(Slot::VARIABLE, &["relax-*"]),
        ids::<Stat>(&["stat-*"]),
        ids_of(Stat::SOURCES, &["stat-*.of"]),
        ids::<SubstatMode>(&["substats-*"]),
        ids::<TeamTab>(&["team-tab-*", "team-tab-*.title"]),
        ids::<critlab_engine::genshin::Side>(&["team-side-*"]),
        ids::<Talent>(&["talent-*"]),
        ids::<WeaponType>(&["weapon-type-*"]),
        ids::<WorthStep>(&["worth-step-*", "worth-step-*.axis"]),
    ]);
}

#[test]
fn every_choice_of_mana_is_named() {
    assert_defined(&[
        ids::<BattleChart>(&["battle-chart-*"]),
        ids::<BonusSource>(&["bonus-source-*"]),
        ids::<Colour>(&["colour-*"]),
        ids::<Family>(&["family-*"]),
        ids::<IdleEvent>(&["event-idle.*"]),
        ids::<Luck>(&["luck-*", "luck-*.note"]),
        ids::<NoTroop>(&["lineup-no-troop.*"]),
        ["", ".steered", ".bare"]
            .iter()
            .flat_map(|terms| ["lone", "verdict"].map(|id| format!("lineup-{id}{terms}")))
            .collect(),
        ids::<Preset>(&["event-*", "event-*.help"]),
        ids::<Reading>(&["reading-*"]),
        ids::<Side>(&["side-*"]),
        ids::<Speed>(&["speed-*"]),
        ids::<Troop>(&["troop-*", "step-troop.*", "upgrade-level.*"]),
        ids::<Unit>(&["unit-*"]),
    ]);
}

#[test]
#[should_panic = "missing or lacks an argument"]
fn a_missing_message_fails_a_test_in_any_profile() {
    ENGLISH.message("no-such-message", &[]);
}

#[test]
#[should_panic = "missing or lacks an argument"]
fn so_does_a_missing_argument() {
    ENGLISH.message("remove", &[]);
}
