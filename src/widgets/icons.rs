use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Bookmark,
    Chevron,
    Close,
    Copy,
    Download,
    Folder,
    Link,
    Logo,
    Moon,
    Overwrite,
    Pencil,
    Plus,
    Question,
    Redo,
    Search,
    Share,
    Sun,
    Table,
    Undo,
    Up,
}

/// Outlines on a grid of 20 by 20.
fn outline(icon: Icon) -> &'static str {
    match icon {
        Icon::Bookmark => "M5 3h10v14l-5-4-5 4z",
        Icon::Chevron => "M8 5l5 5-5 5",
        Icon::Close => "M5 5l10 10M15 5L5 15",
        Icon::Copy => "M7 7h10v10H7zM13 4V3H3v10h1",
        Icon::Download => "M10 3v10M6 9l4 4 4-4M4 17h12",
        Icon::Folder => "M2.5 4.5h5l2 2h8v9h-15z",
        Icon::Link => "M8 12l4-4M9 5.5l1-1a3.9 3.9 0 015.5 5.5l-1 1M11 14.5l-1 1A3.9 3.9 0 014.5 10l1-1",
        Icon::Logo => "M10 1.5l7.5 4.25v8.5L10 18.5l-7.5-4.25v-8.5zM6 13c2.5 0 2-6 4-6s1.5 6 4 6",
        Icon::Moon => "M16.5 12A7 7 0 018 3.5a7 7 0 108.5 8.5z",
        Icon::Overwrite => "M4 3.5h10l2.5 2.5v10.5H4zM7 3.5v4h5v-4M7 16.5v-5h6.5v5",
        Icon::Pencil => "M3.5 16.5l1-4L13 4l3 3-8.5 8.5zM11 6l3 3",
        Icon::Question => {
            "M10 2.5a7.5 7.5 0 100 15 7.5 7.5 0 000-15M7.8 8a2.2 2.2 0 113.2 2c-.7.4-1 .8-1 1.5M10 14v.1"
        }
        Icon::Plus => "M10 4v12M4 10h12",
        Icon::Redo => "M13 4l4 4-4 4M17 8H8a4.5 4.5 0 000 9h3",
        Icon::Search => "M9 4a5 5 0 100 10A5 5 0 009 4M13 13l4 4",
        Icon::Share => "M10 12V3M6.5 6.5L10 3l3.5 3.5M4 11v6h12v-6",
        Icon::Sun => {
            "M10 7a3 3 0 100 6 3 3 0 000-6M10 2v2m0 12v2M2 10h2m12 0h2M4.3 4.3l1.4 1.4m8.6 8.6l1.4 1.4m0-11.4l-1.4 1.4m-8.6 8.6l-1.4 1.4"
        }
        Icon::Table => "M3 4h14v12H3zM3 8h14M3 12h14M8 4v12",
        Icon::Undo => "M7 4L3 8l4 4M3 8h9a4.5 4.5 0 010 9H9",
        Icon::Up => "M10 16V4M5 9l5-5 5 5",
    }
}

pub fn icon(icon: Icon) -> Html {
    html! { <svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d={outline(icon)} /></svg> }
}

/// Disabled without an action.
pub fn icon_button(picture: Icon, label: String, action: Option<Callback<()>>) -> Html {
    html! {
        <button type="button" class="icon-button" title={label.clone()} aria-label={label} disabled={action.is_none()}
            onclick={action.map(|action| action.reform(|_| ()))}>{ icon(picture) }</button>
    }
}

/// The same with its label in sight.
pub fn action_button(picture: Icon, label: String, action: Option<Callback<()>>) -> Html {
    html! {
        <button type="button" class="quiet add" disabled={action.is_none()}
            onclick={action.map(|action| action.reform(|_| ()))}>{ icon(picture) }{ label }</button>
    }
}
