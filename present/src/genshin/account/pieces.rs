//! A piece in a list, with what is known of its use.

use critlab_engine::field::List;
use critlab_engine::genshin::{Account, Artifact, Piece};
use critlab_engine::view::ViewScenario;
use serde::{Deserialize, Serialize};

use super::AccountView;
use crate::genshin::search::{PieceCard, piece_card};
use crate::{Cell, Table};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PieceLine {
    pub card: PieceCard,
    /// The substat that its first roll will switch on.
    pub waiting: Option<String>,
    /// The weightiest first.
    pub findings: Vec<String>,
    pub is_useless: bool,
    /// Of an account that has this piece as the one entered by hand.
    pub link: String,
}

impl AccountView<'_> {
    pub(super) fn piece_line(&self, piece: &Artifact, findings: Vec<String>) -> PieceLine {
        let language = self.language;
        let waiting = piece_card(piece, true, language).substats.into_iter().nth(piece.substats.len());
        PieceLine {
            card: piece_card(piece, false, language),
            waiting: waiting.map(|line| say!(language, "account-piece.waiting", line = line)),
            findings,
            is_useless: false,
            link: Account { piece: List::of([Piece::whole(piece)]), ..Account::default() }.link(),
        }
    }

    /// A player has many pieces of one set and slot, and finds one by a substat.
    pub(super) fn piece_name(&self, piece: &Artifact) -> String {
        let language = self.language;
        let main =
            (piece.slot.main_stats().len() > 1).then(|| format!(" ({})", language.short_stat(piece.main)));
        let (slot, set) = (language.term("slot", piece.slot), language.set_name(&piece.set_key));
        let first = piece_card(piece, false, language).substats.into_iter().take(1);
        let parts = [format!("{slot}{} +{}", main.unwrap_or_default(), piece.level)].into_iter().chain(first);
        parts.chain([set]).collect::<Vec<_>>().join(", ")
    }

    pub(super) fn pieces_table(&self, title: &str, lines: &[PieceLine]) -> Vec<Table> {
        let prose = |text: String| Cell { is_prose: true, ..text.into() };
        let rows = lines.iter().map(|line| {
            vec![line.card.id.clone().into(), prose(line.card.line()), prose(line.findings.join("; "))]
        });
        let columns = ["id", "piece", "remark"].map(|id| say!(self.language, format!("account-column.{id}")));
        let table =
            Table { title: say!(self.language, title), columns: columns.into(), rows: rows.collect() };
        Vec::from_iter((!lines.is_empty()).then_some(table))
    }
}
