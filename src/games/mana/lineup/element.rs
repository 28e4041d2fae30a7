use critlab_engine::field::Choice;
use critlab_engine::mana::Colour;
use yew::prelude::*;

/// In the element's colour, and hollow without one.
pub fn dot(colour: Option<Colour>) -> Html {
    html! { <span class={classes!("element", colour.map(Choice::id))} aria-hidden="true" /> }
}
