//! What each step of a battle does to the hero.

use dashu_ratio::RBig;
use serde::Serialize;

use super::steps::{Action, BattleStep, steps};
use crate::mana::data::{DATA, Mechanism, Stage, Unit};
use crate::mana::model::{Battle, Event, MAX_EVENTS, TILE_MANA, waves};

/// A percent of generation, in the units that a typed bonus has.
const PERCENT: i128 = 10_i128.pow(18);

/// A point of mana. It is fine enough to stay whole after a share, a hindrance and a bonus are applied.
pub(crate) const POINT: i128 = PERCENT * 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct State {
    pub casts: u8,
    pub stacks: u8,
    /// Set only in a battle that has events which follow a cast.
    is_casting: bool,
    /// How many more turn ends the slowness after a cast lasts, and each event's effect. A stack never ends, so its
    /// event has here the number of times that it has landed.
    slow: u8,
    lasting: [u8; MAX_EVENTS],
    pub mana: i128,
}

impl State {
    pub fn with_mana(self, mana: i128) -> Self {
        Self { mana, ..self }
    }
}

/// What a step did. Events are named by their place.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Change {
    Start,
    Tile {
        is_ghost: bool,
        rate: Rate,
    },
    Cast {
        charge: usize,
    },
    /// An event was to make the hero cast, and no charge is full.
    NoCharge,
    Landed {
        event: usize,
    },
    /// `by` is the event that reduced or stopped it.
    Moved {
        event: usize,
        by: Option<usize>,
    },
    Replaced {
        event: usize,
    },
    Ended {
        event: usize,
    },
    Missed {
        event: usize,
    },
    Stack {
        stacks: u8,
    },
    NoStack,
    Slowed,
    Recovered,
}

/// What generation has besides the standing bonus, in percent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Rate {
    pub stage: i32,
    pub buffs: i32,
    pub ailments: i32,
    pub stacks: i32,
    pub slow_tenths: i32,
    pub is_blocked: bool,
}

pub(crate) struct BattleRules<'a> {
    pub battle: &'a Battle,
    pub(super) steps: Vec<BattleStep>,
    waves: Vec<Vec<Stage>>,
    /// For each wave, the mana at which each charge is full.
    bars: Vec<Vec<i128>>,
    standing: i128,
    has_cast_effects: bool,
}

impl<'a> BattleRules<'a> {
    pub fn new(battle: &'a Battle) -> Self {
        let standing = battle.bonus.units() + i128::from(battle.hero.bonus()) * PERCENT;
        let waves = waves(battle.speed, battle.reading, battle.rush);
        let bars = waves.iter().map(|wave| {
            let bar = |charges| wave.iter().take(charges).map(|stage| i128::from(stage.bar) * POINT).sum();
            (1..=wave.len()).map(bar).collect()
        });
        Self {
            battle,
            steps: steps(battle),
            bars: bars.collect(),
            waves,
            standing,
            has_cast_effects: battle.has_cast_effects(),
        }
    }

    pub fn standing_bonus(&self) -> RBig {
        RBig::from(self.standing) / RBig::from(PERCENT)
    }

    pub fn has_chance(&self) -> bool {
        self.steps.iter().any(BattleStep::is_uncertain)
    }

    pub fn start(&self) -> State {
        let mut state =
            State { casts: 0, stacks: 0, is_casting: false, slow: 0, lasting: [0; MAX_EVENTS], mana: 0 };
        let first_charge = self.bar(&state, 1);
        self.add(&mut state, first_charge / 100 * i128::from(self.battle.start.get()));
        state
    }

    fn stages(&self, state: &State) -> &[Stage] {
        &self.waves[usize::from(state.casts) % self.waves.len()]
    }

    pub fn bars(&self, state: &State) -> &[i128] {
        &self.bars[usize::from(state.casts) % self.bars.len()]
    }

    /// The mana of the first `charges` charges.
    fn bar(&self, state: &State, charges: usize) -> i128 {
        self.bars(state).iter().take(charges).next_back().copied().unwrap_or_default()
    }

    pub fn charges(&self, state: &State) -> usize {
        self.bars(state).iter().take_while(|&&bar| state.mana >= bar).count()
    }

