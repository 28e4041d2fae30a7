//! Where a team's result leads: to each member in other views, and to a comparison with a next step.

use critlab_engine::genshin::Search;
use critlab_page::widgets::Fold;
use critlab_present::genshin::{MemberLinks, StepLink, TeamExtra};
use critlab_present::{Language, say};
use yew::prelude::*;

use crate::inventory::InventoryStore;
use crate::search_link::use_search_link;
use crate::wardrobe::opened;

pub fn view(extra: &TeamExtra, language: Language) -> Html {
    let members = extra.members.iter().map(|member| html! { <Member links={member.clone()} {language} /> });
    let steps = extra.steps.clone();
    let content = move |()| step_list(steps.iter());
    html! {
        <>
            if !extra.steps.is_empty() {
                <div class="next-steps">
                    <OwnedWeapons steps={extra.weapons.clone()} {language} />
                    <Fold title={say!(language, "team-step.compare")} settings={None::<String>} {content} />
                </div>
            }
            <ul class="leads">{ for members }</ul>
            if extra.members.len() > 1 { <a class="onward" href={extra.gear.clone()}>{ say!(language, "team-gear") }</a> }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct MemberProps {
    links: MemberLinks,
    language: Language,
}

#[component]
fn Member(MemberProps { links, language }: &MemberProps) -> Html {
    let search = use_memo(links.search.clone(), |link| opened::<Search>(link).unwrap_or_default());
    let search = use_search_link(&search.build);
    let link = |id: &str, href: &String| {
        let text = say!(*language, id);
        html! { <a href={href.clone()} aria-label={format!("{text}: {}", links.name)}>{ text }</a> }
    };
    html! {
        <li>
            <span><b>{ &links.name }</b>{ " " }<small>{ &links.gear }</small></span>
            { link("search-open", &links.builds) }
            { link("team-open-search", &search) }
        </li>
    }
}

fn step_list<'a>(steps: impl Iterator<Item = &'a StepLink>) -> Html {
    let steps = steps
        .map(|it| html! { <li><span><a href={it.link.clone()}>{ &it.name }</a></span>{ &it.gain }</li> });
    html! { <ul class="leads">{ for steps }</ul> }
}

#[derive(Properties, PartialEq)]
struct Props {
    steps: Vec<StepLink>,
    language: Language,
}

/// The steps that need no wish, since the inventory has the weapon. It always has a node: Yew can lose the place of an
/// empty component when its neighbours change.
#[component]
fn OwnedWeapons(Props { steps, language }: &Props) -> Html {
    let held = use_context::<InventoryStore>().and_then(|store| store.own());
    let owned: Vec<&StepLink> = steps
        .iter()
        .filter(|step| held.as_ref().is_some_and(|held| held.weapons.contains(&step.weapon)))
        .collect();
    html! { <div>if !owned.is_empty() { <h2>{ say!(*language, "team-step.owned") }</h2>{ step_list(owned.into_iter()) } }</div> }
}
