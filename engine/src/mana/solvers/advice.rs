//! What to level in order to save a tile, and what could be given up without losing one.

use dashu_ratio::RBig;
use serde::Serialize;

use crate::exact::Exact;
use crate::mana::data::{DATA, Troop};
use crate::mana::model::{BonusPart, BonusSource, Hero, Means};
use crate::ranked::SortByNumber;
use crate::record::{Choice, Whole};

/// A way to reach the goal from which nothing can be taken, and whose troop can be no lower.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Combination {
    /// Of talent, costume and bard, those that it needs.
    pub uses: Vec<BonusSource>,
    /// With its level.
    pub troop: Option<(Troop, i32)>,
    /// The hero's standing bonus with it, in percent.
    pub bonus: i32,
    /// What that is made of.
    pub parts: Vec<BonusPart>,
    /// The same with the scenario's own bonus.
    pub total: Exact,
}

/// What to add to the hero as they are.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SmallestStep {
    /// Of talent, costume and bard, those to get, each with the bonus that it then gives.
    pub adds: Vec<BonusPart>,
    /// The hero's own troop at a higher level, or another one.
    pub troop: Option<(Troop, i32)>,
    /// The whole bonus afterwards, in percent.
    pub total: Exact,
}

const OPTIONAL: [BonusSource; 3] = [BonusSource::Talent, BonusSource::Costume, BonusSource::Bard];

/// Each selection of `OPTIONAL`, the smaller ones first.
fn mixes() -> Vec<Vec<BonusSource>> {
    let mut mixes: Vec<Vec<BonusSource>> = (0..1 << OPTIONAL.len())
        .map(|bits: usize| {
            (0..OPTIONAL.len()).filter(|bit| bits >> bit & 1 == 1).map(|bit| OPTIONAL[bit]).collect()
        })
        .collect();
    mixes.sort_by_whole(|mix| mix.len() as i64);
    mixes
}

/// How many things change, and how many troop levels they count as. A troop that takes another's place is two
/// changes, since the levels of the old one go unused.
fn size_of_step(hero: &Hero, adds: &[BonusSource], troop: Option<(Troop, i32)>) -> (usize, i32) {
    let effort = &DATA.effort;
    let (changes, levels) = match troop {
        None => (0, 0),
        Some((kind, level)) if hero.troop == Some(kind) => (1, level - hero.level.get()),
        Some((_, level)) => (1 + usize::from(hero.troop.is_some()), effort.new_troop + level),
    };
    let added = adds.iter().map(|source| match source {
        BonusSource::Talent => effort.talent,
        BonusSource::Costume => effort.costume,
        _ => effort.bard,
    });
    (changes + adds.len(), levels + added.sum::<i32>())
}

impl Means {
    fn dressed(&self, hero: &Hero, uses: &[BonusSource], troop: Option<(Troop, i32)>) -> Hero {
        let costume =
            if uses.contains(&BonusSource::Costume) { self.costume.get().max(hero.costume.get()) } else { 0 };
        Hero {
            troop: troop.map(|(troop, _)| troop),
            level: Whole::nearest(troop.map_or(1, |(_, level)| level)),
            talent: uses.contains(&BonusSource::Talent) && (self.talent || hero.talent),
            costume: Whole::nearest(costume),
            bard: uses.contains(&BonusSource::Bard) && (self.bard || hero.bard),
            ..hero.clone()
        }
    }

    /// No troop, and then each level at which a troop at hand gains bonus.
    fn troop_choices(&self, hero: &Hero) -> Vec<Option<(Troop, i32)>> {
        let steps = Troop::all().into_iter().zip(&self.troops.0).flat_map(|(troop, most)| {
            let most = most.get().max(if hero.troop == Some(troop) { hero.level.get() } else { 0 });
            troop
                .0
                .steps
                .iter()
                .filter(move |step| step.0 <= most)
                .map(move |&(level, _)| Some((troop, level)))
        });
        [None].into_iter().chain(steps).collect()
    }

