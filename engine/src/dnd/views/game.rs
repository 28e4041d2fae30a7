use crate::dnd::error::DndError;
use crate::record::Located;
use crate::view::Game;
use crate::work::OutOfWork;

/// The work of putting one value on a chart.
pub(super) const CHART_VALUE_WORK: f64 = 1500.0;

#[doc(hidden)]
pub struct Dnd;

impl Game for Dnd {
    type Error = DndError;
    type Data = ();
    type Inventory = ();
}

/// Blames the field `key` for a budget that has run out.
pub(super) fn too_much_in(key: &str) -> impl Fn(OutOfWork) -> Located<DndError> {
    move |_| Located::new(key, "", DndError::TooMuchWork)
}
