//! Sharing, which is the same for every view.

use std::rc::Rc;

use critlab_engine::view::Needs;
use critlab_present::{Language, Presentation, say};
use js_sys::{Promise, Reflect};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;
use yew::prelude::*;

use crate::browser::{self, Address};
use crate::charts::{Palette, picture};
use crate::program::Scenario;
use crate::widgets::{Icon, icon};

#[derive(Clone, Copy, PartialEq)]
pub enum Export {
    Link,
    Text,
    Image,
    Png,
    Csv,
    Sheet,
}

#[derive(Clone, PartialEq)]
pub struct Sharer {
    pub scenario: Scenario,
    /// `None` while the answer on screen is not the scenario's.
    pub answer: Option<Rc<Presentation>>,
    /// The label of a field whose text is refused, so that the scenario is not what the player sees.
    pub refused: Option<String>,
    pub palette: Palette,
    pub language: Language,
    pub show_toast: Callback<String>,
}

impl Export {
    /// Those that are offered on every system.
    pub const USUAL: [Self; 5] = [Self::Link, Self::Text, Self::Image, Self::Png, Self::Csv];
    fn message_and_icon(self) -> (&'static str, Icon) {
        match self {
            Self::Link => ("share-link", Icon::Link),
            Self::Text => ("share-text", Icon::Copy),
            Self::Image => ("share-image", Icon::Copy),
            Self::Png => ("share-png", Icon::Download),
            Self::Csv => ("share-csv", Icon::Download),
            Self::Sheet => ("share-sheet", Icon::Share),
        }
    }
}

impl Sharer {
    pub fn menu(&self) -> Html {
        let exports = Export::USUAL.into_iter().chain(browser::can_share().then_some(Export::Sheet));
        html! {
            <>
                <button type="button" class="primary" popovertarget="share-menu" aria-label={say!(self.language, "share")}>
                    { icon(Icon::Share) }<span class="roomy-only">{ say!(self.language, "share") }</span>
                </button>
                <div id="share-menu" class="menu" popover="auto">
                    { for exports.map(|export| self.button(export, Some("share-menu"))) }
                </div>
            </>
        }
    }

    /// `menu` is the id of a popover that the click closes.
    pub fn button(&self, export: Export, menu: Option<&'static str>) -> Html {
        let (message, picture) = export.message_and_icon();
        let sharer = self.clone();
        html! {
            <button type="button" class="quiet" popovertarget={menu} onclick={move |_| sharer.run(export)}
                disabled={export != Export::Link && self.answer.is_none()}>
                { icon(picture) }{ say!(self.language, message) }
            </button>
        }
    }

    fn run(&self, export: Export) {
        if let Some(field) = &self.refused {
            return self.show_toast.emit(say!(self.language, "refused.first", field = field.as_str()));
        }
        let started = self.start(export);
        let lacks_inventory = export == Export::Link && self.scenario.needs == Needs::DataAndInventory;
        let carries_result = export == Export::Link && self.link_with_result().is_some();
        let (language, show_toast, (message, _)) =
            (self.language, self.show_toast.clone(), export.message_and_icon());
        spawn_local(async move {
            let result = async { JsFuture::from(started?).await }.await;
            let ending = match result {
                Ok(_) if carries_result => "with-result",
                Ok(_) if lacks_inventory => "without-inventory",
                Ok(_) => "done",
                Err(error) if is_cancellation(&error) => return,
                Err(_) => "failed",
            };
            if let Some(text) = language.try_message(&format!("{message}.{ending}"), &[]) {
                show_toast.emit(text);
            }
        });
    }

    fn start(&self, export: Export) -> Result<Promise, JsValue> {
        let address = Address::absolute(self.link_with_result().unwrap_or(&self.scenario.link));
        match export {
            Export::Link => browser::copy_text(&address),
            Export::Text => browser::copy_text(
                &self.answer()?.as_text(&self.scenario.inputs(self.language), self.language),
            ),
            Export::Image => browser::copy_image(&self.png()?),
            Export::Png => browser::download(&self.png()?),
            Export::Csv => {
                let bytes = self.answer()?.chart.csv(self.language)?;
                browser::download(&browser::file(&bytes, &self.file_name("csv"), "text/csv")?)
            }
            Export::Sheet => {
                Ok(browser::share(&self.answer()?.title, &self.answer()?.verdict, &address, &self.png()?))
            }
        }
    }

    fn link_with_result(&self) -> Option<&str> {
        self.answer.as_ref()?.link.as_deref()
    }

    fn answer(&self) -> Result<&Presentation, JsValue> {
        self.answer.as_deref().ok_or(JsValue::NULL)
    }

    fn png(&self) -> Result<File, JsValue> {
        let canvas =
            picture(self.answer()?, &self.scenario.inputs(self.language), self.palette, self.language)
                .ok_or(JsValue::NULL)?;
        browser::png_file(&canvas, &self.file_name("png"))
    }

    fn file_name(&self, extension: &str) -> String {
        format!("critlab-{}.{extension}", self.scenario.route.0.replace('/', "-"))
    }
}

/// The user closed the share sheet.
fn is_cancellation(error: &JsValue) -> bool {
    Reflect::get(error, &"name".into()).is_ok_and(|name| name == "AbortError")
}
