//! A turn laid out as a row of swings.

use dashu_ratio::RBig;

use super::mechanisms::{ActiveMechanism, MAX_USES, Mechanisms};
use super::strike::{OUTCOMES, Outcome, Strike};
use super::weight::Weight;
use crate::dice::{Cost, Dialect, Dice};
use crate::dnd::data::Mechanism;
use crate::dnd::error::DndError;
use crate::dnd::model::{Rule, Spend, Step, Target, Trait, Turn};
use crate::record::{Located, Path};

const MAX_SWINGS: usize = 40;

pub(crate) struct Plan<'a> {
    pub(super) strikes: Vec<Strike<'a>>,
    pub(super) swings: Vec<Swing>,
    /// The once-a-turn rules. The same rule on several steps is one use, played best if any asks.
    pub(super) uses: Vec<&'a Rule>,
    pub(super) starts_prone: bool,
    pub steps: usize,
    pub is_approximate: bool,
}

/// One time that a strike is made: a step with `times` 3 has three swings.
#[derive(Clone, Copy)]
pub(super) struct Swing {
    pub strike: usize,
    pub slot: Slot,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Slot {
    Action,
    BonusAction,
    /// The bonus attack after a crit. It takes the place of a later bonus action if it is the better use of it.
    Earned,
}

impl<'a> Plan<'a> {
    /// `path` is the turn's place in the scenario.
    pub fn new(
        turn: &'a Turn,
        target: &'a Target,
        dialect: Dialect,
        path: &Path,
    ) -> Result<Self, Located<DndError>> {
        let refuse = |cause: DndError| Located::new(path.clone(), "", cause);
        let (mut strikes, mut swings, mut uses, mut earned) = (Vec::new(), Vec::new(), Vec::new(), None);
        for (index, step) in turn.steps.iter().enumerate() {
            let dice = Dice::in_field(path.join(path!["steps", index, "dice"]), &step.dice, dialect)
                .map_err(Located::widen)?;
            let mechanisms = mechanisms_on(step, turn, dialect, &mut uses).map_err(refuse)?;
            if dice.expr().blends_types()
                || mechanisms.0.iter().any(|mechanism| mechanism.amount.blends_types())
            {
                return Err(refuse(DndError::BlendedTypes));
            }
            let slot = if mechanisms.has(Mechanism::BonusAction) { Slot::BonusAction } else { Slot::Action };
            let strike = Strike::new(step, dice.expr(), mechanisms.clone(), slot == Slot::Action, target);
            if earned.is_none() && slot == Slot::Action && strike.earns_attack() {
                earned = Some(Strike::new(step, dice.expr(), mechanisms, false, target));
            }
            swings.extend((0..step.times.get()).map(|_| Swing { strike: strikes.len(), slot }));
            strikes.push(strike);
        }
        if swings.len() > MAX_SWINGS {
            return Err(refuse(DndError::TooManyRolls { limit: MAX_SWINGS }));
        }
        if let Some(strike) = earned {
            swings.push(Swing { strike: strikes.len(), slot: Slot::Earned });
            strikes.push(strike);
        }
        let is_approximate = strikes.iter().any(|strike| {
            strike.damage.hit(true, u8::MAX).is_approximate() || strike.attack_bonus().is_approximate()
        });
        let starts_prone = target.is(Trait::Prone) && !target.is(Trait::ProneImmune);
        Ok(Self { strikes, swings, uses, starts_prone, steps: turn.steps.len(), is_approximate })
    }

    pub fn has_best_play(&self) -> bool {
        self.uses.iter().any(|rule| rule.spend == Spend::BestPlay)
    }

    /// The least and the most that each attack adds to its d20.
    pub fn attack_bonuses(&self) -> impl Iterator<Item = (i64, i64)> {
        let attacks = self.strikes.iter().filter(|strike| strike.is_attack());
        attacks.filter_map(|strike| Cost::of(&strike.attack_bonus()).ok()).map(|cost| (cost.min, cost.max))
    }

    /// The mean damage of a miss, a hit and a crit of a step, without once-a-turn rules.
    pub fn plain_damage(&self, step: usize) -> [RBig; 3] {
        let strike = &self.strikes[step];
        let possible = |outcome: Outcome| {
            if outcome == Outcome::Crit && !strike.is_attack() { Outcome::Hit } else { outcome }
        };
        OUTCOMES.map(|outcome| RBig::of(&strike.damage_taken(possible(outcome), 0).mean))
    }
}

/// A step's own rules and then the turn's. One that does not stack counts once, as first given.
fn mechanisms_on<'a>(
    step: &'a Step,
    turn: &'a Turn,
    dialect: Dialect,
    uses: &mut Vec<&'a Rule>,
) -> Result<Mechanisms, DndError> {
    let is_same =
        |one: &Rule, other: &Rule| std::ptr::eq(one, other) || (one.id() == other.id() && !one.id().stacks());
    let mut applied: Vec<&Rule> = Vec::new();
    let mut mechanisms = Mechanisms::default();
    for rule in step.rules.iter().chain(turn.rules.iter()).filter(|rule| rule.id().works_on(step.kind)) {
        if applied.iter().any(|other| is_same(rule, other)) {
            continue;
        }
        applied.push(rule);
        let spends = rule.id().is_once_a_turn().then(|| {
            let index = uses.iter().position(|other| is_same(rule, other)).unwrap_or(uses.len());
            match uses.get_mut(index) {
                None => uses.push(rule),
                Some(shared) if rule.spend == Spend::BestPlay => *shared = rule,
                Some(_) => {}
            }
            index
        });
        if uses.len() > MAX_USES {
            return Err(DndError::TooManyUses { limit: MAX_USES });
        }
        let amounts = rule.mechanisms(dialect)?.into_iter();
        mechanisms.0.extend(amounts.map(|(does, amount)| ActiveMechanism {
            does,
            amount,
            damage_type: rule.chosen_type(),
            spends,
        }));
    }
    Ok(mechanisms)
}
