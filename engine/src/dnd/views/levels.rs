//! The Levels view: damage a round at every level, for several builds. It is in floats.

use std::rc::Rc;

use serde::Serialize;

use super::game::Dnd;
use super::standings::{Lead, leads};
use crate::dnd::data::Edition;
use crate::dnd::error::DndError;
use crate::dnd::model::{Character, ClassBuild, Day, Fight, Level, Routine, Rulings, Stage};
use crate::format::Route;
use crate::record::{List, Located, Record, Whole};
use crate::view::{Context, Live, Memory, Refusal, ViewScenario};
use crate::work::WorkBudget;

const HIGHEST_LEVEL: i32 = 20;

/// The work of making a day's fights from a build.
const DAY_WORK: f64 = 1e5;

#[derive(Clone, Debug, PartialEq, Record)]
#[record(error = DndError)]
pub struct Levels {
    #[record(always)]
    pub builds: List<ClassBuild, 1, 6>,
    /// The one that the verdict is about.
    #[record(always)]
    pub level: Level,
    pub target: Stage,
    pub day: Day,
}

impl Default for Levels {
    fn default() -> Self {
        let builds = List::of(["paladin", "rogue"].map(|class| ClassBuild::of(class, Edition::default())));
        Self { builds, level: Whole::nearest(5), target: Stage::default(), day: Day::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LevelsReport {
    pub builds: Vec<BuildCourse>,
    /// Eldritch Blast with Hex and Agonizing Blast, from level 1.
    pub baseline: Vec<f64>,
    /// Who leads at every level, in ascending order.
    pub leads: Vec<Lead>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BuildCourse {
    /// The mean damage a round, from level 1.
    pub by_level: Vec<f64>,
    /// Those of a day at the scenario's level.
    pub fights: Vec<DayFight>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct DayFight {
    /// Of all its damage.
    pub mean: f64,
    #[serde(skip)]
    pub fight: Fight,
}

impl LevelsReport {
    /// The day's first fight with an option for each build. `None` for one build, and for builds that cannot share a
    /// fight: those of two editions, or with an extra turn in only some.
    #[doc(hidden)]
    pub fn first_fight(&self) -> Option<Fight> {
        let fights: Vec<&Fight> =
            self.builds.iter().filter_map(|it| Some(&it.fights.first()?.fight)).collect();
        let [first, _, ..] = fights[..] else { return None };
        let options = List::fitted(fights.iter().map(|fight| fight.options[0].clone()).collect())?;
        let is_alike = |fight: &&Fight| (fight.rounds, &fight.rulings) == (first.rounds, &first.rulings);
        fights.iter().all(is_alike).then(|| Fight { options, ..first.clone() })
    }
}

impl ViewScenario for Levels {
    type Game = Dnd;
    type Report = LevelsReport;
    const ROUTE: Route = Route("dnd/levels");

    fn evaluate_in(&self, context: &Context<Dnd>) -> Result<LevelsReport, Refusal<Self>> {
        self.evaluate_live(context, &Live { show: &|_| {}, memory: &Memory::default() })
    }

    fn evaluate_live(
        &self,
        context: &Context<Dnd>,
        live: &Live<LevelsReport>,
    ) -> Result<LevelsReport, Refusal<Self>> {
        let days_of = |build: &ClassBuild| {
            let alone = Self { builds: List::of([build.clone()]), level: Level::default(), ..self.clone() };
            live.memory.recall(alone.link(), || self.days(build, context.budget).map(Rc::new))
        };
        let rounds = f64::from(self.day.fights.get() * self.day.rounds.get());
        let by_level = |days: &[Vec<DayFight>]| days.iter().map(|day| total(day) / rounds).collect();
        let builds = self.builds.iter().enumerate().map(|(place, build)| {
            context.report_progress(place as f64 / self.builds.len() as f64);
            let days = days_of(build).map_err(|cause| Located::new(path!["builds", place], "", cause))?;
            Ok(BuildCourse { by_level: by_level(&days), fights: days[self.level.get() as usize - 1].clone() })
        });
        let builds: Vec<BuildCourse> = builds.collect::<Result<_, Refusal<Self>>>()?;
        let baseline = days_of(&ClassBuild::of("warlock", Edition::Of2014));
        let baseline = by_level(&baseline.map_err(|cause| Located::new("builds", "", cause))?);
        let means: Vec<Vec<f64>> = builds.iter().map(|build| build.by_level.clone()).collect();
        Ok(LevelsReport { leads: leads(1..=HIGHEST_LEVEL, &means), builds, baseline })
    }
}

impl Levels {
    /// After a change to `before`. A new pick is a question about its level.
    #[doc(hidden)]
    pub fn follow(&mut self, before: &Self) {
        if self.builds.len() == before.builds.len() {
            for (build, old) in
                self.builds.iter_mut().zip(before.builds.iter()).filter(|(build, old)| build != old)
            {
                let new = build.picks.iter().find(|pick| !old.picks.contains(pick) && pick.level.get() > 1);
                self.level = new.map_or(self.level, |pick| pick.level);
                build.follow(old);
            }
        }
    }

    /// By level.
    fn days(&self, build: &ClassBuild, budget: &WorkBudget) -> Result<Vec<Vec<DayFight>>, DndError> {
        let mut known = Vec::new();
        let days = (1..=HIGHEST_LEVEL).map(|level| {
            let character = &Character::new(build, level);
            let mut day = |takes_options| {
                self.day_of(&Routine { character, takes_options }, build.edition, level, &mut known, budget)
            };
            let (plain, with_options) =
                (day(false)?, character.has_options().then(|| day(true)).transpose()?);
            Ok(with_options.filter(|with| total(with) > total(&plain)).unwrap_or(plain))
        });
        days.collect()
    }

    /// Most fights are the same as one of `known`, of this level or the one before.
    fn day_of(
        &self,
        routine: &Routine,
        edition: Edition,
        level: i32,
        known: &mut Vec<DayFight>,
        budget: &WorkBudget,
    ) -> Result<Vec<DayFight>, DndError> {
        budget.spend(DAY_WORK)?;
        let rounds = Whole::nearest(routine.character.turns_in(self.day.rounds.get()));
        let stage = Fight {
            rounds,
            target: self.target.target(level),
            rulings: Rulings::of(edition),
            ..Fight::default()
        };
        let fights = routine.fights(&self.day).into_iter().map(|option| {
            let fight = Fight { options: List::of([option]), ..stage.clone() };
            let is_alike = |old: &&DayFight| {
                let Fight { options, rounds, target, .. } = &old.fight;
                (options, rounds, target.ac, &target.saves)
                    == (&fight.options, &fight.rounds, fight.target.ac, &fight.target.saves)
            };
            if let Some(old) = known.iter().rfind(is_alike) {
                return Ok(DayFight { mean: old.mean, fight });
            }
            let new = DayFight { mean: fight.first_mean(budget)?, fight };
            known.push(new.clone());
            Ok(new)
        });
        fights.collect()
    }
}

fn total(fights: &[DayFight]) -> f64 {
    fights.iter().map(|it| it.mean).sum()
}
