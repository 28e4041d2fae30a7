//! A set of choices, as removable tags with a picker for more.

use critlab_engine::field::{Choice, List};
use critlab_present::say;
use yew::prelude::*;

use super::{Editor, Item, Picker, chip};

/// Each choice is named by the message `<prefix>-<id>`.
pub fn tags<T: Choice + 'static, const MAX: usize>(
    message: &str,
    prefix: &'static str,
    set: Editor<List<T, 0, MAX>>,
) -> Html {
    tags_among(message, (prefix, T::all()), set)
}

pub fn tags_among<T: Choice + 'static, const MAX: usize>(
    message: &str,
    (prefix, choices): (&'static str, Vec<T>),
    set: Editor<List<T, 0, MAX>>,
) -> Html {
    let language = set.language();
    let (label, id) = (say!(language, message), move |choice: T| format!("{prefix}-{}", choice.id()));
    let chosen = set.value.iter().enumerate().map(|(index, &choice)| {
        chip(say!(language, id(choice)), set.change(move |set, ()| set.remove(index)), language)
    });
    let chosen: Html = chosen.collect();
    let items = Callback::from(move |()| {
        let items = choices.iter().copied().filter(|choice| !set.value.contains(choice)).map(|choice| Item {
            name: say!(language, id(choice)),
            detail: language.try_message(&format!("{}.help", id(choice)), &[]).unwrap_or_default(),
            pick: set.change(move |set, ()| set.push(choice)),
            ..Item::default()
        });
        items.collect()
    });
    html! {
        <div class="tags">
            <span class="label">{ &label }</span>
            { chosen }
            <Picker label={say!(language, "add-to", name = label.as_str())} text={say!(language, "add")} {language} {items} />
        </div>
    }
}
