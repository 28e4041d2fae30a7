//! The single steps that save the team a tile, once troops are given out afresh.

use serde::Serialize;

use super::allotment::Allotment;
use crate::mana::data::{Class, Colour, DATA};
use crate::mana::model::{Costume, Hero};
use crate::ranked::SortByNumber;
use crate::record::{Choice, Whole};

/// Troops and heroes are named by their places.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Upgrade {
    Level { troop: usize, level: i32 },
    Talent { hero: usize },
    Costume { hero: usize, bonus: i32 },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Saving {
    #[serde(flatten)]
    pub upgrade: Upgrade,
    /// Of the heroes whose tiles change.
    pub recounts: Vec<Recount>,
    /// Each hero's troop afterwards.
    pub troops: Vec<Option<usize>>,
}

/// The tiles, or on defence the turns, of each charge or wave that counts.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Recount {
    pub hero: usize,
    pub before: Vec<Option<u128>>,
    pub after: Vec<Option<u128>>,
}

impl Allotment<'_> {
    /// Those that help a hero who is ranked first lead, and then those with the least effort for a tile.
    /// `talents` has `is_talent_worth_it` of each hero.
    pub(crate) fn savings(&self, talents: &[Option<bool>]) -> Vec<Saving> {
        let (now, mut found) = (self.cost(), self.level_steps());
        for (hero, seat) in self.seats.iter().enumerate() {
            if !seat.hero.talent && talents[hero] == Some(true) {
                let after = self.with_hero(hero, &Hero { talent: true, ..seat.hero.clone() });
                found.push((Upgrade::Talent { hero }, after));
            }
            let costume = Costume::nearest(i32::MAX);
            let after = self.with_hero(hero, &Hero { costume, ..seat.hero.clone() });
            if after.cost() < now {
                found.push((Upgrade::Costume { hero, bonus: costume.get() }, after));
            }
        }
        found.sort_by_number(|(upgrade, after)| {
            let then = after.cost();
            let saved = if then.first < now.first { now.first - then.first } else { now.all - then.all };
            f64::from(self.effort(*upgrade)) / saved as f64
        });
        found.sort_by_whole(|(_, after)| (after.cost().first == now.first).into());
        found.into_iter().map(|(upgrade, after)| self.saving(upgrade, after)).collect()
    }

    /// Whether the team is quicker with the hero's mana node than without. `None` if that depends on their class,
    /// which is not known.
    pub(crate) fn is_talent_worth_it(&self, hero: usize, class: Option<Class>) -> Option<bool> {
        let own = &self.seats[hero].hero;
        let cost = |talent, class| self.with_hero(hero, &Hero { talent, class, ..own.clone() }).cost();
        let mut classes = class.map_or_else(Class::all, |class| vec![class]);
        classes.sort_by_whole(|class| class.talent().into());
        classes.dedup_by_key(|class| class.talent());
        let without = cost(false, own.class);
        let mut answers = classes.into_iter().map(|class| cost(true, class) < without);
        let first = answers.next()?;
        answers.all(|answer| answer == first).then_some(first)
    }

    fn with_hero(&self, place: usize, hero: &Hero) -> Self {
        let mut changed = self.clone();
        if changed.own_bonuses[place] != hero.bonus() {
            changed.own_bonuses[place] = hero.bonus();
            changed.give_out(self.seats[place].colour);
        }
        changed
    }

    /// For each troop, the lowest level that saves a tile. A troop is left out if a higher one of its kind does as much
    /// at that level.
    fn level_steps(&self) -> Vec<(Upgrade, Self)> {
        let (now, mut all) = (self.cost(), Vec::new());
        let colours = Colour::all().into_iter().map(Some).chain([None]);
        for colour in colours.filter(|&colour| self.seats.iter().any(|seat| seat.colour == colour)) {
            let (mut tried, mut reached) = (Vec::new(), Vec::new());
            for place in self.by_strength(colour) {
                let troop = self.troops[place];
                // Troops of one kind and bonus can stand in for one another, unless they are pinned.
                let sort = (troop.kind.id(), troop.bonus(), self.is_pinned(place).then_some(place));
                if tried.contains(&sort) {
                    continue;
                }
                tried.push(sort);
                let higher = troop.kind.0.steps.iter().filter(|&&(level, _)| level > troop.level.get());
                let mut levelled = higher.map(|&(level, _)| {
                    let mut after = self.clone();
                    after.troops[place].level = Whole::nearest(level);
                    after.give_out(colour);
                    (level, after)
                });
                let Some((level, after)) = levelled.find(|(_, after)| after.cost() < now) else { continue };
                let cost = after.cost();
                if !reached.iter().any(|&(goal, other)| goal == (troop.kind.id(), level) && other <= cost) {
                    reached.push(((troop.kind.id(), level), cost));
                    all.push((Upgrade::Level { troop: place, level }, after));
                }
            }
        }
        all
    }

    /// In troop levels.
    fn effort(&self, upgrade: Upgrade) -> i32 {
        match upgrade {
            Upgrade::Level { troop, level } => level - self.troops[troop].level.get(),
            Upgrade::Talent { .. } => DATA.effort.talent,
            Upgrade::Costume { .. } => DATA.effort.costume,
        }
    }

    fn saving(&self, upgrade: Upgrade, after: Self) -> Saving {
        let recounts = self.seats.iter().enumerate().filter_map(|(hero, seat)| {
            let (old, new) = (self.bonus(hero), after.bonus(hero));
            (seat.cost(old) != seat.cost(new)).then(|| Recount {
                hero,
                before: seat.counts(old),
                after: seat.counts(new),
            })
        });
        Saving { upgrade, recounts: recounts.collect(), troops: after.given }
    }
}
