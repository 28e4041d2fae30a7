//! The settings of the views in words, for their folds and their pictures.

use critlab_engine::field::{Choice, Spelled, Whole};
use critlab_engine::mana::{
    Assumptions, Battle, Defence, Hero, Means, Member, Reading, Side, Speed, Teammate, Troop,
};

use super::names::goal_name;
use crate::Language;

/// All that the hero has been given, whether or not it adds to their bonus.
pub fn hero_settings(hero: &Hero, language: Language) -> String {
    let troop = hero.troop.map(|troop| troop_text(troop, hero.level.get(), language));
    let talent =
        hero.talent.then(|| say!(language, "hero-talent.input", class = language.term("class", hero.class)));
    let costume = (hero.costume.get() > 0).then(|| costume_text(hero.costume.get(), language));
    let kin = (hero.members.get() > 1).then(|| format!("×{}", hero.members.get()));
    let family = hero.family.map(|family| language.term("family", family)).into_iter().chain(kin);
    let family = Some(family.collect::<Vec<_>>().join(" ")).filter(|family| !family.is_empty());
    let family = family.map(|family| format!("{} {family}", language.inline("hero-family")));
    let all = [troop, talent, costume, family, hero.bard.then(|| language.inline("hero-bard"))];
    let all: Vec<String> = all.into_iter().flatten().collect();
    if all.is_empty() { say!(language, "hero-bare") } else { all.join(", ") }
}

fn troop_text(troop: Troop, level: i32, language: Language) -> String {
    say!(language, "hero-troop.input", troop = language.term("troop", troop), level = level)
}

fn costume_text(bonus: i32, language: Language) -> String {
    format!("{}\u{a0}{}", say!(language, "bonus-source-costume"), language.signed_percent(bonus.into(), 0))
}

/// With every digit that was typed.
pub(super) fn free_bonus(bonus: &impl Spelled, language: Language) -> Option<String> {
    let digits = bonus.text().replace('.', language.decimal_mark()).replace('-', "−");
    let sign = if digits.starts_with('−') { "" } else { "+" };
    (digits != "0").then(|| say!(language, "mana-bonus.input", bonus = format!("{sign}{digits}%")))
}

pub(super) fn speed_settings(speed: Speed, reading: Reading, language: Language) -> String {
    let name = say!(language, "input-speed", speed = language.term("speed", speed));
    match speed.has_two_readings() {
        true => format!("{name} ({})", language.term("reading", reading).to_lowercase()),
        false => name,
    }
}

pub(super) fn member_settings(member: &Member, language: Language) -> String {
    // In a team, the bard and the number of relatives follow from the others.
    let hero = Hero { bard: false, members: Whole::nearest(1), ..member.hero.clone() };
    let parts = [language.term("speed", member.speed), hero_settings(&hero, language)];
    parts.into_iter().chain(free_bonus(&member.bonus, language)).collect::<Vec<_>>().join(", ")
}

/// What the hero's row shows.
pub fn teammate_basics(mate: &Teammate, language: Language) -> String {
    let speed =
        mate.speed.map_or_else(|| say!(language, "teammate-no-speed"), |it| language.term("speed", it));
    [speed]
        .into_iter()
        .chain(mate.class.map(|class| language.term("class", class)))
        .collect::<Vec<_>>()
        .join(" · ")
}

/// What it keeps folded, if anything.
pub fn teammate_extras(mate: &Teammate, language: Language) -> Option<String> {
    let extras = [
        mate.talent.then(|| say!(language, "bonus-source-talent")),
        (mate.costume.get() > 0).then(|| costume_text(mate.costume.get(), language)),
        mate.family.map(|family| language.term("family", family)),
        mate.stars.map(|stars| format!("{}★", stars.get())),
        free_bonus(&mate.bonus, language),
    ];
    Some(extras.into_iter().flatten().collect::<Vec<_>>().join(", ")).filter(|extras| !extras.is_empty())
}

/// What the player has asked for the hero in this team.
pub fn teammate_wishes(mate: &Teammate, language: Language) -> Option<String> {
    let wishes = [
        mate.charge.and(mate.counted_charge()).map(|place| say!(language, "goal-charge", number = place + 1)),
        mate.first.then(|| say!(language, "teammate-first.input")),
        mate.troop.map(|_| say!(language, "teammate-pin.input")),
    ];
    Some(wishes.into_iter().flatten().collect::<Vec<_>>().join(", ")).filter(|wishes| !wishes.is_empty())
}

/// What is less than the most that the game has.
pub fn means_settings(means: &Means, language: Language) -> String {
    let all = Means::default();
    let levels = Troop::all().into_iter().zip(means.troops.0.iter().zip(&all.troops.0));
    let troops =
        levels.filter(|(_, (level, most))| level != most).map(|(troop, (level, _))| match level.get() {
            0 => say!(language, "have.no-troop", troop = language.term("troop", troop)),
            level => troop_text(troop, level, language),
        });
    let others = [
        (means.costume != all.costume).then(|| costume_text(means.costume.get(), language)),
        (!means.talent).then(|| say!(language, "bonus-source-talent.without")),
        (!means.bard).then(|| say!(language, "bonus-source-bard.without")),
    ];
    let limits: Vec<String> = troops.chain(others.into_iter().flatten()).collect();
    if limits.is_empty() { say!(language, "have.all") } else { limits.join(", ") }
}

pub(super) fn side_settings(side: Side, defence: &Defence, language: Language) -> Option<String> {
    (side == Side::Defence).then(|| {
        let factor = language.number(defence.bar_factor().to_f64(), 6);
        say!(
            language,
            "side-defence.input",
            stars = defence.stars.get(),
            factor = factor,
            tiles = defence.tiles.get()
        )
    })
}

pub fn casting_settings(battle: &Battle, language: Language) -> String {
    let start = language.percent(battle.start.get().into(), 0);
    let charge = battle.cast_at.filter(|_| battle.speed.charges() > 1);
    let parts = [
        Some(say!(language, "battle-start.input", start = start)),
        Some(say!(language, "battle-cast.input", number = battle.cast.get())),
        charge.map(|charge| {
            say!(
                language,
                "battle-cast-at.input",
                charge = goal_name(battle.speed, charge.get() as usize - 1, language)
            )
        }),
        battle.full_log.then(|| language.inline("battle-full-log")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// Each flag with the id of its message.
pub(super) fn assumption_flags(assume: &Assumptions) -> [(&'static str, bool); 7] {
    [
        ("assume-events-first", assume.events_first),
        ("assume-landing-counts", assume.landing_counts),
        ("assume-stacking", assume.stacking),
        ("assume-scaled-gains", assume.scaled_gains),
        ("assume-whole-bar", assume.whole_bar),
        ("assume-rounded", assume.rounded),
        ("assume-keep-rest", assume.keep_rest),
    ]
}

/// Those that are not the usual ones, if any.
pub fn assumption_settings(assume: &Assumptions, language: Language) -> Option<String> {
    let usual = Assumptions::default();
    let flags =
        assumption_flags(assume).into_iter().filter(|(_, is_on)| *is_on).map(|(id, _)| language.inline(id));
    let numbers = [
        ("assume-slow-turns", assume.slow_turns.get(), usual.slow_turns.get()),
        ("assume-heroes", assume.heroes.get(), usual.heroes.get()),
    ];
    let numbers = numbers.into_iter().filter(|(_, number, usual)| number != usual);
    let changed: Vec<String> =
        flags.chain(numbers.map(|(id, number, _)| format!("{}: {number}", language.inline(id)))).collect();
    (!changed.is_empty()).then(|| changed.join("; "))
}
