//! A Team scenario beside the player's roster.
//!
//! A scenario holds copies of its heroes and troops, so that its link answers the same for everyone. While those are
//! the roster's, a change goes to both. Someone else's link, or an example, leaves the roster alone.

use super::roster::{Kept, Pick, Roster, Squad};
use crate::mana::model::{Lineup, Teammate};
use crate::record::List;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Desk {
    /// The player's if `is_own`, and else only what the scenario has.
    pub roster: Roster,
    pub is_own: bool,
    pub squad: Squad,
    /// The id of the named team that `squad` is.
    pub team: Option<String>,
}

impl Desk {
    /// `last` is the desk that made the scenario, if that is known. It tells apart heroes who are alike.
    pub fn of(lineup: &Lineup, own: &Roster, last: Option<&Self>) -> Self {
        let gives_it = |squad: &Squad| squad.setting == lineup.emptied() && own.lineup(squad) == *lineup;
        let last = last.filter(|last| last.is_own && gives_it(&last.squad));
        let mut named = own.teams.iter().filter(|team| gives_it(&team.value));
        let team = named
            .clone()
            .find(|team| last.is_some_and(|it| it.team.as_ref() == Some(&team.id)))
            .or(named.next());
        let is_blank = lineup.team.is_empty() && lineup.troops.is_empty();
        let squad = (team.map(|team| team.value.clone()).or(last.map(|last| last.squad.clone())))
            .or_else(|| squad_among(lineup, own, PartialEq::eq).filter(|squad| is_blank || gives_it(squad)));
        match squad {
            Some(squad) => Self::own(own, squad, team.map(|team| team.id.clone())),
            None => Self {
                is_own: false,
                ..Self::adopting(lineup, &Roster::default(), &mut counter()).unwrap_or_default()
            },
        }
    }

    fn own(roster: &Roster, mut squad: Squad, team: Option<String>) -> Self {
        squad.picks.retain(|pick| roster.heroes.iter().any(|hero| hero.id == pick.hero));
        Self { roster: roster.clone(), is_own: true, squad, team }
    }

    /// `own` with those of the scenario's heroes and troops that it lacks. `None` if they do not fit.
    pub fn adopting(lineup: &Lineup, own: &Roster, new_id: &mut dyn FnMut() -> String) -> Option<Self> {
        let mut roster = own.clone();
        let heroes: Vec<Teammate> = lineup.team.iter().map(Teammate::apart).collect();
        let heroes = include(&mut roster.heroes, &heroes, new_id)?;
        let troops = include(&mut roster.troops, &lineup.troops, new_id)?;
        let picks = heroes.into_iter().enumerate().map(|(place, hero)| Pick {
            hero,
            is_first: lineup.team[place].first,
            pinned: lineup.pinned(place).map(|troop| troops[troop].clone()),
        });
        Some(Self::own(&roster, Squad { setting: lineup.emptied(), picks: picks.collect() }, None))
    }

    /// The scenario with today's roster, if its heroes are all the player's. That is an earlier state of their own team,
    /// left by another tab, by Back or by an old link.
    pub fn updating(lineup: &Lineup, own: &Roster) -> Option<Self> {
        let is_same = |hero: &Teammate, other: &Teammate| {
            hero == other || (!hero.name.as_str().is_empty() && hero.name == other.name)
        };
        let mut squad = squad_among(lineup, own, is_same).filter(|squad| !squad.picks.is_empty())?;
        // A pin is a place in the list, which means nothing once troops have come or gone.
        if lineup.troops.len() != own.troops.len() {
            squad.picks.iter_mut().for_each(|pick| pick.pinned = None);
        }
        let mut desk = Self::own(own, squad, None);
        let is_it =
            |team: &&Kept<Squad>| !lineup.name.as_str().is_empty() && team.value.setting.name == lineup.name;
        own.teams.iter().find(is_it).into_iter().for_each(|team| desk.open(team));
        Some(desk)
    }

    /// The player's first team, or their first five heroes.
    pub fn starting(own: &Roster) -> Self {
        let picks = own
            .heroes
            .iter()
            .take(Lineup::MAX_HEROES)
            .map(|hero| Pick { hero: hero.id.clone(), ..Pick::default() });
        let mut desk = Self::own(own, Squad { picks: picks.collect(), ..Squad::default() }, None);
        own.teams.first().into_iter().for_each(|team| desk.open(team));
        desk
    }

    pub fn open(&mut self, team: &Kept<Squad>) {
        *self = Self::own(&self.roster, team.value.clone(), Some(team.id.clone()));
    }

    /// Writes the squad into the named team that it is.
    pub fn settle(&mut self) {
        let team = self.roster.teams.iter_mut().find(|team| Some(&team.id) == self.team.as_ref());
        team.into_iter().for_each(|team| team.value = self.squad.clone());
    }

    pub fn lineup(&self) -> Lineup {
        self.roster.lineup(&self.squad)
    }

    pub fn can_pick(&self) -> bool {
        self.squad.picks.len() < Lineup::MAX_HEROES
    }

    /// The hero's place in the team.
    pub fn place_of(&self, hero: &str) -> Option<usize> {
        self.squad.picks.iter().position(|pick| pick.hero == hero)
    }

    /// Takes the hero out of the team, or puts them in if there is room.
    pub fn toggle(&mut self, hero: &str) {
        match self.place_of(hero) {
            Some(place) => drop(self.squad.picks.remove(place)),
            None if self.can_pick() => {
                self.squad.picks.push(Pick { hero: hero.to_owned(), ..Pick::default() })
            }
            None => {}
        }
    }
}

fn counter() -> impl FnMut() -> String {
    let mut numbers = 0_u32..;
    move || numbers.next().unwrap_or_default().to_string()
}

/// The scenario's team out of the roster's heroes, each taken once. `None` if one of them is not there.
fn squad_among(lineup: &Lineup, roster: &Roster, is_same: fn(&Teammate, &Teammate) -> bool) -> Option<Squad> {
    let mut picks: Vec<Pick> = Vec::new();
    for (place, mate) in lineup.team.iter().enumerate() {
        let mut free = roster.heroes.iter().filter(|hero| picks.iter().all(|pick| pick.hero != hero.id));
        let hero = free.find(|hero| is_same(&hero.value, &mate.apart()))?.id.clone();
        let pinned = lineup.pinned(place).and_then(|troop| Some(roster.troops.get(troop)?.id.clone()));
        picks.push(Pick { hero, is_first: mate.first, pinned });
    }
    Some(Squad { setting: lineup.emptied(), picks })
}

/// The ids of `values` in the list, to which those that it lacks are added. Two that are alike stay two.
fn include<T: Clone + PartialEq, const MAX: usize>(
    list: &mut List<Kept<T>, 0, MAX>,
    values: &[T],
    new_id: &mut dyn FnMut() -> String,
) -> Option<Vec<String>> {
    let (mut unused, mut ids) = (list.to_vec(), Vec::new());
    for value in values {
        let kept = match unused.iter().position(|kept| kept.value == *value) {
            Some(place) => unused.remove(place),
            None => {
                let kept = list.can_grow().then(|| Kept { id: new_id(), value: value.clone() })?;
                list.push(kept.clone());
                kept
            }
        };
        ids.push(kept.id);
    }
    Some(ids)
}
