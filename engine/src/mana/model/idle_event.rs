//! Why an event of a battle changes nothing.

use super::battle::Battle;
use super::event::Event;
use crate::mana::data::Mechanism;

choice! {
    pub enum IdleEvent {
        AfterTheEnd = "after-the-end",
        AfterTheLastTiles = "after-the-last-tiles",
        NoChance = "no-chance",
        NoAmount = "no-amount",
        NoCuts = "no-cuts",
        NoGains = "no-gains",
        Replaced = "replaced",
    }
}

impl Battle {
    /// Of the event at `place`, if the battle would go the same way without it.
    #[doc(hidden)]
    pub fn why_idle(&self, place: usize) -> Option<IdleEvent> {
        let (event, last_turn) = (self.events.get(place)?, self.turn_count() as i32);
        let (mechanism, turn) = (event.id.mechanism(), event.turn.get());
        let has = |wanted: Mechanism| self.events.iter().any(|other| other.id.mechanism() == wanted);
        let can_replace =
            matches!(mechanism, Mechanism::Buff | Mechanism::Ailment) && !event.id.0.stands_apart;
        let replaces_it = |later: &Event| {
            later.id.mechanism() == mechanism
                && later.percent_chance() == 100
                && !later.id.picks_one_hero()
                && !later.id.0.stands_apart
                && (turn..=last_turn).all(|turn| !event.falls_on(turn) || later.falls_on(turn))
        };
        let sets_rate = matches!(mechanism, Mechanism::Buff | Mechanism::Ailment | Mechanism::Stack);
        let rate_is_only_for_tiles = sets_rate && !self.assume.scaled_gains;
        Some(match mechanism {
            _ if turn > last_turn => IdleEvent::AfterTheEnd,
            _ if event.percent_chance() == 0 => IdleEvent::NoChance,
            // A buff or an ailment of 0% still replaces another.
            _ if event.size() == Some(0) && !can_replace => IdleEvent::NoAmount,
            _ if rate_is_only_for_tiles && turn == last_turn && !self.is_before_tiles(event) => {
                IdleEvent::AfterTheLastTiles
            }
            _ if rate_is_only_for_tiles
                && can_replace
                && !self.assume.stacking
                && self.events[place + 1..].iter().any(replaces_it) =>
            {
                IdleEvent::Replaced
            }
            Mechanism::Protection if !has(Mechanism::Cut) => IdleEvent::NoCuts,
            Mechanism::Hinder if !has(Mechanism::Gain) && !has(Mechanism::Regeneration) => IdleEvent::NoGains,
            _ => return None,
        })
    }
}
