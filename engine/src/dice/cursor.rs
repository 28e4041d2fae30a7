//! A position in dice text. Look-alike characters are unified one for one, so spans fit the original.

use std::ops::Range;

use super::error::{DiceError, DiceFault};
use crate::record::{is_blank, is_minus};

pub(super) struct Cursor {
    original: Vec<char>,
    chars: Vec<char>,
    pub at: usize,
}

impl Cursor {
    pub fn new(text: &str) -> Self {
        Self { original: text.chars().collect(), chars: text.chars().map(unify).collect(), at: 0 }
    }

    /// Where `text` next occurs.
    pub fn find(&self, text: &str) -> Option<usize> {
        let wanted: Vec<char> = text.chars().collect();
        self.chars[self.at..]
            .windows(wanted.len())
            .position(|chars| chars == wanted)
            .map(|offset| self.at + offset)
    }

    /// Leaves out everything from the next `text` on.
    pub fn end_before(&mut self, text: &str) {
        self.chars.truncate(self.find(text).unwrap_or(usize::MAX));
    }

    /// Leaves out closing spaces and punctuation.
    pub fn trim_end(&mut self) {
        while self.chars.len() > self.at && matches!(self.chars.last(), Some(' ' | '.' | ';')) {
            self.chars.pop();
        }
    }

    pub fn rest(&self) -> String {
        self.chars[self.at..].iter().collect()
    }

    /// The next character, which may be a space.
    pub fn peek(&self) -> Option<char> {
        self.chars.get(self.at).copied()
    }

    /// Moves to the next token and returns its first character.
    pub fn next_token(&mut self) -> Option<char> {
        while self.peek() == Some(' ') {
            self.at += 1;
        }
        self.peek()
    }

    pub fn end(&self) -> usize {
        self.chars.len()
    }

    pub fn follows_space(&self) -> bool {
        self.at.checked_sub(1).and_then(|before| self.chars.get(before)) == Some(&' ')
    }

    pub fn eat(&mut self, token: &str) -> bool {
        self.next_token();
        let found = token.chars().enumerate().all(|(i, c)| self.chars.get(self.at + i) == Some(&c));
        if found {
            self.at += token.chars().count();
        }
        found
    }

    pub fn eat_any(&mut self, tokens: &[&str]) -> bool {
        tokens.iter().any(|token| self.eat(token))
    }

    /// The run of letters that comes next, without moving past it.
    pub fn word(&mut self) -> String {
        self.next_token();
        self.chars[self.at..].iter().take_while(|c| c.is_alphabetic()).collect()
    }

    /// Moves past the next `end` and returns what came before it.
    pub fn take_until(&mut self, end: char) -> Option<String> {
        let length = self.chars[self.at..].iter().position(|&c| c == end)?;
        let taken = self.chars[self.at..self.at + length].iter().collect();
        self.at += length + 1;
        Some(taken)
    }

    /// A run of digits, with its place. One too long for an `i64` is held at the largest.
    pub fn number(&mut self) -> Option<(i64, Range<usize>)> {
        self.next_token();
        let (start, mut value) = (self.at, 0_i64);
        while let Some(digit) = self.peek().and_then(|c| c.to_digit(10)) {
            value = value.saturating_mul(10).saturating_add(digit.into());
            self.at += 1;
        }
        (self.at > start).then_some((value, start..self.at))
    }

    /// From `start` to here, without the spaces that were skipped in looking ahead.
    pub fn span_from(&self, start: usize) -> Range<usize> {
        let spaces = self.chars[start..self.at].iter().rev().take_while(|&&c| c == ' ').count();
        start..self.at - spaces
    }

    pub fn fail(&self, fault: DiceFault, span: Range<usize>) -> DiceError {
        DiceError { fault, span, fix: None }
    }

    /// An error whose fix is `replacement` in place of `span`, unless that would run two tokens into one.
    pub fn fail_with_fix(&self, fault: DiceFault, span: Range<usize>, replacement: &str) -> DiceError {
        let is_token =
            |at: Option<usize>| at.and_then(|at| self.chars.get(at)).is_some_and(|c| c.is_alphanumeric());
        let joins = replacement.is_empty() && is_token(span.start.checked_sub(1)) && is_token(Some(span.end));
        DiceError { fix: (!joins).then(|| self.replaced(span.clone(), replacement)), fault, span }
    }

    pub fn replaced(&self, span: Range<usize>, replacement: &str) -> String {
        let (before, after) = (&self.original[..span.start], &self.original[span.end..]);
        let text: String =
            before.iter().copied().chain(replacement.chars()).chain(after.iter().copied()).collect();
        text.trim().to_owned()
    }
}

fn unify(c: char) -> char {
    match c {
        '×' | '·' | '⋅' | '∗' | '✕' => '*',
        '÷' | '∕' => '/',
        '＋' => '+',
        _ if is_minus(c) => '-',
        _ if is_blank(c) => ' ',
        _ => c.to_lowercase().next().unwrap_or(c),
    }
}
