choice! {
    /// A hero's element. A troop serves only heroes of its own.
    pub enum Colour {
        Fire = "fire",
        Ice = "ice",
        Nature = "nature",
        Holy = "holy",
        Dark = "dark",
    }
}
