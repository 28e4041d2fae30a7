use critlab_engine::view::ViewScenario;
use serde::{Deserialize, Serialize};

use crate::{Chart, Language, Poster, Table};

/// All that the page shows for a scenario of any view, in reading order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Presentation {
    pub title: String,
    /// What the answer was worked out from besides its scenario, such as an inventory.
    pub source: Option<String>,
    /// The answer to the view's question.
    pub verdict: String,
    /// The one remark, if any, that could change the advice. It stands beside the verdict, and in the picture.
    pub caveat: Option<String>,
    pub chart: Chart,
    pub figures: Vec<Figure>,
    /// Whether the picture is a card, with a line for each figure in place of the chart.
    pub is_card: bool,
    /// If there is one, the picture is this.
    pub poster: Option<Poster>,
    /// The link to share in place of the scenario's own, which would not show the result to others.
    pub link: Option<String>,
    /// A product, factor by factor.
    pub factors: Vec<Multiplier>,
    /// Lines that the picture has under its chart.
    pub listing: Option<Listing>,
    /// Other remarks.
    pub notes: Vec<String>,
    pub tables: Vec<Table>,
    /// Tables that few need, which the page keeps closed.
    pub folded_tables: Vec<Table>,
    /// What a copy as text has under the verdict, where the bars or the figures would not do.
    pub chat_lines: Option<Vec<String>>,
    /// Other views, with these inputs carried over.
    pub leads: Vec<Lead>,
    pub explanation: Vec<Block>,
    /// What is assumed and what is not modelled.
    pub assumptions: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub heading: String,
    pub lines: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lead {
    /// The question that it answers.
    pub label: String,
    pub link: String,
}

impl Lead {
    /// `message` words the question.
    pub(crate) fn to(scenario: &impl ViewScenario, message: &str, language: Language) -> Self {
        Self { label: say!(language, message), link: scenario.link() }
    }
}

/// A headline number.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub label: String,
    pub value: String,
    pub detail: String,
}

/// A factor that opens to its sources, each a name and an amount.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Multiplier {
    pub label: String,
    pub value: String,
    pub sources: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Block {
    Text(String),
    Formula { label: String, lines: Vec<String> },
    Table(Table),
}

impl Presentation {
    /// The first of `warnings` becomes the caveat, and the others lead the notes.
    pub(crate) fn warned(mut self, warnings: impl IntoIterator<Item = String>) -> Self {
        let mut warnings = self.caveat.take().into_iter().chain(warnings);
        self.caveat = warnings.next();
        self.notes.splice(..0, warnings);
        self
    }

    /// With nothing else to say yet.
    pub(crate) fn new(verdict: String, chart: Chart) -> Self {
        let (title, figures, factors, notes, tables, explanation, assumptions) = Default::default();
        Self {
            title,
            source: None,
            caveat: None,
            verdict,
            chart,
            figures,
            is_card: false,
            poster: None,
            link: None,
            listing: None,
            folded_tables: Vec::new(),
            chat_lines: None,
            leads: Vec::new(),
            factors,
            notes,
            tables,
            explanation,
            assumptions,
        }
    }
}
