//! The controls of one build.

use critlab_engine::dnd::{Ability, Arm, Character, ClassBuild, ClassId, Edition, FeatId, Pick, StyleId};
use critlab_engine::field::{Choice, Whole};
use critlab_page::widgets::{
    Editor, Fold, Icon, Label, Picker, name_field, number_field, select_among, toggle,
};
use critlab_present::dnd::{arm_name, pick_name, rare_settings, score_text};
use critlab_present::{Language, say};
use yew::prelude::*;

use crate::turn::arms::arm_items;

pub fn controls(build: &Editor<ClassBuild>, shown_name: String) -> Html {
    let (language, shown) = (build.language(), &*build.value);
    let (edition, [arm, _]) = (shown.edition, shown.arms());
    let editions =
        Edition::all().into_iter().map(|edition| (edition, language.term("edition", edition))).collect();
    let take_up = build.change(|it, arm| (it.off_hand, it.arm) = (it.arms()[1], Some(arm)));
    let items = move |()| arm_items(edition, 0, language, &take_up);
    let levels = (1..=20).filter(|&level| {
        level == 1 || shown.has_increase_at(level) || shown.picks.iter().any(|it| it.level.get() == level)
    });
    let rare = build.clone();
    html! {
        <>
            <div class="row">
                <div class="wide">{ select_among("levels-class", class_names(ClassId::all(), language).collect(), &build.part(|it| &mut it.class)) }</div>
                { select_among("edition", editions, &build.part(|it| &mut it.edition)) }
            </div>
            <Picker label={say!(language, "levels-arm")} text={arm.map(|arm| arm_name(arm, language).to_owned())} picture={Icon::Search} {language} {items} />
            <div class="row">
                if arm.is_some_and(|arm| arm.is_light(edition)) { { off_hand(build) } }
                { style(build) }
            </div>
            <span class="help" aria-hidden="true">{ say!(language, "levels-picks") }</span>
            <div class="picks" role="group" aria-label={say!(language, "levels-picks")}>{ for levels.map(|level| pick(build, level)) }</div>
            <Fold title={say!(language, "levels-more")} settings={rare_settings(shown, language)} content={move |()| rare_controls(&rare)} />
            { name_field("option-name", build.part(|it| &mut it.name), shown_name) }
        </>
    }
}

fn class_names(classes: Vec<ClassId>, language: Language) -> impl Iterator<Item = (ClassId, String)> {
    let mut named: Vec<_> = classes
        .into_iter()
        .map(|class| (class, say!(language, format!("levels-class-{}.full", class.id()))))
        .collect();
    named.sort_by(|one, other| one.1.cmp(&other.1));
    named.into_iter()
}

fn off_hand(build: &Editor<ClassBuild>) -> Html {
    let (language, edition) = (build.language(), build.value.edition);
    let light = Arm::all().into_iter().filter(|arm| arm.is_in(edition) && arm.is_light(edition));
    let choices = [(None, say!(language, "levels-none"))]
        .into_iter()
        .chain(light.map(|arm| (Some(arm), arm_name(arm, language).to_owned())));
    let editor =
        build.derived(build.value.arms()[1], |it, second| (it.arm, it.off_hand) = (it.arms()[0], second));
    select_among("levels-arm.second", choices.collect(), &editor)
}

/// Nothing, for a build that never gets one.
fn style(build: &Editor<ClassBuild>) -> Html {
    let (language, usual) =
        (build.language(), Character::new(&ClassBuild { style: None, ..(*build.value).clone() }, 20).style());
    let Some(style) = Character::new(&build.value, 20).style() else { return html! {} };
    let editor =
        build.derived(style, move |it, style| it.style = Some(style).filter(|&style| Some(style) != usual));
    select_among(
        "levels-style",
        StyleId::all().into_iter().map(|style| (style, language.term("style", style))).collect(),
        &editor,
    )
}

fn pick(build: &Editor<ClassBuild>, level: i32) -> Html {
    let (language, shown) = (build.language(), &*build.value);
    let (blank, has_increase) =
        (Pick { level: Whole::nearest(level), ..Pick::default() }, shown.has_increase_at(level));
    let feats = FeatId::all().into_iter().map(|feat| Pick { feat: Some(feat), ..blank.clone() });
    let raises = Ability::all().into_iter().map(|ability| Pick { raises: Some(ability), ..blank.clone() });
    let others = feats
        .chain(raises.filter(|pick| has_increase || *pick == shown.pick_at(level)))
        .filter_map(|pick| Some((pick.clone(), pick_name(&pick, language)?)));
    let usual = if has_increase {
        usual_increase(shown, blank.clone(), language)
    } else {
        say!(language, "levels-pick.none")
    };
    let editor = build.derived(shown.pick_at(level), |it, pick| it.set_pick(pick));
    let select = select_among(
        Label::Text(say!(language, "levels-pick", level = level)),
        [(blank.clone(), usual)].into_iter().chain(others).collect(),
        &editor,
    );
    html! { <div class={editor.value.feat.map(|_| "feat")}>{ select }</div> }
}

/// The scores that it raises, as they then are.
fn usual_increase(build: &ClassBuild, blank: Pick, language: Language) -> String {
    let (level, mut build) = (blank.level.get(), build.clone());
    build.set_pick(blank);
    let [before, after] = [level - 1, level].map(|level| Character::new(&build, level));
    let raised = Ability::all().into_iter().filter(|&ability| after.score(ability) > before.score(ability));
    let raised: Vec<String> = raised.map(|ability| score_text(&after, ability, language)).collect();
    if raised.is_empty() { say!(language, "levels-pick.none") } else { raised.join(", ") }
}

fn rare_controls(build: &Editor<ClassBuild>) -> Html {
    let (language, start, second) =
        (build.language(), build.value.at_the_start(), build.part(|it| &mut it.second));
    let character = Character::new(&start, 1);
    let scores = Ability::all().into_iter().map(|ability| {
        let score = build.derived(Whole::nearest(character.score(ability)), move |it, score| {
            *it.scores.of_mut(ability) = Some(score)
        });
        number_field(&format!("ability-{}.short", ability.id()), score)
    });
    let others = ClassId::all().into_iter().filter(|class| !class.is_same_class(start.class)).collect();
    let classes = [(None, say!(language, "levels-none"))]
        .into_iter()
        .chain(class_names(others, language).map(|(class, name)| (Some(class), name)));
    html! {
        <div class="fields">
            <div class="field" role="group" aria-label={say!(language, "levels-scores")}>
                <span class="label">{ say!(language, "levels-scores") }</span>
                <div class="row">{ for scores }</div>
            </div>
            { select_among("levels-second", classes.collect(), &second.part(|it| &mut it.class)) }
            if second.value.class.is_some() {
                <div class="row">
                    { number_field("levels-second.from", second.part(|it| &mut it.from)) }
                    { number_field("levels-second.levels", second.part(|it| &mut it.levels)) }
                </div>
            }
            { toggle("levels-spends", &build.part(|it| &mut it.spends)) }
        </div>
    }
}
