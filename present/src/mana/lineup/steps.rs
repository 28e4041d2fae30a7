//! What to level next.

use critlab_engine::field::{Choice, Whole};
use critlab_engine::mana::{OwnedTroop, Recount, Saving, Upgrade};

use super::LineupView;
use crate::mana::{colour_name, troop_name};
use crate::summary::capitalised;
use crate::{Cell, Table};

const STEPS_SHOWN: usize = 5;

impl LineupView<'_> {
    /// The verdict's last sentence.
    pub(super) fn next_step(&self) -> String {
        let Some(step) = self.report.steps.first() else { return self.count.say("lineup-no-step") };
        // The effect names the hero, and once is enough.
        let is_named = |hero: usize| matches!(&step.recounts[..], [only] if only.hero == hero);
        let upgrade = match step.upgrade {
            Upgrade::Talent { hero } if is_named(hero) => say!(self.language, "upgrade-talent.own"),
            Upgrade::Costume { hero, .. } if is_named(hero) => say!(self.language, "upgrade-costume.own"),
            upgrade => self.upgrade(upgrade),
        };
        // That the levelled troop goes to a hero needs no saying.
        let levelled = if let Upgrade::Level { troop, .. } = step.upgrade { Some(troop) } else { None };
        let is_swap = self.moves(step).any(|(_, troop)| troop.is_none() || troop != levelled);
        let id = if is_swap { "lineup-next.swap" } else { "lineup-next" };
        say!(self.language, id, step = upgrade, effect = self.effect(step))
    }

    pub(super) fn steps(&self) -> Option<Table> {
        let language = self.language;
        let rows = self.report.steps.iter().take(STEPS_SHOWN).map(|step| {
            let step_cell = Cell {
                detail: self.handover(step),
                is_prose: true,
                ..capitalised(&self.upgrade(step.upgrade)).into()
            };
            vec![
                step_cell,
                Cell { detail: self.fewer_matches(step), is_prose: true, ..self.effect(step).into() },
            ]
        });
        (!self.report.steps.is_empty()).then(|| Table {
            title: say!(language, "lineup-steps"),
            columns: vec![say!(language, "lineup-steps.step"), say!(language, "lineup-steps.effect")],
            rows: rows.collect(),
        })
    }

    /// Whether the talent of the hero at `place` saves its tile only once troops change hands.
    pub(super) fn does_talent_need_a_swap(&self, place: usize) -> bool {
        let is_it = |step: &&Saving| matches!(step.upgrade, Upgrade::Talent { hero } if hero == place);
        self.report.steps.iter().find(is_it).is_some_and(|step| self.moves(step).next().is_some())
    }

    fn upgrade(&self, upgrade: Upgrade) -> String {
        let language = self.language;
        match upgrade {
            Upgrade::Level { troop, level } => {
                let OwnedTroop { colour, kind, level: from } = self.lineup.troops[troop];
                let colour = colour_name(colour, language);
                let troop = say!(language, format!("upgrade-level.{}", kind.id()), colour = colour);
                say!(language, "upgrade-level", troop = troop, from = from.get(), level = level)
            }
            Upgrade::Talent { hero } => {
                say!(language, "upgrade-talent", name = self.team[hero].name.as_str())
            }
            Upgrade::Costume { hero, bonus } => {
                let mate = &self.team[hero];
                let id =
                    if mate.hero.costume.get() > 0 { "upgrade-costume.ascend" } else { "upgrade-costume" };
                say!(
                    language,
                    id,
                    name = mate.name.as_str(),
                    bonus = language.signed_percent(bonus.into(), 0)
                )
            }
        }
    }

    fn effect(&self, step: &Saving) -> String {
        let recounts = step.recounts.iter().map(|Recount { hero, before, after }| {
            let (before, after) = (self.count.bare(before, "+"), self.count.added(after));
            format!("{}: {before}\u{a0}→\u{a0}{after}", self.team[*hero].name)
        });
        recounts.collect::<Vec<_>>().join("; ")
    }

    /// A tile is worth most where it saves a whole match.
    fn fewer_matches(&self, step: &Saving) -> Option<String> {
        let changes = step.recounts.iter().filter_map(|Recount { hero, before, after }| {
            let (before, after) = (self.count.matches(before, "+")?, self.count.matches(after, "+")?);
            let name = self.team[*hero].name.as_str();
            (before != after)
                .then(|| say!(self.language, "lineup-steps.matches", name = name, matches = after))
        });
        Some(changes.collect::<Vec<_>>().join("; ")).filter(|changes| !changes.is_empty())
    }

    /// The name of each hero who gets another troop afterwards, and that troop.
    fn moves(&self, step: &Saving) -> impl Iterator<Item = (&str, Option<usize>)> {
        let moved = self.team.iter().zip(&step.troops).filter(|(mate, after)| mate.report.troop != **after);
        moved.map(|(mate, &after)| (mate.name.as_str(), after))
    }

    fn handover(&self, step: &Saving) -> Option<String> {
        let mut troops = self.lineup.troops.to_vec();
        if let Upgrade::Level { troop, level } = step.upgrade {
            troops[troop].level = Whole::nearest(level);
        }
        let moves = self.moves(step).map(|(name, after)| {
            let troop = after.map(|troop| troop_name(&troops[troop], self.language));
            format!("{name} — {}", troop.unwrap_or_else(|| self.language.inline("troop-none")))
        });
        let moves: Vec<String> = moves.collect();
        (!moves.is_empty()).then(|| say!(self.language, "lineup-steps.then", moves = moves.join("; ")))
    }
}
