use critlab_engine::dnd::{Step, StepChances, StepKind};

use super::CompareView;
use crate::Block;
use crate::dnd::names::step_dice;

impl CompareView<'_> {
    pub(super) fn explanation(&self) -> Vec<Block> {
        let language = self.language;
        let workings = self.options().zip(self.scenario.options.iter()).map(|((name, option), turn)| {
            let steps =
                turn.steps.iter().zip(&option.steps).map(|(step, chances)| self.step_line(step, chances));
            let totals = [
                say!(language, "formula-mean", value = language.in_full(&option.spread.mean)),
                say!(language, "formula-kill", value = language.in_full(&option.kill)),
            ];
            Block::Formula { label: name.clone(), lines: steps.chain(totals).collect() }
        });
        let text = |id: &str| Block::Text(say!(language, id));
        let closing = ["compare-explain-damage", "compare-explain-play", "compare-explain-limits"].map(text);
        [text("compare-explain")].into_iter().chain(workings).chain(closing).collect()
    }

    fn step_line(&self, step: &Step, chances: &StepChances) -> String {
        let language = self.language;
        let [miss, hit, crit] = chances.damage.each_ref().map(|damage| language.amount(damage, 3));
        let id = match step.kind {
            StepKind::Attack => "compare-step-attack",
            StepKind::Save => "compare-step-save",
            StepKind::Auto => "compare-step-auto",
        };
        say!(
            language,
            id,
            dice = step_dice(step, self.scenario.dialect, self.language),
            lands = language.exact_chance(&chances.lands),
            crits = language.exact_chance(&chances.crit),
            miss = miss,
            hit = hit,
            crit = crit,
        )
    }
}
