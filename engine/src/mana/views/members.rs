//! The team of a Breakpoints scenario, in which each hero comes with a troop.

use dashu_ratio::RBig;
use serde::Serialize;

use crate::exact::Exact;
use crate::mana::data::Speed;
use crate::mana::model::{BonusPart, Hero, Member};
use crate::mana::solvers::{Charge, Goal};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MemberReport {
    pub bonus: Exact,
    pub parts: Vec<BonusPart>,
    /// Whether a bard is in the team, and the hero gets nothing for sharing a family.
    pub misses_bard: bool,
    pub charges: Vec<Charge>,
    /// The place of the charge whose next breakpoint is nearest.
    pub nearest: usize,
}

impl MemberReport {
    /// `goals_of` gives the charges of a speed.
    pub(super) fn all(team: &[Member], goals_of: impl Fn(Speed) -> Vec<Goal>) -> Vec<Self> {
        let heroes: Vec<Hero> = team.iter().map(|member| member.hero.clone()).collect();
        let reports = team.iter().zip(Hero::together(&heroes)).map(|(member, hero)| {
            let bonus = member.bonus.exact() + RBig::from(hero.bonus());
            let goals = goals_of(member.speed);
            let charges: Vec<Charge> = goals.iter().map(|goal| Charge::new(goal, &bonus)).collect();
            let (nearest, misses_bard) = (Charge::nearest(&charges), hero.misses_bard());
            Self { bonus: bonus.into(), parts: hero.parts(), misses_bard, charges, nearest }
        });
        reports.collect()
    }
}
