use super::amounts::{Owner, check_not_negative, check_scale};
use super::place::Place;
use crate::genshin::data::{Amount, Effect, Source, Stat};
use crate::record::Choice;

pub(super) fn check_effect(place: &Place, effect: &Effect, source: &Source, owner: Owner) {
    let is_main_stat_only = effect.stat.element().is_some();
    place.at("stat").require(!is_main_stat_only, "an element's DMG bonus is `damage` with `elements`");
    check_amounts(place, effect, owner);
    check_when(place, effect, source);
    check_conversion(place, effect, owner);
    check_scopes(place, effect, owner);
    check_unlocks(place, effect, owner);
}

fn check_amounts(place: &Place, effect: &Effect, owner: Owner) {
    place.require(effect.value.is_some() == effect.steps.is_empty(), "needs either `value` or `steps`");
    let may_be_negative = matches!(owner, Owner::Weapon)
        && matches!(effect.stat, Stat::Damage | Stat::AtkPercent)
        && effect.of.is_none();
    let value = effect.value.iter().map(|value| (place.at("value"), value));
    let steps = effect.steps.iter().enumerate().map(|(index, step)| (place.at("steps").at(index), step));
    for (place, amount) in value.chain(steps) {
        check_scale(&place, amount, owner);
        if !may_be_negative {
            check_not_negative(&place, amount);
        }
    }
    if effect.stat == Stat::Infusion {
        place.at("value").require(effect.value == Some(Amount::Fixed(1.0)), "must be 1 for infusion");
    }
}

fn check_when(place: &Place, effect: &Effect, source: &Source) {
    place.at("when").require_no_repeats(&effect.when);
    for id in &effect.when {
        place.at("when").require(source.condition(id).is_some(), format!("unknown condition `{id}`"));
    }
    let first = effect.when.first().and_then(|id| source.condition(id));
    place.at("steps").require(
        effect.steps.is_empty() || first.is_some_and(|first| first.max == effect.steps.len() as i32),
        "needs one amount for each value of the first condition in `when`",
    );
}

fn check_conversion(place: &Place, effect: &Effect, owner: Owner) {
    let stat = effect.stat;
    let is_readable = effect.of.is_none_or(|of| Stat::SOURCES.contains(&of));
    place.at("of").require(is_readable, "must be hp, atk, def, em or er");
    for (field, is_given) in [
        ("above", effect.above != 0.0),
        ("cap", effect.cap.is_some()),
        ("cap_of_base", effect.cap_of_base.is_some()),
        ("reads_final", effect.reads_final),
    ] {
        place.at(field).require(!is_given || effect.of.is_some(), "needs `of`");
    }
    for (field, is_given, is_allowed) in [
        ("of", effect.of.is_some(), stat.takes_conversion()),
        ("converted", effect.converted, stat.takes_conversion()),
        ("cap_of_base", effect.cap_of_base.is_some(), matches!(stat, Stat::Hp | Stat::Atk | Stat::Def)),
        ("reads_final", effect.reads_final, matches!(stat, Stat::Damage | Stat::CritRate | Stat::CritDamage)),
    ] {
        place.at(field).require(!is_given || is_allowed, format!("not allowed for {}", stat.id()));
    }
    place.at("above").require(effect.above >= 0.0, "must not be negative");
    if let Some(cap) = &effect.cap {
        check_scale(&place.at("cap"), cap, owner);
        check_not_negative(&place.at("cap"), cap);
    }
    if let Some(share) = effect.cap_of_base {
        place.at("cap_of_base").require(share > 0.0, "must be above 0");
        place.require(effect.cap.is_none(), "has both `cap` and `cap_of_base`");
    }
}

fn check_scopes(place: &Place, effect: &Effect, owner: Owner) {
    let allowed: &[&str] = match effect.stat {
        Stat::Reaction => &["elements", "reactions"],
        Stat::Infusion => &["kinds", "hits"],
        stat if stat.takes_scope() => &["kinds", "elements", "reactions", "hits"],
        _ => &[],
    };
    let barred = format!("not allowed for {}", effect.stat.id());
    let scope = |field: &str, is_empty: bool| {
        let place = place.at(field);
        place.require(is_empty || allowed.contains(&field), &barred);
        place
    };
    scope("kinds", effect.kinds.is_empty()).require_no_repeats(&effect.kinds);
    scope("elements", effect.elements.is_empty()).require_no_repeats(&effect.elements);
    scope("reactions", effect.reactions.is_empty()).require_no_repeats(&effect.reactions);
    scope("hits", effect.hits.is_empty()).require_no_repeats(&effect.hits);
    for id in &effect.hits {
        let is_known =
            matches!(owner, Owner::Kit(character) if character.hits.iter().any(|hit| hit.id == *id));
        place.at("hits").require(is_known, format!("unknown hit `{id}`"));
    }
}

fn check_unlocks(place: &Place, effect: &Effect, owner: Owner) {
    place.at("wielders").require_no_repeats(&effect.wielders);
    if matches!(owner, Owner::Set) {
        place.at("pieces").require(matches!(effect.pieces, 2 | 4), "must be 2 or 4");
    } else {
        place.at("pieces").require(effect.pieces == 0, "only for a set");
    }
    if matches!(owner, Owner::Kit(_)) {
        place.at("constellation").require_unlock(effect.constellation);
        place.at("ascension").require_unlock(effect.ascension);
    } else {
        place.at("constellation").require(effect.constellation == 0, "only for a kit");
        place.at("ascension").require(effect.ascension == 0, "only for a kit");
    }
}
