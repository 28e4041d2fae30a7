//! What `static/scripts/boot.js` does for a program. `static/scripts/program.d.ts` has the same in types.

use std::cell::OnceCell;

use critlab_present::Language;
use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Host;

    #[wasm_bindgen(method, js_name = chooseLanguage)]
    pub fn choose_language(this: &Host, language: &str);

    #[wasm_bindgen(method, js_name = chooseTheme)]
    pub fn choose_theme(this: &Host, theme: &str);

    #[wasm_bindgen(method, js_name = fetchText)]
    pub fn fetch_text(this: &Host, name: &str, listener: &JsValue);

    #[wasm_bindgen(method)]
    pub fn damaged(this: &Host, name: &str) -> Trouble;

    #[wasm_bindgen(method, js_name = startWorker)]
    pub fn start_worker(this: &Host, listener: &JsValue) -> WorkerHandle;

    #[wasm_bindgen(method, js_name = linkOfFile)]
    pub fn link_of_file(this: &Host, route: &str, text: &str) -> Promise;

    #[wasm_bindgen(method)]
    pub fn settled(this: &Host);

    pub type WorkerHandle;

    #[wasm_bindgen(method)]
    pub fn send(this: &WorkerHandle, request: &str);

    #[wasm_bindgen(method)]
    pub fn stop(this: &WorkerHandle);

    /// Why a file has not come, or the worker has not answered.
    #[derive(Clone, PartialEq)]
    pub type Trouble;

    /// Otherwise the thing is only late, and may still come.
    #[wasm_bindgen(method, getter, js_name = isFinal)]
    pub fn is_final(this: &Trouble) -> bool;

    #[wasm_bindgen(method, js_name = explain)]
    fn explain_in(this: &Trouble, language: &str) -> String;
}

thread_local! {
    static HOST: OnceCell<Host> = const { OnceCell::new() };
}

impl Host {
    pub fn install(self) {
        HOST.with(|host| _ = host.set(self));
    }

    /// A program is given its host before it renders anything.
    pub fn get() -> Self {
        HOST.with(|host| host.get().cloned()).unwrap_throw()
    }

    /// Makes a listener for the host's functions, which give either a text or a trouble.
    pub fn listener(hear: impl Fn(Result<String, Trouble>) + 'static) -> JsValue {
        let hear = move |news: JsValue| hear(news.as_string().ok_or_else(|| news.unchecked_into()));
        Closure::<dyn Fn(JsValue)>::new(hear).into_js_value()
    }
}

impl Trouble {
    pub fn explain(&self, language: Language) -> String {
        self.explain_in(language.code())
    }
}
