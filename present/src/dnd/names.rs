//! What options, steps and rules are called.

use critlab_engine::dice::DamageType;
use critlab_engine::dnd::{Compare, OnSave, RollMode, Rule, RuleId, Spend, Step, StepKind, Turn};
use critlab_engine::field::Choice;

use crate::Language;
use crate::table::row;

const LONGEST_NAME: usize = 56;

/// An option without a name is called by its dice. Namesakes add what sets them apart, so a duplicate
/// names itself as it is changed. No two names are the same.
pub fn option_names(scenario: &Compare, language: Language) -> Vec<String> {
    let turns = &scenario.options;
    let bases = turns.iter().map(|turn| match turn.name.as_str().trim() {
        "" if turn.steps.is_empty() => say!(language, "option-empty"),
        "" => shortened(&turn.steps.iter().map(step_dice).collect::<Vec<_>>().join(", ")),
        name => name.to_owned(),
    });
    let bases: Vec<String> = bases.collect();
    let names = bases.iter().zip(turns.iter()).map(|(base, turn)| {
        let namesakes =
            bases.iter().zip(turns.iter()).filter(|(other, twin)| *other == base && *twin != turn);
        let theirs: Vec<Vec<String>> = namesakes.map(|(_, twin)| features(twin, language)).collect();
        let mut apart: Vec<String> = if theirs.is_empty() { Vec::new() } else { features(turn, language) };
        apart.retain(|feature| !theirs.iter().all(|other| other.contains(feature)));
        apart.dedup();
        if apart.is_empty() { base.clone() } else { format!("{base}, {}", shortened(&apart.join(", "))) }
    });
    let names: Vec<String> = names.collect();
    let numbered = names.iter().enumerate().map(|(index, name)| {
        match names[..index].iter().filter(|earlier| *earlier == name).count() {
            0 => name.clone(),
            earlier => format!("{name} ({})", earlier + 1),
        }
    });
    numbered.collect()
}

pub fn rule_label(id: RuleId, language: Language) -> String {
    language.term("rule", id)
}

fn short_rule_label(id: RuleId, language: Language) -> String {
    language.try_message(&format!("rule-{}.short", id.id()), &[]).unwrap_or_else(|| rule_label(id, language))
}

/// A whole turn in one line.
pub(super) fn turn_summary(turn: &Turn, language: Language) -> String {
    let steps = turn
        .steps
        .iter()
        .map(|step| format!("{} ({})", step_dice(step), step_features(step, language).join(", ")));
    steps.chain(turn.rules.iter().map(|rule| rule_summary(rule, language))).collect::<Vec<_>>().join("; ")
}

pub(super) fn step_dice(step: &Step) -> String {
    let dice = step.dice.as_str().trim();
    if step.times.get() == 1 { dice.to_owned() } else { format!("{}\u{a0}×\u{a0}{dice}", step.times.get()) }
}

pub(super) fn damage_type(kind: DamageType, language: Language) -> String {
    language.term("damage", kind).to_lowercase()
}

fn features(turn: &Turn, language: Language) -> Vec<String> {
    let steps = turn.steps.iter().flat_map(|step| row(step_dice(step), step_features(step, language)));
    steps.chain(turn.rules.iter().map(|rule| rule_summary(rule, language))).collect()
}

fn step_features(step: &Step, language: Language) -> Vec<String> {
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
        .map(|rule| rule_summary(rule, language));
    test.into_iter().flatten().chain(rules).chain(kind).collect()
}

fn rule_summary(rule: &Rule, language: Language) -> String {
    let value = rule.shown_value().map(|value| value.as_str().trim().to_owned());
    let kind = rule.damage_type.map(|kind| damage_type(kind, language));
    let is_best_play = rule.id().is_once_a_turn() && rule.spend == Spend::BestPlay;
    let parts = [
        Some(short_rule_label(rule.id(), language)),
        value,
        kind,
        is_best_play.then(|| say!(language, "summary-best-play")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub(super) fn shortened(name: &str) -> String {
    match name.char_indices().nth(LONGEST_NAME) {
        Some((end, _)) => format!("{}…", name[..end].trim_end()),
        None => name.to_owned(),
    }
}
