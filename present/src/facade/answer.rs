use critlab_engine::{Problem, Report, Resources, Scenario, with_all_views};
use serde::{Deserialize, Serialize};

use crate::genshin::OutfitCard;
use crate::view::Present;
use crate::{Block, Chart, Figure, Language, Multiplier, Presentation, Table};

/// All that is shown for a scenario, in reading order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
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
    /// The builds that a search found.
    pub outfits: Vec<OutfitCard>,
    /// Remarks that go with the verdict.
    pub notes: Vec<String>,
    pub tables: Vec<Table>,
    pub explanation: Vec<Block>,
    /// What is assumed and what is not modelled.
    pub assumptions: String,
}

/// Evaluates `scenario` and words the result.
pub fn answer(scenario: &Scenario, language: Language) -> Result<Answer, Problem> {
    answer_with(scenario, Resources::default(), language)
}

/// The same with an inventory, or a listener for progress.
pub fn answer_with(scenario: &Scenario, resources: Resources, language: Language) -> Result<Answer, Problem> {
    Ok(word(scenario, scenario.evaluate_with(resources)?, language))
}

/// `None` if the answer would take more than a frame.
pub fn quick_answer(scenario: &Scenario, language: Language) -> Option<Result<Answer, Problem>> {
    Some(scenario.evaluate_if_quick()?.map(|report| word(scenario, report, language)))
}

/// Puts a scenario's report into words.
///
/// # Panics
///
/// If the report is of another view than the scenario.
pub fn word(scenario: &Scenario, report: Report, language: Language) -> Answer {
    let outfits = match (scenario, &report) {
        (Scenario::Inventory(search), Report::Inventory(report)) => search.extra(report, language).outfits,
        _ => Vec::new(),
    };
    let Presentation {
        title,
        source,
        verdict,
        caveat,
        chart,
        figures,
        is_card,
        factors,
        notes,
        tables,
        folded_tables,
        explanation,
        assumptions,
        chat_lines: _,
        leads: _,
        listing: _,
        poster: _,
        link: _,
    } = present(scenario, report, language);
    Answer {
        title,
        inputs: inputs(scenario, language).into_iter().chain(source).collect(),
        verdict,
        chart,
        figures,
        is_card,
        factors,
        outfits,
        notes: caveat.into_iter().chain(notes).collect(),
        tables: folded_tables.into_iter().chain(tables).collect(),
        explanation,
        assumptions,
    }
}

macro_rules! declare {
    ($($view:ident($scenario:ty),)+) => {
        fn inputs(scenario: &Scenario, language: Language) -> Vec<String> {
            match scenario {
                $(Scenario::$view(scenario) => scenario.inputs(language),)+
            }
        }

        fn present(scenario: &Scenario, report: Report, language: Language) -> Presentation {
            match (scenario, report) {
                $((Scenario::$view(scenario), Report::$view(report)) => scenario.present(*report, language),)+
                _ => unreachable!("a scenario yields its own view's report"),
            }
        }
    };
}

with_all_views!(declare);
