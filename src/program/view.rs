use std::rc::Rc;

use critlab_engine::format::{Document, Route};
use critlab_present::Language;
use critlab_present::view::Present;
use yew::Callback;

use super::scenario::{Controls, Scenario};
use crate::widgets::Words;

/// A view's whole declaration to the page. All else comes from its `ViewScenario` and `Present`.
#[derive(Clone)]
pub struct View {
    pub(crate) route: Route,
    typed: Rc<dyn AnyView>,
}

/// All that could be read of a link or a file, and what could not.
pub struct Opened {
    pub scenario: Scenario,
    pub problems: Vec<Words>,
}

pub struct Example {
    pub name: String,
    /// Called only when it is chosen, since a scenario's link takes time to make.
    pub scenario: Callback<(), Scenario>,
}

impl View {
    pub fn new<V: Present>(controls: Controls<V>) -> Self {
        Self { route: V::ROUTE, typed: Rc::new(Typed::<V>(controls)) }
    }

    pub(crate) fn default_scenario(&self) -> Scenario {
        self.typed.default_scenario()
    }

    pub(crate) fn open(&self, document: Document) -> Opened {
        self.typed.open(document)
    }

    pub(crate) fn examples(&self, language: Language) -> Vec<Example> {
        self.typed.examples(language)
    }
}

trait AnyView {
    fn default_scenario(&self) -> Scenario;
    fn open(&self, document: Document) -> Opened;
    fn examples(&self, language: Language) -> Vec<Example>;
}

struct Typed<V: Present>(Controls<V>);

impl<V: Present> AnyView for Typed<V> {
    fn default_scenario(&self) -> Scenario {
        Scenario::new(V::default(), self.0)
    }

    fn open(&self, document: Document) -> Opened {
        let (value, problems): (V, _) = document.open();
        Opened {
            scenario: Scenario::new(value, self.0),
            problems: problems.into_iter().map(Words::located).collect(),
        }
    }

    fn examples(&self, language: Language) -> Vec<Example> {
        let controls = self.0;
        let examples = V::examples(language).into_iter().map(|(name, value)| Example {
            name,
            scenario: Callback::from(move |()| Scenario::new(value.clone(), controls)),
        });
        examples.collect()
    }
}
