//! The card to post: the heroes side by side, in their elements' colours.

use super::{LineupView, Mate};
use crate::mana::names::{bonus_text, colour_tone, lineup_name};
use crate::{Panel, PanelLine, Poster, Tone};

impl LineupView<'_> {
    pub(super) fn card(&self) -> Poster {
        let language = self.language;
        let total = self.counted().next().map_or_else(|| "—".to_owned(), |_| self.range());
        Poster {
            tone: Tone::Accent,
            heading: lineup_name(self.lineup, language),
            lines: vec![[vec![say!(language, "team-title")], self.setting()].concat().join(" · ")],
            value: total,
            value_label: say!(language, "lineup-total", total = self.count.bare(&[self.report.total], "")),
            rows: vec![self.team.iter().map(|mate| self.panel(mate)).collect()],
        }
    }

    fn panel(&self, mate: &Mate) -> Panel {
        let Mate { hero, report, troop, .. } = *mate;
        let language = self.language;
        let line = |label: &str, value: String| PanelLine::new(say!(language, label), value);
        let matches =
            hero.counted_charge().map_or(&report.matches[..], |charge| &report.matches[charge..=charge]);
        let lines = [
            troop.map(|troop| line("troop-level", troop.level.get().to_string())),
            Some(line("breakpoints-bonus", bonus_text(&report.bonus, language))),
            (report.turns.is_none() && !matches.is_empty())
                .then(|| line("lineup-matches", self.count.bare(matches, "+"))),
        ];
        let colour = hero.colour.map_or_else(String::new, |colour| language.term("colour", colour));
        Panel {
            title: mate.name.clone(),
            remark: troop.map_or_else(|| say!(language, "troop-none"), |it| language.term("troop", it.kind)),
            foot: self.tiles_of(mate),
            ..Panel::new(colour_tone(hero.colour), colour, lines.into_iter().flatten().collect())
        }
    }
}
