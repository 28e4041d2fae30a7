//! Numbers as each language writes them.

use critlab_engine::Exact;

use crate::Language;

#[doc(hidden)]
impl Language {
    pub fn decimal_mark(self) -> &'static str {
        match self {
            Self::English => ".",
            Self::Russian => ",",
        }
    }

    fn group_mark(self) -> char {
        match self {
            Self::English => ',',
            Self::Russian => '\u{a0}',
        }
    }

    /// With exactly `places` decimals, halves rounded away from zero.
    pub fn fixed(self, value: f64, places: u8) -> String {
        // 5.775 is stored a hair below itself, and must still round up.
        let scale = 10_f64.powi(places.into());
        let scaled = value.abs() * scale;
        let rounded = (scaled + (scaled * 1e-14).min(1e-3)).round();
        // An integer is printed many times as fast as a float, and tables have hundreds of numbers.
        let digits = match (rounded < 1e15).then_some(rounded as u64) {
            Some(units) => format!("{units:0width$}", width = usize::from(places) + 1),
            None => format!("{:.*}", usize::from(places), rounded / scale).replace('.', ""),
        };
        let (whole, part) = digits.split_at(digits.len().saturating_sub(places.into()));
        let mut text = String::from(if value < 0.0 && rounded > 0.0 { "−" } else { "" });
        for (index, digit) in whole.chars().enumerate() {
            if whole.len() > 4 && index > 0 && (whole.len() - index) % 3 == 0 {
                text.push(self.group_mark());
            }
            text.push(digit);
        }
        if !part.is_empty() {
            text.push_str(self.decimal_mark());
            text.push_str(part);
        }
        text
    }

    /// With at most `places` decimals.
    pub fn number(self, value: f64, places: u8) -> String {
        let text = self.fixed(value, places);
        if places == 0 {
            text
        } else {
            text.trim_end_matches('0').trim_end_matches(self.decimal_mark()).to_owned()
        }
    }

    /// With its sign, unless it is zero.
    pub fn signed(self, value: f64, places: u8) -> String {
        let text = self.number(value, places);
        if value > 0.0 && text != "0" { format!("+{text}") } else { text }
    }

    pub fn percent(self, percent: f64, places: u8) -> String {
        format!("{}%", self.number(percent, places))
    }

    pub fn signed_percent(self, percent: f64, places: u8) -> String {
        format!("{}%", self.signed(percent, places))
    }

    /// A percentage that is small but not nothing never reads as 0%.
    pub(crate) fn small_percent(self, percent: f64, places: u8) -> String {
        let least = 10_f64.powi(-i32::from(places));
        if percent > 0.0 && percent < least / 2.0 {
            format!("<{}", self.percent(least, places))
        } else {
            self.percent(percent, places)
        }
    }

    /// With `≈` if the value itself is approximate.
    pub(crate) fn amount(self, value: &Exact, places: u8) -> String {
        format!("{}{}", approximation_mark(value), self.number(value.to_f64(), places))
    }

    pub(crate) fn exact_chance(self, chance: &Exact) -> String {
        let text = self.chance(chance.to_chance());
        if text.starts_with(['<', '>']) { text } else { format!("{}{text}", approximation_mark(chance)) }
    }

    /// The fraction and then its decimal.
    pub(crate) fn in_full(self, value: &Exact) -> String {
        match value.fraction().filter(|fraction| fraction.contains('/')) {
            Some(fraction) => {
                let denominator = fraction.rsplit('/').next().and_then(|digits| digits.parse::<u32>().ok());
                let sign = if denominator.is_some_and(|denominator| 1_000_000 % denominator == 0) {
                    '='
                } else {
                    '≈'
                };
                format!("{} {sign} {}", fraction.replace('-', "−"), self.number(value.to_f64(), 6))
            }
            None => self.amount(value, 6),
        }
    }

    /// A chance from 0 to 1. Only the impossible reads as 0%, and only the certain as 100%.
    pub(crate) fn chance(self, chance: f64) -> String {
        if (0.99995..1.0).contains(&chance) {
            format!(">{}", self.percent(99.99, 2))
        } else {
            self.small_percent(chance * 100.0, 2)
        }
    }
}

fn approximation_mark(value: &Exact) -> &'static str {
    if value.is_approximate() { "≈" } else { "" }
}

#[cfg(test)]
mod tests {
    use crate::Language::{English, Russian};

    #[test]
    fn numbers_follow_the_language() {
        assert_eq!(English.number(61812.8, 2), "61,812.8");
        assert_eq!(Russian.number(-61812.8, 2), "−61\u{a0}812,8");
        assert_eq!(English.number(1200.0, 2), "1200");
        assert_eq!(English.number(1e12, 2), "1,000,000,000,000");
    }

    #[test]
    fn halves_round_up_and_zero_has_no_sign() {
        assert_eq!(English.fixed(5.775, 2), "5.78");
        assert_eq!(English.fixed(1.005, 2), "1.01");
        assert_eq!(English.signed(-0.001, 1), "0");
    }

    #[test]
    fn a_chance_is_never_rounded_to_certainty() {
        assert_eq!(
            [0.0, 1e-9, 0.999_999, 1.0].map(|p| English.chance(p)),
            ["0%", "<0.01%", ">99.99%", "100%"]
        );
    }
}
