//! What options, steps and rules are called.

use critlab_engine::dice::{DamageType, Dialect};
use critlab_engine::dnd::{
    Arm, Compare, OnSave, Price, RollMode, Rule, RuleId, RuleNote, Spend, Step, StepKind, Turn,
};
use critlab_engine::field::Choice;

use super::dice_names::{dice_name, full_reading};
use super::reading::damage_type;
use super::settings::resources_summary;
use crate::Language;
use crate::summary::{made_distinct, shortened};
use crate::table::row;

const LONGEST_NAME: usize = 56;
const STEPS_NAMED: usize = 4;

/// One of several rivals that need names.
pub(super) struct Rival<'a> {
    /// The player's, which may be empty.
    pub name: &'a str,
    /// What it is called without one.
    pub usual: String,
    /// All that may set it apart.
    pub features: Vec<String>,
}

/// An option without a name is called by its dice.
pub fn option_names(scenario: &Compare, language: Language) -> Vec<String> {
    let rivals = scenario.options.iter().map(|turn| Rival::of_turn(turn, scenario.dialect, language));
    names_apart(&rivals.collect::<Vec<_>>(), true)
}

impl<'a> Rival<'a> {
    pub(super) fn of_turn(turn: &'a Turn, dialect: Dialect, language: Language) -> Self {
        let dice = listed(turn.steps.iter().map(|step| step_dice(step, dialect, language)));
        let usual = if turn.steps.is_empty() { say!(language, "option-empty") } else { dice };
        Self { name: turn.name.as_str(), usual, features: features(turn, dialect, language) }
    }
}

/// Namesakes add what sets them apart, so a duplicate names itself as it is changed. With `drops_shared`, that is all of
/// the name where all would else have the same one. No two are the same.
pub(super) fn names_apart(rivals: &[Rival], drops_shared: bool) -> Vec<String> {
    let bases: Vec<&str> = rivals
        .iter()
        .map(|it| Some(it.name.trim()).filter(|name| !name.is_empty()).unwrap_or(&it.usual))
        .collect();
    let is_shared =
        drops_shared && rivals.iter().all(|it| it.name.trim().is_empty() && it.usual == rivals[0].usual);
    let names = bases.iter().zip(rivals).map(|(&base, rival)| {
        let namesakes = bases
            .iter()
            .zip(rivals)
            .filter(|(other, twin)| **other == base && twin.features != rival.features);
        let mut apart = rival.features.clone();
        apart.retain(|feature| !namesakes.clone().all(|(_, twin)| twin.features.contains(feature)));
        apart.dedup();
        match listed(apart.into_iter()) {
            apart if apart.is_empty() => base.to_owned(),
            apart if is_shared => apart,
            apart => format!("{base}, {apart}"),
        }
    });
    made_distinct(&names.collect::<Vec<_>>())
}

pub fn arm_name(arm: Arm, language: Language) -> &'static str {
    arm.names()[usize::from(language == Language::Russian)]
}

fn listed(parts: impl Iterator<Item = String>) -> String {
    shortened(&parts.collect::<Vec<_>>().join(", "), LONGEST_NAME)
}

pub fn rule_label(id: RuleId, language: Language) -> String {
    language.term("rule", id)
}

fn short_rule_label(id: RuleId, language: Language) -> String {
    language.try_message(&format!("rule-{}.short", id.id()), &[]).unwrap_or_else(|| rule_label(id, language))
}

/// A whole turn in one line.
pub fn turn_summary(turn: &Turn, dialect: Dialect, language: Language) -> String {
    let steps = turn.steps.iter().map(|step| {
        let features = step_features(step, turn, language)
            .into_iter()
            .chain(full_reading(&step.dice, dialect, language));
        format!("{} ({})", step_dice(step, dialect, language), features.collect::<Vec<_>>().join(", "))
    });
    let steps = language.summarised(steps.collect(), STEPS_NAMED).into_iter();
    steps
        .chain(turn.rules.iter().map(|rule| rule_summary(rule, turn, language)))
        .chain(resources_summary(turn, language))
        .collect::<Vec<_>>()
        .join("; ")
}

pub(super) fn step_dice(step: &Step, dialect: Dialect, language: Language) -> String {
    let (dice, times) = (dice_name(&step.dice, dialect), step.times.get());
    let rolls = match step.kind {
        _ if times == 1 => dice,
        StepKind::Attack => say!(language, "summary-attacks", times = times, dice = dice),
        _ => say!(language, "summary-times", times = times, dice = dice),
    };
    step.named.map_or(rolls.clone(), |arm| format!("{}: {rolls}", arm_name(arm, language)))
}

fn features(turn: &Turn, dialect: Dialect, language: Language) -> Vec<String> {
    let steps = turn
        .steps
        .iter()
        .flat_map(|step| row(step_dice(step, dialect, language), step_features(step, turn, language)));
    steps
        .chain(turn.rules.iter().map(|rule| rule_summary(rule, turn, language)))
        .chain(resources_summary(turn, language))
        .collect()
}

fn step_features(step: &Step, turn: &Turn, language: Language) -> Vec<String> {
    let test = match step.kind {
        StepKind::Attack => [
            Some(say!(language, "summary-attack", bonus = language.signed(step.hit.get().into(), 0))),
            (step.roll != RollMode::Normal).then(|| language.term("roll", step.roll).to_lowercase()),
        ],
        StepKind::Save => {
            let ability = say!(language, format!("ability-{}.short", step.ability.id()));
            let save = say!(language, "summary-save", dc = step.dc.get(), ability = ability);
            [Some(save), (step.on_save == OnSave::Nothing).then(|| say!(language, "summary-save-negates"))]
        }
        StepKind::Auto => [Some(say!(language, "summary-auto")), None],
    };
    let kind = (step.damage_type != DamageType::Untyped).then(|| damage_type(step.damage_type, language));
    let rules = step
        .rules
        .iter()
        .filter(|rule| rule.id().works_on(step.kind))
        .map(|rule| rule_summary(rule, turn, language));
    let price = (step.price != Price::Free)
        .then(|| say!(language, format!("price-{}.summary", step.price.id()), level = step.level.get()));
    let area = (step.area && step.kind != StepKind::Attack).then(|| say!(language, "step-area.summary"));
    test.into_iter().chain([price, area]).flatten().chain(rules).chain(kind).collect()
}

fn rule_summary(rule: &Rule, turn: &Turn, language: Language) -> String {
    let value = rule
        .shown_value()
        .filter(|_| !turn.resources.sets_dice_of(rule.id()))
        .map(|value| value.as_str().trim().to_owned());
    let label = short_rule_label(rule.id(), language);
    // A year and a number must not run together.
    let value = value.map(|it| if label.ends_with(char::is_numeric) { format!("({it})") } else { it });
    let kind = rule.damage_type.map(|kind| damage_type(kind, language));
    let is_best_play = rule.id().is_spent() && rule.spend == Spend::BestPlay;
    let parts = [Some(label), value, kind, is_best_play.then(|| say!(language, "summary-best-play"))];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// As it follows the rule's name, or stands under it.
pub fn rule_note_text(note: RuleNote, language: Language) -> String {
    match note {
        RuleNote::Idle(cause) => say!(language, format!("rule-idle.{}", cause.id())),
        RuleNote::SharesUse(step) => say!(language, "rule-shares-use", step = step + 1),
        RuleNote::WrongWeapon(arm) => say!(language, "rule-wrong-weapon", weapon = arm_name(arm, language)),
        RuleNote::OtherEdition(other) => {
            say!(language, "rule-other-edition", other = rule_label(other, language))
        }
    }
}
