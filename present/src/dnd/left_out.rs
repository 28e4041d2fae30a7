//! Says what of a pasted text is no part of its roll.

use critlab_engine::dice::{Dialect, DiceText, Reading};

use super::dice_names::dice_name;
use crate::Language;
use crate::summary::shortened;

const LONGEST_QUOTE: usize = 70;
const QUOTES_SHOWN: usize = 4;
const DICE_SHOWN: usize = 6;

/// A name that stands alone before the roll, as in `Guidance: 1d20+1d4`.
pub fn lone_name(reading: &Reading) -> Option<&str> {
    let first = reading.ignored.first().map(|part| part.text.as_str());
    reading.heading.name.as_deref().filter(|name| first == Some(name))
}

/// Besides the lone name.
pub fn ignored_words(reading: &Reading, language: Language) -> Option<String> {
    let parts = reading.ignored.iter().skip(lone_name(reading).iter().count());
    let quotes = parts.map(|part| say!(language, "quoted", text = shortened(&part.text, LONGEST_QUOTE)));
    let quotes = language.summarised(quotes.collect(), QUOTES_SHOWN);
    (!quotes.is_empty()).then(|| say!(language, "dice-ignored", parts = quotes.join(", ")))
}

/// Dice that are not counted, and words that may have been meant to count.
pub fn ignored_warning(reading: &Reading, language: Language) -> Option<String> {
    let dice =
        language.summarised(reading.ignored.iter().flat_map(|part| part.dice.clone()).collect(), DICE_SHOWN);
    let dice = (!dice.is_empty()).then(|| say!(language, "dice-left-out", dice = dice.join(", ")));
    dice.or_else(|| {
        let rule = reading.ignored.iter().find(|part| part.may_be_rule)?;
        Some(say!(language, "dice-rule-left-out", part = shortened(&rule.text, LONGEST_QUOTE)))
    })
}

/// What `remark` has to say of each text, with the text's name.
pub(super) fn remarks_on<'a>(
    texts: impl IntoIterator<Item = &'a DiceText>,
    dialect: Dialect,
    language: Language,
    remark: fn(&Reading, Language) -> Option<String>,
) -> Vec<String> {
    let remarks = texts.into_iter().filter_map(|text| {
        let remark = remark(&Reading::of(text.as_str(), dialect).ok()?, language)?;
        Some(format!("{}. {remark}", say!(language, "quoted", text = dice_name(text, dialect))))
    });
    let mut remarks: Vec<String> = remarks.collect();
    remarks.dedup();
    remarks
}
