//! One view's inputs as another's.

use super::breakpoints::Breakpoints;
use crate::mana::data::Troop;
use crate::mana::model::{Battle, Hero, Lineup, Means, Member, OwnedTroop, Teammate};
use crate::record::{Choice, Whole};

impl Breakpoints {
    pub fn to_battle(&self) -> Battle {
        let Self { speed, bonus, hero, rush, reading, .. } = self.clone();
        Battle { speed, bonus, hero, rush, reading, ..Battle::default() }
    }

    /// The team of the former tab, with each hero's troop pinned. Neither had a colour.
    pub fn to_lineup(&self) -> Lineup {
        let (rush, reading, side, defence) = (self.rush, self.reading, self.side, self.defence.clone());
        let mut lineup = Lineup { rush, reading, side, defence, ..Lineup::default() };
        for Member { name, speed, hero, bonus } in self.team.iter() {
            lineup.team.push(Teammate {
                name: name.clone(),
                speed: Some(*speed),
                class: Some(hero.class),
                talent: hero.talent,
                costume: hero.costume,
                family: hero.family,
                bonus: *bonus,
                troop: hero.troop.map(|_| Whole::nearest(lineup.troops.len() as i32)),
                ..Teammate::default()
            });
            if let Some(kind) = hero.troop {
                lineup.troops.push(OwnedTroop { colour: None, kind, level: hero.level });
            }
        }
        lineup
    }
}

impl Battle {
    pub fn to_breakpoints(&self) -> Breakpoints {
        let Self { speed, bonus, hero, rush, reading, .. } = self.clone();
        Breakpoints { speed, bonus, hero, rush, reading, ..Breakpoints::default() }
    }
}

impl Lineup {
    /// `hero` is `mate` as they are in the team. `None` if they have no speed.
    pub fn to_breakpoints(&self, mate: &Teammate, hero: Hero) -> Option<Breakpoints> {
        Some(Breakpoints {
            speed: mate.speed?,
            bonus: mate.bonus,
            hero,
            charge: mate.counted_charge().map(|place| Whole::nearest(place as i32 + 1)),
            have: mate.means(&self.troops),
            rush: self.rush,
            reading: self.reading,
            side: self.side,
            defence: self.defence_of(mate),
            ..Breakpoints::default()
        })
    }
}

impl Teammate {
    /// Alone, with the troop of their colour that gives the most mana.
    pub fn with_best_of(&self, troops: &[OwnedTroop]) -> Hero {
        let own = troops.iter().filter(|troop| troop.colour.is_some() && troop.colour == self.colour);
        self.hero().with_troop(own.max_by_key(|troop| (troop.bonus(), troop.strength())))
    }

    /// Only the kinds of troop that `troops` has in their colour, if it has any.
    pub fn means(&self, troops: &[OwnedTroop]) -> Means {
        let kinds: Vec<Troop> =
            troops.iter().filter(|it| it.colour == self.colour).map(|it| it.kind).collect();
        let mut means = Means::default();
        for (kind, level) in Troop::all().into_iter().zip(&mut means.troops.0) {
            if !kinds.is_empty() && !kinds.contains(&kind) {
                *level = Whole::nearest(0);
            }
        }
        means
    }
}
