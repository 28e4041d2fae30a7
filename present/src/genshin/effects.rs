//! Words an effect from its data.

use critlab_engine::field::Choice;
use critlab_engine::genshin::{
    Condition, Effect, Element, Giver, Loadout, Readable, Recipients, ScopeElement, Stat,
};

use crate::Language;

/// More hits than this are not listed by name.
const HITS_NAMED: usize = 2;

/// With the amount that it gives now, or would give if it were on.
pub fn effect_text(loadout: &Loadout, giver: Giver, effect: &Effect, language: Language) -> String {
    let (amount, name) = (loadout.shown_amount(giver, effect), effect_name(loadout, giver, effect, language));
    let mut text = match effect.of {
        Some(of) => conversion_text(loadout, giver, effect, of, &name, language),
        None if effect.stat == Stat::Infusion => name,
        None => format!("{name} {}", language.stat_change(effect.stat, amount)),
    };
    if let Some(Readable::Total(stat)) = effect.times.map(|reading| reading.of) {
        text = say!(language, "effect-times", text = text, stat = language.of_stat(stat));
    }
    if let Some(quota) = loadout.quota(effect) {
        text = say!(language, "effect-quota", text = text, count = language.number(quota, 1));
    }
    match effect.to {
        _ if giver.teammate.is_some() || loadout.members().len() == 1 => text,
        Recipients::Owner => text,
        Recipients::Party => say!(language, "effect-to-party", text = text),
        Recipients::Others => say!(language, "effect-to-others", text = text),
    }
}

/// Its stat, with the hits that it is kept to.
pub(crate) fn effect_name(loadout: &Loadout, giver: Giver, effect: &Effect, language: Language) -> String {
    let (name, scope) = (language.term("stat", effect.stat), scope(loadout, giver, effect, language));
    if scope.is_empty() { name } else { format!("{name} ({})", scope.join("; ")) }
}

fn conversion_text(
    loadout: &Loadout,
    giver: Giver,
    effect: &Effect,
    of: Stat,
    name: &str,
    language: Language,
) -> String {
    let amount = loadout.shown_amount(giver, effect);
    let share = language.signed_percent(amount, if amount < 1.0 { 4 } else { 2 });
    let mut text = say!(language, "effect-converts", name = name, share = share, of = language.of_stat(of));
    if effect.above > 0.0 {
        text = say!(
            language,
            "effect-converts.above",
            text = text,
            above = language.stat_value(of, effect.above)
        );
    }
    if let Some(cap) = &effect.cap {
        let cap = language.stat_value(effect.stat, cap.at(loadout.levels_of(giver)));
        text = say!(language, "effect-converts.cap", text = text, cap = cap);
    }
    if let Some(share) = effect.cap_of_base {
        text = say!(language, "effect-converts.base-cap", text = text, cap = language.percent(share, 0));
    }
    text
}

fn scope(loadout: &Loadout, giver: Giver, effect: &Effect, language: Language) -> Vec<String> {
    let named = |&element: &ScopeElement| match element {
        ScopeElement::Receiver if giver.teammate.is_none() && effect.to != Recipients::Owner => {
            say!(language, "effect-their-element")
        }
        _ => language.term("element", loadout.element_meant(giver, element)),
    };
    let elements = match &effect.elements[..] {
        [] if effect.stat == Stat::Infusion => vec![named(&ScopeElement::Own)],
        all if all.len() == Element::all().len() - 1 => vec![say!(language, "effect-elemental")],
        some => some.iter().map(named).collect(),
    };
    let hits = effect.hits.iter().filter_map(|id| loadout.members()[giver.seat].hit(id));
    let mut hits: Vec<String> = hits.map(|hit| language.name(&hit.name)).collect();
    if hits.len() > HITS_NAMED {
        let more = hits.split_off(1).len();
        hits = vec![say!(language, "effect-more-hits", first = hits.concat(), more = more)];
    }
    let kinds = effect.kinds.iter().map(|&kind| language.term("kind", kind).to_lowercase()).collect();
    let reactions = effect.reactions.iter().map(|&reaction| language.term("reaction", reaction)).collect();
    [kinds, elements, reactions, hits]
        .into_iter()
        .filter(|list| !list.is_empty())
        .map(|list| list.join(", "))
        .collect()
}

/// A condition that is on, with its value.
pub(crate) fn condition_text(condition: &Condition, state: i32, language: Language) -> Option<String> {
    let name = language.name(&condition.name);
    match condition.options.get(usize::try_from(state - 1).ok()?) {
        Some(option) => Some(format!("{name} ({})", language.name(option))),
        None if condition.max == 1 => Some(name),
        None => Some(format!("{name}\u{a0}— {state}")),
    }
}
