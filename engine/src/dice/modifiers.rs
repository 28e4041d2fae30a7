//! The modifiers of a pool. This is the only place where dialects differ.
//!
//! ```text
//! modifier = ("kh" | "kl" | "dh" | "dl" | "ph" | "pl" | "k" | "d") [number]
//!          | ("k" | "p") faces
//!          | ("ro" | "rr" | "r") [faces]
//!          | ("min" | "mi" | "max" | "ma") number
//!          | ("!!" | "!" | "e" | "xo" | "x") [faces]
//! faces    = ["<=" | ">=" | "<" | ">" | "="] number
//! ```

use std::ops::Range;

use super::cursor::Cursor;
use super::error::{DiceError, DiceFault};
use super::syntax::{DieRule, Explosion, Faces, Keep, MAX_SIDES, Pool};
use super::text::Dialect;
use super::words::DIE_LETTERS;

/// Modifiers of the three dice rollers that are not modelled, such as counting successes.
const UNSUPPORTED: [&str; 13] =
    ["cs", "cf", "df", "sf", "ms", "ra", "rol", "roh", "rrl", "rrh", "even", "odd", "f"];

const MAX_RULES: usize = 6;

const NAMES: [&str; 22] = [
    "kh", "kl", "dh", "dl", "ph", "pl", "k", "d", "p", "ro", "rr", "r", "min", "mi", "max", "ma", "e", "xo",
    "x", "s", "sa", "sd",
];

pub(super) fn read(cursor: &mut Cursor, pool: Pool, dialect: Dialect) -> Result<Pool, DiceError> {
    let mut reader = Modifiers { cursor, pool, dialect, start: 0 };
    while reader.modifier()? {}
    Ok(reader.pool)
}

struct Modifiers<'a> {
    cursor: &'a mut Cursor,
    pool: Pool,
    dialect: Dialect,
    /// Where the modifier being read begins.
    start: usize,
}

