//! Why a rule does nothing, or less than its player may think.

use super::d20::RollMode;
use super::rule::Rule;
use super::rulings::{Rulings, SmiteRuling};
use super::target::{Nonmagical, Target, Trait};
use super::turn::{Step, Turn};
use crate::dice::{DamageType, Dialect, Dice, Expr};
use crate::dnd::data::{Arm, Mechanism, RuleId, StepKind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RuleNote {
    Idle(IdleRule),
    /// It is used once a turn, and the step at this place has it first.
    SharesUse(usize),
    /// No character has both this rule and that one, but both are counted.
    OtherEdition(RuleId),
    /// The game does not allow it with this weapon, but it is counted.
    WrongWeapon(Arm),
}

choice! {
    /// Why taking a rule away would change nothing.
    pub enum IdleRule {
        WrongStep = "wrong-step",
        Repeated = "repeated",
        AlreadyRolled = "already-rolled",
        NoAdvantage = "no-advantage",
        NoCrits = "no-crits",
        NoSave = "no-save",
        NoLaterAttack = "no-later-attack",
        CannotFall = "cannot-fall",
        NoNonmagicalDefence = "no-nonmagical-defence",
        Immune = "immune",
        NotTheAction = "not-the-action",
        NotMelee = "not-melee",
    }
}

/// A turn with all that its rules depend on.
#[derive(Clone, Copy)]
pub struct TurnInPlay<'a> {
    pub turn: &'a Turn,
    pub target: &'a Target,
    pub dialect: Dialect,
    /// Whether another round follows, in which what this one leaves behind still counts.
    pub carries_over: bool,
    pub rulings: &'a Rulings,
}

impl<'a> TurnInPlay<'a> {
    /// Each rule of the turn and of its steps that has a note.
    pub fn notes(self) -> impl Iterator<Item = (&'a Rule, RuleNote)> {
        self.all_rules().filter_map(move |rule| Some((rule, self.note(rule)?)))
    }

    /// `rule` is one of this very turn's, and not a copy of one.
    pub fn note(self, rule: &Rule) -> Option<RuleNote> {
        let has_it = |step: &'a Step| self.rules_on(step).any(|other| std::ptr::eq(other, rule));
        let reached: Vec<usize> =
            (0..self.turn.steps.len()).filter(|&at| has_it(&self.turn.steps[at])).collect();
        let reasons: Option<Vec<IdleRule>> = reached.iter().map(|&step| self.idle_on(rule, step)).collect();
        if let Some(reasons) = reasons {
            return Some(RuleNote::Idle(reasons.first().copied().unwrap_or(IdleRule::WrongStep)));
        }
        let id = rule.id();
        let rival = self.all_rules().map(Rule::id).find(|other| other.is_other_edition_of(id));
        let has_same = |step: &'a Step| self.rules_on(step).any(|other| other.id() == id);
        let earlier = self.turn.steps[..reached[0]].iter().position(has_same);
        let shared = earlier.filter(|_| {
            id.is_once_a_turn()
                && !id.stacks()
                && (id.resource().is_none() || self.rulings.smite_in_force() != SmiteRuling::EveryHit)
        });
        let mut arms = reached.iter().filter_map(|&step| self.turn.steps[step].named);
        let unsuited =
            arms.find(|arm| arm.weapon(self.rulings.edition).is_some_and(|it| !id.suits(&it.facts())));
        rival
            .map(RuleNote::OtherEdition)
            .or(unsuited.map(RuleNote::WrongWeapon))
            .or(shared.map(RuleNote::SharesUse))
    }

    /// The type of the first step whose own damage the target is immune to.
    pub fn wasted_damage(self) -> Option<DamageType> {
        self.turn.steps.iter().find_map(|step| {
            let is_nonmagical = step.kind == StepKind::Attack
                && !self.rules_on(step).any(|rule| rule.id().does(Mechanism::Magical));
            let terms =
                Dice::parse(&step.dice, self.dialect).ok()?.expr().typed_terms(step.damage_type.into());
            terms
                .into_iter()
                .map(|(kind, _)| kind)
                .find(|&kind| self.target.defence(kind, is_nonmagical).immune)
                .map(|kind| kind.damage_type)
        })
    }

