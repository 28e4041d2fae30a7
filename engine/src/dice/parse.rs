//! ```text
//! text     = [command | label ":"] sum ["adv" | "dis"] [remark]
//! sum      = product {("+" | "-" | "plus") product}
//! product  = signed {("*" | "x" | "/") signed}
//! signed   = {"+" | "-"} {word} value {"[" tag "]" | word}
//! value    = pool | number | number "(" sum ")" | "(" sum ")" | "[[" sum "]]" | function | group
//! function = ("floor" | "ceil") "(" sum ")" | ("min" | "max") "(" sum {"," sum} ")"
//! group    = "{" sum {"," sum} "}" ("kh" | "kl") ["1"]
//! pool     = [number] ("d" | "к" | "д" | "w") (number | "%") {modifier}
//! ```
//!
//! `number "(" sum ")"` is a stat block's average and its dice. Modifiers are in `modifiers.rs`,
//! and commands, labels and remarks in `wrapping.rs`.

use std::ops::Range;

use super::cost::{Cost, MAX_VALUE};
use super::cursor::Cursor;
use super::damage_type::DamageType;
use super::distribution::Distribution;
use super::error::{DiceError, DiceFault};
use super::syntax::{Expr, MAX_SIDES, Operator, Pool};
use super::text::Dialect;
use super::words::{DIE_LETTERS, Word};
use super::wrapping::{Wrapping, skip_command};
use super::{cost, modifiers, words};

const MAX_DEPTH: usize = 20;
const MAX_DICE: u32 = 10_000;

type Parsed<T> = Result<T, DiceError>;

pub(super) fn parse(text: &str, dialect: Dialect) -> Parsed<Expr> {
    let read =
        |text: &str| Parser { cursor: Cursor::new(text), dialect, depth: 0, expects_average: true }.text();
    read(text).map_err(|error| DiceError { fix: error.fix.filter(|fix| read(fix).is_ok()), ..error })
}

struct Parser {
    cursor: Cursor,
    dialect: Dialect,
    depth: usize,
    /// False once bare dice show that the text is no stat block: `1d8+3 (1d6)` must not lose its 3.
    expects_average: bool,
}

impl Parser {
    fn text(mut self) -> Parsed<Expr> {
        let wrapping = Wrapping::strip(&mut self.cursor);
        if self.cursor.next_token().is_none() {
            return Err(self.cursor.fail(DiceFault::Empty, self.here()));
        }
        let expr = self.sum()?;
        let expr = wrapping.finish(&mut self.cursor, expr);
        match self.cursor.next_token() {
            None => Ok(expr),
            Some(_) => Err(self.stray()),
        }
    }

    fn sum(&mut self) -> Parsed<Expr> {
        let mut expr = self.product()?;
        loop {
            let operator = if self.cursor.eat("+") || self.eat_plus_word(expr.first_tag().is_some()) {
                Operator::Add
            } else if self.cursor.eat("-") {
                Operator::Subtract
            } else {
                return Ok(expr);
            };
            expr = Expr::binary(operator, expr, self.product()?);
        }
    }

    fn product(&mut self) -> Parsed<Expr> {
        let mut expr = self.signed()?;
        loop {
            let is_letter_x = matches!(self.cursor.word().as_str(), "x" | "х");
            if self.cursor.eat("*") || (is_letter_x && self.cursor.eat_any(&["x", "х"])) {
                expr = Expr::binary(Operator::Multiply, expr, self.signed()?);
            } else if self.cursor.eat("/") {
                self.cursor.next_token();
                let start = self.cursor.at;
                let divisor = self.signed()?;
                cost::of_divisor(&divisor)
                    .map_err(|fault| self.cursor.fail(fault, self.cursor.span_from(start)))?;
                expr = Expr::binary(Operator::DivideDown, expr, divisor);
            } else {
                return Ok(expr);
            }
        }
    }

