//! The list of builds. The chosen one has its controls under the list, and is the one that the analyses are about.

use critlab_engine::field::Whole;
use critlab_engine::genshin::{Build, Builds, BuildsTab, Loadout, Search};
use critlab_engine::view::ViewScenario;
use critlab_page::Parts;
use critlab_page::charts::swatch;
use critlab_page::widgets::{
    Card, Editor, Icon, action_button, after_removal, icon, icon_button, name_field, segmented, select_among,
    tabs, toggle,
};
use critlab_present::genshin::build_names;
use critlab_present::{Tone, say};
use yew::prelude::*;

use super::owned::OwnedPicker;
use crate::character_build;

pub fn parts(scenario: &Editor<Builds>) -> Parts {
    let analysis = match scenario.value.tab {
        BuildsTab::Compare => html! {},
        BuildsTab::Formula => line_choice(scenario),
        BuildsTab::Worth => segmented("worth-step", "worth-step", &scenario.part(|it| &mut it.step)),
        BuildsTab::Ranking => {
            segmented("ranking-weapons", "ranking-weapons", &scenario.part(|it| &mut it.weapons))
        }
    };
    Parts {
        controls: html! { <>{ analysis }<List scenario={scenario.clone()} /></> },
        chart_switch: tabs("builds-tab", &scenario.part(|it| &mut it.tab)),
        ..Parts::default()
    }
}

fn line_choice(scenario: &Editor<Builds>) -> Html {
    let Ok(loadout) = Loadout::of(&scenario.value.builds[scenario.value.focused()]) else { return html! {} };
    let actions = loadout.rotation();
    let names =
        actions.iter().map(|action| character_build::action_name(&loadout, action, scenario.language()));
    let choices = (0..).map(Whole::nearest).zip(names).collect();
    html! { if actions.len() > 1 { { select_among("formula-line", choices, &scenario.part(|it| &mut it.line)) } } }
}

#[derive(Properties, PartialEq)]
struct Props {
    scenario: Editor<Builds>,
}

#[component]
fn List(Props { scenario }: &Props) -> Html {
    let (language, focused, builds) = (scenario.language(), scenario.value.focused(), &scenario.value.builds);
    let together = use_state_eq(|| false);
    let duplicate = |place: usize| {
        builds.can_grow().then(|| {
            scenario.change(move |it, ()| {
                it.builds.insert(place + 1, Build { name: Default::default(), ..it.builds[place].clone() });
                it.focus = Whole::nearest(place as i32 + 1);
            })
        })
    };
    let (names, build) = (build_names(&scenario.value, language), editor(scenario, focused, *together));
    let cards = names.iter().cloned().enumerate().map(|(place, name)| {
        let remove = builds.can_shrink().then(|| {
            scenario.change(move |it, ()| {
                it.builds.remove(place);
                it.focus = Whole::nearest(after_removal(focused, place, it.builds.len()) as i32);
            })
        });

        let card = Card {
            label: say!(language, "build", number = place + 1),
            name,
            swatch: swatch(Tone::Rival(place), scenario.form.palette),
            toggle: scenario.change(move |it, _| {
                it.focus = Whole::nearest(place as i32);
            }),
            buttons: html! {
                <>
                    { icon_button(Icon::Copy, say!(language, "build-duplicate"), duplicate(place)) }
                    { icon_button(Icon::Close, say!(language, "build-remove"), remove) }
                </>
            },
            body: (place == focused).then(Html::default),
        };
        card.view(String::new())
    });
    let cards: Html = cards.collect();
    html! {
        <>
            <div class="group build-list">
                { cards }
                <div class="actions">{ action_button(Icon::Copy, say!(language, "build-duplicate.open"), duplicate(focused)) }</div>
                if builds.len() > 1 { { toggle("builds-together", &Editor::of_state(&together, scenario.form)) } }
            </div>
            <div class="group build" key={format!("{}/{focused}/{}", scenario.form.epoch, builds.len())}>
                <OwnedPicker build={build.clone()} gear={character_build::Gear::Described} />
                { character_build::controls(&build, character_build::Gear::Described) }
                { name_field("build-name", build.part(|it| &mut it.name), names[focused].clone()) }
                if !build.value.typed {
                    <a class="add" href={Search { build: build.value.for_search(), ..Search::default() }.link()}>
                        { icon(Icon::Search) }{ say!(language, "inventory-search") }
                    </a>
                }
            </div>
        </>
    }
}

fn editor(scenario: &Editor<Builds>, place: usize, together: bool) -> Editor<Build> {
    scenario.derived(scenario.value.builds[place].clone(), move |it, changed: Build| {
        let before = it.builds[place].clone();
        // Builds that are described in different ways would not be worth comparing.
        let way = |build: &Build| (build.typed, build.character.as_str().is_empty());
        let is_switch = way(&changed) != way(&before) && changed.values == before.values;
        let follows = |other: &&mut Build| together || (is_switch && way(other) == way(&before));
        it.builds.iter_mut().filter(follows).for_each(|other| other.follow(&before, &changed));
        it.builds[place] = changed;
    })
}
