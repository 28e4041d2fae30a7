//! What a build's numbers assume, and what its data leaves out.

use critlab_engine::genshin::{Gap, Giver, KitVersion, Loadout, Role, Source};

use super::effects::condition_text;
use super::party::{party_fact, teammates_settings};
use crate::Language;
use crate::summary::push_new;

/// What the source does and its effects leave out, if anything.
pub fn omissions_text(source: &Source, language: Language) -> Option<String> {
    omissions(&source.omits, language)
}

pub(crate) fn omissions(words: &[String], language: Language) -> Option<String> {
    let words = words.iter().filter(|word| *word != "no-passive");
    let words: Vec<String> = words.map(|word| say!(language, format!("omits-{word}"))).collect();
    (!words.is_empty()).then(|| words.join(", "))
}

pub(crate) fn unlock_name(constellation: i32, ascension: usize, language: Language) -> Option<String> {
    match (constellation, ascension) {
        (0, 0) => None,
        (0, phase) => {
            Some(say!(language, if phase < 4 { "unlock-first-passive" } else { "unlock-second-passive" }))
        }
        (level, _) => Some(format!("C{level}")),
    }
}

/// As `C1: energy`.
pub(crate) fn gap_text(gap: &Gap, language: Language) -> Option<String> {
    Some(format!(
        "{}: {}",
        unlock_name(gap.constellation, gap.ascension, language)?,
        omissions(&gap.omits, language)?
    ))
}

/// All that is left out of the giver as its owner has it.
pub fn left_out(loadout: &Loadout, giver: Giver, language: Language) -> Option<String> {
    let gaps = loadout.gaps(giver).filter_map(|gap| gap_text(gap, language));
    let all: Vec<String> = omissions_text(giver.source, language).into_iter().chain(gaps).collect();
    (!all.is_empty()).then(|| all.join("; "))
}

/// Each thing that is left out, with its giver's name and then the unlocks that it is left out of.
#[derive(Default)]
struct Omitted(Vec<(String, Vec<String>)>);

impl Omitted {
    fn note(&mut self, what: String, giver: &str, unlock: Option<String>) {
        match self.0.iter_mut().find(|(other, places)| *other == what && places[0] == giver) {
            Some((_, places)) => unlock.into_iter().for_each(|unlock| push_new(places, unlock)),
            None => self.0.push((what, [giver.to_owned()].into_iter().chain(unlock).collect())),
        }
    }

    fn remark(&self, language: Language) -> Option<String> {
        let items: Vec<String> =
            self.0.iter().map(|(what, places)| format!("{what} ({})", places.join(", "))).collect();
        (!items.is_empty()).then(|| say!(language, "caveat-omits", list = items.join("; ")))
    }
}

/// What makes these builds' numbers less than complete: remarks that could change the advice, and one for all that
/// their gear and kits leave out, but for the omissions that the view has `made_up`.
pub(crate) fn caveats<'a>(
    loadouts: impl IntoIterator<Item = &'a Loadout<'a>>,
    made_up: &[&str],
    language: Language,
) -> (Vec<String>, Option<String>) {
    let (mut warnings, mut omitted) = (Vec::new(), Omitted::default());
    for loadout in loadouts {
        // What a set leaves out is in its four-piece bonus, unless its two pieces do nothing at all.
        let is_whole = |giver: &Giver| {
            giver.role == Role::Set { pieces: 2 }
                && giver.source.effects.iter().any(|effect| effect.pieces == 2)
        };
        for giver in loadout.givers().into_iter().filter(|giver| giver.teammate.is_none() && !is_whole(giver))
        {
            let name = language.name(giver.name);
            if giver.role == Role::Kit && loadout.build.kit == KitVersion::First {
                let id = if giver.source.effects.is_empty() { "caveat-no-kit" } else { "caveat-first-kit" };
                push_new(&mut warnings, say!(language, id, name = name.as_str()));
            }
            if loadout.is_superseded(giver) {
                push_new(&mut warnings, say!(language, "caveat-superseded", name = name));
                continue;
            }
            let gaps = loadout
                .gaps(giver)
                .map(|gap| (&gap.omits, unlock_name(gap.constellation, gap.ascension, language)));
            for (words, unlock) in [(&giver.source.omits, None)].into_iter().chain(gaps) {
                let words: Vec<String> =
                    words.iter().filter(|it| !made_up.contains(&it.as_str())).cloned().collect();
                omissions(&words, language)
                    .into_iter()
                    .for_each(|what| omitted.note(what, &name, unlock.clone()));
            }
        }
    }
    (warnings, omitted.remark(language))
}

/// The giver's conditions that are on, and then those that are off.
pub(crate) fn assumed_of(loadout: &Loadout, giver: Giver, language: Language) -> Option<String> {
    let (mut on, mut off) = (Vec::new(), Vec::new());
    for condition in loadout.conditions(giver) {
        match condition_text(condition, loadout.state(giver, condition), language) {
            Some(text) => on.push(text),
            None => off.push(language.name(&condition.name)),
        }
    }
    // The names have commas of their own.
    let lists = [("assumed-on", on), ("assumed-off", off)].map(|(id, names)| {
        (!names.is_empty()).then(|| format!("{}: {}", say!(language, id), names.join(" · ")))
    });
    Some(lists.into_iter().flatten().collect::<Vec<_>>().join(". ")).filter(|text| !text.is_empty())
}

/// A remark for the party, and one for each thing of their own that these builds have conditions of.
pub(crate) fn assumptions<'a>(
    loadouts: impl IntoIterator<Item = &'a Loadout<'a>>,
    language: Language,
) -> Vec<String> {
    let mut remarks = Vec::new();
    for loadout in loadouts {
        if let Some(party) = party_fact(loadout, language) {
            let id = if loadout.build.party.is_empty() { "assumed-party.usual" } else { "assumed-party" };
            push_new(&mut remarks, say!(language, id, party = party));
        }
        if loadout.build.is_from_team() {
            push_new(&mut remarks, say!(language, "timing-team"));
        }
        teammates_settings(loadout, language).into_iter().for_each(|fact| push_new(&mut remarks, fact + "."));
        for giver in loadout.givers().into_iter().filter(|giver| giver.teammate.is_none()) {
            if let Some(assumed) = assumed_of(loadout, giver, language) {
                push_new(&mut remarks, format!("{}. {assumed}.", language.name(giver.name)));
            }
        }
    }
    remarks
}
