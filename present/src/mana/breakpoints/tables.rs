//! The reference tables: all speeds, and defenders by rarity.

use critlab_engine::mana::Step;

use super::BreakpointsView;
use crate::table::row;
use crate::{Cell, Table};

/// No bonus, and the first breakpoints.
const STEPS_SHOWN: usize = 5;

impl BreakpointsView<'_> {
    pub(super) fn all_speeds(&self) -> Table {
        let (language, speeds) = (self.language, &self.report.speeds);
        let width = speeds.iter().map(|speed| speed.steps.len()).max().unwrap_or_default().min(STEPS_SHOWN);
        let cell = |step: &Step| Cell {
            text: language.signed_percent(step.whole_bonus as f64, 0),
            detail: Some(match step.tiles[..] {
                [tiles] => self.count.one(tiles),
                _ => step
                    .tiles
                    .iter()
                    .map(|tiles| tiles.unwrap_or_default().to_string())
                    .collect::<Vec<_>>()
                    .join("/"),
            }),
            current: step.is_current,
            is_prose: false,
        };
        let rows = speeds.iter().map(|speed| {
            row(
                self.speed_name(speed.speed),
                (0..width).map(|place| speed.steps.get(place).map_or_else(Cell::none, cell)),
            )
        });
        let steps = (1..width).map(|number| say!(language, "breakpoints-table.step", number = number));
        Table {
            title: self.count.say("breakpoints-table"),
            columns: row(say!(language, "mana-speed"), row(say!(language, "breakpoints-table.base"), steps)),
            rows: rows.collect(),
        }
    }

    pub(super) fn defenders(&self) -> Option<Table> {
        let (language, own) = (self.language, &self.scenario.defence);
        let lines: Vec<_> =
            self.report.defenders.chunk_by(|one, other| one.tiles_taken == other.tiles_taken).collect();
        let rows = lines.iter().map(|line| {
            let cells = line.iter().map(|it| {
                Cell::from(self.count.all(&it.turns))
                    .current_if((it.stars, it.tiles_taken) == (own.stars.get(), own.tiles.get()))
            });
            row(line[0].tiles_taken.to_string(), cells)
        });
        Some(Table {
            title: say!(language, "defence-table", bonus = self.bonus()),
            columns: row(
                say!(language, "defence-tiles"),
                lines.first()?.iter().map(|it| format!("{}★", it.stars)),
            ),
            rows: rows.collect(),
        })
    }
}
