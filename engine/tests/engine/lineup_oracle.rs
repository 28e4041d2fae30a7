//! Troops by brute force: every assignment is tried, and every bar is filled tile by tile from the published tables.

#![expect(clippy::unwrap_used, reason = "a helper fails its test by panicking")]

use fastrand::Rng;
use serde_json::{Value, json};

use crate::random_builds::pick;

/// Each charge's mana and its modifier.
type Wave = &'static [(i64, i64)];

const SPEEDS: [(&str, &[Wave]); 9] = [
    ("very-fast", &[&[(650, 0)]]),
    ("fast", &[&[(800, 0)]]),
    ("average", &[&[(1000, 0)]]),
    ("slow", &[&[(1200, 0)]]),
    ("very-slow", &[&[(1350, 0)]]),
    ("charge", &[&[(490, 0), (490, 0), (490, 0)]]),
    ("tides", &[&[(800, 0)], &[(1000, 0)]]),
    ("magic", &[&[(550, 0), (550, -22)]]),
    ("styx", &[&[(600, 0), (600, 100), (600, 100)]]),
];
const KINDS: [(&str, &[(i64, i64)]); 4] = [
    ("legendary", &[(1, 5), (9, 7), (19, 9), (28, 11)]),
    ("mana", &[(1, 5), (5, 7), (11, 9), (17, 11), (23, 13), (29, 15)]),
    ("magic", &[(1, 5), (5, 8), (11, 11), (17, 14), (23, 17), (29, 20)]),
    ("styx", &[(1, 5), (5, 8), (12, 11), (16, 14), (23, 17), (27, 20)]),
];

#[derive(Clone, Debug)]
pub struct Hero {
    colour: &'static str,
    speed: usize,
    charge: usize,
    is_monk: bool,
    pub talent: bool,
    pub costume: i64,
    family: Option<&'static str>,
    stars: usize,
    bonus: i64,
    is_first: bool,
    pub pinned: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Troop {
    pub colour: &'static str,
    pub kind: usize,
    pub level: i64,
}

#[derive(Clone, Debug)]
pub struct Case {
    pub heroes: Vec<Hero>,
    pub troops: Vec<Troop>,
    is_rush: bool,
    /// On defence.
    tiles_taken: Option<usize>,
}

/// The tiles of those ranked first, and of all.
pub type Cost = (i64, i64);

impl Troop {
    fn bonus(&self) -> i64 {
        KINDS[self.kind].1.iter().rfind(|step| step.0 <= self.level).unwrap().1
    }
}

impl Case {
    pub fn random(rng: &mut Rng, most_troops: usize) -> Self {
        let colours = &["fire", "ice", "dark"][..rng.usize(1..=3)];
        let troop = |rng: &mut Rng| Troop {
            colour: pick::<&str>(rng, colours),
            kind: rng.usize(..4),
            level: rng.i64(1..=30),
        };
        let troops: Vec<Troop> = (0..rng.usize(0..=most_troops)).map(|_| troop(rng)).collect();
        let mut heroes: Vec<Hero> = Vec::new();
        for _ in 0..rng.usize(1..=5) {
            let (colour, speed) = (*pick(rng, colours), rng.usize(..SPEEDS.len()));
            let is_free = |&troop: &usize| {
                troops.get(troop).is_some_and(|it| it.colour == colour)
                    && heroes.iter().all(|it| it.pinned != Some(troop))
            };
            heroes.push(Hero {
                colour,
                speed,
                charge: rng.usize(1..=SPEEDS[speed].1[0].len()),
                is_monk: rng.bool(),
                talent: rng.bool(),
                costume: *pick(rng, &[0, 0, 2, 5]),
                family: *pick(rng, &[None, None, Some("bard"), Some("hotm-2017"), Some("lunar-rabbit")]),
                stars: rng.usize(3..=5),
                bonus: *pick(rng, &[0, 0, 0, 3, -30, 60]),
                is_first: rng.usize(..6) == 0,
                pinned: Some(rng.usize(..4 * most_troops)).filter(is_free),
            });
        }
        Self {
            heroes,
            troops,
            is_rush: rng.usize(..6) == 0,
            tiles_taken: (rng.usize(..4) == 0).then(|| rng.usize(..4)),
        }
    }

    pub fn file(&self) -> Value {
        let team = self.heroes.iter().map(|hero| {
            json!({
                "colour": hero.colour, "speed": SPEEDS[hero.speed].0, "charge": hero.charge, "talent": hero.talent,
                "class": if hero.is_monk { "monk" } else { "rogue" }, "costume": hero.costume, "family": hero.family,
                "stars": hero.stars, "bonus": hero.bonus, "first": hero.is_first, "troop": hero.pinned,
            })
        });
        let troops = self
            .troops
            .iter()
            .map(|it| json!({"colour": it.colour, "kind": KINDS[it.kind].0, "level": it.level}));
        json!({
            "version": 2, "view": "mana/team", "team": team.collect::<Value>(), "troops": troops.collect::<Value>(),
            "rush": self.is_rush, "side": if self.tiles_taken.is_some() { "defence" } else { "attack" },
            "defence": {"tiles": self.tiles_taken.unwrap_or(0)},
        })
    }

