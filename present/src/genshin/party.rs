//! A party in words.

use critlab_engine::field::Choice;
use critlab_engine::genshin::{Catalog, Giver, Loadout, Member, Role, Teammate, Timing};

use super::effects::condition_text;
use crate::Language;
use crate::summary::{headed, push_new};

/// The teammates with their constellations, if there are any.
pub(crate) fn party_fact(loadout: &Loadout, language: Language) -> Option<String> {
    let names: Vec<String> =
        loadout.members()[1..].iter().map(|member| member_name(member, language)).collect();
    (!names.is_empty()).then(|| names.join(" + "))
}

pub(super) fn member_name(member: &Member, language: Language) -> String {
    let name = member.character.map(|character| language.name(&character.name)).unwrap_or_default();
    format!("{name}\u{a0}C{}", member.constellation)
}

/// Their weapon and sets.
pub fn member_gear(member: &Member, language: Language) -> Vec<String> {
    let weapon = member.weapon.map(|weapon| language.weapon_name(weapon, member.wielded.refinement.get()));
    let sets = member.sets.iter().map(|&(set, pieces)| language.giver_name(Giver::set(set, pieces)));
    weapon.into_iter().chain(sets).collect()
}

/// How each teammate differs from the standard one, beyond their constellation.
pub(crate) fn teammate_facts(loadout: &Loadout, language: Language) -> Vec<String> {
    let seated = loadout.teammates().into_iter().zip(&loadout.members()[1..]);
    let facts = seated.filter_map(|(teammate, member)| {
        let (character, constellation) = (teammate.character.clone(), teammate.constellation);
        if teammate == (Teammate { character, constellation, ..Teammate::default() }) {
            return None;
        }
        let Teammate { ascended, weapon, artifacts, position, timing, .. } = &teammate;
        let sums = artifacts.iter().map(|sum| format!("{} {}", sum.stat.id(), sum.value.to_f64()));
        let rest = sums.chain([format!("{ascended} {} {}", weapon.level.get(), weapon.ascended)]);
        let rest = rest.chain(position.map(|it| it.id().to_owned())).chain(timing_facts(timing, language));
        let rest =
            say!(language, "party-other-settings", count = language.counted(&rest.collect::<Vec<_>>()));
        let facts =
            [member_gear(member, language), teammate_levels(&teammate, language), vec![rest]].concat();
        headed(&language.name(&member.character?.name), &facts)
    });
    facts.collect()
}

/// Resonance, Moonsign and Hexerei.
pub(super) fn party_rules(loadout: &Loadout, language: Language) -> Vec<String> {
    let (facts, mut all) = (loadout.party_facts(), Vec::new());
    all.extend(match facts.moonsign_level {
        0 => None,
        1 => Some(say!(language, "party-nascent-gleam")),
        _ => Some(say!(language, "party-ascendant-gleam")),
    });
    all.extend(facts.has_secret_rite.then(|| say!(language, "party-secret-rite")));
    for rule in loadout.givers().into_iter().filter(|giver| giver.role == Role::PartyRule) {
        push_new(&mut all, language.name(rule.name));
    }
    all
}

/// The same with the reactions that the build's character can trigger.
pub fn party_consequences(loadout: &Loadout, language: Language) -> Vec<String> {
    let reactions: Vec<String> =
        loadout.party_facts().reactions.iter().map(|&reaction| language.term("reaction", reaction)).collect();
    party_rules(loadout, language)
        .into_iter()
        .chain(headed(&say!(language, "party-reactions"), &reactions))
        .collect()
}

/// The stats that the teammate at `seat` raises for the build now, if any.
pub fn gifts_summary(loadout: &Loadout, seat: usize, language: Language) -> Option<String> {
    let mut stats = Vec::new();
    for giver in
        loadout.givers().into_iter().filter(|giver| giver.seat == seat && giver.role != Role::PartyRule)
    {
        for effect in loadout.effects(giver).filter(|effect| loadout.amount(giver, effect) != 0.0) {
            push_new(&mut stats, language.term("stat", effect.stat.total()));
        }
    }
    headed(&say!(language, "build-party.gives"), &stats)
}

/// The conditions of the teammate at `seat` that the player has set, as they now are.
pub fn teammate_settings(loadout: &Loadout, seat: usize, language: Language) -> Vec<String> {
    let mut settings = Vec::new();
    for giver in loadout.givers().into_iter().filter(|giver| giver.seat == seat) {
        let key = giver.setting_key();
        let is_set = |id: &str| {
            loadout.build.conditions.iter().any(|it| it.of.as_str() == key && it.id.as_str() == id)
        };
        settings.extend(loadout.conditions(giver).filter(|condition| is_set(&condition.id)).map(
            |condition| {
                condition_text(condition, loadout.state(giver, condition), language)
                    .unwrap_or_else(|| say!(language, "condition-off", name = language.name(&condition.name)))
            },
        ));
    }
    settings
}

/// The same for all teammates, each under their name.
pub(crate) fn teammates_settings(loadout: &Loadout, language: Language) -> Vec<String> {
    let seated = loadout.members().iter().enumerate().skip(1);
    let facts = seated.filter_map(|(seat, member)| {
        headed(&language.name(&member.character?.name), &teammate_settings(loadout, seat, language))
    });
    facts.collect()
}

/// A teammate's level and talents, unless they are the standard ones.
pub fn teammate_levels(teammate: &Teammate, language: Language) -> Vec<String> {
    let (standard, talents) = (Teammate::default(), &teammate.talents);
    let levels = [talents.normal, talents.skill, talents.burst].map(|level| level.get().to_string());
    let facts = [
        (teammate.level != standard.level)
            .then(|| say!(language, "build-level.fact", level = teammate.level.get())),
        (*talents != standard.talents)
            .then(|| say!(language, "build-talents.fact", levels = levels.join("/"))),
    ];
    facts.into_iter().flatten().collect()
}

/// How much of the teammates' buffs counts, unless it is all.
pub fn timing_facts(timing: &Timing, language: Language) -> Vec<String> {
    let name = |key: &str| {
        let catalog = Catalog::get()?;
        let item = catalog.weapon(key).map(|it| &it.name).or_else(|_| catalog.set(key).map(|it| &it.name));
        item.or_else(|_| catalog.character(key).map(|it| &it.name)).ok().map(|name| language.name(name))
    };
    let uptimes = timing.uptimes.iter().map(|uptime| {
        let name = name(uptime.of.as_str()).unwrap_or_else(|| uptime.of.as_str().to_owned());
        format!("{name}\u{a0}{}", language.percent(uptime.percent.to_f64(), 4))
    });
    let window = Some(timing.window.to_f64()).filter(|&seconds| seconds > 0.0);
    let window = window.map(|seconds| say!(language, "timing-window", seconds = language.number(seconds, 4)));
    window.into_iter().chain(headed(&language.inline("timing"), &uptimes.collect::<Vec<_>>())).collect()
}
