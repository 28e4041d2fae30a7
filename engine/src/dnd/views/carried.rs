//! One view's inputs as another's.

use super::compare::Compare;
use super::curves::Curves;
use crate::dice::DiceText;
use crate::dnd::model::{Fight, FightOption, RollMode, Side, Step, Target, Turn};
use crate::record::{List, Spelled};

impl Curves {
    /// The attack without advantage and with it. `None` if the modifier cannot simply be written after the dice.
    #[doc(hidden)]
    pub fn to_compare(&self) -> Option<Compare> {
        let is_sum =
            self.dice.as_str().chars().all(|letter| letter.is_ascii_digit() || "dDкК+- ".contains(letter));
        let dice = match self.modifier.get() {
            0 => self.dice.clone(),
            modifier if is_sum => {
                DiceText::parse(&format!("{}{modifier:+}", self.dice.as_str().trim())).ok()?
            }
            _ => return None,
        };
        let turn = |roll| {
            let step = Step { dice: dice.clone(), hit: self.hit, roll, ..Step::default() };
            Turn { steps: List::of([step]), ..Turn::default() }
        };
        Some(Compare {
            target: Target { ac: self.ac, ..Target::default() },
            options: List::of([RollMode::Normal, RollMode::Advantage].map(turn)),
            dialect: self.dialect,
            ..Compare::default()
        })
    }
}

impl Compare {
    #[doc(hidden)]
    pub fn to_fight(&self) -> Option<Fight> {
        let Self { target, options, dialect, rulings, .. } = self.clone();
        let options = options.iter().cloned().map(FightOption::of_turn);
        Some(Fight {
            target,
            options: List::fitted(options.collect())?,
            dialect,
            rulings,
            ..Fight::default()
        })
    }
}

impl Fight {
    /// Each option's usual round. Options that differ only in when they spend become one.
    #[doc(hidden)]
    pub fn to_compare(&self) -> Option<Compare> {
        let Self { side: Side::Attack, target, options, dialect, rulings, .. } = self.clone() else {
            return None;
        };
        let mut turns: Vec<Turn> = options.iter().map(FightOption::usual_round).collect();
        turns.dedup();
        Some(Compare { target, options: List::fitted(turns)?, dialect, rulings, ..Compare::default() })
    }
}
