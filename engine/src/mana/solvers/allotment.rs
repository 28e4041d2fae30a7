//! Who gets which troop.
//!
//! Colours share nothing, so each is solved alone. Its troops are taken one at a time, and for each set of heroes the
//! best way to serve them from the troops so far is kept. Costs add up, so the last such way is the best of all.

use super::seat::Seat;
use crate::mana::data::Colour;
use crate::mana::model::{Lineup, OwnedTroop};
use crate::ranked::SortByNumber;
use crate::record::Choice;
use crate::work::WorkBudget;

/// The work of looking at a troop, and of trying one on a hero after some others.
const TROOP_WORK: f64 = 60.0;
const TRIAL_WORK: f64 = 12.0;
const NO_TROOP: u8 = u8::MAX;

/// The tiles of the heroes who are ranked first, and then of all.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cost {
    pub first: u128,
    pub all: u128,
}

impl Cost {
    fn plus(self, seat: &Seat, rounds: u128) -> Self {
        Self { first: self.first + if seat.is_first { rounds } else { 0 }, all: self.all + rounds }
    }
}

/// Of two ways that cost the same, the lesser gives the stronger troop to the earlier hero.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Way {
    cost: Cost,
    /// For each hero, how many troops are stronger than theirs.
    ranks: [u8; Lineup::MAX_HEROES],
}

#[derive(Clone)]
pub(crate) struct Allotment<'a> {
    pub(super) seats: &'a [Seat<'a>],
    pub(super) troops: Vec<OwnedTroop>,
    /// Each hero's standing bonus without a troop.
    pub(super) own_bonuses: Vec<i32>,
    /// The place of each hero's troop.
    pub given: Vec<Option<usize>>,
    budget: &'a WorkBudget,
}

impl<'a> Allotment<'a> {
    pub fn best(seats: &'a [Seat<'a>], troops: &[OwnedTroop], budget: &'a WorkBudget) -> Self {
        let own_bonuses = seats.iter().map(|seat| seat.hero.bonus()).collect();
        let given = seats.iter().map(|seat| seat.pinned).collect();
        let mut allotment = Self { seats, troops: troops.to_vec(), own_bonuses, given, budget };
        Colour::all().into_iter().for_each(|colour| allotment.give_out(Some(colour)));
        allotment
    }

    /// The hero's standing bonus with their troop.
    pub fn bonus(&self, hero: usize) -> i32 {
        self.own_bonuses[hero] + self.given[hero].map_or(0, |troop| self.troops[troop].bonus())
    }

    pub(super) fn cost(&self) -> Cost {
        let seats = self.seats.iter().enumerate();
        seats.fold(Cost::default(), |cost, (hero, seat)| cost.plus(seat, seat.cost(self.bonus(hero))))
    }

    pub(super) fn is_pinned(&self, troop: usize) -> bool {
        self.seats.iter().any(|seat| seat.pinned == Some(troop))
    }

    /// The places of the colour's troops, the strongest first.
    pub(super) fn by_strength(&self, colour: Option<Colour>) -> Vec<usize> {
        self.budget.count(TROOP_WORK * self.troops.len() as f64);
        let mut places: Vec<usize> =
            (0..self.troops.len()).filter(|&place| self.troops[place].colour == colour).collect();
        places.sort_by_whole(|&place| -i64::from(self.troops[place].strength()));
        places
    }

    /// Troops of one bonus differ only in strength, so no more of them can be of use than there are heroes.
    fn shortlist(&self, colour: Option<Colour>, heroes: usize) -> Vec<(usize, i32)> {
        let mut list: Vec<(usize, i32)> = Vec::new();
        for place in self.by_strength(colour).into_iter().filter(|&place| !self.is_pinned(place)) {
            let bonus = self.troops[place].bonus();
            if list.iter().filter(|(_, other)| *other == bonus).count() < heroes {
                list.push((place, bonus));
            }
        }
        list
    }

    /// Gives the colour's troops out afresh. The most bonus is not always best: with Magic it can cost a tile.
    pub(super) fn give_out(&mut self, colour: Option<Colour>) {
        let is_open = |seat: &Seat| colour.is_some() && seat.colour == colour && seat.pinned.is_none();
        let mut heroes: Vec<usize> =
            (0..self.seats.len()).filter(|&hero| is_open(&self.seats[hero])).collect();
        if heroes.is_empty() {
            return;
        }
        heroes.sort_by_whole(|&hero| (!self.seats[hero].is_first).into());
        let priced = |bonus: i32| -> Vec<(&Seat, u128)> {
            let seats = heroes.iter().map(|&hero| (&self.seats[hero], self.own_bonuses[hero]));
            seats.map(|(seat, own)| (seat, seat.cost(own + bonus))).collect()
        };
        // A set of heroes is a number, with a bit for each.
        let members = |set: usize| (0..heroes.len()).filter(move |hero| set >> hero & 1 == 1);
        let (bare, everyone) = (priced(0), (1 << heroes.len()) - 1);
        let without_troops = |set| Way {
            cost: members(set).fold(Cost::default(), |cost, hero| cost.plus(bare[hero].0, bare[hero].1)),
            ranks: [NO_TROOP; Lineup::MAX_HEROES],
        };
        let mut best: Vec<Way> = (0..=everyone).map(without_troops).collect();
        let shortlist = self.shortlist(colour, heroes.len());
        self.budget.count(TRIAL_WORK * (shortlist.len() * heroes.len() * best.len() / 2) as f64);
        for (rank, &(_, bonus)) in (0..).zip(&shortlist) {
            let prices = priced(bonus);
            // Larger sets go first, so that the smaller ones which they build on do not have this troop yet.
            for set in (1..=everyone).rev() {
                for hero in members(set) {
                    let mut way = best[set ^ 1 << hero];
                    (way.cost, way.ranks[hero]) = (way.cost.plus(prices[hero].0, prices[hero].1), rank);
                    best[set] = best[set].min(way);
                }
            }
        }
        for (&hero, rank) in heroes.iter().zip(best[everyone].ranks) {
            self.given[hero] = shortlist.get(usize::from(rank)).map(|&(place, _)| place);
        }
    }
}
