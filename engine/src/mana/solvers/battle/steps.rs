//! A battle as a list of steps, in the order of play.

use dashu_base::Gcd;

use crate::mana::data::{Mechanism, by_members};
use crate::mana::model::{Battle, Event, Tiles};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    Tile {
        is_ghost: bool,
    },
    /// The hero casts if the chosen charge is full.
    Cast,
    /// What follows a cast has had its chance.
    EndCast,
    Event(usize),
    /// This event gives its mana, while it lasts.
    Regenerate(usize),
    Stack,
    /// Durations run down.
    EndTurn,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct BattleStep {
    pub turn: i32,
    pub action: Action,
    /// A fraction in lowest terms.
    pub chance: (u32, u32),
}

impl BattleStep {
    /// Whether a hero with enough mana before this step counts as ready on its turn.
    pub fn checks_readiness(&self) -> bool {
        matches!(self.action, Action::Cast | Action::EndTurn)
    }

    pub fn is_uncertain(&self) -> bool {
        self.chance.0 != self.chance.1
    }
}

pub(super) fn steps(battle: &Battle) -> Vec<BattleStep> {
    let (mut steps, usual) = (Vec::new(), Tiles::hits(battle.tiles.get()));
    let stack_chance =
        battle.speed.0.stacks.as_ref().and_then(|stacks| by_members(&stacks.chances, battle.slayers.get()));
    let regenerations = (0..battle.events.len())
        .filter(|&place| battle.events[place].id.mechanism() == Mechanism::Regeneration);
    for turn in 0..=battle.turn_count() as i32 {
        let step = |action, (ways, all): (u32, u32)| BattleStep {
            turn,
            action,
            chance: (ways / ways.gcd(all), all / ways.gcd(all)),
        };
        let certain = |action| step(action, (1, 1));
        let due = (battle.events.iter().enumerate())
            .filter(|(_, event)| event.falls_on(turn) && event.percent_chance() > 0);
        let landing = |(place, event): (usize, &Event)| {
            let heroes = if event.id.picks_one_hero() { battle.assume.heroes.get() } else { 1 };
            step(Action::Event(place), (event.percent_chance() as u32, 100 * heroes as u32))
        };
        let after_cast = due.clone().filter(|(_, event)| event.id.follows_cast()).map(landing);
        let (mut early, mut late) = (Vec::new(), Vec::new());
        for (place, event) in due.filter(|(_, event)| !event.id.follows_cast()) {
            let part = if turn == 0 || battle.is_before_tiles(event) { &mut early } else { &mut late };
            part.push(landing((place, event)));
            if event.id.mechanism() == Mechanism::Cast {
                part.extend(after_cast.clone().chain([certain(Action::EndCast)]));
            }
        }
        steps.extend(early);
        if turn > 0 {
            let tiles = battle.turns.get(turn as usize - 1).unwrap_or(&usual);
            steps.extend(tiles.iter().map(|&is_ghost| certain(Action::Tile { is_ghost })));
            steps.push(certain(Action::Cast));
            steps.extend(after_cast.chain([certain(Action::EndCast)]));
            steps.extend(late);
            steps.extend(regenerations.clone().map(|place| certain(Action::Regenerate(place))));
            steps.extend(stack_chance.map(|chance| step(Action::Stack, (chance, 100))));
            steps.push(certain(Action::EndTurn));
        }
    }
    steps.retain(|step| step.action != Action::EndCast || battle.has_cast_effects());
    steps
}
