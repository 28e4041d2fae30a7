mod import;
mod options;
mod outfits;
mod pieces;
mod sets;

use critlab_engine::genshin::Search;
use critlab_page::Parts;
use critlab_page::widgets::{Editor, tabs};
use critlab_present::genshin::OutfitCard;
use yew::prelude::*;

use super::owned::OwnedPicker;
use crate::character_build::{self, Gear};

pub fn parts(search: &Editor<Search>) -> Parts<Vec<OutfitCard>> {
    let build = search.part(|it| &mut it.build);
    let controls = html! {
        <>
            <import::Import language={search.language()} />
            <div class="group build">
                { character_build::character_picker(&build) }
                <OwnedPicker build={build.clone()} gear={Gear::Searched} />
                { options::controls(search) }
                { character_build::controls(&build, Gear::Searched) }
            </div>
        </>
    };
    let for_outfits = search.clone();
    Parts {
        controls,
        chart_switch: tabs("search-chart", &search.part(|it| &mut it.chart)),
        details: Some(Callback::from(
            move |outfits: Vec<OutfitCard>| html! { <outfits::Outfits {outfits} search={for_outfits.clone()} /> },
        )),
    }
}
