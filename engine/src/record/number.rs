//! Numbers as people type them: `11,2`, `25%`, `+5`, `−3`, `1 000`, `2,143`.

use dashu_ratio::RBig;
use serde_json::Value;

use super::error::InputError;
use super::spelled::Spelled;

/// Enough for any float that a script prints, so that nothing is rounded on the way in.
const PLACES: u32 = 18;
const ONE: i128 = 10_i128.pow(PLACES);

const MARKS: [char; 2] = ['.', ','];

/// An integer from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Whole<const MIN: i32, const MAX: i32>(i32);

/// An exact decimal from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decimal<const MIN: i32, const MAX: i32>(i128);

impl<const MIN: i32, const MAX: i32> Whole<MIN, MAX> {
    /// The allowed value nearest to `value`.
    pub fn nearest(value: i32) -> Self {
        Self(value.clamp(MIN, MAX))
    }

    pub fn get(self) -> i32 {
        self.0
    }
}

impl<const MIN: i32, const MAX: i32> Default for Whole<MIN, MAX> {
    fn default() -> Self {
        Self::nearest(0)
    }
}

impl<const MIN: i32, const MAX: i32> Spelled for Whole<MIN, MAX> {
    type Error = InputError;
    const CAN_BE_NEGATIVE: bool = MIN < 0;

    fn parse(text: &str) -> Result<Self, InputError> {
        let typed = Typed::read(text, MIN, MAX)?;
        // `1.000` may mean one or a thousand.
        if typed.units % ONE != 0 || typed.places == 3 {
            return Err(InputError::NotWhole);
        }
        Ok(Self((typed.units / ONE) as i32))
    }

    fn text(&self) -> String {
        self.0.to_string()
    }

    fn json(&self) -> Value {
        self.0.into()
    }
}

impl<const MIN: i32, const MAX: i32> Decimal<MIN, MAX> {
    /// The allowed value nearest to `value`, to four places.
    pub fn nearest(value: f64) -> Self {
        let units = ((value * 1e4).round() as i128).saturating_mul(ONE / 10_000);
        Self(units.clamp(i128::from(MIN) * ONE, i128::from(MAX) * ONE))
    }

    pub fn to_f64(self) -> f64 {
        // Most values have few places, and then this one division is rounded correctly.
        const MILLIONTH: i128 = ONE / 1_000_000;
        if self.0 % MILLIONTH == 0 {
            (self.0 / MILLIONTH) as f64 / 1e6
        } else {
            self.text().parse().unwrap_or_default()
        }
    }

    /// In steps of 10⁻¹⁸.
    pub(crate) fn units(self) -> i128 {
        self.0
    }

    pub(crate) fn exact(self) -> RBig {
        RBig::from(self.0) / RBig::from(ONE)
    }
}

impl<const MIN: i32, const MAX: i32> Default for Decimal<MIN, MAX> {
    fn default() -> Self {
        Self::nearest(0.0)
    }
}

impl<const MIN: i32, const MAX: i32> Spelled for Decimal<MIN, MAX> {
    type Error = InputError;
    const CAN_BE_NEGATIVE: bool = MIN < 0;

    fn parse(text: &str) -> Result<Self, InputError> {
        Typed::read(text, MIN, MAX).map(|typed| Self(typed.units))
    }

    fn text(&self) -> String {
        spell_decimal(self.0)
    }

    /// A JSON number, unless that would lose digits.
    fn json(&self) -> Value {
        let text = self.text();
        match text.parse::<serde_json::Number>() {
            Ok(number) if number.to_string() == text => Value::Number(number),
            _ => Value::String(text),
        }
    }
}

pub(crate) fn spell_decimal(units: i128) -> String {
    let sign = if units < 0 { "-" } else { "" };
    let (whole, part) = (units.abs() / ONE, units.abs() % ONE);
    let digits = format!("{sign}{whole}.{part:0width$}", width = PLACES as usize);
    digits.trim_end_matches('0').trim_end_matches('.').to_owned()
}

struct Typed {
    units: i128,
    places: usize,
}

impl Typed {
    /// A comma that could group thousands does so, unless the number is then out of range.
    fn read(text: &str, min: i32, max: i32) -> Result<Self, InputError> {
        if text.trim_matches(is_blank).is_empty() {
            return Err(InputError::Empty);
        }
        let (sign, unsigned) = split_sign(text);
        let read = |whole: &str, part: &str| Self::of_digits(sign, whole, part, min, max);
        let Some(last) = unsigned.rfind(MARKS) else { return read(unsigned, "") };
        let (whole, mark, part) = (&unsigned[..last], &unsigned[last..=last], &unsigned[last + 1..]);
        match whole.matches(MARKS).next() {
            None => match as_thousands(text).map(|digits| read(&digits, "")) {
                Some(Ok(grouped)) => Ok(grouped),
                _ => read(whole, part),
            },
            Some(group) if group == mark => {
                read(&without_groups(unsigned, group).ok_or(InputError::NotANumber)?, "")
            }
            Some(group) => read(&without_groups(whole, group).ok_or(InputError::NotANumber)?, part),
        }
    }

    fn of_digits(sign: i128, whole: &str, part: &str, min: i32, max: i32) -> Result<Self, InputError> {
        let whole = ungroup(whole).ok_or(InputError::NotANumber)?;
        if (whole.is_empty() && part.is_empty())
            || !whole.chars().chain(part.chars()).all(|c| c.is_ascii_digit())
        {
            return Err(InputError::NotANumber);
        }
        let significant = part.trim_end_matches('0');
        if significant.len() > PLACES as usize {
            return Err(InputError::TooPrecise { places: PLACES });
        }
        format!("{whole}{significant:0<width$}", width = PLACES as usize)
            .parse::<i128>()
            .ok()
            .map(|units| units * sign)
            .filter(|units| (i128::from(min) * ONE..=i128::from(max) * ONE).contains(units))
            .map(|units| Self { units, places: part.len() })
            .ok_or(InputError::OutOfRange { min, max })
    }
}

/// Without blanks and a percent sign.
fn split_sign(text: &str) -> (i128, &str) {
    let text = text.trim_matches(is_blank);
    let text = text.strip_suffix('%').unwrap_or(text);
    let (sign, unsigned) = match text.strip_prefix(is_minus) {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    };
    (sign, unsigned.trim_matches(is_blank))
}

/// The digits of `1,234,567`, if `mark` parts them into thousands.
fn without_groups(text: &str, mark: &str) -> Option<String> {
    let (first, rest) = text.split_once(mark)?;
    let digits = text.replace(mark, "");
    let is_grouped = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && rest.split(mark).all(|group| group.len() == 3)
        && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_grouped.then_some(digits)
}

/// The digits of a number such as `2,143`, whose one comma could be decimal or could group thousands.
pub fn as_thousands(text: &str) -> Option<String> {
    let (_, unsigned) = split_sign(text);
    without_groups(unsigned, ",").filter(|digits| digits.len() + 1 == unsigned.len())
}

/// Drops the spaces of `1 000`. `1 5` is more likely a slip than fifteen.
fn ungroup(digits: &str) -> Option<String> {
    digits.split(is_blank).skip(1).all(|group| group.len() == 3).then(|| digits.replace(is_blank, ""))
}

pub(crate) fn is_minus(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−' | '－')
}

/// White space, and the invisible marks that come along with pasted text.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}