    fn signed(&mut self) -> Parsed<Expr> {
        let mut negative = false;
        while let Some(sign @ ('+' | '-')) = self.cursor.next_token() {
            negative ^= sign == '-';
            self.cursor.at += 1;
        }
        let type_before = self.damage_words();
        let mut expr = self.value()?;
        if let Some(kind) = self.tags()?.or(type_before) {
            expr = Expr::Typed(kind, Box::new(expr));
        }
        Ok(if negative { Expr::Negated(Box::new(expr)) } else { expr })
    }

    fn value(&mut self) -> Parsed<Expr> {
        let word = self.cursor.word();
        let start = self.cursor.at;
        if let Some((number, span)) = self.cursor.number() {
            return self.after_number(number, span);
        }
        if self.eat_die_letter() {
            return self.pool(1, start);
        }
        if self.cursor.eat("[[") {
            skip_command(&mut self.cursor);
            return self.bracketed(start, "]]", Self::sum);
        }
        if self.cursor.eat("(") {
            return self.bracketed(start, ")", Self::sum);
        }
        if self.cursor.eat("{") {
            return self.group(start);
        }
        if ["floor", "ceil", "min", "max"].contains(&word.as_str()) && self.cursor.eat(&word) {
            return self.function(&word, start);
        }
        Err(match self.cursor.peek() {
            None | Some(')' | '*' | '/' | ']' | ',') => self.missing_value(),
            Some(_) => self.stray(),
        })
    }

    fn after_number(&mut self, number: i64, span: Range<usize>) -> Parsed<Expr> {
        self.refuse_fraction(span.start)?;
        if self.eat_die_letter() {
            let count = u32::try_from(number).ok().filter(|&count| count <= MAX_DICE);
            let too_many = || self.cursor.fail(DiceFault::TooManyDice { limit: MAX_DICE }, span.clone());
            return self.pool(count.ok_or_else(too_many)?, span.start);
        }
        if number > MAX_VALUE {
            return Err(self.cursor.fail(DiceFault::ValueTooLarge { limit: MAX_VALUE }, span));
        }
        if self.cursor.next_token() != Some('(') {
            return Ok(Expr::Number(number));
        }
        let expects_average = self.expects_average;
        let dice = self.value()?;
        // Books misprint averages and players shorten them, so two signs of a stat block out of three will do.
        let names_damage = matches!(words::meaning(&self.cursor.word()), Some(Word::Type(_) | Word::Filler));
        let signs = [expects_average, names_damage, is_average(number, &dice)];
        if !dice.pools().is_empty() && signs.into_iter().filter(|&sign| sign).count() >= 2 {
            self.expects_average = true;
            return Ok(dice);
        }
        let (fault, gap) = (DiceFault::MissingOperator, span.end..span.end);
        Err(if expects_average {
            self.cursor.fail_with_fix(fault, gap, "*")
        } else {
            self.cursor.fail(fault, gap)
        })
    }

    fn pool(&mut self, count: u32, start: usize) -> Parsed<Expr> {
        let after_letter = self.here();
        let (sides, span) = match self.cursor.number() {
            Some(sides) => sides,
            None if self.cursor.eat("%") => (100, self.here()),
            None => return Err(self.cursor.fail_with_fix(DiceFault::MissingSides, after_letter, "6")),
        };
        self.refuse_fraction(span.start)?;
        let sides = match u32::try_from(sides) {
            Ok(0) => return Err(self.cursor.fail_with_fix(DiceFault::ZeroSides, span, "10")),
            Ok(sides @ ..=MAX_SIDES) => sides,
            _ => return Err(self.cursor.fail(DiceFault::TooManySides { limit: MAX_SIDES }, span)),
        };
        let pool = modifiers::read(&mut self.cursor, Pool::plain(count, sides), self.dialect)?;
        pool.check().map_err(|fault| self.cursor.fail(fault, self.cursor.span_from(start)))?;
        self.expects_average = false;
        Ok(Expr::Pool(pool))
    }