    pub fn wanted_mana(&self, state: &State) -> i128 {
        self.bar(state, self.battle.cast_at.map_or(usize::MAX, |charge| charge.get() as usize))
    }

    /// Whether the cast that the battle asks about is made or can be.
    pub fn is_ready(&self, state: &State) -> bool {
        let made = i32::from(state.casts) + i32::from(state.mana >= self.wanted_mana(state));
        made >= self.battle.cast.get()
    }

    fn active(&self, state: &State, mechanism: Mechanism) -> impl Iterator<Item = (usize, &Event)> {
        let (events, lasting) = (self.battle.events.iter().enumerate(), state.lasting);
        events.filter(move |(place, event)| lasting[*place] > 0 && event.id.mechanism() == mechanism)
    }

    fn rate(&self, state: &State) -> Rate {
        let (speed, stages) = (self.battle.speed.0, self.stages(state));
        let sum =
            |mechanism| self.active(state, mechanism).filter_map(|(_, event)| event.size()).sum::<i32>();
        let given_stacks = (self.active(state, Mechanism::Stack))
            .map(|(place, event)| event.size().unwrap_or_default() * i32::from(state.lasting[place]));
        let own_stacks = speed.stacks.as_ref().map_or(0, |stacks| stacks.each * i32::from(state.stacks));
        Rate {
            stage: stages[self.charges(state).min(stages.len() - 1)].modifier,
            buffs: sum(Mechanism::Buff),
            ailments: -sum(Mechanism::Ailment),
            stacks: own_stacks + given_stacks.sum::<i32>(),
            slow_tenths: if state.slow > 0 { speed.after_cast_tenths } else { 0 },
            is_blocked: self.active(state, Mechanism::Block).next().is_some(),
        }
    }

    /// In units of `PERCENT`, and never below nothing.
    pub fn generation(&self, rate: Rate) -> i128 {
        let whole = TILE_MANA + rate.stage + rate.buffs + rate.ailments + rate.stacks;
        let sum = self.standing + i128::from(whole * 10 + rate.slow_tenths) * (PERCENT / 10);
        if rate.is_blocked { 0 } else { sum.max(0) }
    }

    fn add(&self, state: &mut State, mana: i128) {
        let most = if self.battle.assume.keep_rest { i128::MAX } else { self.bar(state, usize::MAX) };
        state.mana = state.mana.saturating_add(mana).clamp(0, most);
    }

    /// Takes the step, as one that happens. `note` hears of each change, with the state after it.
    pub(super) fn apply(&self, step: &BattleStep, state: &mut State, note: &mut impl FnMut(Change, &State)) {
        match step.action {
            Action::Tile { is_ghost } => {
                let rate = self.rate(state);
                let mana = (self.generation(rate) * (POINT / PERCENT)) << u8::from(is_ghost);
                self.add(state, if self.battle.assume.rounded { mana - mana % POINT } else { mana });
                note(Change::Tile { is_ghost, rate }, state);
            }
            Action::Cast if state.mana >= self.wanted_mana(state) => self.cast(state, note),
            Action::Cast => {}
            Action::EndCast => state.is_casting = false,
            Action::Event(place) if !self.is_due(place, state) => {}
            Action::Event(place) => self.event(place, step.turn, state, note),
            Action::Regenerate(place) if state.lasting[place] > 0 => self.gain(place, state, note),
            Action::Regenerate(_) => {}
            Action::Stack => {
                if self.battle.speed.0.stacks.as_ref().is_some_and(|stacks| state.stacks < stacks.most) {
                    state.stacks += 1;
                    note(Change::Stack { stacks: state.stacks }, state);
                }
            }
            Action::EndTurn => self.end_turn(state, note),
        }
    }

    /// An event that follows a cast has a step after each chance to cast, and means nothing without one.
    pub(super) fn is_due(&self, place: usize, state: &State) -> bool {
        state.is_casting || !self.battle.events[place].id.follows_cast()
    }

