//! The functions by which `static/scripts` drive a program. The page's state lives here and not in a
//! component, so that it outlasts a visit to another game.

use std::cell::RefCell;
use std::rc::Rc;

use critlab_engine::ROUTES;
use critlab_engine::format::Document;
use critlab_present::Language;
use gloo::events::EventListener;
use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::{AppHandle, Callback, Renderer};

use crate::browser::{Address, Host};
use crate::charts::Theme;
use crate::program::{Program, Supply};
use crate::shell::{Action, App, AppProps, Look, PageState, watch_places};
use crate::worker::serve;

#[wasm_bindgen]
extern "C" {
    pub type HostLook;

    #[wasm_bindgen(method, getter)]
    fn language(this: &HostLook) -> String;

    #[wasm_bindgen(method, getter)]
    fn theme(this: &HostLook) -> String;

    #[wasm_bindgen(method, getter)]
    fn messages(this: &HostLook) -> String;
}

struct Mounted {
    props: AppProps,
    app: AppHandle<App>,
    _other_tabs: EventListener,
}

thread_local! {
    static MOUNTED: RefCell<Option<Mounted>> = const { RefCell::new(None) };
}

fn dispatch(action: Action) {
    MOUNTED.with_borrow_mut(|mounted| {
        let Some(Mounted { props, app, .. }) = mounted else { return };
        let mut state = (*props.state).clone();
        state.apply(action);
        props.state = Rc::new(state);
        app.update(props.clone());
    });
}

/// Installs its messages on the way.
fn read_look(look: &HostLook) -> Look {
    let (language, messages) = (Language::from_tag(&look.language()).unwrap_or_default(), look.messages());
    language.install_messages(&messages);
    let theme = if look.theme() == Theme::Dark.id() { Theme::Dark } else { Theme::Light };
    Look { language, theme, messages: Supply::new(messages) }
}

/// Opens the address, in `root`.
#[wasm_bindgen]
pub fn show(root: Element, host: Host, look: &HostLook) {
    if MOUNTED.with_borrow(Option::is_some) {
        restyle(look);
        return dispatch(Action::Open(Address::link()));
    }
    host.install();
    let state = Rc::new(PageState::start(&Address::link(), read_look(look)));
    let props = AppProps { state, dispatch: Callback::from(dispatch) };
    let app = Renderer::with_root_and_props(root, props.clone()).render();
    MOUNTED.set(Some(Mounted { props, app, _other_tabs: watch_places(|| dispatch(Action::Recall)) }));
}

#[wasm_bindgen]
pub fn restyle(look: &HostLook) {
    dispatch(Action::Restyle(read_look(look)));
}

/// The address has moved on to another game, which is still loading.
#[wasm_bindgen]
pub fn leave() {
    dispatch(Action::Leave);
}

#[wasm_bindgen]
pub fn hide() {
    dispatch(Action::Hide);
}

/// Of a scenario file of this game. Throws its first problem, in words.
#[wasm_bindgen]
pub fn link_of_file(text: &str, look: &HostLook) -> Result<String, String> {
    let language = read_look(look).language;
    let opened =
        Program::get().open(Document::of_file(text, ROUTES).map_err(|error| language.located(&error))?);
    opened
        .problems
        .first()
        .map_or(Ok(opened.scenario.link.to_string()), |problem| Err(problem.said(language)))
}

/// In the worker.
#[wasm_bindgen]
pub fn answer(request: &str, reply: &Function) -> Result<(), JsError> {
    Ok(serve(request, |json| drop(reply.call1(&JsValue::NULL, &json.into())))?)
}