    /// Roll20's way to take the best or the worst of several rolls.
    fn group(&mut self, start: usize) -> Parsed<Expr> {
        let (first, others) = self.bracketed(start, "}", Self::list)?;
        let keeps = [("kh", Operator::Max), ("kl", Operator::Min)];
        let operator =
            keeps.into_iter().find(|(name, _)| self.cursor.eat(name)).map(|(_, operator)| operator);
        match (operator, self.cursor.number()) {
            (Some(operator), None | Some((1, _))) if !others.is_empty() => {
                Ok(others.into_iter().fold(first, |all, next| Expr::binary(operator, all, next)))
            }
            _ => Err(self.cursor.fail(DiceFault::Unsupported, self.cursor.span_from(start))),
        }
    }

    fn list(&mut self) -> Parsed<(Expr, Vec<Expr>)> {
        let (first, mut others) = (self.sum()?, Vec::new());
        while self.cursor.eat(",") {
            others.push(self.sum()?);
        }
        Ok((first, others))
    }

    fn function(&mut self, name: &str, start: usize) -> Parsed<Expr> {
        if !self.cursor.eat("(") {
            return Err(self.cursor.fail(DiceFault::UnknownWord, self.cursor.span_from(start)));
        }
        let (first, others) = self.bracketed(self.cursor.at - 1, ")", Self::list)?;
        let operator = if name == "min" { Operator::Min } else { Operator::Max };
        let result = match name {
            "min" | "max" => {
                Some(others.into_iter().fold(first, |all, next| Expr::binary(operator, all, next)))
            }
            "floor" => Some(first).filter(|_| others.is_empty()),
            _ => rounded_up(first).filter(|_| others.is_empty()),
        };
        result.ok_or_else(|| self.cursor.fail(DiceFault::Unsupported, self.cursor.span_from(start)))
    }

