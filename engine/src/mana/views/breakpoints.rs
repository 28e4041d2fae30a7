//! The Breakpoints view: tiles to a full bar, the bonuses at which that number drops, and how to get there.

use dashu_ratio::RBig;
use serde::Serialize;

use super::game::Mana;
use super::members::MemberReport;
use crate::exact::Exact;
use crate::format::Route;
use crate::mana::data::{DATA, Speed};
use crate::mana::error::ManaError;
use crate::mana::model::{BonusPart, Defence, Hero, Means, Member, Reading, Side, tile_mana, waves};
use crate::mana::solvers::{
    Charge, Combination, Feed, Goal, SmallestStep, SpeedRow, Stair, Waste, round_down, rounds, staircase,
};
use crate::record::{Choice, Decimal, List, Located, Record, Whole};
use crate::view::{Context, Refusal, ViewScenario};

/// The tiles taken each turn that the table of defence covers.
const USUAL_TILES_TAKEN: i32 = 4;

#[derive(Clone, Debug, PartialEq, Record)]
#[record(error = ManaError)]
pub struct Breakpoints {
    #[record(always)]
    pub speed: Speed,
    /// Mana generation on top of the hero's, in percent.
    #[record(always)]
    pub bonus: Decimal<-1000, 1000>,
    pub hero: Hero,
    pub rush: bool,
    pub reading: Reading,
    /// The charge or wave on which to save a tile; by default the one that is nearest to it.
    pub charge: Option<Whole<1, 3>>,
    pub have: Means,
    pub side: Side,
    pub defence: Defence,
    /// The page no longer offers the team's tab, whose links and files keep their answers.
    pub tab: BreakpointsTab,
    pub team: List<Member, 1, 5>,
}

choice! {
    pub enum BreakpointsTab {
        Hero = "hero",
        Team = "team",
    }
}

