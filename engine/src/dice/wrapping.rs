//! What stands around the dice in pasted text: a chat command, a stat block's sentences, a remark.

use super::cursor::Cursor;
use super::damage_type::DamageType;
use super::syntax::{Expr, Keep, Pool};
use super::words;

/// In a stat block, the damage is the sentence after one of these.
const DAMAGE_LABELS: [&str; 4] = ["hit:", "failure:", "попадание:", "провал:"];

/// Avrae's commands whose first number is a count of repeats.
const REPEATING_COMMANDS: [&str; 2] = ["rr", "multiroll"];

pub(super) struct Wrapping {
    is_command: bool,
    damage_type: Option<DamageType>,
}

impl Wrapping {
    /// Narrows `cursor` to the dice.
    pub fn strip(cursor: &mut Cursor) -> Self {
        cursor.end_before("#");
        let mut damage_type = None;
        if let Some(end) =
            DAMAGE_LABELS.iter().find_map(|label| Some(cursor.find(label)? + label.chars().count()))
        {
            cursor.at = end;
            cursor.end_before(". ");
        } else if let Some(label) = cursor.take_until(':') {
            if label.chars().all(|c| c == ' ' || c.is_alphabetic()) {
                damage_type = words::type_in(&label);
            } else {
                cursor.at = 0;
            }
        }
        cursor.trim_end();
        Self { is_command: skip_command(cursor), damage_type }
    }

    /// Takes in the words after a complete expression: `adv` or `dis`, and after a command any remark.
    pub fn finish(self, cursor: &mut Cursor, mut expr: Expr) -> Expr {
        let word = cursor.word();
        let keep = match word.as_str() {
            "adv" | "advantage" => Some(Keep::Highest(1)),
            "dis" | "disadvantage" => Some(Keep::Lowest(1)),
            _ => None,
        };
        if let Some(keep) = keep {
            let Some(d20) = leading_d20(&mut expr) else { return expr };
            *d20 = Pool { count: 2, keep: vec![keep], ..d20.clone() };
            cursor.eat(&word);
        }
        let mut damage_type = self.damage_type;
        let remark = cursor.rest();
        // A remark with a number or a sign in it may be a part of the roll that could not be read.
        let is_remark = !remark.contains(|c: char| c.is_ascii_digit() || "+-*/()[]<>!".contains(c))
            && !remark.split(' ').any(|word| matches!(word, "adv" | "dis"));
        if self.is_command
            && is_remark
            && cursor.next_token().is_some_and(char::is_alphabetic)
            && cursor.follows_space()
        {
            damage_type = damage_type.or(words::type_in(&remark));
            cursor.at = cursor.end();
        }
        match damage_type {
            Some(kind) => Expr::Typed(kind, Box::new(expr)),
            None => expr,
        }
    }
}

/// Skips `/r`, `/gmroll`, `!roll` and their like, and returns whether there was one.
pub(super) fn skip_command(cursor: &mut Cursor) -> bool {
    let start = cursor.at;
    let has_mark = cursor.eat_any(&["/", "!"]) && cursor.peek() != Some(' ');
    let name = cursor.word();
    if !has_mark || name.is_empty() || name == "d" {
        cursor.at = start;
        return false;
    }
    cursor.eat(&name);
    let after_name = cursor.at;
    if !(REPEATING_COMMANDS.contains(&name.as_str())
        && cursor.number().is_some()
        && cursor.peek() == Some(' '))
    {
        cursor.at = after_name;
    }
    true
}

fn leading_d20(expr: &mut Expr) -> Option<&mut Pool> {
    match expr {
        Expr::Pool(pool) => Some(pool).filter(|pool| {
            (pool.count, pool.sides) == (1, 20) && pool.keep.is_empty() && pool.explosion.is_none()
        }),
        Expr::Binary(_, left, _) | Expr::Typed(_, left) => leading_d20(left),
        Expr::Number(_) | Expr::Negated(_) => None,
    }
}
