use crate::record::{Decimal, Text};

/// The key of a character, a weapon, a set, a team buff, a hit or a condition.
pub type Key = Text<80>;

/// A stat's value, flat or in percent.
pub type Quantity = Decimal<0, 1_000_000>;
