//! The Battle view: when a hero is ready, under buffs, ailments and chance.

use serde::Serialize;

use super::game::Mana;
use crate::exact::Exact;
use crate::format::Route;
use crate::mana::error::ManaError;
use crate::mana::model::Battle;
use crate::mana::solvers::{BattleRules, Cast, Entry, Stall, follow_course, outcomes, ready_odds};
use crate::record::Located;
use crate::view::{Context, Refusal, ViewScenario};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BattleReport {
    /// The standing bonus, in percent.
    pub bonus: Exact,
    /// For each turn, the chance that the cast is first ready on it, and that it is ready by it.
    pub ready_on: Vec<Exact>,
    pub ready_by: Vec<Exact>,
    /// The chance that it is not ready by the end.
    pub not_ready: Exact,
    /// Whether anything in the battle is left to chance.
    pub has_chance: bool,
    /// The situations that were followed, summed over the steps.
    pub states: usize,
    /// These three are of the one course that `luck` picks.
    pub casts: Vec<Cast>,
    pub stall: Option<Stall>,
    pub log: Vec<Entry>,
    /// False if there were too many courses to find the luckiest or the unluckiest.
    pub is_luck_proven: bool,
}

impl Battle {
    pub fn has_chance(&self) -> bool {
        BattleRules::new(self).has_chance()
    }
}

impl ViewScenario for Battle {
    type Game = Mana;
    type Report = BattleReport;
    const ROUTE: Route = Route("mana/battle");

    fn evaluate_in(&self, context: &Context<Mana>) -> Result<BattleReport, Refusal<Self>> {
        let rules = BattleRules::new(self);
        let odds =
            ready_odds(&rules, context.budget).map_err(|_| Located::of_whole(ManaError::TooMuchChance))?;
        let outcomes = outcomes(&rules, &odds, context.budget);
        let course = follow_course(&rules, &outcomes.happens);
        Ok(BattleReport {
            bonus: rules.standing_bonus().into(),
            ready_on: odds.ready_on,
            ready_by: odds.ready_by,
            not_ready: odds.not_ready,
            has_chance: rules.has_chance(),
            states: odds.states,
            casts: course.casts,
            stall: course.stall,
            log: course.log,
            is_luck_proven: outcomes.is_as_asked,
        })
    }
}
