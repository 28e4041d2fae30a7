use serde::{Deserialize, Serialize};

use crate::{Chart, Table};

/// All that the page shows for a scenario of any view, in reading order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Presentation {
    pub title: String,
    /// The inputs in brief, for a picture that must make sense alone.
    pub inputs: Vec<String>,
    /// The answer to the view's question.
    pub verdict: String,
    pub chart: Chart,
    pub figures: Vec<Figure>,
    /// Whether the picture is a card, with a line for each figure in place of the chart.
    pub is_card: bool,
    /// A product, factor by factor.
    pub factors: Vec<Multiplier>,
    /// Lines that the picture has under its chart.
    pub listing: Option<Listing>,
    /// Remarks that go with the verdict.
    pub notes: Vec<String>,
    pub tables: Vec<Table>,
    pub explanation: Vec<Block>,
    /// What is assumed and what is not modelled.
    pub assumptions: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub heading: String,
    pub lines: Vec<String>,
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
    /// With nothing else to say yet.
    pub(crate) fn new(verdict: String, chart: Chart) -> Self {
        let (title, inputs, figures, factors, notes, tables, explanation, assumptions) = Default::default();
        Self {
            title,
            inputs,
            verdict,
            chart,
            figures,
            is_card: false,
            listing: None,
            factors,
            notes,
            tables,
            explanation,
            assumptions,
        }
    }
}
