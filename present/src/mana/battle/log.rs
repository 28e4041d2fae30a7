//! Every change in words.

use critlab_engine::mana::{Change, Entry, Rate};

use super::BattleView;
use super::events::{event_size, event_terms};
use crate::mana::names::bonus_text;
use crate::{Cell, Table};

/// The chart's own table and its CSV file go on past this.
const ROWS_SHOWN: usize = 30;

impl BattleView<'_> {
    /// Like tiles in a row share a line.
    pub(super) fn log(&self) -> Table {
        let language = self.language;
        let is_like = |one: &Entry, other: &Entry| {
            matches!(one.change, Change::Tile { .. })
                && (one.turn, one.change, &one.gain, one.charges)
                    == (other.turn, other.change, &other.gain, other.charges)
        };
        let runs: Vec<&[Entry]> = self.report.log.chunk_by(is_like).collect();
        let shown = if self.battle.full_log { runs.len() } else { ROWS_SHOWN };
        let rows = runs.iter().enumerate().take(shown).map(|(place, run)| {
            let (entry, before) = (&run[run.len() - 1], runs[place.saturating_sub(1)]);
            let gain = match (run.len(), language.signed(entry.gain.to_f64(), 2)) {
                _ if entry.gain.to_f64() == 0.0 && !matches!(entry.change, Change::Tile { .. }) => {
                    String::new()
                }
                (1, gain) => gain,
                (count, gain) => format!("{gain}\u{a0}×\u{a0}{count}"),
            };
            let is_charged = entry.charges > before[before.len() - 1].charges;
            let charge = is_charged
                .then(|| say!(language, "log-charged", number = entry.charges, charges = entry.bars.len()));

            let cells = [
                entry.turn.to_string().into(),
                Cell { is_prose: true, ..self.change(entry) },
                gain.into(),
                Cell { detail: charge, ..language.number(entry.mana.to_f64(), 2).into() },
            ];
            cells.map(|cell| cell.current_if(matches!(entry.change, Change::Cast { .. }))).into()
        });
        let title = if runs.len() > shown {
            say!(language, "log.cut", shown = shown, all = runs.len())
        } else {
            say!(language, "log")
        };
        let columns = ["axis-turn", "log-change", "log-gain", "axis-mana"].map(|id| say!(language, id));
        Table { title, columns: columns.into(), rows: rows.collect() }
    }

    pub(super) fn change(&self, entry: &Entry) -> Cell {
        let language = self.language;
        let name = |place: usize| language.term("event", self.battle.events[place].id);
        let of_event = |id: &str, place: usize| say!(language, id, name = name(place));
        let is_full = entry.charges == entry.bars.len() && !self.battle.assume.keep_rest;
        let (text, detail) = match entry.change {
            Change::Start => (say!(language, "log-start"), None),
            Change::Tile { is_ghost, rate } => {
                let detail =
                    [self.rate_text(&rate)].into_iter().chain(is_full.then(|| say!(language, "log-full")));
                (
                    say!(language, if is_ghost { "tile-ghost.log" } else { "tile-hit" }),
                    Some(detail.collect::<Vec<_>>().join("; ")),
                )
            }
            Change::Cast { charge } if self.battle.speed.charges() > 1 => {
                (say!(language, "log-cast.charge", number = charge), None)
            }
            Change::Cast { .. } => (say!(language, "log-cast"), None),
            Change::NoCharge => (say!(language, "log-no-charge"), None),
            Change::Landed { event } => {
                (name(event), Some(event_terms(&self.battle.events[event], self.language)))
            }
            Change::Moved { event, by } => (
                name(event),
                by.map(|by| of_event("log-against", by))
                    .or_else(|| event_size(&self.battle.events[event], self.language)),
            ),
            Change::Replaced { event } => (of_event("log-replaced", event), None),
            Change::Ended { event } => (of_event("log-ended", event), None),
            Change::Missed { event } if self.battle.events[event].id.picks_one_hero() => {
                (of_event("log-missed.random", event), None)
            }
            Change::Missed { event } => (of_event("log-missed", event), None),
            Change::Stack { stacks } => (say!(language, "log-stack", stacks = u32::from(stacks)), None),
            Change::NoStack => (say!(language, "log-no-stack"), None),
            Change::Slowed => {
                (say!(language, "log-slowed", turns = self.battle.assume.slow_turns.get()), None)
            }
            Change::Recovered => (say!(language, "log-recovered"), None),
        };
        Cell { detail, ..text.into() }
    }

    /// 100% and what is added to it.
    pub(super) fn rate_text(&self, rate: &Rate) -> String {
        let language = self.language;
        if rate.is_blocked {
            return say!(language, "rate-blocked");
        }
        let terms = [
            ("rate-stage", f64::from(rate.stage)),
            ("rate-buffs", rate.buffs.into()),
            ("rate-ailments", rate.ailments.into()),
            ("rate-stacks", rate.stacks.into()),
            ("rate-slow", f64::from(rate.slow_tenths) / 10.0),
        ];
        let standing = (self.report.bonus.to_f64() != 0.0)
            .then(|| ("rate-standing", bonus_text(&self.report.bonus, language)));
        let terms = terms
            .into_iter()
            .filter(|&(_, value)| value != 0.0)
            .map(|(id, value)| (id, language.signed_percent(value, 1)));
        let terms = standing
            .into_iter()
            .chain(terms)
            .map(|(id, value)| format!("{}\u{a0}{value}", say!(language, id)));
        [say!(language, "rate-base")].into_iter().chain(terms).collect::<Vec<_>>().join(", ")
    }
}
