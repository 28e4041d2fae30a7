use critlab_engine::Exact;
use serde::{Deserialize, Serialize};

/// As in `1234/4321`.
const LONGEST_FRACTION: usize = 9;

/// The first cell of each row is its heading.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub title: String,
    pub columns: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    pub text: String,
    /// A second, quieter line, such as the exact fraction.
    pub detail: Option<String>,
    /// Whether the player's input falls here.
    pub current: bool,
    /// Whether it is words, which start at the left and may wrap.
    pub is_prose: bool,
}

impl Table {
    /// Each row's heading with the cell after it, as lines of text.
    pub(crate) fn first_values(&self) -> impl Iterator<Item = String> {
        self.rows.iter().filter_map(|row| Some(format!("{}: {}", row.first()?.text, row.get(1)?.text)))
    }

    /// With its rows as columns, which puts a few things side by side and suits a narrow screen.
    pub(crate) fn transposed(self) -> Self {
        let mut headings = self.columns.into_iter();
        let corner = headings.next().unwrap_or_default();
        let column =
            |index: usize| self.rows.iter().map(move |cells| cells.get(index).cloned().unwrap_or_default());
        Self {
            title: self.title,
            columns: row(corner, column(0).map(|cell| cell.text)),
            rows: (1..).zip(headings).map(|(index, heading)| row(heading, column(index))).collect(),
        }
    }
}

impl Cell {
    /// `text` with the value's fraction, unless the value is whole. A long fraction is left to the explanation.
    pub(crate) fn exact(text: String, value: &Exact) -> Self {
        match value.fraction() {
            Some(fraction) => {
                let is_shown = fraction.contains('/') && fraction.len() <= LONGEST_FRACTION;
                Self { detail: is_shown.then(|| fraction.replace('-', "−")), ..text.into() }
            }
            None => format!("≈{text}").into(),
        }
    }

    pub(crate) fn none() -> Self {
        "—".to_owned().into()
    }

    pub(crate) fn current_if(self, current: bool) -> Self {
        Self { current, ..self }
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

/// A table's row: its heading and then its cells.
pub(crate) fn row<T: From<String>>(heading: String, cells: impl IntoIterator<Item = T>) -> Vec<T> {
    [heading.into()].into_iter().chain(cells).collect()
}
