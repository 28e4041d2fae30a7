//! Says in words how a dice expression was read.

use critlab_engine::dice::{DamageType, DieRule, Explosion, Expr, Faces, Keep, Operator, Pool};

use crate::Language;

pub fn reading(expr: &Expr, language: Language) -> String {
    match expr {
        Expr::Number(value) => language.number(*value as f64, 0),
        Expr::Pool(dice) => pool(dice, language),
        Expr::Negated(inner) => say!(language, "read-negated", value = operand(inner, language)),
        Expr::Typed(kind, inner) => {
            format!("{} [{}]", operand(inner, language), damage_type(*kind, language))
        }
        Expr::Binary(operator, left, right) => {
            let (id, is_sum) = match operator {
                Operator::Add => ("read-add", true),
                Operator::Subtract => ("read-subtract", true),
                Operator::Multiply => ("read-multiply", false),
                Operator::DivideDown => ("read-divide-down", false),
                Operator::DivideUp => ("read-divide-up", false),
                Operator::Min => ("read-min", false),
                Operator::Max => ("read-max", false),
            };
            let continues_sum =
                is_sum && matches!(**left, Expr::Binary(Operator::Add | Operator::Subtract, ..));
            let left = if continues_sum { reading(left, language) } else { operand(left, language) };
            say!(language, id, left = left, right = operand(right, language))
        }
    }
}

fn operand(expr: &Expr, language: Language) -> String {
    let text = reading(expr, language);
    if matches!(expr, Expr::Binary(..)) { format!("({text})") } else { text }
}

fn pool(pool: &Pool, language: Language) -> String {
    let dice = say!(language, "read-dice", count = pool.count, sides = pool.sides);
    let rules = pool.rules.iter().map(|rule| die_rule(rule, language));
    let explosion = pool.explosion.iter().map(|explosion| exploding(pool, explosion, language));
    let keeps = pool.keep.iter().map(|keep| match *keep {
        Keep::Highest(count) => say!(language, "read-keep-highest", count = count),
        Keep::Lowest(count) => say!(language, "read-keep-lowest", count = count),
        Keep::DropHighest(count) => say!(language, "read-drop-highest", count = count),
        Keep::DropLowest(count) => say!(language, "read-drop-lowest", count = count),
    });
    let clauses: Vec<String> = rules.chain(explosion).chain(keeps).collect();
    if clauses.is_empty() { dice } else { format!("{dice} ({})", clauses.join("; ")) }
}

fn die_rule(rule: &DieRule, language: Language) -> String {
    match rule {
        DieRule::RerollOnce(which) => with_faces("read-reroll-once", which, language),
        DieRule::RerollUntil(which) => with_faces("read-reroll-until", which, language),
        DieRule::CountOnly(which) => with_faces("read-count-only", which, language),
        DieRule::Ignore(which) => with_faces("read-ignore", which, language),
        DieRule::AtLeast(value) => say!(language, "read-at-least", value = *value),
        DieRule::AtMost(value) => say!(language, "read-at-most", value = *value),
    }
}

fn exploding(pool: &Pool, explosion: &Explosion, language: Language) -> String {
    let id = match explosion {
        Explosion { once: true, .. } => "read-explode-once",
        Explosion { compounds: true, .. } => "read-explode-compound",
        _ => "read-explode",
    };
    let mut text = with_faces(id, &explosion.faces, language);
    if explosion.adds_plain_dice {
        text = say!(language, "read-explode-plain", explosion = text);
    }
    if explosion.once || explosion.faces.ranges().is_empty() {
        return text;
    }
    let id = if pool.added_dice_compete() { "read-depth-of-pool" } else { "read-depth-of-die" };
    say!(language, id, explosion = text, depth = pool.explosion_depth())
}

fn with_faces(id: &str, faces: &Faces, language: Language) -> String {
    let names = faces.ranges().iter().flat_map(|range| match range.end() - range.start() {
        0 | 1 => range.clone().map(|face| face.to_string()).collect(),
        _ => vec![format!("{}–{}", range.start(), range.end())],
    });
    let names: Vec<String> = names.collect();
    let faces =
        if names.is_empty() { say!(language, "read-no-face") } else { language.list("list-or", names) };
    say!(language, id, faces = faces)
}

pub(super) fn damage_type(kind: DamageType, language: Language) -> String {
    language.term("damage", kind).to_lowercase()
}