    fn all_rules(self) -> impl Iterator<Item = &'a Rule> {
        self.turn.steps.iter().flat_map(|step| step.rules.iter()).chain(self.turn.rules.iter())
    }

    /// The step's own and then the turn's.
    fn rules_on(self, step: &'a Step) -> impl Iterator<Item = &'a Rule> {
        step.rules.iter().chain(self.turn.rules.iter()).filter(|rule| rule.id().works_on(step.kind))
    }

    fn idle_on(self, rule: &Rule, place: usize) -> Option<IdleRule> {
        let first = self.rules_on(&self.turn.steps[place]).find(|other| other.id() == rule.id())?;
        if !std::ptr::eq(first, rule) && !rule.id().stacks() {
            return Some(IdleRule::Repeated);
        }
        let mechanisms = rule.mechanisms(self.dialect).ok()?;
        let reasons = mechanisms.iter().map(|(does, amount)| self.idle_mechanism(rule, *does, amount, place));
        reasons.collect::<Option<Vec<_>>>()?.first().copied()
    }

    fn idle_mechanism(self, rule: &Rule, does: Mechanism, amount: &Expr, place: usize) -> Option<IdleRule> {
        let (steps, target) = (&self.turn.steps, self.target);
        let step = &steps[place];
        let has = |mechanism| self.rules_on(step).any(|other| other.id().does(mechanism));
        let turn_has = |mechanism| self.all_rules().any(|other| other.id().does(mechanism));
        let has_advantage =
            step.roll == RollMode::Advantage || target.is(Trait::Paralysed) || target.is(Trait::Restrained);
        let may_gain_advantage = has(Mechanism::Advantage)
            || target.is(Trait::Prone)
            || turn_has(Mechanism::AdvantageOnHit)
            || turn_has(Mechanism::AdvantageOnMiss)
            || turn_has(Mechanism::Boost)
            || turn_has(Mechanism::ProneOnHit);
        let is_last_attack = !self.carries_over
            && !turn_has(Mechanism::OtherEnd)
            && step.times.get() == 1
            && steps[place + 1..].iter().all(|later| later.kind != StepKind::Attack)
            && !turn_has(Mechanism::AttackOnCrit);
        let is_shrugged_off = |kind: DamageType| {
            amount.typed_terms(kind.into()).iter().all(|(kind, _)| target.immune.contains(&kind.damage_type))
        };
        Some(match does {
            Mechanism::Advantage if has_advantage => IdleRule::AlreadyRolled,
            Mechanism::Disadvantage if step.roll == RollMode::Disadvantage => IdleRule::AlreadyRolled,
            Mechanism::ThirdDie if !has_advantage && !may_gain_advantage => IdleRule::NoAdvantage,
            Mechanism::AutoCrit | Mechanism::CritDice | Mechanism::CritDamage | Mechanism::AttackOnCrit
                if target.is(Trait::CritImmune) =>
            {
                IdleRule::NoCrits
            }
            Mechanism::AttackOnCrit if has(Mechanism::Ranged) => IdleRule::NotMelee,
            Mechanism::SaveBonus | Mechanism::SaveDisadvantage
                if step.kind == StepKind::Attack && !has(Mechanism::ProneOnHit) =>
            {
                IdleRule::NoSave
            }
            Mechanism::ProneOnHit if target.is(Trait::ProneImmune) => IdleRule::CannotFall,
            Mechanism::ProneOnHit | Mechanism::AdvantageOnHit | Mechanism::AdvantageOnMiss
                if is_last_attack =>
            {
                IdleRule::NoLaterAttack
            }
            Mechanism::Magical if target.nonmagical == Nonmagical::Normal => IdleRule::NoNonmagicalDefence,
            Mechanism::ActionDamage if has(Mechanism::BonusAction) && !has(Mechanism::Nick) => {
                IdleRule::NotTheAction
            }
            Mechanism::Damage | Mechanism::Rider | Mechanism::CritDamage
                if rule.chosen_type().is_some_and(is_shrugged_off) =>
            {
                IdleRule::Immune
            }
            _ => return None,
        })
    }
}
