//! Each view's scenario and report, which put the solvers to work.

mod carried;
mod compare;
mod comparison;
mod curves;
mod fight;
mod game;
mod levels;
mod rolls;
mod standings;
mod turn_solution;

pub use compare::{Compare, CompareChart};
pub use comparison::{BestPlay, CompareReport, OptionReport, StepChances};
pub use curves::{Curves, CurvesChart, CurvesReport, CurvesRoll};
pub use fight::{FightOutcome, FightPlay, FightReport, Sweep};
pub use game::Dnd;
pub use levels::{BuildCourse, DayFight, Levels, LevelsReport};
pub use rolls::{Contest, Duel, RollReport, Rolls, RollsChart, RollsReport};
pub use standings::Lead;
