//! The Team view: who gets which troop, and what to level next.

use serde::Serialize;

use super::game::Mana;
use crate::exact::Exact;
use crate::format::Route;
use crate::mana::model::{BonusPart, Hero, Lineup, Reading, Side, Teammate, matches_of_three, waves};
use crate::mana::solvers::{Allotment, Feed, Goal, Saving, Seat, rounds};
use crate::record::Choice;
use crate::view::{Context, Refusal, ViewScenario};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LineupReport {
    pub team: Vec<TeammateReport>,
    /// Of all charges and waves that count: tiles, or on defence turns. `None` if one of them never fills.
    pub total: Option<u128>,
    /// The best first.
    pub steps: Vec<Saving>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TeammateReport {
    /// For each charge or wave, the tiles from an empty bar in attack. A hero without a speed has none.
    pub tiles: Vec<Option<u128>>,
    /// The same in matches of three.
    pub matches: Vec<Option<u128>>,
    /// On defence, the turns.
    pub turns: Option<Vec<Option<u128>>>,
    /// Of `tiles`, or on defence of `turns`, those that count.
    pub counted: Vec<Option<u128>>,
    /// The same by the other reading of the second tide, where that differs.
    pub other_reading: Option<Vec<Option<u128>>>,
    /// Its place in the scenario's `troops`.
    pub troop: Option<usize>,
    pub why_no_troop: Option<NoTroop>,
    /// In percent: the `parts` and the hero's own extra bonus.
    pub bonus: Exact,
    pub parts: Vec<BonusPart>,
    /// Whether the mana node saves the team a tile, taken or not. `None` without a speed, or without a class where that decides.
    pub talent: Option<bool>,
    pub misses_bard: bool,
    /// With their troop, and with what the others give them.
    #[serde(skip)]
    pub hero: Hero,
}

choice! {
    pub enum NoTroop {
        NoColour = "no-colour",
        NoneOfColour = "none-of-colour",
        AllTaken = "all-taken",
    }
}

impl Lineup {
    fn why_no_troop(&self, mate: &Teammate) -> NoTroop {
        match mate.colour {
            None => NoTroop::NoColour,
            _ if self.troops.iter().any(|troop| troop.colour == mate.colour) => NoTroop::AllTaken,
            _ => NoTroop::NoneOfColour,
        }
    }

    fn report_on(
        &self,
        place: usize,
        seat: &Seat,
        allotment: &Allotment,
        readings: &[Vec<Seat>],
    ) -> TeammateReport {
        let (mate, troop, standing) = (&self.team[place], allotment.given[place], allotment.bonus(place));
        let (bonus, counted) = (seat.total_bonus(standing), seat.counts(standing));
        let waves = mate.speed.map(|speed| waves(speed, self.reading, self.rush)).unwrap_or_default();
        let tiles = rounds(&Goal::all(&waves, Feed::TILES), &bonus);
        let hero = seat.hero.clone().with_troop(troop.map(|troop| &self.troops[troop]));
        TeammateReport {
            matches: tiles.iter().map(|tiles| tiles.map(matches_of_three)).collect(),
            tiles,
            turns: (self.side == Side::Defence).then(|| rounds(&seat.goals, &bonus)),
            other_reading: readings
                .iter()
                .map(|seats| seats[place].counts(standing))
                .find(|it| *it != counted),
            counted,
            troop,
            why_no_troop: troop.is_none().then(|| self.why_no_troop(mate)),
            bonus: bonus.into(),
            parts: hero.parts(),
            talent: mate.speed.and_then(|_| allotment.is_talent_worth_it(place, mate.class)),
            misses_bard: hero.misses_bard(),
            hero,
        }
    }
}

impl ViewScenario for Lineup {
    type Game = Mana;
    type Report = LineupReport;
    const ROUTE: Route = Route("mana/team");

    /// The limits on heroes and troops keep the work small, so it is counted and never refused.
    fn evaluate_in(&self, context: &Context<Mana>) -> Result<LineupReport, Refusal<Self>> {
        let seats = Seat::all(self, context.budget);
        let allotment = Allotment::best(&seats, &self.troops, context.budget);
        let others = Reading::all().into_iter().filter(|&reading| reading != self.reading);
        let readings: Vec<Vec<Seat>> =
            others.map(|reading| Seat::all(&Self { reading, ..self.clone() }, context.budget)).collect();
        let team =
            seats.iter().enumerate().map(|(place, seat)| self.report_on(place, seat, &allotment, &readings));
        let team: Vec<TeammateReport> = team.collect();
        Ok(LineupReport {
            total: team.iter().flat_map(|mate| mate.counted.iter().copied()).sum(),
            steps: allotment.savings(&team.iter().map(|mate| mate.talent).collect::<Vec<_>>()),
            team,
        })
    }
}
