//! A build with its keys looked up: who gives which effects, and the state of their conditions.

use super::character_build::{Action, Build, Key};
use crate::genshin::data::{
    ByKey, Catalog, Character, Condition, Effect, Element, Levels, Name, Rank, Set, Source, Stat, TeamBuff,
    Weapon, WeaponType,
};
use crate::record::Decimal;

#[derive(Clone, Debug)]
pub struct Loadout<'a> {
    pub build: &'a Build,
    pub(crate) catalog: &'static Catalog,
    pub character: Option<&'static Character>,
    pub weapon: Option<&'static Weapon>,
    pub sets: Vec<(&'static Set, i32)>,
    pub team: Vec<&'static TeamBuff>,
}

/// Something that has effects.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Giver {
    pub role: Role,
    pub key: &'static str,
    pub name: &'static Name,
    pub source: &'static Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Kit,
    Weapon,
    Set { pieces: i32 },
    Team,
}

impl Giver {
    pub fn weapon(weapon: &'static Weapon) -> Self {
        Self { role: Role::Weapon, key: &weapon.key, name: &weapon.name, source: &weapon.passive }
    }

    pub fn set(set: &'static Set, pieces: i32) -> Self {
        Self { role: Role::Set { pieces }, key: &set.key, name: &set.name, source: &set.bonus }
    }

    pub fn team(buff: &'static TeamBuff) -> Self {
        Self { role: Role::Team, key: &buff.key, name: &buff.name, source: &buff.buff }
    }

    /// What its conditions are stored under. A teammate may be the same character, or hold the same item.
    pub fn setting_key(self) -> String {
        if self.role == Role::Team { format!("team-{}", self.key) } else { self.key.to_owned() }
    }
}

impl<'a> Loadout<'a> {
    /// Leaves out whatever is unknown, so that a build with a fault can still be shown and mended.
    pub fn lenient(build: &'a Build) -> Option<Self> {
        Some(Self::lenient_in(Catalog::get()?, build))
    }

    pub(crate) fn lenient_in(catalog: &'static Catalog, build: &'a Build) -> Self {
        let named = |key: &'a Key| Some(key.as_str()).filter(|key| !build.typed && !key.is_empty());
        let sets = build
            .sets
            .iter()
            .filter_map(|worn| Some((catalog.sets.by_key(named(&worn.key)?).ok()?, worn.pieces.count())));
        let mut team: Vec<&TeamBuff> = Vec::new();
        for buff in build.team.iter().filter_map(|key| catalog.team.by_key(key.as_str()).ok()) {
            if team.iter().all(|other| other.key != buff.key) {
                team.push(buff);
            }
        }
        let character = named(&build.character).and_then(|key| catalog.characters.by_key(key).ok());
        let weapon = named(&build.weapon.key).and_then(|key| catalog.weapons.by_key(key).ok());
        Self { build, catalog, character, weapon, sets: sets.collect(), team }
    }

    pub fn element(&self) -> Element {
        self.character.map_or(self.build.element, |character| character.element)
    }

    pub(crate) fn weapon_type(&self) -> WeaponType {
        let held = self.weapon.map_or(self.build.weapon.kind, |weapon| weapon.kind);
        self.character.map_or(held, |character| character.weapon)
    }

    pub(crate) fn rank(&self) -> Rank {
        Rank::new(self.build.level.get(), self.build.ascended)
    }

    pub fn levels(&self) -> Levels {
        let (talents, refinement) = (&self.build.talents, self.build.weapon.refinement);
        let constellation = self.build.constellation.get();
        let [normal, skill, burst] =
            self.character.map_or([0; 3], |it| it.added_talent_levels(constellation));
        Levels([
            talents.normal.get() + normal,
            talents.skill.get() + skill,
            talents.burst.get() + burst,
            refinement.get(),
        ])
    }

    pub fn givers(&self) -> Vec<Giver> {
        let kit = self.character.and_then(|character| {
            Some(Giver {
                role: Role::Kit,
                key: &character.key,
                name: &character.name,
                source: character.kit.as_ref()?,
            })
        });
        let sets = self.sets.iter().map(|&(set, pieces)| Giver::set(set, pieces));
        let team = self.team.iter().map(|buff| Giver::team(buff));
        kit.into_iter().chain(self.weapon.map(Giver::weapon)).chain(sets).chain(team).collect()
    }

