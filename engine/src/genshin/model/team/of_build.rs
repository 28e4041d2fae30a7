//! The team that a build and its party make.

use super::lineup::Lineup;
use super::member::TeamMember;
use super::scenario::{Team, TeamTab};
use crate::genshin::data::{Catalog, Character, is_same_key};
use crate::genshin::model::character_build::{Build, Key, KitVersion, Setting, Teammate};
use crate::genshin::model::loadout::{Giver, Loadout};
use crate::record::{Decimal, List};

impl Build {
    /// Asks how much ER the character needs in this party, whatever minimum the build has. `None` without a party, and
    /// for a build that comes from a team, whose pace it does not hold.
    #[doc(hidden)]
    pub fn to_team(&self) -> Option<Team> {
        let loadout = Loadout::lenient(self).filter(|it| it.character.is_some())?;
        let teammates = loadout.teammates();
        if teammates.is_empty() || self.kit == KitVersion::First || self.is_from_team() {
            return None;
        }
        let mut own = TeamMember::of(Self { min_er: Decimal::default(), ..self.clone() });
        own.build.conditions.retain(|setting| !setting.is_of_party());
        let mut team = Team {
            tab: TeamTab::Energy,
            absorbed: self.absorbed,
            enemy: self.enemy.clone(),
            members: List::of([own]),
            ..Team::default()
        };
        for teammate in &teammates {
            team.members
                .push(member_of(teammate, Catalog::get()?.character(teammate.character.as_str()).ok()?));
        }
        self.conditions
            .iter()
            .filter(|setting| setting.is_of_party())
            .for_each(|it| hand_over(it, &mut team));
        Some(team)
    }
}

impl Team {
    /// What its first member's artifacts must reach, in percent. `None` if energy does not limit their bursts.
    #[doc(hidden)]
    pub fn least_er_of_first(&self) -> Option<Decimal<0, 1000>> {
        let lineup = Lineup::new(Catalog::get()?, self, &self.members);
        lineup.seat(0).filter(|seat| seat.energy.er_needed().is_some()).map(|seat| seat.build.min_er)
    }
}

/// With standard artifacts, since a teammate has only the sums of their own.
fn member_of(teammate: &Teammate, character: &Character) -> TeamMember {
    let Teammate { level, ascended, constellation, talents, weapon, sets, artifacts, position, .. } =
        teammate.clone();
    let standard = TeamMember::standard(character).build;
    TeamMember::of(Build {
        level,
        ascended,
        constellation: constellation.unwrap_or(standard.constellation),
        talents,
        weapon: if weapon.key.as_str().is_empty() { standard.weapon.clone() } else { weapon },
        sets: if sets.is_empty() && artifacts.is_empty() { standard.sets.clone() } else { sets },
        position,
        ..standard
    })
}

/// A setting of a teammate's kit or gear goes to that member, and one of the party's rules to the team.
fn hand_over(setting: &Setting, team: &mut Team) {
    let source = setting.of.as_str().trim_start_matches(Giver::PARTY_PREFIX);
    let has_source = |build: &&mut Build| {
        build.wears(source)
            || [&build.character, &build.weapon.key].iter().any(|key| is_same_key(key.as_str(), source))
    };
    match team.members.iter_mut().skip(1).map(|member| &mut member.build).find(has_source) {
        Some(build) => build.conditions.push(Setting { of: Key::fitted(source), ..setting.clone() }),
        None => team.conditions.push(setting.clone()),
    }
}
