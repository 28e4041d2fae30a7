use critlab_present::Language;
use yew::Callback;

use super::drafts::Drafts;
use crate::charts::Palette;

/// What every control needs to know.
#[derive(Clone, PartialEq)]
pub struct Form {
    pub language: Language,
    pub palette: Palette,
    /// Changes whenever the scenario is replaced as a whole.
    pub epoch: u32,
    pub(crate) drafts: Drafts,
    pub(crate) shell: Callback<Request>,
}

/// A change outside the scenario, which Undo takes back by `false` and Redo makes again by `true`.
pub type SideEffect = Callback<bool>;

/// What a control asks of the shell, besides an edit.
pub(crate) enum Request {
    /// A text was refused, so what its first keys did to the scenario must go too.
    Retract,
    /// The drafts have changed.
    Redraw,
    /// The next edit is one step with this.
    Accompany(SideEffect),
}