    fn own_bonus(&self, hero: &Hero) -> i64 {
        let kin =
            self.heroes.iter().filter(|other| hero.family.is_some() && other.family == hero.family).count();
        let family = match hero.family {
            Some("hotm-2017") => 5 * kin.min(3) as i64,
            Some("lunar-rabbit") if kin > 1 => 5,
            _ => 0,
        };
        let has_bard = kin < 2 && self.heroes.iter().any(|other| other.family == Some("bard"));
        let talent = i64::from(hero.talent) * if hero.is_monk { 4 } else { 2 };
        hero.bonus + talent + hero.costume + family + 5 * i64::from(has_bard)
    }

    /// Mana is in hundredths of a point.
    pub fn rounds(&self, hero: &Hero, troop: Option<usize>) -> i64 {
        let bonus = self.own_bonus(hero) + troop.map_or(0, |troop| self.troops[troop].bonus());
        let gains = [vec![75; self.tiles_taken.unwrap_or(0)], vec![100]].concat();
        let thousandths = self.tiles_taken.map_or(1000, |_| [1081, 1124, 1168][hero.stars - 3]);
        let of_wave = |wave: &&[(i64, i64)]| {
            let (mut mana, mut full, mut taken) = (0, 0, 0_usize);
            for &(bar, modifier) in &wave[..hero.charge] {
                let (bar, modifier) = if self.is_rush { (650, 0) } else { (bar, modifier) };
                full += bar * thousandths / 1000 * 100;
                while mana < full {
                    mana += gains[taken % gains.len()] * (100 + bonus + modifier);
                    taken += 1;
                }
            }
            taken.div_ceil(gains.len()) as i64
        };
        SPEEDS[hero.speed].1.iter().map(of_wave).sum()
    }

    fn assignments(&self) -> Vec<Vec<Option<usize>>> {
        self.heroes.iter().fold(vec![Vec::new()], |so_far, hero| {
            let fits = |troop: &usize| {
                self.troops[*troop].colour == hero.colour
                    && self.heroes.iter().all(|it| it.pinned != Some(*troop))
            };
            let choices: Vec<Option<usize>> = match hero.pinned {
                Some(troop) => vec![Some(troop)],
                None => (0..self.troops.len()).filter(fits).map(Some).chain([None]).collect(),
            };
            let longer = so_far.iter().flat_map(|given| {
                let free = choices.iter().filter(|troop| troop.is_none() || !given.contains(*troop));
                free.map(|&troop| [&given[..], &[troop]].concat())
            });
            longer.collect()
        })
    }

    /// The least cost, and the assignment with it that gives each hero in turn the strongest troop.
    pub fn best(&self) -> (Cost, Vec<Option<usize>>) {
        let table: Vec<Vec<i64>> = (self.heroes.iter())
            .map(|hero| {
                [None]
                    .into_iter()
                    .chain((0..self.troops.len()).map(Some))
                    .map(|it| self.rounds(hero, it))
                    .collect()
            })
            .collect();
        let mut order: Vec<usize> = (0..self.heroes.len()).collect();
        order.sort_by_key(|&hero| !self.heroes[hero].is_first);
        let judged = self.assignments().into_iter().map(|given| {
            let rounds = |hero: usize| table[hero][given[hero].map_or(0, |troop| troop + 1)];
            let first =
                order.iter().filter(|&&hero| self.heroes[hero].is_first).map(|&hero| rounds(hero)).sum();
            let weakness = order.iter().map(|&hero| {
                given[hero].map_or((2, 0, 0, 0), |place| {
                    let troop = &self.troops[place];
                    (i32::from(troop.kind != 0), -troop.level, -troop.bonus(), place)
                })
            });
            ((first, order.iter().map(|&hero| rounds(hero)).sum()), weakness.collect::<Vec<_>>(), given)
        });
        judged.min().map(|(cost, _, given)| (cost, given)).unwrap()
    }

    pub fn changed(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut case = self.clone();
        change(&mut case);
        case
    }

    /// The lowest level of the troop that saves a tile, and the cost with it.
    pub fn lowest_saving_level(&self, troop: usize, now: Cost) -> Option<(i64, Cost)> {
        let costs = (self.troops[troop].level + 1..=30)
            .filter(|&level| KINDS[self.troops[troop].kind].1.iter().any(|step| step.0 == level))
            .map(|level| (level, self.changed(|it| it.troops[troop].level = level).best().0));
        costs.into_iter().find(|&(_, cost)| cost < now)
    }
}
