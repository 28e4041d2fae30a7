//! What the mana views say of a hero.

use critlab_engine::Exact;
use critlab_engine::field::Text;
use critlab_engine::mana::{BonusPart, Colour, Hero, Lineup, OwnedTroop, Speed, Teammate};

use crate::summary::made_distinct;
use crate::{Language, Tone};

/// With every digit that was typed: the last one may decide a tile.
pub(super) fn bonus_text(bonus: &Exact, language: Language) -> String {
    let digits = bonus.decimal().replace('.', language.decimal_mark()).replace('-', "−");
    format!("{}{digits}%", if bonus.to_f64() > 0.0 { "+" } else { "" })
}

/// Each part of a bonus, and then what was added freely.
pub(super) fn parts_text(parts: &[BonusPart], free: f64, language: Language) -> String {
    let part = |name: String, bonus: f64| format!("{name}\u{a0}{}", language.signed_percent(bonus, 4));
    let own = parts.iter().map(|it| part(language.term("bonus-source", it.source), it.bonus.into()));
    let all: Vec<String> =
        own.chain((free != 0.0).then(|| part(say!(language, "bonus-source-free"), free))).collect();
    if all.is_empty() { say!(language, "bonus-none") } else { all.join(", ") }
}

pub fn hero_bonus_text(hero: &Hero, language: Language) -> String {
    let (sum, parts) =
        (language.signed_percent(hero.bonus().into(), 0), parts_text(&hero.parts(), 0.0, language));
    if hero.bonus() == 0 {
        say!(language, "hero-sum.none")
    } else {
        say!(language, "hero-sum", sum = sum, parts = parts)
    }
}

/// Of a speed with several charges or waves.
pub fn goal_name(speed: Speed, place: usize, language: Language) -> String {
    say!(language, if speed.waves() > 1 { "goal-wave" } else { "goal-charge" }, number = place + 1)
}

pub fn troop_name(troop: &OwnedTroop, language: Language) -> String {
    say!(language, "troop-at", troop = language.term("troop", troop.kind), level = troop.level.get())
}

pub fn colour_name(colour: Option<Colour>, language: Language) -> String {
    colour.map_or_else(|| say!(language, "colour-none"), |colour| language.term("colour", colour))
}

/// Dark enough for text. `static/styles/mana.css` has them for its dots.
pub(super) fn colour_tone(colour: Option<Colour>) -> Tone {
    colour.map_or(Tone::Reference(0), |colour| {
        Tone::Own(match colour {
            Colour::Fire => [0xc62f26, 0xff8078],
            Colour::Ice => [0x1a6fc4, 0x6cb8ff],
            Colour::Nature => [0x22803a, 0x62d27d],
            Colour::Holy => [0x9a7200, 0xf2d04b],
            Colour::Dark => [0x8a3dc2, 0xcd96ff],
        })
    })
}

pub fn teammate_names(lineup: &Lineup, language: Language) -> Vec<String> {
    let names = lineup.team.iter().enumerate().map(|(place, mate)| hero_name(&mate.name, place, language));
    made_distinct(&names.collect::<Vec<_>>())
}

pub fn lineup_name(lineup: &Lineup, language: Language) -> String {
    typed_or(&lineup.name, || say!(language, "lineup-name.unnamed"))
}

/// Outside a team, where a number would be taken for a place in it.
pub fn own_name(hero: &Teammate, language: Language) -> String {
    typed_or(&hero.name, || say!(language, "teammate-name.none"))
}

pub(super) fn hero_name(name: &Text<40>, place: usize, language: Language) -> String {
    typed_or(name, || say!(language, "member", number = place + 1))
}

fn typed_or(name: &Text<40>, stand_in: impl FnOnce() -> String) -> String {
    match name.as_str().trim() {
        "" => stand_in(),
        name => name.to_owned(),
    }
}

/// What the speed's numbers rest on, where that is less than the game's own data.
pub(super) fn basis_notes(speed: Speed, is_rush: bool, language: Language) -> Vec<String> {
    let has_modifiers = speed.is_tested() || speed.slows_after_cast() || speed.has_two_readings();
    let notes =
        [(speed.is_tested() && !is_rush, "basis-tested-stages"), (has_modifiers && is_rush, "basis-rush")];
    notes.into_iter().filter(|(applies, _)| *applies).map(|(_, id)| say!(language, id)).collect()
}
