//! What a player describes, and the rules that follow from the data alone.

#[macro_use]
mod by_ability;

mod character;
mod class_build;
mod d20;
mod day;
mod fight;
mod monster;
mod named;
mod pasted_line;
mod resources;
mod routine;
mod rule;
mod rule_note;
mod rulings;
mod stage;
mod target;
mod turn;
mod values;

pub use character::Character;
pub use class_build::{ClassBuild, Level, Pick, Scores, SecondClass};
pub use d20::RollMode;
pub(crate) use d20::{D20, NEEDED_FACES, needed_face};
pub use day::Day;
pub use fight::{Fight, FightChart, FightOption, Play, Side};
pub use monster::Monster;
pub use resources::Resources;
pub(crate) use routine::Routine;
pub use rule::{Rule, Spend};
pub use rule_note::{IdleRule, RuleNote, TurnInPlay};
pub use rulings::{EvasionRuling, Rulings, SmiteRuling, VexRuling};
pub use stage::Stage;
pub(crate) use target::Defence;
pub use target::{DamageTypes, Nonmagical, Saves, Target, Trait};
pub(crate) use turn::vet_dice;
pub use turn::{Price, Rules, Step, Steps, Turn};
pub(crate) use values::USUAL_ACS;
pub use values::{ArmorClass, Name, RollBonus};
