//! A character's hits, and the rotation that a kit makes of them.

use super::amounts::{Owner, check_not_negative, check_scale};
use super::place::Place;
use crate::genshin::data::{Character, Hit, Reaction, Source, Stat};
use crate::record::Choice;

/// The others are damage of their own, and would replace the hit.
const HIT_REACTIONS: [Reaction; 4] =
    [Reaction::Vaporize, Reaction::Melt, Reaction::Aggravate, Reaction::Spread];

pub(super) fn check_hits(place: &Place, character: &Character) {
    place.require(!character.hits.is_empty(), "needs a hit");
    place.require_unique(character.hits.iter().map(|hit| &hit.id));
    for hit in &character.hits {
        check_hit(&place.at(&hit.id), hit, character);
    }
}

fn check_hit(place: &Place, hit: &Hit, character: &Character) {
    place.require_id(&hit.id);
    place.require(hit.id.starts_with(&format!("{}-", hit.talent.id())), "the id must start with its talent");
    place.at("name").require_name(&hit.name);
    place.at("strikes").require(hit.strikes.is_none_or(|strikes| strikes >= 2), "must be 2 or more");
    place.at("constellation").require_unlock(hit.constellation);
    place.at("terms").require(!hit.terms.is_empty(), "needs a term");
    for (index, term) in hit.terms.iter().enumerate() {
        let place = place.at("terms").at(index);
        let is_scaling = matches!(term.stat, Stat::Hp | Stat::Atk | Stat::Def | Stat::Em);
        place.at("stat").require(is_scaling, "must be hp, atk, def or em");
        check_scale(&place.at("value"), &term.value, Owner::Kit(character));
        check_not_negative(&place.at("value"), &term.value);
    }
}

pub(super) fn check_rotation(place: &Place, kit: &Source, character: &Character) {
    place.require(!kit.rotation.is_empty(), "a kit needs one");
    for (index, action) in kit.rotation.iter().enumerate() {
        let place = place.at(index);
        place.at("count").require(action.count > 0.0, "must be above 0");
        let Some(hit) = character.hits.iter().find(|hit| hit.id == action.hit) else {
            place.at("hit").fault(format!("unknown hit `{}`", action.hit));
            continue;
        };
        if let Some(reaction) = action.reaction {
            let element = if is_infused(hit, kit) { character.element } else { hit.element };
            place.at("reaction").require(
                HIT_REACTIONS.contains(&reaction) && reaction.multiplier(element).is_some(),
                format!("a {} hit cannot have {}", element.id(), reaction.id()),
            );
        }
    }
}

fn is_infused(hit: &Hit, kit: &Source) -> bool {
    kit.effects.iter().any(|effect| {
        effect.stat == Stat::Infusion
            && (effect.kinds.is_empty() || effect.kinds.contains(&hit.kind))
            && (effect.hits.is_empty() || effect.hits.contains(&hit.id))
    })
}
