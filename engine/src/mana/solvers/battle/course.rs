//! One way through the battle, change by change.

use dashu_ratio::RBig;
use serde::Serialize;

use super::rules::{BattleRules, Change, POINT, Rate, State};
use super::steps::Action;
use crate::exact::Exact;
use crate::mana::data::{DATA, Mechanism};
use crate::mana::model::Event;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Entry {
    pub turn: i32,
    #[serde(flatten)]
    pub change: Change,
    /// What it did to the mana, and the mana after it.
    pub gain: Exact,
    pub mana: Exact,
    /// Those that are full after it.
    pub charges: usize,
    /// The mana at which each charge of the present bar is full.
    #[serde(skip)]
    pub bars: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Cast {
    pub turn: i32,
    pub charge: usize,
    /// Since the last cast, up to the one that filled the charge.
    pub tiles: usize,
}

/// Why the cast that the battle asks about is not ready by its end.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Stall {
    /// The last tile gave nothing, at this rate.
    NoGeneration {
        rate: Rate,
    },
    NoTiles,
    /// The bar is filling, and has come this far, in tenths of a percent rounded down.
    OutOfTurns {
        tenths: i64,
    },
}

pub(crate) struct Course {
    pub log: Vec<Entry>,
    pub casts: Vec<Cast>,
    pub stall: Option<Stall>,
}

/// `happens` says of each step whether it does.
pub(crate) fn follow_course(rules: &BattleRules, happens: &[bool]) -> Course {
    let (mut state, mut log, mut mana) = (rules.start(), Vec::new(), 0);
    let mut write = |turn: i32, change: Change, after: &State| {
        let points = |mana: i128| Exact::from(RBig::from(mana) / RBig::from(POINT));
        let bars = rules.bars(after).iter().map(|bar| (bar / POINT) as u32);
        let (gain, charges) = (points(after.mana - mana), rules.charges(after));
        log.push(Entry { turn, change, gain, mana: points(after.mana), charges, bars: bars.collect() });
        mana = after.mana;
    };
    write(0, Change::Start, &state);
    let mut was_ready = false;
    for (step, &happens) in rules.steps.iter().zip(happens) {
        match step.action {
            _ if happens => {
                rules.apply(step, &mut state, &mut |change, after| write(step.turn, change, after));
            }
            Action::Event(event) if !rules.is_due(event, &state) => {}
            Action::Event(event) => write(step.turn, Change::Missed { event }, &state),
            _ => write(step.turn, Change::NoStack, &state),
        }
        was_ready |= step.checks_readiness() && rules.is_ready(&state);
    }
    Course { casts: casts(&log), stall: (!was_ready).then(|| stall(rules, &log, &state)), log }
}

fn casts(log: &[Entry]) -> Vec<Cast> {
    let runs = log.split_inclusive(|entry| matches!(entry.change, Change::Cast { .. }));
    let casts = runs.filter_map(|run| {
        let (Entry { turn, change: Change::Cast { charge }, .. }, before) = run.split_last()? else {
            return None;
        };
        let filling = before.iter().rposition(|entry| entry.charges < *charge).map_or(1, |short| short + 2);
        let tiles =
            before.iter().take(filling).filter(|entry| matches!(entry.change, Change::Tile { .. })).count();
        Some(Cast { turn: *turn, charge: *charge, tiles })
    });
    casts.collect()
}

fn stall(rules: &BattleRules, log: &[Entry], end: &State) -> Stall {
    let last_rate = log.iter().rev().find_map(|entry| match entry.change {
        Change::Tile { rate, .. } => Some(rate),
        _ => None,
    });
    let last_turn = rules.battle.turn_count() as i32;
    let is_gaining = log.iter().any(|entry| entry.turn == last_turn && *entry.gain.value() > RBig::ZERO);
    // A passing effect counts as lasting only if it has let nothing through in the whole battle.
    let has_gained =
        log.iter().any(|entry| matches!(entry.change, Change::Tile { .. }) && !entry.gain.value().is_zero());
    let stacks =
        rules.battle.speed.0.stacks.as_ref().map_or(0, |stacks| stacks.each * i32::from(stacks.most));
    let given = rules.battle.events.iter().filter(|event| event.id.mechanism() == Mechanism::Stack);
    let stacks =
        stacks + given.filter_map(Event::size).max().unwrap_or_default() * i32::from(DATA.most_stacks);
    let is_stuck = |rate: Rate| {
        let lasting = if has_gained { Rate { stage: rate.stage, ..Rate::default() } } else { rate };
        rules.generation(Rate { stacks, ..lasting }) == 0
    };
    match last_rate {
        Some(rate) if !is_gaining && is_stuck(rate) => Stall::NoGeneration { rate },
        None if !is_gaining => Stall::NoTiles,
        _ => Stall::OutOfTurns { tenths: (end.mana / (rules.wanted_mana(end) / 1000)) as i64 },
    }
}
