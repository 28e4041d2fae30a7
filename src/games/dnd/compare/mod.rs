mod monsters;
mod options;
mod rules;
mod step;
mod target;

use critlab_engine::dnd::{Compare, CompareChart};
use critlab_page::Parts;
use critlab_page::widgets::{Editor, Range, slider, tabs};
use yew::prelude::*;

pub fn parts(compare: &Editor<Compare>) -> Parts {
    let controls = html! {
        <>
            { target::controls(compare.part(|it| &mut it.target)) }
            if compare.value.chart == CompareChart::KillByRound {
                { slider("compare-rounds", compare.part(|it| &mut it.rounds), Range::whole(1, 20)) }
            }
            <options::Options compare={compare.adjusted(Compare::carry_sample_along)} />
        </>
    };
    Parts {
        controls,
        chart_switch: tabs("compare-chart", &compare.part(|it| &mut it.chart)),
        ..Parts::default()
    }
}
