//! What the events of a battle can do.

choice! {
    pub enum Mechanism {
        /// These two change generation for some turns.
        Buff = "buff",
        Ailment = "ailment",
        /// Mana at the end of each turn.
        Regeneration = "regeneration",
        Gain = "gain",
        Cut = "cut",
        /// Cancels cuts.
        Protection = "protection",
        /// No mana at all.
        Block = "block",
        /// Lowers gains and regeneration.
        Hinder = "hinder",
        /// The hero casts with whatever charge is full.
        Cast = "cast",
        /// Generation for the rest of the battle, which adds to earlier stacks.
        Stack = "stack",
    }
}

choice! {
    pub enum Unit {
        /// Percent of the bar.
        Share = "share",
        Points = "points",
    }
}

impl Mechanism {
    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Ailment | Self::Cut | Self::Block | Self::Hinder)
    }

    /// Whether its value is an amount of mana, and so has a unit.
    pub fn moves_mana(self) -> bool {
        matches!(self, Self::Regeneration | Self::Gain | Self::Cut)
    }
}
