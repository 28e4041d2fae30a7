//! What a view declares to this crate.

use critlab_engine::format::Document;
use critlab_engine::view::{Game, ViewScenario};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Explain, Language, Presentation};

/// A scenario file of `static/examples`, which the message `example-<id>` names.
pub struct ExampleFile {
    pub id: &'static str,
    pub json: &'static str,
}

macro_rules! examples {
    ($($id:literal),* $(,)?) => {
        &[$($crate::view::ExampleFile {
            id: $id,
            json: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../static/examples/", $id, ".json")),
        }),*]
    };
}

pub trait Present: ViewScenario<Game: Game<Error: Explain>> {
    /// What only this view shows of a result, in a part of the page of its own. Mostly `()`.
    type Extra: Default + Serialize + DeserializeOwned;
    const EXAMPLES: &[ExampleFile];

    fn present(&self, report: Self::Report, language: Language) -> Presentation;

    /// Every setting that decides the answer, in a few lines, for a picture that must make sense alone.
    /// `tests/inputs.rs` finds one that is left out.
    fn inputs(&self, language: Language) -> Vec<String>;

    fn extra(&self, _report: &Self::Report, _language: Language) -> Self::Extra {
        Self::Extra::default()
    }

    /// Gives an example's options or heroes their names in the player's language, from the attributes
    /// `option-1`, `option-2` and so on of its message.
    fn name_parts(&mut self, _names: impl Iterator<Item = String>) {}

    /// The worked examples, each with its name.
    fn examples(language: Language) -> Vec<(String, Self)> {
        let examples = Self::EXAMPLES.iter().filter_map(|ExampleFile { id, json }| {
            let (mut scenario, _): (Self, _) = Document::of_file(json, &[Self::ROUTE]).ok()?.open();
            let name = |number| language.try_message(&format!("example-{id}.option-{number}"), &[]);
            scenario.name_parts((1..).map_while(name));
            Some((say!(language, format!("example-{id}")), scenario))
        });
        examples.collect()
    }
}
