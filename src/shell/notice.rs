use critlab_present::{Language, say};
use yew::prelude::*;

use super::state::Notice;
use crate::widgets::{Icon, icon_button};

const MOST_LISTED: usize = 20;

pub fn notice(notice: &Notice, language: Language, dismiss: &Callback<()>) -> Html {
    let (heading, problems) = match notice {
        Notice::Damaged(problems) => ("link-damaged", problems.as_slice()),
        Notice::Unreadable(problem) => ("link-unreadable", std::slice::from_ref(problem)),
        Notice::OtherTab => ("other-tab", &[][..]),
    };
    let unlisted = problems.len().saturating_sub(MOST_LISTED);
    let lines = problems.iter().take(MOST_LISTED).map(|problem| problem.said(language));
    let lines = lines.chain((unlisted > 0).then(|| say!(language, "link-more-problems", count = unlisted)));
    html! {
        <div class={classes!("notice", problems.is_empty().then_some("calm"))} role="alert">
            <div>
                <b>{ say!(language, heading) }</b>
                <ul>{ for lines.map(|line| html! { <li>{ line }</li> }) }</ul>
            </div>
            { icon_button(Icon::Close, say!(language, "dismiss"), Some(dismiss.clone())) }
        </div>
    }
}
