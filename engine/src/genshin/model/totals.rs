use serde::Serialize;

use super::sheet::Sheet;
use crate::genshin::data::Stat;

/// The stat screen, with every effect that is on.
#[derive(Clone, Debug, PartialEq)]
pub struct Totals(Vec<(Stat, f64)>);

impl Totals {
    pub(crate) fn of(sheet: &Sheet) -> Self {
        let base = (Stat::BaseAtk, sheet.base(Stat::Atk));
        Self(Stat::totals().map(|total| (total, sheet.total(total))).chain([base]).collect())
    }

    pub fn get(&self, total: Stat) -> f64 {
        self.0.iter().find(|(stat, _)| *stat == total).map_or(0.0, |&(_, value)| value)
    }
}

impl Serialize for Totals {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().copied())
    }
}
