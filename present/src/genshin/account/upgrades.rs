//! Which pieces to level.

use std::collections::BTreeMap;

use critlab_engine::genshin::{Catalog, Edit, HandPiece, PieceOdds};

use super::pieces::PieceLine;
use super::{AccountView, tone_of};
use crate::genshin::search::flaw_text;
use crate::{Bar, Listing, Presentation, Unit};

const CHARTED: usize = 8;
const LISTED: usize = 30;

/// Of the members whom one piece may help.
const NAMED: usize = 4;

impl AccountView<'_> {
    pub(super) fn upgrades(&self) -> Presentation {
        let Self { report, language, .. } = *self;
        let (is_by_hand, pieces, lines) =
            (report.hand_piece.is_some(), self.by_piece(), self.upgrade_lines());
        let charted: Vec<&PieceOdds> = if is_by_hand {
            report.upgrades.iter().collect()
        } else {
            pieces.iter().map(|odds| odds[0]).collect()
        };
        let bars = charted.iter().take(CHARTED).map(|odds| {
            let name = self.name(odds.member);
            Bar {
                name: if is_by_hand { name } else { format!("{name}: {}", self.piece_name(&odds.artifact)) },
                remark: say!(language, "account-odds.chance", chance = self.chance(odds.chance)),
                tone: tone_of(report.members[odds.member].key()),
                value: odds.gain,
            }
        });
        let chart = self.bars(("account-column.piece", "account-odds.axis"), Some(Unit::Percent), bars);
        let note = match &report.hand_piece {
            Some(HandPiece::Rated { .. }) => Some(say!(language, "account-hand.note")),
            Some(_) => None,
            None => Some(say!(
                language,
                "account-odds.note",
                rated = report.rated,
                hopeful = pieces.len(),
                listed = lines.len()
            )),
        };
        let listed = lines.iter().take(CHARTED).map(|line| line.card.line());
        Presentation {
            chat_lines: Some(lines.iter().map(|line| line.card.line()).collect()),
            tables: self.pieces_table("account-tab-upgrades", &lines),
            listing: (!lines.is_empty()).then(|| Listing {
                heading: say!(language, "account-tab-upgrades"),
                lines: listed.collect(),
            }),
            notes: note.into_iter().collect(),
            ..Presentation::new(self.upgrades_verdict(), chart)
        }
    }

    fn upgrades_verdict(&self) -> String {
        let Self { report, language, .. } = *self;
        let (id, best) = match (&report.hand_piece, report.upgrades.first()) {
            (Some(HandPiece::LacksSet), _) => return say!(language, "account-hand.lacks-set"),
            (Some(HandPiece::LacksLines(count)), _) => {
                return say!(language, "account-hand.lacks-lines", count = *count);
            }
            (Some(HandPiece::Impossible(remark)), _) => {
                return say!(language, "account-hand.impossible", flaw = flaw_text(remark, language));
            }
            (Some(_), None) => return say!(language, "account-hand.none"),
            (None, None) if report.rated == 0 => return say!(language, "account-odds.all-levelled"),
            (None, None) => return say!(language, "account-odds.none"),
            (Some(_), Some(best)) if best.artifact.is_levelled() => ("account-hand.levelled", best),
            (Some(_), Some(best)) => ("account-hand", best),
            (None, Some(best)) => ("account-odds", best),
        };
        let (chance, gain) = (self.chance(best.chance), language.small_percent(best.gain, 2));
        say!(
            language,
            id,
            piece = self.piece_name(&best.artifact),
            name = self.name(best.member),
            chance = chance,
            gain = gain
        )
    }

    /// Rounded to whole percents where that hides nothing.
    fn chance(&self, chance: f64) -> String {
        if (0.1..0.99).contains(&chance) {
            self.language.percent(100.0 * chance, 0)
        } else {
            self.language.chance(chance)
        }
    }

    /// Each piece's odds, by its largest gain.
    fn by_piece(&self) -> Vec<Vec<&PieceOdds>> {
        let (mut pieces, mut rank_of) = (Vec::<Vec<&PieceOdds>>::new(), BTreeMap::new());
        for odds in &self.report.upgrades {
            let rank = *rank_of.entry(odds.artifact.place).or_insert(pieces.len());
            pieces.resize(pieces.len().max(rank + 1), Vec::new());
            pieces[rank].push(odds);
        }
        pieces
    }

    pub(super) fn upgrade_lines(&self) -> Vec<PieceLine> {
        let language = self.language;
        let lines = self.by_piece().into_iter().take(LISTED).map(|all| {
            let findings = all.iter().take(NAMED).map(|odds| {
                let (chance, gain) = (self.chance(odds.chance), language.small_percent(odds.gain, 2));
                say!(
                    language,
                    "account-odds.line",
                    name = self.name(odds.member),
                    chance = chance,
                    gain = gain
                )
            });
            let cost = (all[0].exp > 0)
                .then(|| say!(language, "account-odds.cost", exp = language.number(all[0].exp.into(), 0)));
            self.piece_line(&all[0].artifact, findings.chain(cost).collect())
        });
        lines.collect()
    }

    pub(super) fn piece_edit(&self) -> Option<Edit> {
        let Some(HandPiece::Rated { replaces, .. }) = &self.report.hand_piece else { return None };
        Some(self.account.piece.first()?.edit(Catalog::get()?, *replaces))
    }
}
