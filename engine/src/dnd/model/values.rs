use crate::record::{Text, Whole};

pub type ArmorClass = Whole<0, 99>;
pub type Name = Text<60>;

/// A bonus to an attack roll or a saving throw.
pub type RollBonus = Whole<-99, 99>;

/// The armour classes that a chart always covers.
pub(crate) const USUAL_ACS: (i32, i32) = (5, 30);