impl Modifiers<'_> {
    /// Reads one modifier, if one comes next.
    fn modifier(&mut self) -> Result<bool, DiceError> {
        let word = self.cursor.word();
        self.start = self.cursor.at;
        let spaced = self.cursor.follows_space();
        // In Roll20 these only colour a crit or a fumble.
        if self.dialect == Dialect::Roll20 && self.cursor.eat_any(&["cs", "cf"]) {
            return self.faces(self.dialect).map(|_| true);
        }
        if UNSUPPORTED.contains(&word.as_str()) || matches!(self.cursor.peek(), Some('<' | '>' | '=')) {
            self.cursor.at += word.len().max(1);
            return Err(self.fail(DiceFault::Unsupported));
        }
        let name = if self.cursor.peek() == Some('!') { Some("!") } else { first_name(&word) };
        let Some(name) = name else { return Ok(false) };
        self.cursor.eat(name);
        match name {
            "kh" => self.keep(Keep::Highest)?,
            "kl" => self.keep(Keep::Lowest)?,
            "dh" | "ph" => self.keep(Keep::DropHighest)?,
            "d" if self.is_another_die(spaced) => return Ok(self.step_back()),
            "dl" | "pl" | "d" => self.keep(Keep::DropLowest)?,
            "k" if self.dialect != Dialect::Avrae && !self.comparison_follows() => {
                self.keep(Keep::Highest)?
            }
            "k" => self.filter(DieRule::CountOnly)?,
            "p" => self.filter(DieRule::Ignore)?,
            "r" | "ro" | "rr" => self.reroll(name)?,
            "min" | "mi" => self.bound(DieRule::AtLeast)?,
            "max" | "ma" => self.bound(DieRule::AtMost)?,
            "x" if self.is_times_sign(spaced) => return Ok(self.step_back()),
            // Sorting changes nothing.
            "s" | "sa" | "sd" => {}
            _ => self.explode(name)?,
        }
        Ok(true)
    }

    fn keep(&mut self, keep: fn(u32) -> Keep) -> Result<(), DiceError> {
        let count = self.cursor.number().map_or(1, |(count, _)| u32::try_from(count).unwrap_or(u32::MAX));
        let keep = keep(count);
        // Avrae joins two keeps where the others apply one after the other.
        let selects = |keep: &Keep| matches!(keep, Keep::Highest(_) | Keep::Lowest(_));
        if self.dialect == Dialect::Avrae && selects(&keep) && self.pool.keep.iter().any(selects) {
            return Err(self.fail(DiceFault::Unsupported));
        }
        self.pool.keep.push(keep);
        Ok(())
    }

    fn filter(&mut self, rule: fn(Faces) -> DieRule) -> Result<(), DiceError> {
        let faces = self.faces(Dialect::Avrae)?.ok_or_else(|| self.missing_number())?;
        self.add_rule(rule(faces))
    }

    fn reroll(&mut self, name: &str) -> Result<(), DiceError> {
        let once = match (name, self.dialect) {
            ("ro", _) | ("r", Dialect::Foundry) => true,
            ("r", Dialect::Avrae) => {
                return Err(self.cursor.fail_with_fix(DiceFault::AmbiguousReroll, self.span(), "ro"));
            }
            _ => false,
        };
        self.skip_idle_limit();
        let faces = self.faces(self.dialect)?.unwrap_or_else(|| Faces::between(1, 1, self.pool.sides));
        self.check_order(self.pool.keep.is_empty() && self.pool.explosion.is_none())?;
        self.add_rule(if once { DieRule::RerollOnce(faces) } else { DieRule::RerollUntil(faces) })
    }

    /// Foundry's `1d20r1=1` rerolls at most one die, which limits nothing unless there are more.
    fn skip_idle_limit(&mut self) {
        let before = self.cursor.at;
        let covers_all = self.cursor.number().is_some_and(|(limit, _)| limit >= self.pool.count.into());
        if !(covers_all && self.dialect == Dialect::Foundry && self.comparison_follows()) {
            self.cursor.at = before;
        }
    }

    fn bound(&mut self, rule: fn(u32) -> DieRule) -> Result<(), DiceError> {
        let (value, span) = self.cursor.number().ok_or_else(|| self.missing_number())?;
        let value = u32::try_from(value).ok().filter(|&value| value <= MAX_SIDES);
        let too_large = || self.cursor.fail(DiceFault::ValueTooLarge { limit: MAX_SIDES.into() }, span);
        let rule = rule(value.ok_or_else(too_large)?);
        self.check_order(self.pool.explosion.is_none())?;
        self.add_rule(rule)
    }

    fn explode(&mut self, name: &str) -> Result<(), DiceError> {
        let compounds = name == "!" && self.cursor.eat("!");
        if name == "!" && self.cursor.word() == "p" {
            self.cursor.at += 1;
            return Err(self.fail(DiceFault::Unsupported));
        }
        let top = i64::from(self.pool.sides);
        let faces = self.faces(self.dialect)?.unwrap_or_else(|| Faces::between(top, top, self.pool.sides));
        self.check_order(self.pool.keep.is_empty())?;
        let once = name == "xo";
        let adds_plain_dice = self.dialect != Dialect::Roll20 && !self.pool.rules.is_empty();
        match &mut self.pool.explosion {
            None => self.pool.explosion = Some(Explosion { faces, once, compounds, adds_plain_dice }),
            Some(earlier) if (earlier.once, earlier.compounds) == (once, compounds) => {
                earlier.faces.absorb(&faces)
            }
            Some(_) => return Err(self.fail(DiceFault::Unsupported)),
        }
        Ok(())
    }

    /// Chained rules of one kind, such as `ro1ro2`, are one rule for all their faces.
    fn add_rule(&mut self, rule: DieRule) -> Result<(), DiceError> {
        use DieRule::{CountOnly, Ignore, RerollOnce, RerollUntil};
        match (self.pool.rules.last_mut(), &rule) {
            (Some(RerollOnce(earlier)), RerollOnce(faces))
            | (Some(RerollUntil(earlier)), RerollUntil(faces))
            | (Some(CountOnly(earlier)), CountOnly(faces))
            | (Some(Ignore(earlier)), Ignore(faces)) => earlier.absorb(faces),
            (Some(CountOnly(_) | Ignore(_)), _) => return Err(self.fail(DiceFault::Unsupported)),
            _ => self.pool.rules.push(rule),
        }
        if self.pool.rules.len() > MAX_RULES {
            return Err(self.fail(DiceFault::TooMuchWork));
        }
        Ok(())
    }

    fn faces(&mut self, dialect: Dialect) -> Result<Option<Faces>, DiceError> {
        let comparison = ["<=", "≤", ">=", "≥", "<", ">", "="].into_iter().find(|sign| self.cursor.eat(sign));
        let Some((face, _)) = self.cursor.number() else {
            return if comparison.is_some() { Err(self.missing_number()) } else { Ok(None) };
        };
        let strictness = i64::from(dialect != Dialect::Roll20);
        let (from, to) = match comparison {
            Some("<=" | "≤") => (1, face),
            Some(">=" | "≥") => (face, i64::MAX),
            Some("<") => (1, face - strictness),
            Some(">") => (face.saturating_add(strictness), i64::MAX),
            _ => (face, face),
        };
        Ok(Some(Faces::between(from, to, self.pool.sides)))
    }

    fn comparison_follows(&mut self) -> bool {
        matches!(self.cursor.next_token(), Some('<' | '>' | '=' | '≤' | '≥'))
    }

    /// What was read is no modifier after all.
    fn step_back(&mut self) -> bool {
        self.cursor.at = self.start;
        false
    }

    /// In `2d6 d4` or `2d6d4` a die has lost its plus; `4d6d1` drops the lowest.
    fn is_another_die(&mut self, spaced: bool) -> bool {
        let after_d = self.cursor.at;
        let dropped = self.cursor.number().map_or(1, |(number, _)| number);
        self.cursor.at = after_d;
        dropped >= self.pool.count.into() || (spaced && dropped > 1)
    }

    /// `2d6x6` explodes on a six; `2d6 x 2`, `4d6x10` and `2d6x(1d4)` multiply. `2d6x2` explodes only in Foundry.
    fn is_times_sign(&mut self, spaced: bool) -> bool {
        let after_x = self.cursor.at;
        let times = match self.cursor.number() {
            Some((number, _)) => {
                let counts_dice = DIE_LETTERS.contains(&self.cursor.word().as_str());
                let sides = i64::from(self.pool.sides);
                spaced
                    || counts_dice
                    || number > sides
                    || (number < sides && self.dialect != Dialect::Foundry)
            }
            None => self.cursor.peek() == Some('('),
        };
        self.cursor.at = after_x;
        times
    }

    /// Roll20 applies modifiers in a fixed order, whatever order they are written in.
    fn check_order(&self, is_usual_order: bool) -> Result<(), DiceError> {
        if is_usual_order || self.dialect == Dialect::Roll20 {
            Ok(())
        } else {
            Err(self.fail(DiceFault::ModifierOrder))
        }
    }

    fn span(&self) -> Range<usize> {
        self.cursor.span_from(self.start)
    }

    fn fail(&self, fault: DiceFault) -> DiceError {
        self.cursor.fail(fault, self.span())
    }

    fn missing_number(&self) -> DiceError {
        let end = self.span().end;
        self.cursor.fail_with_fix(DiceFault::MissingNumber, end..end, "2")
    }
}

/// The first modifier in a run of letters, if the run is nothing else: `xkh` is two, `radiant` none.
fn first_name(letters: &str) -> Option<&'static str> {
    const LONGEST_RUN: usize = 8;
    let fits = |name: &&str| {
        letters.strip_prefix(name).is_some_and(|rest| rest.is_empty() || first_name(rest).is_some())
    };
    // A word such as `dex` would otherwise pass for `d`, `e` and `x`.
    let stands_alone =
        |name: &&str| !matches!(*name, "d" | "k" | "p" | "e" | "s" | "sa" | "sd") || *name == letters;
    NAMES.into_iter().filter(|_| letters.len() <= LONGEST_RUN).filter(stands_alone).find(fits)
}
