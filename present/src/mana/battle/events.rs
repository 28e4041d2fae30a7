//! An event in words.

use critlab_engine::mana::{Event, Mechanism, Unit};

use crate::Language;

pub(super) fn event_size(event: &Event, language: Language) -> Option<String> {
    let (mechanism, size) = (event.id.mechanism(), f64::from(event.size()?));
    let size = if mechanism.is_hostile() { -size } else { size };
    Some(match (mechanism, event.measure()) {
        (Mechanism::Buff | Mechanism::Ailment | Mechanism::Hinder | Mechanism::Stack, _) => {
            language.signed_percent(size, 0)
        }
        (_, Unit::Share) => say!(language, "unit-share.of", size = language.signed_percent(size, 0)),
        (_, Unit::Points) => say!(language, "unit-points.of", size = language.signed(size, 0)),
    })
}

/// Its size and its duration.
pub(super) fn event_terms(event: &Event, language: Language) -> String {
    let turns = event.duration().map(|turns| say!(language, "event-turns.for", turns = turns));
    event_size(event, language).into_iter().chain(turns).collect::<Vec<_>>().join(" ")
}

pub(super) fn event_summary(event: &Event, language: Language) -> String {
    let mut terms =
        format!("{} {}", language.term("event", event.id), event_terms(event, language)).trim().to_owned();
    if event.percent_chance() < 100 {
        terms = say!(language, "event-chance.input", terms = terms, chance = event.percent_chance());
    }
    let id = match event.period() {
        _ if event.id.follows_cast() => "event-summary.from",
        0 => "event-summary",
        _ => "event-summary.repeated",
    };
    say!(language, id, terms = terms, turn = event.turn.get(), every = event.period())
}
