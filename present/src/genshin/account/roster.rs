//! Who has the most to gain.

use critlab_engine::genshin::{Goal, RosterRow, Slot};
use critlab_engine::view::ViewScenario;
use serde::{Deserialize, Serialize};

use super::{AccountView, tone_of};
use crate::table::row;
use crate::{Bar, Cell, Presentation, Table};

const CHARTED: usize = 10;

/// In percent. A smaller gain shows as none.
const LEAST_GAIN: f64 = 0.05;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RosterLine {
    pub key: String,
    pub name: String,
    /// Now, at their best, and at the standard.
    pub values: [String; 3],
    pub gain: String,
    pub remark: String,
    /// Of their search in the Inventory view.
    pub link: String,
}

impl AccountView<'_> {
    pub(super) fn roster(&self) -> Presentation {
        let Self { report, language, .. } = *self;
        let is_played =
            |row: &&RosterRow| row.member.is_some_and(|member| report.members[member].is_played());
        let has_played = !self.account.members.is_empty() && report.roster.iter().any(|row| is_played(&row));
        let shown: Vec<&RosterRow> =
            report.roster.iter().filter(|row| !has_played || is_played(row)).collect();
        let verdict = match shown
            .iter()
            .find_map(|row| Some((row, row.best?, row.gain.filter(|&it| it >= LEAST_GAIN)?)))
        {
            Some((row, best, gain)) => say!(
                language,
                if has_played { "account-roster.played" } else { "account-roster" },
                name = language.character_name(&row.character),
                amount = language.measured(row.goal, "amount", best),
                gain = language.percent(gain, 1)
            ),
            None if shown.is_empty() => say!(language, "account-roster.empty"),
            None => say!(language, "account-roster.none"),
        };
        let bars = shown.iter().take(CHARTED).filter_map(|row| {
            let (name, tone) = (language.character_name(&row.character), tone_of(&row.character));
            Some(Bar { name, remark: language.change(row.gain), tone, value: (row.best? - row.now).max(0.0) })
        });
        let gain_line = |row: &&RosterRow| {
            format!("{}: {}", language.character_name(&row.character), language.change(row.gain))
        };
        let rows = report.roster.iter().map(|it| {
            let mut cells = row(language.character_name(&it.character), self.values(it).map(Cell::from));
            cells
                .extend([language.change(it.gain).into(), Cell { is_prose: true, ..self.remark(it).into() }]);
            cells
        });
        let columns = ["character", "now", "best", "standard", "gain", "remark"]
            .map(|id| say!(language, format!("account-column.{id}")));
        Presentation {
            tables: vec![Table {
                title: say!(language, "account-tab-roster"),
                columns: columns.into(),
                rows: rows.collect(),
            }],
            chat_lines: Some(shown.iter().map(gain_line).collect()),
            notes: vec![say!(language, "account-roster.note")],
            ..Presentation::new(
                verdict,
                self.bars(("account-column.character", "account-roster.axis"), None, bars),
            )
        }
    }

    pub(super) fn roster_lines(&self) -> Vec<RosterLine> {
        let lines = self.report.roster.iter().map(|row| RosterLine {
            key: row.character.clone(),
            name: self.language.character_name(&row.character),
            values: self.values(row),
            gain: self.language.change(row.gain),
            remark: self.remark(row),
            link: row.search.link(),
        });
        lines.collect()
    }

    fn values(&self, row: &RosterRow) -> [String; 3] {
        [Some(row.now), row.best, row.standard]
            .map(|it| it.map_or_else(|| "—".to_owned(), |it| self.language.value_of(row.goal, it)))
    }

    fn remark(&self, row: &RosterRow) -> String {
        let (language, er) = (self.language, self.language.percent(row.search.least_er(), 0));
        let parts = [
            (row.goal != Goal::Damage).then(|| language.goal_name(row.goal)),
            Some(row.best.map_or_else(
                || say!(language, "account-row.nothing-fits"),
                |_| language.sets_name(&row.sets),
            )),
            (row.pieces_worn < Slot::ALL.len())
                .then(|| say!(language, "account-row.wears", count = row.pieces_worn)),
            row.is_short_of_er.then(|| say!(language, "account-row.short-of-er", er = er)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}
