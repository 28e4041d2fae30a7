//! What a text of dice is called in a verdict, a legend or a table.

use critlab_engine::dice::{Dialect, Dice, DiceText, Expr, Operator};

use crate::Language;

const LONGEST_DICE: usize = 32;
const LONGEST_TITLE: usize = 20;

/// A pasted attack line is called by its title and its dice, since such lines all begin alike.
pub(super) fn dice_name(text: &DiceText, dialect: Dialect) -> String {
    let typed = text.as_str().trim();
    if typed.chars().count() <= LONGEST_DICE {
        return typed.to_owned();
    }
    let Some(dice) = Dice::parse(text, dialect).ok().and_then(|dice| plain_sum(dice.expr())) else {
        return shortened(typed, LONGEST_DICE);
    };
    let is_title = |title: &&str| title.chars().count() <= LONGEST_TITLE && !title.contains(char::is_numeric);
    let title = typed.split(['.', ':']).next().filter(is_title).unwrap_or_default();
    format!("{} {}", title.trim_matches(['*', '_', ' ']), shortened(&dice, LONGEST_DICE)).trim().to_owned()
}

/// `2d6+5+1d8`, if the dice have no rules of their own.
fn plain_sum(expr: &Expr) -> Option<String> {
    match expr {
        Expr::Number(number) => Some(number.to_string()),
        Expr::Pool(pool) if pool.rules.is_empty() && pool.explosion.is_none() && pool.keep.is_empty() => {
            Some(format!("{}d{}", pool.count, pool.sides))
        }
        Expr::Typed(_, inner) => plain_sum(inner),
        Expr::Binary(Operator::Add, left, right) => {
            Some(format!("{}+{}", plain_sum(left)?, plain_sum(right)?))
        }
        Expr::Binary(Operator::Subtract, left, right)
            if matches!(**right, Expr::Number(_) | Expr::Pool(_)) =>
        {
            Some(format!("{}−{}", plain_sum(left)?, plain_sum(right)?))
        }
        _ => None,
    }
}

/// Cut in the middle, since texts that are alike tend to differ at an end.
pub(super) fn shortened(text: &str, most: usize) -> String {
    let length = text.chars().count();
    if length <= most {
        return text.to_owned();
    }
    text.chars().take(most / 2).chain(['…']).chain(text.chars().skip(length - most / 2)).collect()
}

/// Names the dialect, if another would read any of `texts` differently.
pub(super) fn telling_dialect<'a>(
    texts: impl IntoIterator<Item = &'a DiceText>,
    dialect: Dialect,
    language: Language,
) -> Option<String> {
    let differs = |text| Dice::parse(text, dialect).is_ok_and(|dice| !dice.other_readings(text).is_empty());
    texts
        .into_iter()
        .any(differs)
        .then(|| say!(language, "input-dialect", dialect = language.term("dialect", dialect)))
}
