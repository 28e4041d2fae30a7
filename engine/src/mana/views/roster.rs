//! What a player owns and keeps: heroes, troops and named teams.
//!
//! Each is a record of its own, so a damaged one loses no other and an import adds to what is there. A record holds a
//! link of the Team view, which has a version and its migrations.

use serde_json::{Value, json};

use crate::format::Document;
use crate::mana::model::{Lineup, OwnedTroop, Teammate};
use crate::record::{List, Whole};
use crate::view::{Refusal, ViewScenario};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roster {
    /// None is ranked first or has a troop: a team's picks say that.
    pub heroes: List<Kept<Teammate>, 0, { Roster::MAX_HEROES }>,
    pub troops: List<Kept<OwnedTroop>, 0, { Lineup::MAX_TROOPS }>,
    pub teams: List<Kept<Squad>, 0, { Roster::MAX_TEAMS }>,
    /// The records that could not be read, or are past a limit. They stay as they are.
    pub left_out: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Kept<T> {
    pub id: String,
    pub value: T,
}

/// A team that names its heroes by id, and so follows them as they change.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Squad {
    /// Without heroes and troops.
    pub setting: Lineup,
    pub picks: Vec<Pick>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pick {
    pub hero: String,
    pub is_first: bool,
    pub pinned: Option<String>,
}

trait Stored: Sized + PartialEq {
    const KIND: &str;

    fn write(&self) -> Value;

    fn read(lineup: Lineup, record: &Value) -> Option<Self>;
}

impl Stored for Teammate {
    const KIND: &str = "hero";

    fn write(&self) -> Value {
        json!({"link": Lineup { team: List::of([self.clone()]), ..Lineup::default() }.link()})
    }

    fn read(lineup: Lineup, _: &Value) -> Option<Self> {
        lineup.team.first().map(Self::apart)
    }
}

impl Stored for OwnedTroop {
    const KIND: &str = "troop";

    fn write(&self) -> Value {
        json!({"link": Lineup { troops: List::of([*self]), ..Lineup::default() }.link()})
    }

    fn read(lineup: Lineup, _: &Value) -> Option<Self> {
        lineup.troops.first().copied()
    }
}

impl Stored for Squad {
    const KIND: &str = "team";

    fn write(&self) -> Value {
        let picks =
            self.picks.iter().map(|it| json!({"hero": it.hero, "first": it.is_first, "troop": it.pinned}));
        json!({"link": self.setting.link(), "picks": picks.collect::<Value>()})
    }

    fn read(setting: Lineup, record: &Value) -> Option<Self> {
        let picks = record["picks"].as_array()?.iter().map(|pick| {
            let (hero, pinned) =
                (pick["hero"].as_str()?.to_owned(), pick["troop"].as_str().map(str::to_owned));
            Some(Pick { hero, is_first: pick["first"] == true, pinned })
        });
        Some(Self { setting: setting.emptied(), picks: picks.collect::<Option<_>>()? })
    }
}

impl Teammate {
    /// Without what belongs to one team.
    pub(super) fn apart(&self) -> Self {
        Self { first: false, troop: None, ..self.clone() }
    }
}

impl Lineup {
    pub(super) fn emptied(&self) -> Self {
        Self { team: List::default(), troops: List::default(), ..self.clone() }
    }
}

impl Roster {
    pub const MAX_HEROES: usize = 500;
    pub const MAX_TEAMS: usize = 50;

    /// From records with their keys, `<kind>.<id>`, in the order in which they are to be listed.
    pub fn read<'a>(records: impl IntoIterator<Item = (&'a str, Value)>) -> Self {
        let mut roster = Self::default();
        for (key, record) in records {
            let is_read = take(&mut roster.heroes, key, &record)
                .or_else(|| take(&mut roster.troops, key, &record))
                .or_else(|| take(&mut roster.teams, key, &record));
            roster.left_out += usize::from(is_read.is_none());
        }
        roster
    }

    /// The records that differ from those of `old`, by key. One that is gone is `None`.
    pub fn changes(&self, old: &Self) -> Vec<(String, Option<Value>)> {
        let (heroes, troops) = (changes(&self.heroes, &old.heroes), changes(&self.troops, &old.troops));
        [heroes, troops, changes(&self.teams, &old.teams)].concat()
    }

    /// A hero who is gone drops out, and so does a pin that no longer fits.
    pub fn lineup(&self, squad: &Squad) -> Lineup {
        let mut lineup = squad.setting.clone();
        self.troops.iter().for_each(|troop| lineup.troops.push(troop.value));
        for Pick { hero, is_first, pinned } in &squad.picks {
            let Some(hero) = self.heroes.iter().find(|kept| kept.id == *hero) else { continue };
            let troop = self.troops.iter().position(|kept| Some(&kept.id) == pinned.as_ref());
            let troop = troop.map(|place| Whole::nearest(place as i32));
            lineup.team.push(Teammate { first: *is_first, troop, ..hero.value.clone() });
        }
        for place in 0..lineup.team.len() {
            lineup.team[place].troop = lineup.pinned(place).map(|troop| Whole::nearest(troop as i32));
        }
        lineup
    }
}

fn take<T: Stored, const MAX: usize>(
    list: &mut List<Kept<T>, 0, MAX>,
    key: &str,
    record: &Value,
) -> Option<()> {
    let id = key.strip_prefix(T::KIND)?.strip_prefix('.')?.to_owned();
    let (lineup, problems): (Lineup, Vec<Refusal<Lineup>>) =
        Document::of_link(record["link"].as_str()?, &[Lineup::ROUTE]).ok()?.open();
    let value = T::read(lineup, record).filter(|_| problems.is_empty() && list.can_grow())?;
    list.push(Kept { id, value });
    Some(())
}

fn changes<T: Stored>(new: &[Kept<T>], old: &[Kept<T>]) -> Vec<(String, Option<Value>)> {
    let key = |kept: &Kept<T>| format!("{}.{}", T::KIND, kept.id);
    let written =
        new.iter().filter(|kept| !old.contains(kept)).map(|kept| (key(kept), Some(kept.value.write())));
    let gone =
        old.iter().filter(|kept| new.iter().all(|other| other.id != kept.id)).map(|kept| (key(kept), None));
    written.chain(gone).collect()
}
