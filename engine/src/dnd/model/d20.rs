//! The d20 of an attack roll or a saving throw.

use dashu_ratio::RBig;

choice! {
    #[derive(Default)]
    pub enum RollMode {
        #[default]
        Normal = "normal",
        Advantage = "advantage",
        Disadvantage = "disadvantage",
    }
}

impl RollMode {
    /// Any mix of the two cancels.
    pub(crate) fn of(advantage: bool, disadvantage: bool) -> Self {
        match (advantage, disadvantage) {
            (true, false) => Self::Advantage,
            (false, true) => Self::Disadvantage,
            _ => Self::Normal,
        }
    }
}

/// A 1 always misses and a 20 always hits, so the lowest face that hits is one of these.
pub(crate) const NEEDED_FACES: std::ops::RangeInclusive<i32> = 2..=20;

pub(crate) fn needed_face(ac: i32, bonus: i32) -> i32 {
    (ac - bonus).clamp(*NEEDED_FACES.start(), *NEEDED_FACES.end())
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct D20 {
    pub mode: RollMode,
    /// Advantage rolls three dice.
    pub third_die: bool,
    /// One die that shows a 1 is rolled again.
    pub lucky: bool,
}

impl D20 {
    /// Four dice at most are rolled, so every chance is a whole number of these.
    pub const WAYS: u32 = 20 * 20 * 20 * 20;

    /// The ways, out of `WAYS`, to end on `face` or higher.
    pub fn ways_at_least(self, face: i32) -> u32 {
        let misses = (face - 1).clamp(0, 20).unsigned_abs();
        let hits = 20 - misses;
        if misses == 0 {
            return Self::WAYS;
        }
        let dice = match self.mode {
            // Both dice pass, or one does and the other is a 1 that passes when rolled again.
            RollMode::Disadvantage => return hits * hits * (20 + 2 * u32::from(self.lucky)) * 20,
            RollMode::Normal => 1,
            RollMode::Advantage => 2 + u32::from(self.third_die),
        };
        let rerolled = if self.lucky { misses.pow(dice) - (misses - 1).pow(dice) } else { 0 };
        Self::WAYS - (misses.pow(dice) * 20 - rerolled * hits) * 20_u32.pow(3 - dice)
    }

    pub fn at_least(self, face: i32) -> RBig {
        RBig::from(self.ways_at_least(face)) / RBig::from(Self::WAYS)
    }
}
