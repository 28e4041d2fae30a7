//! The list of builds. The chosen one has its controls under the list, and is the one that the analyses are about.

mod results;
mod subject;

use critlab_engine::field::Whole;
use critlab_engine::genshin::{Build, Builds, BuildsTab, Loadout};
use critlab_page::Parts;
use critlab_page::charts::swatch;
use critlab_page::widgets::{
    Card, Editor, Icon, action_button, after_removal, icon, icon_button, name_field, remove_button,
    segmented, select_among, tabs, toggle,
};
use critlab_present::genshin::{BuildsExtra, build_names, line_names};
use critlab_present::{Tone, say};
use subject::Subject;
use yew::prelude::*;

use crate::character_build::{self, Gear};
use crate::inventory::InventoryStore;
use crate::search_link::use_search_link;
use crate::wardrobe::{Setup, Wardrobe};

pub fn parts(scenario: &Editor<Builds>) -> Parts<BuildsExtra> {
    let for_results = scenario.clone();
    let analysis = match scenario.value.tab {
        BuildsTab::Compare => html! {},
        BuildsTab::Formula => line_choice(scenario),
        BuildsTab::Worth => segmented("worth-step", "worth-step", &scenario.part(|it| &mut it.step)),
        BuildsTab::Ranking => {
            segmented("ranking-weapons", "ranking-weapons", &scenario.part(|it| &mut it.weapons))
        }
    };
    Parts {
        controls: html! { <><div class="analysis">{ analysis }</div><List scenario={scenario.clone()} /></> },
        chart_switch: tabs("builds-tab", &scenario.part(|it| &mut it.tab)),
        details: Some(Callback::from(
            move |extra| html! { <results::Results {extra} scenario={for_results.clone()} /> },
        )),
    }
}

fn line_choice(scenario: &Editor<Builds>) -> Html {
    let Ok(loadout) = Loadout::of(&scenario.value.builds[scenario.value.focused()]) else { return html! {} };
    let (language, names) = (scenario.language(), line_names(&loadout, scenario.language()));
    let line = scenario.derived(scenario.value.chosen_line(), |it, line| {
        (it.line, it.line_chosen) = (Whole::nearest(line.unwrap_or_default() as i32), line == Some(0));
    });
    let choices: Vec<_> =
        [(None, say!(language, "formula-line.main"))].into_iter().chain((0..).map(Some).zip(names)).collect();
    html! { if choices.len() > 2 { { select_among("formula-line", choices, &line) } } }
}

#[derive(Properties, PartialEq)]
struct Props {
    scenario: Editor<Builds>,
}

#[component]
fn List(Props { scenario }: &Props) -> Html {
    let (language, focused, builds) = (scenario.language(), scenario.value.focused(), &scenario.value.builds);
    let (together, store) = (use_state_eq(|| false), use_context::<InventoryStore>());
    let (is_together, wardrobe) = (*together, Wardrobe(store.and_then(|store| store.own())));
    let list = scenario.part(|it| &mut it.builds);
    let focusing = |place: usize| {
        let builds = list.value.as_ref().clone();
        scenario
            .derived(builds, move |it, builds| (it.builds, it.focus) = (builds, Whole::nearest(place as i32)))
    };
    let duplicate = |place: usize| {
        focusing(place + 1).inserter(place + 1, Build { name: Default::default(), ..builds[place].clone() })
    };
    let names = build_names(&scenario.value, language);
    let cards = names.iter().cloned().enumerate().map(|(place, name)| {
        let remove = focusing(after_removal(focused, place, builds.len() - 1)).remover(place);
        let card = Card {
            label: say!(language, "build", number = place + 1),
            name,
            settings: None,
            swatch: swatch(Tone::Rival(place), scenario.form.palette),
            toggle: scenario.change(move |it, _| it.focus = Whole::nearest(place as i32)),
            buttons: html! {
                <>
                    { icon_button(Icon::Copy, say!(language, "build-duplicate"), duplicate(place)) }
                    { remove_button(say!(language, "build-remove"), remove) }
                </>
            },
            body: (place == focused).then(Html::default),
        };
        card.view()
    });
    let cards: Html = cards.collect();
    let build = list.adjusted({
        let wardrobe = wardrobe.clone();
        move |new, old| {
            let changed = new[focused].clone();
            let others = new.iter_mut().enumerate().filter(|(place, _)| is_together && *place != focused);
            others.for_each(|(_, other)| other.follow(&old[focused], &changed));
            wardrobe.keep(Builds::of(changed));
        }
    });
    let (build, search) = (build.item(focused), use_search_link(&builds[focused]));
    html! {
        <>
            <div class="group build-list">
                { cards }
                <div class="actions">{ action_button(Icon::Copy, say!(language, "build-duplicate.open"), duplicate(focused)) }</div>
                if builds.len() > 1 { { toggle("builds-together", &Editor::of_state(&together, &scenario.form)) } }
            </div>
            <div class="group build">
                <Subject scenario={scenario.clone()} wardrobe={wardrobe.clone()} {is_together} />
                { character_build::full_kit_offer(&build.value, scenario.change(|it, _| it.take_full_kits()), language) }
                { character_build::controls(&build, Gear::Described, &wardrobe) }
                { name_field("build-name", build.part(|it| &mut it.name), names[focused].clone()) }
                if !build.value.typed {
                    <a class="add" href={search}>
                        { icon(Icon::Search) }{ say!(language, "inventory-search") }
                    </a>
                }
            </div>
        </>
    }
}
