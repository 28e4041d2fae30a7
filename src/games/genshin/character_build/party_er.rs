//! The ER that the party's particles call for, beside the minimum that is in force, which is at first an estimate.

use critlab_engine::field::Decimal;
use critlab_engine::genshin::{Build, Catalog};
use critlab_engine::view::ViewScenario;
use critlab_page::widgets::Editor;
use critlab_present::say;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub build: Editor<Build>,
}

/// It always has a node: Yew can lose the place of an empty component when its neighbours change.
#[component]
pub fn PartyEr(Props { build }: &Props) -> Html {
    let asked = Build { min_er: Decimal::default(), ..(*build.value).clone() };
    // The controls may come before the game data does.
    let counted = use_memo((asked, Catalog::get().is_some()), |(asked, _)| {
        let team = asked.to_team()?;
        Some((team.least_er_of_first()?, team.link()))
    });
    let Some((least, link)) = (*counted).clone() else { return html! { <div hidden=true /> } };
    let language = build.language();
    let er = language.percent(least.to_f64(), 1);
    html! {
        <div class="party-er">
            <p class="help">{ say!(language, "party-er", er = er.as_str()) }</p>
            if least.to_f64() != build.value.least_er() {
                <button type="button" class="quiet add" onclick={build.change(move |it, _| it.min_er = least)}>
                    { say!(language, "party-er.take", er = er.as_str()) }
                </button>
            }
            <a class="add" href={link}>{ say!(language, "party-er.why") }</a>
        </div>
    }
}
