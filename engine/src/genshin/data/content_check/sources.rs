use super::amounts::Owner;
use super::effects::check_effect;
use super::hits::check_rotation;
use super::place::Place;
use crate::genshin::data::{Condition, Source};

pub(super) const OMISSIONS: [&str; 12] = [
    "extra-hit",
    "attack-speed",
    "cooldown",
    "energy",
    "lunar",
    "allies",
    "survival",
    "reaction-crit",
    "utility",
    "hit-limit",
    "infusion",
    "no-passive",
];

pub(super) fn check_source(place: &Place, source: &Source, owner: Owner) {
    place
        .require(!source.effects.is_empty() || !source.omits.is_empty(), "has neither `effects` nor `omits`");
    place.at("omits").require_no_repeats(&source.omits);
    for word in &source.omits {
        place.at("omits").require(OMISSIONS.contains(&word.as_str()), format!("unknown omission `{word}`"));
    }
    place.at("conditions").require_unique(source.conditions.iter().map(|condition| &condition.id));
    for condition in &source.conditions {
        check_condition(&place.at("conditions").at(&condition.id), condition, source);
    }
    for (index, effect) in source.effects.iter().enumerate() {
        check_effect(&place.at("effects").at(index), effect, source, owner);
    }
    match owner {
        Owner::Kit(character) => check_rotation(&place.at("rotation"), source, character),
        _ => place.at("rotation").require(source.rotation.is_empty(), "only for a kit"),
    }
}

fn check_condition(place: &Place, condition: &Condition, source: &Source) {
    let Condition { id, name, max, usual, options } = condition;
    place.require_id(id);
    place.require(source.effects.iter().any(|effect| effect.when.contains(id)), "no effect uses it");
    place.at("name").require_name(name);
    place.at("max").require(*max >= 1, "must be 1 or more");
    let fits_options = options.is_empty() || options.len() as i32 == *max;
    place.at("max").require(fits_options, "differs from the number of options");
    place.at("usual").require((0..=*max).contains(usual), "must be from 0 to `max`");
    for (index, option) in options.iter().enumerate() {
        place.at("options").at(index).require_name(option);
    }
}
