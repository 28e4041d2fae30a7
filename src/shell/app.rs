use std::rc::Rc;

use critlab_engine::format::Route;
use critlab_present::{Language, say};
use gloo::utils::document;
use web_sys::Element;
use yew::prelude::*;

use super::editing::use_editing;
use super::guide::view_name;
use super::header::header;
use super::keys::use_undo_keys;
use super::notice::notice;
use super::reading::use_reading;
use super::state::{Action, PageState, Presence};
use super::toast::use_toast;
use super::toolbar::toolbar;
use crate::browser::Host;
use crate::charts::Palette;
use crate::program::{Program, Provided};
use crate::result::{Details, Sharer, Status, Summary, use_outcome};
use crate::widgets::{Form, Icon, icon};
use crate::worker::Errands;

#[derive(Clone, Properties)]
pub struct AppProps {
    pub state: Rc<PageState>,
    pub dispatch: Callback<Action>,
}

/// Every action makes a new state.
impl PartialEq for AppProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

/// The game's provider stays while the game is hidden, so that what it has loaded is kept.
#[component]
pub fn App(props: &AppProps) -> Html {
    let (app, is_hidden) = (props.clone(), props.state.presence == Presence::Hidden);
    let page = move |provided: Provided| html! { if !is_hidden { <Page app={app.clone()} {provided} /> } };
    let look = &props.state.look;
    html! {
        <ContextProvider<Errands> context={Errands { language: look.language, messages: look.messages.clone() }}>
            { (Program::get().provide)(props.state.scenario.needs, page.into()) }
        </ContextProvider<Errands>>
    }
}

#[derive(Properties, PartialEq)]
struct PageProps {
    app: AppProps,
    provided: Provided,
}

#[component]
fn Page(PageProps { app: AppProps { state, dispatch }, provided }: &PageProps) -> Html {
    let (scenario, language, view) = (&state.scenario, state.look.language, state.scenario.route);
    let palette = Palette::of_game(view.game(), state.look.theme);
    let outcome = use_outcome(scenario, language, &state.look.messages, provided);
    let (toast, show_toast) = use_toast();
    let (edit, shell) = use_editing(state, dispatch);
    let (is_reading, set_reading) = use_reading(view);
    use_undo_keys(dispatch);
    let examples = use_memo((view, language), |&(view, language)| examples(view, language, dispatch));

    use_effect_with((state.is_forgetful, show_toast.clone()), move |(is_forgetful, show_toast)| {
        if *is_forgetful {
            show_toast.emit(say!(language, "places-unsaved"));
        }
    });
    use_effect_with((language, view), |&(language, view)| {
        let game = say!(language, format!("game-{}", view.game()));
        document().set_title(&format!("{} · {game} · Critlab", say!(language, view_name(view))));
    });
    // On a wide screen the controls scroll by themselves, and another view's must open at their top.
    let controls = use_node_ref();
    use_effect_with((view, controls.clone()), |(_, controls)| {
        controls.cast::<Element>().iter().for_each(|controls| controls.set_scroll_top(0));
    });
    let is_settled = !matches!(outcome.status, Status::Waiting | Status::Calculating { .. });
    use_effect_with(is_settled, |&is_settled| {
        if is_settled {
            Host::get().settled();
        }
    });

    let is_leaving = state.presence == Presence::Leaving;
    let answer = outcome.current().filter(|_| !is_leaving);
    let refused = state.drafts.refused_field();
    let sharer = Sharer {
        scenario: scenario.clone(),
        answer,
        refused: refused.clone(),
        palette,
        language,
        show_toast,
    };
    let form = Form { language, palette, epoch: state.epoch, drafts: state.drafts.clone(), shell };
    let parts = scenario.parts(edit, form);
    let dismiss = dispatch.reform(|_| Action::DismissNotice);
    let moods = [
        (is_leaving || outcome.is_stale(), "stale"),
        (refused.is_some(), "refused"),
        (is_reading, "reading"),
    ];
    let class = classes!(view_name(view), moods.map(|(holds, class)| holds.then_some(class)));
    let refusal = refused.map(|field| (field, dispatch.reform(|()| Action::DiscardDrafts)));

    html! {
        <>
            { header(state, &sharer) }
            <main {class} inert={is_leaving}>
                { for state.notice.iter().map(|shown| notice(shown, language, &dismiss)) }
                <div class="workbench">
                    <section class="summary" aria-label={say!(language, "result")}>
                        <Summary outcome={outcome.clone()} {refusal} {palette} {language} switch={parts.chart_switch.clone()}
                            show_all={set_reading.reform(|()| true)} />
                    </section>
                    <div class="phone-switch">{ parts.chart_switch }</div>
                    { (*examples).clone() }
                    <section ref={controls} class="controls" aria-label={say!(language, "controls")}>
                        <div class="controls-head">
                            <h1>{ say!(language, view_name(view)) }</h1>
                            { toolbar(state, dispatch, language) }
                            <p class="help">{ say!(language, format!("{}.about", view_name(view))) }</p>
                        </div>
                        <div class="fields" key={view_name(view)}>{ parts.controls }</div>
                    </section>
                </div>
                if let Some(answer) = outcome.answer {
                    <Details answer={answer.presentation} is_ahead={state.is_ahead} {sharer}>{ parts.details.map(|show| show.emit(answer.extra)) }</Details>
                }
                if is_reading {
                    <button type="button" class="primary to-controls" onclick={set_reading.reform(|_| false)}>
                        { icon(Icon::Pencil) }{ say!(language, "to-controls") }
                    </button>
                }
            </main>
            <div class="toast" role="status">{ for toast.map(|text| html! { <p>{ text }</p> }) }</div>
        </>
    }
}

fn examples(view: Route, language: Language, dispatch: &Callback<Action>) -> Html {
    let buttons = Program::get().view(Some(view)).examples(language).into_iter().map(|example| {
        let onclick = dispatch.reform(move |_| Action::Replace(Some(example.scenario.emit(()))));
        html! { <button type="button" class="chip" {onclick}>{ example.name }</button> }
    });
    html! {
        <div class="examples" key={view_name(view)}>
            <h2>{ say!(language, "examples") }</h2>
            { for buttons }
        </div>
    }
}
