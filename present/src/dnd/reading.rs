//! Says in words how a dice expression was read.

use critlab_engine::dice::{
    DamageType, DieRule, Explosion, Expr, Faces, Function, Keep, Operator, Pick, Pool, Selection, Set, Tally,
    Threshold,
};

use crate::Language;

pub fn reading(expr: &Expr, language: Language) -> String {
    let (whole, part) = (|expr| reading(expr, language), |expr| operand(expr, language));
    match expr {
        Expr::Number(value) => language.number(*value as f64, 0),
        Expr::Pool(dice) => with_clauses(pool(dice, language), clauses(dice, language)),
        Expr::Negated(inner) => say!(language, "read-negated", value = part(inner)),
        Expr::Typed(kind, inner) => format!("{} [{}]", part(inner), damage_type(*kind, language)),
        Expr::Passing(passes, inner) => {
            let ids = [(passes.nonmagical, "read-magical"), (passes.resistance, "read-past-resistance")];
            ids.into_iter()
                .filter(|(holds, _)| *holds)
                .fold(part(inner), |text, (_, id)| format!("{text} [{}]", say!(language, id)))
        }
        Expr::Binary(operator, left, right) => binary(*operator, left, right, language),
        Expr::Function(function, inner) => {
            let id = match function {
                Function::Floor => "read-floor",
                Function::Ceil => "read-ceil",
                Function::Round => "read-round",
                Function::TowardsZero => "read-towards-zero",
                Function::Absolute => "read-absolute",
            };
            say!(language, id, value = part(inner))
        }
        Expr::Conditional { test, then, otherwise } => {
            let then = if matches!(**then, Expr::Conditional { .. }) { part(then) } else { whole(then) };
            say!(
                language,
                "read-conditional",
                test = question(test, language),
                then = then,
                otherwise = whole(otherwise)
            )
        }
        Expr::Named { name, roll, body } => {
            say!(language, "read-named", name = name.as_str(), roll = whole(roll), body = whole(body))
        }
        Expr::Name(name) => name.clone(),
        Expr::RolledCount(count, dice) => {
            let rolled =
                say!(language, "read-rolled-count", count = part(count), kind = kind_of_die(dice, language));
            with_clauses(rolled, clauses(dice, language))
        }
        Expr::Set(members) => set(members, language),
    }
}

fn binary(operator: Operator, left: &Expr, right: &Expr, language: Language) -> String {
    let id = match operator {
        Operator::Add => "read-add",
        Operator::Subtract => "read-subtract",
        // Players write `2x(2d6+3)` for two rolls.
        Operator::Multiply
            if matches!(
                (left, right),
                (Expr::Number(_), Expr::Binary(..)) | (Expr::Binary(..), Expr::Number(_))
            ) =>
        {
            "read-multiply.once"
        }
        Operator::Multiply => "read-multiply",
        Operator::Divide => "read-divide",
        Operator::DivideDown => "read-divide-down",
        Operator::DivideUp => "read-divide-up",
        Operator::Remainder => "read-remainder",
        Operator::Min => "read-min",
        Operator::Max => "read-max",
        _ => return say!(language, "read-check", test = comparison(operator, left, right, language)),
    };
    let is_sum = |operator: Operator| matches!(operator, Operator::Add | Operator::Subtract);
    let continues_sum = is_sum(operator) && matches!(left, Expr::Binary(earlier, ..) if is_sum(*earlier));
    let left = if continues_sum { reading(left, language) } else { operand(left, language) };
    say!(language, id, left = left, right = operand(right, language))
}

fn question(test: &Expr, language: Language) -> String {
    match test {
        Expr::Binary(operator, left, right) => comparison(*operator, left, right, language),
        _ => comparison(Operator::Equal, test, &Expr::Number(1), language),
    }
}

fn comparison(operator: Operator, left: &Expr, right: &Expr, language: Language) -> String {
    let side = |side: &Expr| match side {
        Expr::Binary(Operator::Add | Operator::Subtract, ..) => reading(side, language),
        _ => operand(side, language),
    };
    format!("{} {} {}", side(left), sign(operator), side(right))
}

fn sign(comparison: Operator) -> char {
    match comparison {
        Operator::Less => '<',
        Operator::AtMost => '≤',
        Operator::Unequal => '≠',
        Operator::AtLeast => '≥',
        Operator::Greater => '>',
        _ => '=',
    }
}

