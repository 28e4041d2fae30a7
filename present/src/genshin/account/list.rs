//! The artifacts, and those that are of no use.

use super::AccountView;
use super::pieces::PieceLine;
use crate::{Bar, Presentation, Tone};

const CHARTED: usize = 8;

impl AccountView<'_> {
    pub(super) fn list(&self) -> Presentation {
        let Self { report, language, .. } = *self;
        let useless = report.list.as_ref().and_then(|list| list.useless.as_ref());
        let sets = report.list.iter().flat_map(|list| &list.sets).take(CHARTED);
        let bars = sets.map(|set| Bar {
            name: language.set_name(&set.key),
            remark: useless
                .map(|_| say!(language, "account-list.of", count = set.pieces))
                .unwrap_or_default(),
            tone: Tone::Accent,
            value: useless.map_or(set.pieces, |_| set.useless) as f64,
        });
        let axis = if useless.is_some() { "account-list.axis" } else { "account-tab-artifacts" };
        let played: Vec<usize> =
            (0..report.members.len()).filter(|&member| report.members[member].is_played()).collect();
        let verdict = match useless {
            Some(useless) => {
                let id =
                    if self.account.members.is_empty() { "account-list.guessed" } else { "account-list" };
                say!(language, id, count = useless.len(), all = report.inventory.artifacts)
            }
            None => say!(language, "account-list.unmarked"),
        };
        let matching =
            report.list.iter().map(|list| say!(language, "account-list.matching", count = list.matching));
        Presentation {
            tables: self.pieces_table("account-tab-artifacts", &self.listed_lines()),
            caveat: useless.map(|_| say!(language, "account-list.only", names = self.names(&played))),
            notes: matching.collect(),
            ..Presentation::new(verdict, self.bars(("account-filter-set", axis), None, bars))
        }
    }

    pub(super) fn listed_lines(&self) -> Vec<PieceLine> {
        let language = self.language;
        let lines = self.report.list.iter().flat_map(|list| &list.pieces).map(|listed| {
            let finding = match listed.helps.is_empty() {
                true => listed.is_useless.then(|| say!(language, "account-piece.useless")),
                false => Some(say!(language, "account-piece.helps", names = self.names(&listed.helps))),
            };
            PieceLine {
                is_useless: listed.is_useless,
                ..self.piece_line(&listed.artifact, finding.into_iter().collect())
            }
        });
        lines.collect()
    }
}
