//! A giver's effects in words, each under the control of its condition.

use critlab_engine::field::Whole;
use critlab_engine::genshin::{Build, Condition, Effect, Giver, Loadout};
use critlab_page::widgets::{Binding, Editor, Label, Range, select_among, slider, toggle};
use critlab_present::genshin::{effect_text, omissions_text};
use critlab_present::{Language, say};
use yew::prelude::*;

pub fn controls(build: &Editor<Build>, loadout: &Loadout, giver: Giver) -> Html {
    let language = build.language();
    let lines = |first_condition: Option<&String>| {
        let effects = loadout.effects(giver).filter(|effect| effect.when.first() == first_condition);
        let lines = effects.map(|effect: &Effect| {
            let class = (loadout.amount(giver, effect) == 0.0).then_some("off");
            html! { <li {class}>{ effect_text(loadout, giver, effect, language) }</li> }
        });
        html! { <ul>{ for lines }</ul> }
    };
    let conditions = loadout.conditions(giver).map(|condition| {
        html! { <div key={condition.id.clone()}>{ control(build, loadout, giver, condition) }{ lines(Some(&condition.id)) }</div> }
    });
    html! {
        <div class="effects" role="group" aria-label={say!(language, "build-effects", name = language.name(giver.name))}>
            { lines(None) }
            <>{ for conditions }</>
            if let Some(list) = omissions_text(giver.source, language) {
                <p class="help">{ say!(language, "caveat-omits", list = list) }</p>
            }
        </div>
    }
}

fn control(build: &Editor<Build>, loadout: &Loadout, giver: Giver, condition: &'static Condition) -> Html {
    let language = build.language();
    let label = Label::Text(language.name(&condition.name));
    let state = build.derived(loadout.state(giver, condition), move |build, state| {
        build.set_condition(&giver.setting_key(), condition, state);
    });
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
