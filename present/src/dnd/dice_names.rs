//! What a text of dice is called in a verdict, a legend or a table.

use critlab_engine::dice::{Alternative, Dialect, Dice, DiceText, Expr, Operator, Reading};
use critlab_engine::field::Choice;

use super::reading::{damage_type, reading};
use crate::Language;
use crate::summary::shortened;

const LONGEST_DICE: usize = 32;
const LONGEST_TITLE: usize = 40;

/// A pasted attack line is called by its title and its dice, since such lines all begin alike.
pub(super) fn dice_name(text: &DiceText, dialect: Dialect) -> String {
    let typed = text.as_str().trim();
    let Ok(Reading { heading, expr, ignored, .. }) = Reading::of(typed, dialect) else {
        return shortened(typed, LONGEST_DICE);
    };
    // Quoted in a verdict, `2d6 crit` would seem to have been counted as one.
    let rules = ignored.iter().filter(|part| part.may_be_rule);
    let typed = rules.fold(typed.to_owned(), |text, rule| text.replacen(&rule.text, "", 1));
    let typed = typed.trim_matches([' ', ',', '#']);
    if typed.chars().count() <= LONGEST_DICE {
        return typed.to_owned();
    }
    let parts = [(heading.name, LONGEST_TITLE), (plain_sum(&expr), LONGEST_DICE)];
    let parts: Vec<String> =
        parts.into_iter().filter_map(|(part, most)| Some(shortened(&part?, most))).collect();
    if parts.is_empty() { shortened(typed, 2 * LONGEST_DICE) } else { parts.join(" ") }
}

/// How the dice were read, where their name leaves some of the text out.
pub(super) fn full_reading(text: &DiceText, dialect: Dialect, language: Language) -> Option<String> {
    let is_abridged = dice_name(text, dialect) != text.as_str().trim();
    is_abridged.then(|| Some(reading(Dice::parse(text, dialect).ok()?.expr(), language)))?
}

/// The text itself, or how it was read where it is long.
pub(super) fn spelt_out(text: &DiceText, dialect: Dialect, language: Language) -> String {
    full_reading(text, dialect, language).unwrap_or_else(|| text.as_str().trim().to_owned())
}

/// Another amount of the same text, with its types, which may be all that sets it apart.
pub fn alternative_name(Alternative { name, expr, .. }: &Alternative, language: Language) -> String {
    let types: Vec<String> =
        expr.damage_types().into_iter().map(|kind| damage_type(kind, language)).collect();
    let amount =
        plain_sum(expr).map_or_else(|| reading(expr, language), |sum| format!("{sum} {}", types.join(", ")));
    name.iter().fold(amount.trim_end().to_owned(), |amount, name| format!("{name}, {amount}"))
}

/// `2d6+5+1d8`, if the dice have no rules of their own.
fn plain_sum(expr: &Expr) -> Option<String> {
    match expr {
        Expr::Number(number) => Some(number.to_string()),
        Expr::Pool(pool) if pool.is_plain() => Some(format!("{}d{}", pool.count, pool.sides)),
        Expr::Typed(_, inner) | Expr::Passing(_, inner) => plain_sum(inner),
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

/// Names the dialect, if another would read any of `texts` differently.
pub(super) fn telling_dialect<'a>(
    texts: impl IntoIterator<Item = &'a DiceText>,
    dialect: Dialect,
    language: Language,
) -> Option<String> {
    let differs = |text| {
        let own = Dice::parse(text, dialect);
        Dialect::all()
            .into_iter()
            .filter_map(|other| Dice::parse(text, other).ok())
            .any(|other| Ok(other) != own)
    };
    texts
        .into_iter()
        .any(differs)
        .then(|| say!(language, "input-dialect", dialect = language.term("dialect", dialect)))
}
