//! Best play in a fight, in words that can be used at the table.

use std::collections::BTreeSet;

use critlab_engine::dnd::{Advice, Case, Deed, FightOption, Price, Resource, Stretch, Subject};
use critlab_engine::field::Choice;

use super::names::{arm_name, rule_label};
use crate::summary::capitalised;
use crate::table::row;
use crate::{Cell, Language, Table};

/// A plan of more stretches has a line for each round, or a grid.
const MOST_IN_A_LINE: usize = 3;

/// All that is to be done with one rule or one kind of step, in a fight of so many rounds.
pub(super) fn advice_lines(
    advice: &Advice,
    option: &FightOption,
    rounds: i32,
    language: Language,
) -> Vec<String> {
    let tells_slot = tells_slot(advice, option);
    let stretches = advice.stretches.iter().enumerate().map(|(nth, stretch)| {
        let cases = stretch.cases.iter().enumerate().map(|(nth, case)| {
            let (text, is_last) = (case_text(case, tells_slot, language), nth + 1 == stretch.cases.len());
            match (nth, is_last) {
                (0, true) => text,
                (_, true) => say!(language, "play-left.fewer", deed = text),
                _ => say!(language, "play-left", count = case.left, deed = text),
            }
        });
        let deeds = cases.collect::<Vec<_>>().join(", ");
        match (nth, nth + 1 == advice.stretches.len()) {
            (0, true) if stretch.cases.iter().all(|case| case.deed == Deed::Spend && case.hp.is_none()) => {
                say!(language, "play-deed.at-once")
            }
            (0, true) => deeds,
            _ => say!(language, "play-stretch", when = when(advice, nth, rounds, language), deeds = deeds),
        }
    });
    let stretches: Vec<(usize, String)> =
        advice.stretches.iter().map(|it| it.to.round).zip(stretches).collect();
    let lines = stretches.chunk_by(|one, next| !is_long(advice) || one.0 == next.0);
    let (id, subject) = (
        if advice.is_whole { "play-line" } else { "play-line.mostly" },
        subject_name(advice.subject, option, language),
    );
    let lines = lines.enumerate().map(|(nth, line)| {
        let plan = line.iter().map(|it| it.1.as_str()).collect::<Vec<_>>().join("; ");
        say!(language, if nth == 0 { id } else { "play-line.more" }, subject = subject.as_str(), plan = plan)
    });
    lines.collect()
}

/// Whether it is too much for one line.
pub(super) fn is_long(advice: &Advice) -> bool {
    advice.stretches.len() > MOST_IN_A_LINE
}

/// The same as `advice_lines`, with a row for each stretch of the fight and a column for each amount that is left.
/// `name` is the option's.
pub(super) fn advice_grid(
    advice: &Advice,
    option: &FightOption,
    name: &str,
    rounds: i32,
    language: Language,
) -> Table {
    // A stretch's last case holds for whatever is less than the others ask.
    let others = advice.stretches.iter().flat_map(|stretch| stretch.cases.iter().rev().skip(1));
    let floors: BTreeSet<usize> = others.map(|case| case.left).chain([1]).collect();
    let floors: Vec<usize> = floors.into_iter().rev().collect();
    let columns = floors.iter().enumerate().map(|(nth, &least)| {
        let most = floors[..nth].last().map(|above| above - 1);
        let id = match most {
            None if least == 1 => "play-deed",
            None => "play-grid.at-least",
            Some(most) if most == least => "play-grid.exactly",
            Some(_) => "play-grid.between",
        };
        say!(language, id, least = least, most = most.unwrap_or(least))
    });
    let (tells_slot, prose) =
        (tells_slot(advice, option), |text: String| Cell { is_prose: true, ..text.into() });
    let rows = advice.stretches.iter().enumerate().map(|(nth, Stretch { cases, .. })| {
        let deeds =
            floors.iter().filter_map(|&left| cases.iter().find(|case| case.left <= left).or(cases.last()));
        let when = prose(capitalised(&when(advice, nth, rounds, language)));
        [when].into_iter().chain(deeds.map(|case| prose(case_text(case, tells_slot, language)))).collect()
    });
    let id = if advice.is_whole { "play-grid" } else { "play-grid.mostly" };
    Table {
        title: say!(language, id, name = name, subject = subject_name(advice.subject, option, language)),
        columns: row(say!(language, "play-grid.when"), columns),
        rows: rows.collect(),
    }
}

/// Whether it matters which slot is spent.
fn tells_slot(advice: &Advice, option: &FightOption) -> bool {
    let is_smite = matches!(advice.subject, Subject::Rule(rule) if rule.resource() == Some(Resource::Slots));
    is_smite && option.resources.slots.iter().filter(|count| count.get() > 0).count() > 1
}

fn subject_name(subject: Subject, option: &FightOption, language: Language) -> String {
    match subject {
        Subject::Rule(rule) => rule_label(rule, language),
        Subject::Steps { price: Price::Slot, step, is_setup } => {
            let step = &if is_setup { &option.setup } else { &option.steps }[step];
            let name = step.named.map_or(step.dice.as_str(), |arm| arm_name(arm, language));
            say!(language, "play-spell", name = name, level = step.level.get())
        }
        Subject::Steps { price, .. } => say!(language, format!("price-{}", price.id())),
    }
}

/// Of the stretch at `nth`, among several.
fn when(advice: &Advice, nth: usize, rounds: i32, language: Language) -> String {
    let Stretch { from, to, .. } = advice.stretches[nth];
    let id = match (to.is_last, from.round == to.round) {
        _ if nth + 1 == advice.stretches.len() => "play-until.last",
        _ if rounds == 1 && from == to => "play-until.only-attack",
        _ if rounds == 1 => "play-until.in-turn",
        (true, true) if from.is_first => "play-until.only-round",
        _ if from == to && to.attack > 0 => "play-until.only",
        (true, _) => "play-until",
        (false, _) => "play-until.attack",
    };
    say!(language, id, round = to.round, attack = to.attack)
}

fn case_text(case: &Case, tells_slot: bool, language: Language) -> String {
    let deed = deed_text(case.deed, tells_slot, language);
    let Some((least, most, other)) = case.hp else { return deed };
    let id = if least <= 1 { "play-hp.up-to" } else { "play-hp" };
    say!(
        language,
        id,
        deed = deed,
        least = least,
        most = most,
        other = deed_text(other, tells_slot, language)
    )
}

fn deed_text(deed: Deed, tells_slot: bool, language: Language) -> String {
    let (id, number, is_highest) = match deed {
        Deed::Hold => ("hold", 0, None),
        Deed::OnCrit { is_highest } => ("on-crit", 0, Some(is_highest)),
        Deed::OnHit { is_highest } => ("on-hit", 0, Some(is_highest)),
        Deed::MissBy(margin) => ("miss-by", margin, None),
        Deed::MissOver(margin) => ("miss-over", margin, None),
        Deed::OnMiss => ("on-miss", 0, None),
        Deed::TotalUpTo(total) => ("total", total, None),
        Deed::LowestUpTo(face) => ("lowest", face, None),
        Deed::Spend => ("spend", 0, None),
    };
    let deed = say!(language, format!("play-deed.{id}"), number = number);
    match is_highest.filter(|_| tells_slot) {
        Some(is_highest) => {
            say!(language, if is_highest { "play-slot" } else { "play-slot.lower" }, deed = deed)
        }
        None => deed,
    }
}
