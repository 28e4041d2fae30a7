use critlab_engine::mana::Side;

use super::BreakpointsView;
use crate::Block;

impl BreakpointsView<'_> {
    pub(super) fn explanation(&self) -> Vec<Block> {
        let Self { scenario, report, charge, language, .. } = *self;
        let mana = language.number(report.tile_mana.to_f64(), 4);
        let stages = charge.stages.iter().map(|stage| match stage.modifier {
            0 => stage.bar.to_string(),
            modifier => format!("{} ({})", stage.bar, language.signed_percent(modifier.into(), 0)),
        });
        let bar = stages.collect::<Vec<_>>().join(" + ");
        let mut blocks = vec![Block::Text(say!(
            language,
            self.count.id("breakpoints-explain"),
            bar = bar,
            mana = mana.as_str()
        ))];
        let is_plain = scenario.side == Side::Attack && charge.stages.iter().all(|stage| stage.modifier == 0);
        if charge.stages.iter().any(|stage| stage.modifier != 0) {
            blocks.push(Block::Text(say!(language, "breakpoints-explain-stages")));
        }
        if let Some(reached) = charge.reached.as_ref().filter(|_| is_plain) {
            let line = format!("⌈{} / {mana}⌉ = {}", charge.bar, reached.tiles);
            blocks.push(Block::Formula { label: say!(language, "axis-tiles"), lines: vec![line] });
        }
        if let Some(next) = &charge.next {
            let working =
                if is_plain { format!("{} / {} − 100 = ", charge.bar, next.tiles) } else { String::new() };
            let line = format!("{working}{}%", language.in_full(&next.bonus));
            blocks.push(Block::Formula { label: self.count.say("breakpoints-next"), lines: vec![line] });
        }
        blocks.push(Block::Text(say!(language, "breakpoints-explain-rounding")));
        blocks
    }
}