impl Default for Breakpoints {
    fn default() -> Self {
        Self {
            speed: Speed::default(),
            bonus: Decimal::default(),
            hero: Hero::default(),
            rush: false,
            reading: Reading::Label,
            charge: None,
            have: Means::default(),
            side: Side::Attack,
            defence: Defence::default(),
            tab: BreakpointsTab::Hero,
            team: List::of([Member::default()]),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BreakpointsReport {
    /// For each charge or wave, the tiles from an empty bar in attack; `None` if no number of tiles will do.
    pub tiles: Vec<Option<u128>>,
    /// On defence, the turns.
    pub turns: Option<Vec<Option<u128>>>,
    /// On defence `charges` and `speeds` count turns, and so does this: the other reading, where it differs.
    pub other_reading: Option<Vec<Option<u128>>>,
    /// In percent: the hero's `parts` and the scenario's own bonus.
    pub bonus: Exact,
    pub parts: Vec<BonusPart>,
    pub charges: Vec<Charge>,
    pub tile_mana: Exact,
    pub advice: Advice,
    pub speeds: Vec<SpeedRow>,
    /// On defence.
    pub defenders: Vec<Defender>,
    pub team: Vec<MemberReport>,
    #[serde(skip)]
    pub staircase: Vec<Stair>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Advice {
    /// The place of the charge on which a tile is to be saved.
    pub charge: usize,
    /// The least that the hero lacks.
    pub step: Option<SmallestStep>,
    /// All ways from a hero who has nothing.
    pub combinations: Vec<Combination>,
    /// The highest bonus that the player can reach, in percent.
    pub most: Exact,
    pub waste: Option<Waste>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Defender {
    pub stars: i32,
    /// Each turn.
    pub tiles_taken: i32,
    pub turns: Vec<Option<u128>>,
}

impl Breakpoints {
    fn total_bonus(&self) -> RBig {
        self.bonus.exact() + RBig::from(self.hero.bonus())
    }

    pub(super) fn goals(&self, speed: Speed, reading: Reading) -> Vec<Goal> {
        Goal::on_side(&waves(speed, reading, self.rush), self.side, &self.defence)
    }

    fn advice(&self, goals: &[Goal], charges: &[Charge], bonus: &RBig) -> Advice {
        let chosen = self.charge.map(|charge| charge.get() as usize - 1).filter(|&place| place < goals.len());
        let (charge, free) = (chosen.unwrap_or_else(|| Charge::nearest(charges)), self.bonus.exact());
        let ways = charges[charge].next.as_ref().map(|next| {
            let suffices = |standing: i32| {
                let bonus = &free + RBig::from(standing);
                bonus >= *next.bonus.value()
                    && goals[charge].rounds(&bonus).is_some_and(|rounds| rounds <= next.tiles)
            };
            (
                self.have.smallest_step(&self.hero, &free, suffices),
                self.have.combinations(&self.hero, &free, suffices),
            )
        });
        let (step, combinations) = ways.unwrap_or_default();
        let needed =
            charges.iter().filter_map(|charge| Some(charge.reached.as_ref()?.bonus.value().clone())).max();
        let spare = needed.map(|needed| round_down(&(bonus - needed.max(free.clone().min(RBig::ZERO))), 10));
        Advice {
            charge,
            step,
            combinations,
            most: (&free + RBig::from(self.have.most(&self.hero))).into(),
            waste: spare.filter(|&tenths| tenths > 0).map(|tenths| Waste::of(&self.hero, tenths)),
        }
    }

    fn defenders(&self, bonus: &RBig) -> Vec<Defender> {
        let (waves, own) = (waves(self.speed, self.reading, self.rush), &self.defence);
        let taken =
            (0..=USUAL_TILES_TAKEN).chain(Some(own.tiles.get()).filter(|&tiles| tiles > USUAL_TILES_TAKEN));
        let cases = taken.flat_map(|tiles| {
            DATA.defence.thousandths_by_stars.iter().map(move |&(stars, _)| (stars, tiles))
        });
        let defenders = cases.map(|(stars, tiles_taken)| {
            let defence =
                Defence { tiles: Whole::nearest(tiles_taken), ..own.of_stars(Whole::nearest(stars)) };
            Defender { stars, tiles_taken, turns: rounds(&Goal::on_defence(&waves, &defence), bonus) }
        });
        defenders.collect()
    }
}

impl ViewScenario for Breakpoints {
    type Game = Mana;
    type Report = BreakpointsReport;
    const ROUTE: Route = Route("mana/breakpoints");

    /// The tab that the example is not about stays as it is.
    fn with_example(&self, example: Self) -> Self {
        let Self { speed, bonus, hero, charge, have, team, .. } = self.clone();
        match example.tab {
            BreakpointsTab::Hero => Self { team, ..example },
            BreakpointsTab::Team => Self { speed, bonus, hero, charge, have, ..example },
        }
    }

    fn reset(&self) -> Self {
        self.with_example(Self { tab: self.tab, ..Self::default() })
    }

    fn evaluate_in(&self, context: &Context<Mana>) -> Result<BreakpointsReport, Refusal<Self>> {
        let (bonus, goals) = (self.total_bonus(), self.goals(self.speed, self.reading));
        let charges: Vec<Charge> = goals.iter().map(|goal| Charge::new(goal, &bonus)).collect();
        let own = rounds(&goals, &bonus);
        let readings =
            Reading::all().into_iter().map(|reading| rounds(&self.goals(self.speed, reading), &bonus));
        let speeds = Speed::all()
            .into_iter()
            .map(|speed| SpeedRow::new(speed, &self.goals(speed, self.reading), &bonus));
        Ok(BreakpointsReport {
            tiles: rounds(&Goal::all(&waves(self.speed, self.reading, self.rush), Feed::TILES), &bonus),
            other_reading: readings.into_iter().find(|other| *other != own),
            turns: (self.side == Side::Defence).then_some(own),
            parts: self.hero.parts(),
            tile_mana: tile_mana(&bonus).into(),
            advice: self.advice(&goals, &charges, &bonus),
            charges,
            speeds: speeds.collect(),
            defenders: if self.side == Side::Defence { self.defenders(&bonus) } else { Vec::new() },
            team: MemberReport::all(&self.team, |speed| self.goals(speed, self.reading)),
            staircase: staircase(&goals, &bonus, context.budget)
                .map_err(|_| Located::of_whole(ManaError::TooManyBreakpoints))?,
            bonus: bonus.into(),
        })
    }
}
