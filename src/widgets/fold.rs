use web_sys::Element;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: String,
    /// What is set inside, in a line. Only a fold without controls has none.
    pub settings: Option<String>,
    /// Called only while unfolded, which keeps sliders light.
    pub content: Callback<(), Html>,
}

#[component]
pub fn Fold(Props { title, settings, content }: &Props) -> Html {
    let is_open = use_state_eq(|| false);
    let ontoggle = {
        let is_open = is_open.clone();
        move |event: Event| is_open.set(event.target_unchecked_into::<Element>().has_attribute("open"))
    };
    html! {
        <details class="fold" {ontoggle}>
            <summary>{ title }if let Some(settings) = settings { { " " }<span class="settings">{ settings }</span> }</summary>
            if *is_open { <div>{ content.emit(()) }</div> }
        </details>
    }
}
