//! The Builds view: several builds side by side, and the analyses of one of them.

use crate::genshin::data::Stat;
use crate::genshin::error::GenshinError;
use crate::genshin::model::Build;
use crate::record::{Decimal, List, Record, Whole};

#[derive(Clone, Debug, PartialEq, Record)]
#[record(error = GenshinError)]
pub struct Builds {
    pub tab: BuildsTab,
    /// The places of the build and of the line of its rotation that the analyses are about.
    pub focus: Whole<0, 7>,
    pub line: Whole<0, 29>,
    pub step: WorthStep,
    pub weapons: RankedWeapons,
    /// Last, so that a link that is cut short loses only its last builds.
    pub builds: List<Build, 1, 8>,
}

choice! {
    pub enum BuildsTab {
        Compare = "compare",
        Formula = "formula",
        Worth = "worth",
        Ranking = "ranking",
    }
}

choice! {
    pub enum WorthStep {
        Roll = "roll",
        Main = "main",
    }
}

choice! {
    pub enum RankedWeapons {
        /// Those of the builds, each with every choice of main stats.
        Listed = "listed",
        /// Every weapon of four stars at R5 and of five at R1, each with its best main stats.
        All = "all",
    }
}

impl Default for Builds {
    fn default() -> Self {
        let mut other = Build::default();
        (other.weapon.stat, other.weapon.value) = (Stat::CritRate, Decimal::nearest(27.56));
        let mut first = Build::default();
        first.weapon.value = Decimal::nearest(41.35);
        Self {
            builds: List::of([first, other]),
            tab: BuildsTab::Compare,
            focus: Whole::default(),
            line: Whole::default(),
            step: WorthStep::Roll,
            weapons: RankedWeapons::Listed,
        }
    }
}

impl Builds {
    pub fn focused(&self) -> usize {
        (self.focus.get() as usize).min(self.builds.len() - 1)
    }
}