fn operand(expr: &Expr, language: Language) -> String {
    let text = reading(expr, language);
    let is_phrase = matches!(
        expr,
        Expr::Binary(..)
            | Expr::Function(..)
            | Expr::Conditional { .. }
            | Expr::Named { .. }
            | Expr::RolledCount(..)
    );
    if is_phrase { format!("({text})") } else { text }
}

fn with_clauses(subject: String, clauses: Vec<String>) -> String {
    if clauses.is_empty() { subject } else { format!("{subject} ({})", clauses.join("; ")) }
}

fn pool(pool: &Pool, language: Language) -> String {
    say!(language, "read-dice", count = pool.count, kind = kind_of_die(pool, language))
}

fn kind_of_die(pool: &Pool, language: Language) -> String {
    if pool.faces.is_empty() {
        return say!(language, "read-sides", sides = pool.sides);
    }
    let faces: Vec<String> = pool.faces.iter().map(|&face| language.number(face as f64, 0)).collect();
    say!(language, "read-faces", faces = faces.join(", "))
}

fn clauses(pool: &Pool, language: Language) -> Vec<String> {
    let rules = |rules: &[DieRule]| rules.iter().map(|rule| die_rule(rule, language)).collect::<Vec<_>>();
    let explosion = pool.explosion.iter().map(|explosion| exploding(pool, explosion, language));
    let keeps = pool.keep.iter().map(|&keep: &Keep| selection(&keep.into(), language));
    let tally = pool.tally.map(|tally| counting(tally, language));
    rules(&pool.rules)
        .into_iter()
        .chain(explosion)
        .chain(keeps)
        .chain(rules(&pool.rules_after_keep))
        .chain(tally)
        .collect()
}

fn set(set: &Set, language: Language) -> String {
    let members: Vec<String> = set.members.iter().map(|member| operand(member, language)).collect();
    let subject = say!(
        language,
        if set.by_die { "read-set-of-dice" } else { "read-set" },
        members = members.join(", ")
    );
    let selections = set.selections.iter().map(|it| selection(it, language));
    with_clauses(subject, selections.chain(set.tally.map(|tally| counting(tally, language))).collect())
}

fn selection(selection: &Selection, language: Language) -> String {
    let picks = selection.picks.iter().map(|pick| match *pick {
        Pick::Highest(count) => say!(language, "read-highest", count = count),
        Pick::Lowest(count) => say!(language, "read-lowest", count = count),
        Pick::Passing(passing) => say!(language, "read-passing", threshold = threshold(passing, language)),
    });
    say!(
        language,
        if selection.keeps { "read-keep" } else { "read-drop" },
        picks = language.list("list-and", picks.collect())
    )
}

fn counting(tally: Tally, language: Language) -> String {
    let successes = say!(language, "read-successes", threshold = threshold(tally.success, language));
    match tally.failure {
        Some(failure) => {
            say!(language, "read-failures", successes = successes, threshold = threshold(failure, language))
        }
        None => successes,
    }
}

fn threshold(Threshold { comparison, number }: Threshold, language: Language) -> String {
    let id = match comparison {
        Operator::AtLeast => "read-or-more",
        Operator::AtMost => "read-or-less",
        Operator::Equal => return language.number(number as f64, 0),
        _ => return format!("{} {}", sign(comparison), language.number(number as f64, 0)),
    };
    say!(language, id, number = language.number(number as f64, 0))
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
        Explosion { only_one: true, .. } => "read-explode-one",
        Explosion { once: true, .. } => "read-explode-once",
        Explosion { compounds: true, .. } => "read-explode-compound",
        _ => "read-explode",
    };
    let mut text = with_faces(id, &explosion.faces, language);
    if explosion.penetrates {
        text = say!(language, "read-explode-penetrating", explosion = text);
    }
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
    let name = |face: i64| face.to_string().replace('-', "−");
    let names = faces.ranges().iter().flat_map(|range| match range.end() - range.start() {
        0 | 1 => range.clone().map(name).collect(),
        _ => vec![format!("{}–{}", name(*range.start()), name(*range.end()))],
    });
    let names: Vec<String> = names.collect();
    let faces =
        if names.is_empty() { say!(language, "read-no-face") } else { language.list("list-or", names) };
    say!(language, id, faces = faces)
}

pub(super) fn damage_type(kind: DamageType, language: Language) -> String {
    language.term("damage", kind).to_lowercase()
}