    /// The highest standing bonus that the hero can have.
    pub(crate) fn most(&self, hero: &Hero) -> i32 {
        let bonuses =
            self.troop_choices(hero).into_iter().map(|troop| self.dressed(hero, &OPTIONAL, troop).bonus());
        bonuses.max().unwrap_or_default()
    }

    /// The fewest changes to the hero that suffice, and of those the least effort.
    pub(crate) fn smallest_step(
        &self,
        hero: &Hero,
        free: &RBig,
        suffices: impl Fn(i32) -> bool,
    ) -> Option<SmallestStep> {
        let (best, own) = (self.dressed(hero, &OPTIONAL, None), hero.troop.map(|it| (it, hero.level.get())));
        let mut troops = self.troop_choices(hero);
        troops.retain(|troop| {
            troop.is_none_or(|(kind, level)| hero.troop != Some(kind) || level > hero.level.get())
        });
        let mixes = mixes();
        let steps = mixes.iter().flat_map(|adds| troops.iter().map(move |&troop| (adds, troop)));
        let stepped = steps.map(|(adds, troop)| {
            let from = |source| if adds.contains(&source) { &best } else { hero };
            let stepped = Hero {
                talent: from(BonusSource::Talent).talent,
                costume: from(BonusSource::Costume).costume,
                bard: from(BonusSource::Bard).bard,
                ..self.dressed(hero, &[], troop.or(own))
            };
            (adds, troop, stepped)
        });
        let (adds, troop, stepped) = stepped
            .filter(|(.., stepped)| suffices(stepped.bonus()))
            .min_by_key(|(adds, troop, _)| size_of_step(hero, adds, *troop))?;
        Some(SmallestStep {
            adds: stepped.parts().into_iter().filter(|part| adds.contains(&part.source)).collect(),
            troop,
            total: (free + RBig::from(stepped.bonus())).into(),
        })
    }

    /// Those that need fewer things come first. `suffices` judges a standing bonus.
    pub(crate) fn combinations(
        &self,
        hero: &Hero,
        free: &RBig,
        suffices: impl Fn(i32) -> bool,
    ) -> Vec<Combination> {
        let (troops, mut found) = (self.troop_choices(hero), Vec::<Combination>::new());
        for uses in mixes() {
            for &troop in &troops {
                if found.iter().any(|other| other.is_within(&uses, troop)) {
                    continue;
                }
                let dressed = self.dressed(hero, &uses, troop);
                let bonus = dressed.bonus();
                if suffices(bonus) {
                    let total = (free + RBig::from(bonus)).into();
                    found.push(Combination {
                        uses: uses.clone(),
                        troop,
                        bonus,
                        parts: dressed.parts(),
                        total,
                    });
                }
            }
        }
        found
    }
}

impl Combination {
    fn is_within(&self, uses: &[BonusSource], other_troop: Option<(Troop, i32)>) -> bool {
        let has_troop =
            |(troop, level)| other_troop.is_some_and(|(its, its_level)| its == troop && its_level >= level);
        self.uses.iter().all(|source| uses.contains(source)) && self.troop.is_none_or(has_troop)
    }
}

/// Bonus that saves nothing.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Waste {
    /// In tenths of a percent, rounded down.
    pub tenths: i64,
    /// Any one of these could go.
    pub sources: Vec<BonusSource>,
    /// Or the troop could be of this lower level.
    pub troop_level: Option<i32>,
}

impl Waste {
    pub(crate) fn of(hero: &Hero, tenths: i64) -> Self {
        let is_spare = |bonus: i32| bonus > 0 && i64::from(bonus) * 10 <= tenths;
        let sources = hero.parts().into_iter().filter(|part| is_spare(part.bonus)).map(|part| part.source);
        let troop_level = hero.troop.and_then(|troop| {
            let now = troop.bonus(hero.level.get());
            troop.0.steps.iter().find(|&&(_, bonus)| is_spare(now - bonus)).map(|&(level, _)| level)
        });
        Self { tenths, sources: sources.collect(), troop_level }
    }
}
