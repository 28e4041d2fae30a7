//! The games' public functions that answer in `Problem` and `Fault`. Each only converts.

use serde_json::Value;

use super::problem::{Fault, Problem};
use super::scenario::{Resources, evaluate};
use crate::dnd::{
    Compare, CompareReport, Curves, CurvesReport, Fight, FightReport, Levels, LevelsReport, Parameter, Rolls,
    RollsReport,
};
use crate::format::Named;
use crate::genshin::{
    Budget, Build, Builds, BuildsReport, ByKey, Catalog, Character, Crit, CritReport, FreeBonus,
    GenshinError, Hit, Inventory, Loadout, Search, SearchReport, Set, Stat, Team, TeamBuff, TeamReport,
    Weapon,
};
use crate::mana::{Battle, BattleReport, Breakpoints, BreakpointsReport, Lineup, LineupReport};
use crate::record::{Located, Spelled};
use crate::work::WorkBudget;

/// A value with a one-line spelling.
pub trait Leaf: Sized {
    fn parse(text: &str) -> Result<Self, Fault>;

    /// The spelling that `parse` reads back.
    fn text(&self) -> String;
}

impl<T: Spelled<Error: Into<Fault>>> Leaf for T {
    fn parse(text: &str) -> Result<Self, Fault> {
        Spelled::parse(text).map_err(Into::into)
    }

    fn text(&self) -> String {
        Spelled::text(self)
    }
}

macro_rules! evaluate_alone {
    ($($scenario:ty => $report:ty),+) => {
        $(impl $scenario {
            pub fn evaluate(&self) -> Result<$report, Problem> {
                Ok(evaluate(self, Resources::default(), &WorkBudget::new(WorkBudget::FULL))?)
            }
        })+
    };
}

evaluate_alone!(
    Curves => CurvesReport, Rolls => RollsReport, Compare => CompareReport, Fight => FightReport,
    Levels => LevelsReport, Crit => CritReport,
    Builds => BuildsReport, Team => TeamReport, Breakpoints => BreakpointsReport,
    Lineup => LineupReport, Battle => BattleReport
);

impl Search {
    /// `progress` hears what share is done.
    pub fn run(&self, inventory: &Inventory, progress: &dyn Fn(f64)) -> Result<SearchReport, Problem> {
        Ok(evaluate(
            self,
            Resources { inventory: Some(inventory), progress },
            &WorkBudget::new(WorkBudget::FULL),
        )?)
    }
}

impl Compare {
    /// The chance of each amount of damage, from 0 up, for each option at each of `acs`. In floats.
    pub fn distributions_by_ac(
        &self,
        acs: impl Iterator<Item = i32> + Clone,
    ) -> Result<Vec<Vec<Vec<f64>>>, Problem> {
        Ok(self.float_distributions(acs)?)
    }
}

impl Named {
    pub fn from_value(entry: &Value) -> Result<Self, Fault> {
        Ok(Self::of_entry(entry)?)
    }
}

impl Parameter {
    pub fn number(&self, text: &str) -> Result<i32, Fault> {
        Ok(self.read_number(text)?)
    }
}

fn catalog() -> Result<&'static Catalog, Located<GenshinError>> {
    Catalog::get().ok_or_else(|| Located::of_whole(GenshinError::NoGameData))
}

impl Catalog {
    pub fn character(&self, key: &str) -> Result<&Character, Fault> {
        Ok(self.characters.by_key(key)?)
    }

    pub fn weapon(&self, key: &str) -> Result<&Weapon, Fault> {
        Ok(self.weapons.by_key(key)?)
    }

    pub fn set(&self, key: &str) -> Result<&Set, Fault> {
        Ok(self.sets.by_key(key)?)
    }

    pub fn team_buff(&self, key: &str) -> Result<&TeamBuff, Fault> {
        Ok(self.team.by_key(key)?)
    }
}

impl Character {
    pub fn hit(&self, id: &str) -> Result<&Hit, Fault> {
        Ok(self.hits.by_key(id)?)
    }
}

impl<'a> Loadout<'a> {
    /// Fails at the first key that is unknown or value that is impossible.
    pub fn of(build: &'a Build) -> Result<Self, Problem> {
        Ok(Self::checked(catalog()?, build)?)
    }
}

impl Inventory {
    /// Fails only if the file as a whole is of no use. A bad entry is listed, and the rest are read.
    pub fn read(text: &str) -> Result<Self, Problem> {
        Ok(Self::parse(catalog()?, text)?)
    }

    /// A GOOD file stays as it is, and an Enka.Network reply is rewritten as one.
    pub fn to_good(text: &str) -> Result<String, Problem> {
        Ok(Self::good_text(catalog()?, text)?)
    }
}

impl Budget {
    /// Whether five artifacts can have this many rolls.
    pub fn check(&self) -> Result<(), Fault> {
        Ok(self.validate()?)
    }
}

impl Build {
    /// Whether artifacts with these main stats can have the rolls that are set by hand for `stat`.
    pub fn check_rolls(&self, stat: Stat) -> Result<(), Fault> {
        Ok(self.validate_rolls(stat)?)
    }
}

impl FreeBonus {
    /// Whether its stat may have its value.
    pub fn check(&self) -> Result<(), Fault> {
        Ok(self.validate()?)
    }
}
