//! Builds in words.

use critlab_engine::dnd::{Ability, Character, ClassBuild, Levels, Pick};
use critlab_engine::field::Choice;

use crate::Language;
use crate::dnd::names::{Rival, arm_name, names_apart};

pub fn build_names(levels: &Levels, language: Language) -> Vec<String> {
    let rivals = levels.builds.iter().map(|build| {
        let classes = [build.class]
            .into_iter()
            .chain(build.second.class)
            .map(|class| language.term("levels-class", class));
        Rival {
            name: build.name.as_str(),
            usual: classes.collect::<Vec<_>>().join(" / "),
            features: features(build, language),
        }
    });
    names_apart(&rivals.collect::<Vec<_>>(), false)
}

pub fn build_summary(build: &ClassBuild, language: Language) -> String {
    let class = say!(language, format!("levels-class-{}.full", build.class.id()));
    [class].into_iter().chain(features(build, language)).collect::<Vec<_>>().join(", ")
}

/// `None` for the usual one.
pub fn pick_name(pick: &Pick, language: Language) -> Option<String> {
    let raise = |ability| say!(language, "levels-pick.raise", ability = language.term("ability", ability));
    pick.feat.map(|feat| language.term("feat", feat)).or(pick.raises.map(raise))
}

fn features(build: &ClassBuild, language: Language) -> Vec<String> {
    let arms: Vec<&str> = build.arms().into_iter().flatten().map(|arm| arm_name(arm, language)).collect();
    let style = Character::new(build, 20)
        .style()
        .filter(|_| build.style.is_some())
        .map(|style| language.term("style", style));
    let scores = Ability::all().into_iter().filter_map(|ability| {
        Some(format!(
            "{} {}",
            say!(language, format!("ability-{}.short", ability.id())),
            build.scores.of(ability)?.get()
        ))
    });
    let picks = build.picks.iter().filter_map(|pick| {
        Some(say!(
            language,
            "levels-pick.summary",
            name = pick_name(pick, language)?,
            level = pick.level.get()
        ))
    });
    let second = build.second.class.map(|class| {
        let (from, count) = (build.second.from.get(), build.levels_at(20).1);
        say!(
            language,
            "levels-second.summary",
            class = language.term("levels-class", class),
            from = from,
            to = from + count - 1
        )
    });
    let thrift = (!build.spends).then(|| say!(language, "levels-spends.not"));
    [build.edition.id().to_owned(), arms.join(" + ")]
        .into_iter()
        .chain(style)
        .chain(scores)
        .chain(picks)
        .chain(second)
        .chain(thrift)
        .collect()
}

pub fn day_summary(levels: &Levels, language: Language) -> String {
    let (day, rests) = (&levels.day, levels.day.short_rests.get());
    say!(language, "levels-day.summary", fights = day.fights.get(), rounds = day.rounds.get(), rests = rests)
}

pub fn stage_summary(levels: &Levels, language: Language) -> String {
    let ac = levels.target.ac.map(|ac| say!(language, "input-ac", ac = ac.get()));
    let saves = levels
        .target
        .save
        .map(|save| say!(language, "input-saves", saves = language.signed(save.get().into(), 0)));
    match (ac, saves) {
        (None, None) => say!(language, "levels-target.usual"),
        (ac, saves) => format!(
            "{}, {}",
            ac.unwrap_or_else(|| say!(language, "levels-target.usual-ac")),
            saves.unwrap_or_else(|| say!(language, "levels-target.usual-saves"))
        ),
    }
}

pub fn score_text(character: &Character, ability: Ability, language: Language) -> String {
    format!("{}\u{a0}{}", say!(language, format!("ability-{}.short", ability.id())), character.score(ability))
}

/// What a build keeps folded.
pub fn rare_settings(build: &ClassBuild, language: Language) -> String {
    let start = build.at_the_start();
    let character = Character::new(&start, 1);
    let scores = Ability::all()
        .into_iter()
        .filter(|&it| character.score(it) != 10)
        .map(|it| score_text(&character, it, language));
    let second = build.second.class.map(|class| {
        let (from, count) = (build.second.from.get(), build.second.levels.get());
        say!(
            language,
            "levels-second.summary",
            class = language.term("levels-class", class),
            from = from,
            to = (from + count - 1).min(20)
        )
    });
    scores
        .chain(second)
        .chain((!build.spends).then(|| say!(language, "levels-spends.not")))
        .collect::<Vec<_>>()
        .join(", ")
}