    fn bracketed<T>(
        &mut self,
        open: usize,
        close: &str,
        inside: impl Fn(&mut Self) -> Parsed<T>,
    ) -> Parsed<T> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(self.cursor.fail(DiceFault::TooDeep { limit: MAX_DEPTH }, open..open + 1));
        }
        let expr = inside(self)?;
        self.depth -= 1;
        match self.cursor.eat(close) {
            true => Ok(expr),
            false if self.cursor.peek().is_some() => Err(self.stray()),
            false => Err(self.unclosed(open, close)),
        }
    }

    /// Reads `[fire]` tags and words such as `fire damage`, and returns the type that they name.
    fn tags(&mut self) -> Parsed<Option<DamageType>> {
        let mut kind = self.damage_words();
        while let Some(bracket @ ('[' | '{')) = self.cursor.next_token()
            && self.cursor.find("[[") != Some(self.cursor.at)
        {
            let (open, close) = (self.cursor.at, if bracket == '[' { ']' } else { '}' });
            let tag = self.cursor.take_until(close).ok_or_else(|| self.unclosed(open, &close.to_string()))?;
            kind = kind.or(words::type_in(&tag)).or(self.damage_words());
        }
        Ok(kind)
    }

    fn damage_words(&mut self) -> Option<DamageType> {
        let mut kind = None;
        loop {
            let word = self.cursor.word();
            match words::meaning(&word) {
                Some(Word::Type(named)) => kind = kind.or(Some(named)),
                Some(Word::Filler) => {}
                Some(Word::Plus) | None => return kind,
            }
            self.cursor.eat(&word);
        }
    }

    /// A comma adds too, between typed parts: `2d6 fire, 1d6 cold`.
    fn eat_plus_word(&mut self, after_type: bool) -> bool {
        let start = self.cursor.at;
        let has_comma = self.cursor.eat(",");
        let word = self.cursor.word();
        let found = (words::meaning(&word) == Some(Word::Plus) && self.cursor.eat(&word))
            || (has_comma && after_type && self.depth == 0);
        self.expects_average |= found;
        if !found {
            self.cursor.at = start;
        }
        found
    }

    fn eat_die_letter(&mut self) -> bool {
        let word = self.cursor.word();
        DIE_LETTERS.contains(&word.as_str()) && self.cursor.eat(&word)
    }

    fn refuse_fraction(&mut self, start: usize) -> Parsed<()> {
        let point = self.cursor.at;
        // Inside brackets a comma may separate the arguments of `min` or `max`.
        if self.cursor.peek() == Some('.') || (self.cursor.peek() == Some(',') && self.depth == 0) {
            self.cursor.at += 1;
            if self.cursor.peek().is_some_and(|c| c.is_ascii_digit()) && self.cursor.number().is_some() {
                return Err(self.cursor.fail(DiceFault::Fraction, start..self.cursor.at));
            }
        }
        self.cursor.at = point;
        Ok(())
    }

    fn here(&self) -> Range<usize> {
        self.cursor.at..self.cursor.at
    }

    fn unclosed(&self, open: usize, close: &str) -> DiceError {
        let fix = self.cursor.replaced(self.cursor.end()..self.cursor.end(), close);
        DiceError { fault: DiceFault::UnclosedBracket, span: open..open + close.len(), fix: Some(fix) }
    }

    /// The likely fix is to drop the operator that waits for the value.
    fn missing_value(&self) -> DiceError {
        let before = self.cursor.span_from(0).end;
        let fix = before.checked_sub(1).map(|operator| self.cursor.replaced(operator..self.cursor.at, ""));
        DiceError { fault: DiceFault::MissingValue, span: self.here(), fix }
    }

    /// The error for a token that fits nowhere.
    fn stray(&mut self) -> DiceError {
        let word = self.cursor.word();
        let at = self.cursor.at;
        match self.cursor.peek() {
            Some(')' | ']') => self.cursor.fail_with_fix(DiceFault::UnopenedBracket, at..at + 1, ""),
            Some(':') => self.cursor.fail_with_fix(DiceFault::UnknownSign, at..at + 1, "/"),
            Some('<' | '>' | '=') => self.cursor.fail(DiceFault::Unsupported, at..at + 1),
            Some('(' | '[') => self.cursor.fail(DiceFault::MissingOperator, at..at),
            Some(c) if c.is_ascii_digit() || DIE_LETTERS.contains(&word.as_str()) => {
                let sign = if self.cursor.follows_space() { "+ " } else { "+" };
                self.cursor.fail_with_fix(DiceFault::MissingOperator, at..at, sign)
            }
            _ if word.is_empty() => self.cursor.fail_with_fix(DiceFault::UnknownSign, at..at + 1, ""),
            _ => self.cursor.fail(DiceFault::UnknownWord, at..at + word.chars().count()),
        }
    }
}

/// Tells `7 (2d6)`, a stat block, from `2(1d6)`, a product that lost its sign.
fn is_average(number: i64, dice: &Expr) -> bool {
    Cost::of(dice)
        .is_ok_and(|cost| cost.is_trivial() && Distribution::of(dice).mean().floor() == number.into())
}

/// Rounding up is modelled for one division, which is how `ceil` is used.
fn rounded_up(expr: Expr) -> Option<Expr> {
    fn divides(expr: &Expr) -> bool {
        match expr {
            Expr::Number(_) | Expr::Pool(_) => false,
            Expr::Negated(inner) | Expr::Typed(_, inner) => divides(inner),
            Expr::Binary(operator, left, right) => {
                *operator == Operator::DivideDown || divides(left) || divides(right)
            }
        }
    }
    let expr = match expr {
        Expr::Binary(Operator::DivideDown, left, right) => Expr::Binary(Operator::DivideUp, left, right),
        other => other,
    };
    (!divides(&expr)).then_some(expr)
}
