use crate::record::Text;

/// Dice as a player typed them. What they mean depends on the scenario's dialect.
pub type DiceText = Text<500>;

choice! {
    /// Whose reading wins where dice rollers disagree.
    #[derive(Default)]
    pub enum Dialect {
        #[default]
        Roll20 = "roll20",
        Foundry = "foundry",
        Avrae = "avrae",
    }
}
