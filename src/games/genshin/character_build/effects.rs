//! A giver's effects: a line for each condition, and one for those that have none. What each gives is a tap away.

use critlab_engine::field::Whole;
use critlab_engine::genshin::{Build, Condition, Giver, Loadout};
use critlab_page::widgets::{Binding, Editor, Hint, Label, Range, select_among, slider, toggle};
use critlab_present::genshin::{effect_text, omissions_text};
use critlab_present::{Language, say};
use yew::prelude::*;

pub fn controls(build: &Editor<Build>, loadout: &Loadout, giver: Giver) -> Html {
    let language = build.language();
    let line = |name: String, control: Html, condition: Option<&'static String>| {
        let build = build.value.clone();
        let content = move |()| {
            Loadout::lenient(&build).map(|it| explained(&it, giver, condition, language)).unwrap_or_default()
        };
        html! { <div class="line">{ control }<Hint {name} {language} {content} /></div> }
    };
    let constant = loadout.effects(giver).filter(|effect| effect.when.is_empty());
    let constant: Vec<String> =
        constant.map(|effect| effect_text(loadout, giver, effect, language)).collect();
    let omitted =
        omissions_text(giver.source, language).map(|list| say!(language, "caveat-omits", list = list));
    let always = Some(constant.join(" · ")).filter(|text| !text.is_empty()).or(omitted);
    let always =
        always.map(|text| line(language.name(giver.name), html! { <p class="clipped">{ text }</p> }, None));
    let conditions = loadout.conditions(giver).map(|condition| {
        line(language.name(&condition.name), control(build, loadout, giver, condition), Some(&condition.id))
    });
    html! {
        <div class="effects" role="group" aria-label={say!(language, "build-effects", name = language.name(giver.name))}>
            { for always.into_iter().chain(conditions) }
        </div>
    }
}

/// The effects whose first condition is this one. Those without any come with what is not modelled.
fn explained(loadout: &Loadout, giver: Giver, condition: Option<&String>, language: Language) -> Html {
    let effects = loadout.effects(giver).filter(|effect| effect.when.first() == condition).map(|effect| {
        let class = (loadout.amount(giver, effect) == 0.0).then_some("off");
        html! { <li {class}>{ effect_text(loadout, giver, effect, language) }</li> }
    });
    let omitted = omissions_text(giver.source, language).filter(|_| condition.is_none());
    html! { <ul>{ for effects }{ for omitted.map(|list| html! { <li>{ say!(language, "caveat-omits", list = list) }</li> }) }</ul> }
}

fn control(build: &Editor<Build>, loadout: &Loadout, giver: Giver, condition: &'static Condition) -> Html {
    let language = build.language();
    let label = Label::Text(language.name(&condition.name));
    let state = build.derived(loadout.state(giver, condition), move |build, state| {
        build.set_condition(&giver.setting_key(), condition, state);
    });
    let state = state.within(&[&giver.setting_key(), condition.id.as_str()].concat());
    if !condition.options.is_empty() {
        let names = condition.options.iter().map(|option| language.name(option));
        return select_among(
            label,
            (0..).zip([say!(language, "build-effects.none")].into_iter().chain(names)).collect(),
            &state,
        );
    }
    if condition.max == 1 {
        return toggle(label, &state.derived(*state.value > 0, |state, on| *state = on.into()));
    }
    let stacks =
        state.derived(Whole::<0, 100_000>::nearest(*state.value), |state, stacks| *state = stacks.get());
    slider(label, Binding::up_to(stacks, condition.max), Range::whole(0, condition.max))
}

/// All its effects in one line, for a picker.
pub fn summary(loadout: &Loadout, giver: Giver, language: Language) -> String {
    let effects = loadout.effects(giver).map(|effect| effect_text(loadout, giver, effect, language));
    effects.take(3).collect::<Vec<_>>().join(" · ")
}
