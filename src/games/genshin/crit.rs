use critlab_engine::field::Decimal;
use critlab_engine::genshin::Crit;
use critlab_page::Parts;
use critlab_page::widgets::{Editor, Range, slider};
use yew::prelude::*;

/// All three sliders always show a value. A stat keeps the other stat; the resource starts afresh.
pub fn parts(crit: &Editor<Crit>) -> Parts {
    let split = crit.value.shown_split();
    let shown_rate = crit.value.rate.unwrap_or(Decimal::nearest(split.rate));
    let shown_damage = crit.value.damage.unwrap_or(Decimal::nearest(split.damage));
    let shown_resource = crit.value.resource.unwrap_or(Decimal::nearest(crit.value.shown_resource()));
    let stats = |rate, damage| Crit { rate: Some(rate), damage: Some(damage), resource: None };

    let rate = crit.derived(shown_rate, move |crit, rate| *crit = stats(rate, shown_damage));
    let damage = crit.derived(shown_damage, move |crit, damage| *crit = stats(shown_rate, damage));
    let resource = crit.derived(shown_resource, |crit, resource| {
        *crit = Crit { resource: Some(resource), ..Crit::default() };
    });
    let controls = html! {
        <>
            { slider("crit-rate", rate, Range::percent(5, 100, 0.5)) }
            { slider("crit-damage", damage, Range::percent(50, 350, 1.0)) }
            { slider("crit-resource", resource, Range::whole(0, 450)) }
        </>
    };
    Parts { controls, ..Parts::default() }
}