    /// The giver's effects that this character has unlocked, whatever their conditions.
    pub fn effects(&self, giver: Giver) -> impl Iterator<Item = &'static Effect> {
        // A buff that a teammate gives too does not stack, and the teammate's is the one counted.
        let is_shared = giver.role != Role::Kit
            && giver.role != Role::Team
            && self.team.iter().any(|buff| buff.key == giver.key);
        let shared = self.team.iter().filter(move |buff| is_shared && buff.key == giver.key);
        let shared: Vec<Stat> =
            shared.flat_map(|buff| &buff.buff.effects).map(|effect| effect.stat).collect();
        giver.source.effects.iter().filter(move |effect| {
            effect.constellation <= self.build.constellation.get()
                && effect.ascension <= self.rank().phase
                && (effect.wielders.is_empty() || effect.wielders.contains(&self.weapon_type()))
                && !matches!(giver.role, Role::Set { pieces } if pieces < effect.pieces)
                && (effect.when.is_empty() || !shared.contains(&effect.stat))
        })
    }

    /// The conditions that those effects depend on.
    pub fn conditions(&self, giver: Giver) -> impl Iterator<Item = &'static Condition> {
        let conditions = giver.source.conditions.iter();
        conditions
            .filter(move |condition| self.effects(giver).any(|effect| effect.when.contains(&condition.id)))
    }

    /// The condition's value: the player's setting, or else the usual one. For a set that the build does not
    /// wear, as when a search tries it, a condition without a setting is off.
    pub fn state(&self, giver: Giver, condition: &Condition) -> i32 {
        let is_untried = matches!(giver.role, Role::Set { .. }) && !self.build.wears(giver.key);
        let usual = if is_untried { 0 } else { condition.usual };
        self.build.setting(&giver.setting_key(), &condition.id).unwrap_or(usual)
    }

    fn state_of(&self, giver: Giver, id: &str) -> i32 {
        giver.source.condition(id).map_or(0, |condition| self.state(giver, condition))
    }

    /// What the effect gives in the present state of its conditions.
    pub fn amount(&self, giver: Giver, effect: &Effect) -> f64 {
        effect.amount(self.levels(), |id| self.state_of(giver, id))
    }

    /// The amount to describe the effect by: what it gives now or, while it is off, the most that it would give
    /// with its first condition at its best value and the others on.
    pub fn shown_amount(&self, giver: Giver, effect: &Effect) -> f64 {
        let with_first = |first: i32| {
            effect.amount(self.levels(), |id| {
                if effect.when[0] == id { first } else { self.state_of(giver, id).max(1) }
            })
        };
        let most =
            effect.when.first().and_then(|id| giver.source.condition(id)).map(|condition| condition.max);
        let others = (1..=effect.steps.len() as i32).rev().chain(most).map(with_first);
        [self.amount(giver, effect)]
            .into_iter()
            .chain(others)
            .find(|&amount| amount != 0.0)
            .unwrap_or_default()
    }

    /// The rotation to evaluate: the build's own, or else the kit's. Without a kit it is one hit, the first of
    /// the last talent that has any.
    pub fn rotation(&self) -> Vec<Action> {
        if !self.build.rotation.is_empty() {
            return self.build.rotation.to_vec();
        }
        let Some(character) = self.character else { return vec![Action::default()] };
        let action = |hit: &str| Action { hit: Key::fitted(hit), ..Action::default() };
        let Some(kit) = &character.kit else {
            let hit = character.hits.iter().rev().max_by_key(|hit| hit.talent);
            return vec![action(hit.map_or("", |hit| &hit.id))];
        };
        let unlocked = kit.rotation.iter().filter(|usual| {
            character
                .hits
                .by_key(&usual.hit)
                .is_ok_and(|hit| hit.constellation <= self.build.constellation.get())
        });
        unlocked
            .map(|usual| Action {
                count: Decimal::nearest(usual.count),
                reaction: usual.reaction,
                ..action(&usual.hit)
            })
            .collect()
    }
}
