//! Each function starts from a link and returns a figure, by which the caller can check it against a peer.

mod genshin;

use critlab_engine::{Report, Scenario};
use wasm_bindgen::prelude::wasm_bindgen;

fn open(link: &str) -> Option<Scenario> {
    Scenario::from_link(link).ok().filter(|opened| opened.problems.is_empty()).map(|opened| opened.scenario)
}

/// Makes the whole report, as the page does.
#[wasm_bindgen]
pub fn evaluate(link: &str) -> Option<f64> {
    match open(link)?.evaluate().ok()? {
        Report::Rolls(report) => Some(report.first.mean.to_f64()),
        Report::Compare(report) => Some(report.options.first()?.spread.mean.to_f64()),
        Report::Fight(report) => {
            let chances = report.options.first()?.chances.iter().enumerate();
            Some(chances.map(|(damage, chance)| damage as f64 * chance).sum())
        }
        Report::Levels(report) => Some(report.builds.iter().flat_map(|build| &build.by_level).sum()),
        Report::Lineup(report) => report.total.map(|total| total as f64),
        Report::Battle(report) => Some(report.not_ready.to_f64()),
        _ => None,
    }
}

/// Makes a fight's whole report, and returns its last option's chance to kill.
#[wasm_bindgen]
pub fn kill(link: &str) -> Option<f64> {
    let Report::Fight(report) = open(link)?.evaluate().ok()? else { return None };
    Some(report.options.last()?.kill.to_f64())
}

/// Makes the full distribution at each AC, and returns the sum of their means.
#[wasm_bindgen]
pub fn sweep(link: &str, from: i32, to: i32) -> Option<f64> {
    let Scenario::Compare(compare) = open(link)? else { return None };
    let distributions = compare.distributions_by_ac(from..=to).ok()?;
    let terms = distributions.iter().flatten().flat_map(|chances| chances.iter().enumerate());
    Some(terms.map(|(damage, chance)| damage as f64 * chance).sum())
}
