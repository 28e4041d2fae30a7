use crate::genshin::data::{Element, Hit, HitKind, Reaction, Stat};
use crate::genshin::model::formula::ReactionClass;

/// A line of a rotation, with its hit looked up.
#[derive(Clone, Debug, PartialEq)]
pub struct Attack {
    pub hit: Option<&'static Hit>,
    pub count: f64,
    /// A flat bonus counts once for each.
    pub strikes: f64,
    /// Percentages of stats, summed over the strikes.
    pub terms: Vec<(Stat, f64)>,
    /// A transformative reaction has none.
    pub kind: Option<HitKind>,
    pub element: Element,
    pub reaction: Option<Reaction>,
    /// A reaction that was asked for, and that this element cannot cause.
    pub idle_reaction: Option<Reaction>,
}

impl Attack {
    pub(crate) fn class(&self) -> Option<ReactionClass> {
        self.reaction.map(Reaction::class)
    }

    pub(crate) fn is_transformative(&self) -> bool {
        self.class() == Some(ReactionClass::Transformative)
    }
}
