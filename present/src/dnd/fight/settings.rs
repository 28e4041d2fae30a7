//! A fight's settings in words.

use critlab_engine::dice::Dialect;
use critlab_engine::dnd::{Fight, FightOption, Side, Turn};
use critlab_engine::field::Choice;

use crate::Language;
use crate::dnd::dice_names::telling_dialect;
use crate::dnd::names::{Rival, names_apart, turn_summary};
use crate::dnd::settings::{resource_summary, resources_summary, telling_rulings};
use crate::dnd::target::target_input;

pub fn fight_option_names(fight: &Fight, language: Language) -> Vec<String> {
    let turns: Vec<Turn> = fight.options.iter().map(FightOption::usual_round).collect();
    let rivals = turns.iter().zip(fight.options.iter()).map(|(turn, option)| {
        let mut rival = Rival::of_turn(turn, fight.dialect, language);
        rival.features.extend(beyond_usual_round(option, fight.dialect, language));
        rival
    });
    names_apart(&rivals.collect::<Vec<_>>(), true)
}

pub fn fight_option_summary(option: &FightOption, dialect: Dialect, language: Language) -> String {
    let usual = Some(turn_summary(&option.usual_round(), dialect, language)).filter(|it| !it.is_empty());
    usual.into_iter().chain(beyond_usual_round(option, dialect, language)).collect::<Vec<_>>().join("; ")
}

fn beyond_usual_round(option: &FightOption, dialect: Dialect, language: Language) -> Vec<String> {
    let setup = option.has_setup.then(|| {
        let steps = turn_summary(&Turn { steps: option.setup.clone(), ..Turn::default() }, dialect, language);
        say!(
            language,
            if option.setup.is_empty() { "fight-setup.empty" } else { "fight-setup.summary" },
            steps = steps
        )
    });
    let told = resources_summary(&option.usual_round(), language);
    let resources =
        option.spends().into_iter().filter_map(|it| resource_summary(&option.resources, it, language));
    let opening = option.opening_bonus_action.then(|| say!(language, "fight-opening.summary"));
    let play =
        option.has_choices().then(|| say!(language, format!("fight-play-{}.summary", option.play.id())));
    setup.into_iter().chain(resources.filter(|it| !told.contains(it))).chain(opening).chain(play).collect()
}

/// How long it lasts, and against whom.
pub(super) fn stage(fight: &Fight, language: Language) -> Vec<String> {
    let target = target_input(
        &fight.target,
        if fight.side == Side::Defence { "fight-me" } else { "target" },
        language,
    );
    let frame = [
        Some(say!(language, "fight-table", rounds = fight.rounds.get())),
        (fight.targets.get() > 1)
            .then(|| say!(language, "fight-targets.summary", count = fight.targets.get())),
        fight.stays_prone.then(|| language.inline("fight-stays-prone")),
    ];
    [frame.into_iter().flatten().collect::<Vec<_>>().join(", ")].into_iter().chain(target).collect()
}

pub(super) fn inputs(fight: &Fight, language: Language) -> Vec<String> {
    let options =
        fight_option_names(fight, language).into_iter().zip(fight.options.iter()).map(|(name, option)| {
            match fight_option_summary(option, fight.dialect, language) {
                summary if summary.starts_with(&name) => summary,
                summary => format!("{name}: {summary}"),
            }
        });
    let turns: Vec<Turn> =
        fight.options.iter().flat_map(|option| [option.usual_round(), option.setup_round()]).collect();
    let rulings = telling_rulings(&fight.rulings, turns.iter(), &fight.target, language);
    let rulings =
        rulings.unwrap_or_else(|| say!(language, "edition.summary", year = fight.rulings.edition.id()));
    let steps = || turns.iter().flat_map(|turn| turn.steps.iter());
    let values = steps()
        .map(|step| &step.rules)
        .chain(turns.iter().map(|turn| &turn.rules))
        .flat_map(|rules| rules.iter().flat_map(|rule| &rule.value));
    let dialect = telling_dialect(steps().map(|step| &step.dice).chain(values), fight.dialect, language);
    stage(fight, language).into_iter().chain(options).chain([rulings]).chain(dialect).collect()
}