    fn cast(&self, state: &mut State, note: &mut impl FnMut(Change, &State)) {
        let (battle, charge) = (self.battle, self.charges(state));
        if charge == 0 {
            return note(Change::NoCharge, state);
        }
        state.mana = if battle.assume.keep_rest { state.mana - self.bar(state, charge) } else { 0 };
        (state.casts, state.is_casting) = (state.casts.wrapping_add(1), self.has_cast_effects);
        note(Change::Cast { charge }, state);
        let slow_turns = battle.assume.slow_turns.get() as u8;
        if battle.speed.slows_after_cast() && !battle.rush && slow_turns > 0 {
            state.slow = slow_turns + 1;
            note(Change::Slowed, state);
        }
    }

    fn event(&self, place: usize, turn: i32, state: &mut State, note: &mut impl FnMut(Change, &State)) {
        let (event, assume) = (&self.battle.events[place], &self.battle.assume);
        match event.id.mechanism() {
            Mechanism::Cast => self.cast(state, note),
            Mechanism::Gain => self.gain(place, state, note),
            Mechanism::Cut => {
                let by = self.active(state, Mechanism::Protection).next().map(|(by, _)| by);
                if by.is_none() {
                    self.add(state, -self.hundredths(event, state) * (POINT / 100));
                }
                note(Change::Moved { event: place, by }, state);
            }
            Mechanism::Stack => {
                let stacks = self.active(state, Mechanism::Stack).map(|(other, _)| state.lasting[other]);
                if stacks.sum::<u8>() < DATA.most_stacks {
                    state.lasting[place] += 1;
                    note(Change::Landed { event: place }, state);
                }
            }
            mechanism => {
                let sets_rate = matches!(mechanism, Mechanism::Buff | Mechanism::Ailment);
                if sets_rate && !assume.stacking && !event.id.0.stands_apart {
                    let is_replaced =
                        |&(old, other): &(usize, &Event)| old != place && !other.id.0.stands_apart;
                    for (old, _) in self.active(&state.clone(), mechanism).filter(is_replaced) {
                        state.lasting[old] = 0;
                        note(Change::Replaced { event: old }, state);
                    }
                }
                // What does not touch tiles has not missed this turn by landing after them.
                let touches_tiles = sets_rate || mechanism == Mechanism::Block;
                let is_late = turn > 0 && !self.battle.is_before_tiles(event) && touches_tiles;
                state.lasting[place] =
                    event.duration().unwrap_or(1) as u8 + u8::from(is_late && !assume.landing_counts);
                note(Change::Landed { event: place }, state);
            }
        }
    }

    /// The event's amount, in hundredths of a point.
    fn hundredths(&self, event: &Event, state: &State) -> i128 {
        let stages =
            self.stages(state).iter().take(if self.battle.assume.whole_bar { usize::MAX } else { 1 });
        let hundred_percent =
            if event.measure() == Unit::Points { 100 } else { stages.map(|stage| stage.bar).sum() };
        i128::from(event.size().unwrap_or_default()) * i128::from(hundred_percent)
    }

    fn gain(&self, place: usize, state: &mut State, note: &mut impl FnMut(Change, &State)) {
        let block = self.active(state, Mechanism::Block).next().map(|(by, _)| (100, by));
        let hinders = self
            .active(state, Mechanism::Hinder)
            .map(|(by, event)| (event.size().unwrap_or_default().min(100), by));
        let hindrance = block.or(hinders.max());
        let kept = i128::from(100 - hindrance.map_or(0, |(percent, _)| percent));
        let scale =
            if self.battle.assume.scaled_gains { self.generation(self.rate(state)) } else { 100 * PERCENT };
        self.add(state, self.hundredths(&self.battle.events[place], state) * kept * scale);
        note(Change::Moved { event: place, by: hindrance.map(|(_, by)| by) }, state);
    }

    fn end_turn(&self, state: &mut State, note: &mut impl FnMut(Change, &State)) {
        let run_down = |left: &mut u8| std::mem::replace(left, left.saturating_sub(1)) == 1;
        for (event, Event { id, .. }) in self.battle.events.iter().enumerate() {
            if id.mechanism() != Mechanism::Stack && run_down(&mut state.lasting[event]) {
                note(Change::Ended { event }, state);
            }
        }
        if run_down(&mut state.slow) {
            note(Change::Recovered, state);
        }
    }
}
