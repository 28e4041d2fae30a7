//! A team of up to five, in which the bard and family bonuses follow from who is in it.

use dashu_ratio::RBig;
use serde::Serialize;

use crate::exact::Exact;
use crate::mana::data::Speed;
use crate::mana::model::{BonusPart, Hero, Member};
use crate::mana::solvers::{Charge, Goal};
use crate::record::Whole;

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
        let bard = team.iter().any(|member| member.hero.is_bard());
        let reports = team.iter().map(|member| {
            let family = member.hero.family;
            let kin = team.iter().filter(|other| family.is_some() && other.hero.family == family).count();
            let hero = Hero { members: Whole::nearest(kin as i32), bard, ..member.hero.clone() };
            let bonus = member.bonus.exact() + RBig::from(hero.bonus());
            let goals = goals_of(member.speed);
            let charges: Vec<Charge> = goals.iter().map(|goal| Charge::new(goal, &bonus)).collect();
            let (nearest, misses_bard) = (Charge::nearest(&charges), bard && kin > 1);
            Self { bonus: bonus.into(), parts: hero.parts(), misses_bard, charges, nearest }
        });
        reports.collect()
    }
}
