//! A build at one level: its abilities, its features and its slots.

use super::class_build::ClassBuild;
use crate::dnd::data::{Ability, Arm, ClassId, ClassTable, Edition, FeatId, Feature, Grant, StyleId, Weapon};
use crate::record::Choice;

const USUAL_CAP: i32 = 20;

/// The usual scores at level 1: of the attack ability in each edition, of the second one, and of the rest.
const FIRST_SCORE: [i32; 2] = [16, 17];
const SECOND_SCORE: i32 = 14;
const OTHER_SCORE: i32 = 10;

#[doc(hidden)]
pub struct Character<'a> {
    pub(super) build: &'a ClassBuild,
    pub(super) level: i32,
    /// The one that it attacks with.
    pub ability: Ability,
    /// The one that it raises once that is at its cap.
    second_ability: Ability,
    scores: [i32; 6],
    /// With its level in each.
    pub(super) classes: Vec<(ClassId, i32)>,
    pub(super) features: Vec<&'static Feature>,
}

/// How an attack is made.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hand {
    Main,
    Off,
}

impl<'a> Character<'a> {
    pub fn new(build: &'a ClassBuild, level: i32) -> Self {
        let (own, seconds) = build.levels_at(level);
        let second = build.second.class.filter(|_| seconds > 0).map(|class| (class, seconds));
        let classes: Vec<(ClassId, i32)> = [(build.class, own)].into_iter().chain(second).collect();
        let ability = attack_ability(build);
        let second_ability =
            build.class.class().abilities.into_iter().find(|&it| it != ability).unwrap_or(ability);
        let mut character = Self {
            build,
            level,
            ability,
            second_ability,
            scores: [OTHER_SCORE; 6],
            classes,
            features: Vec::new(),
        };
        character.learn(Feature::common().iter());
        for (class, level) in character.classes.clone() {
            character.learn(class.features().filter(|feature| feature.from <= level));
        }
        let of_classes = character.features.clone();
        character.scores[second_ability as usize] = SECOND_SCORE;
        character.scores[ability as usize] = FIRST_SCORE[build.edition.either(0, 1)];
        for ability in Ability::all() {
            build
                .scores
                .of(ability)
                .into_iter()
                .for_each(|score| character.scores[ability as usize] = score.get());
        }
        (1..=level).for_each(|level| character.advance(level));
        of_classes.into_iter().for_each(|feature| character.raise_by(feature));
        character.learn(character.style().into_iter().flat_map(StyleId::features));
        character
    }

    pub fn score(&self, ability: Ability) -> i32 {
        self.scores[ability as usize]
    }

    pub(super) fn modifier(&self, ability: Ability) -> i32 {
        self.score(ability).div_euclid(2) - 5
    }

    pub(super) fn proficiency(&self) -> i32 {
        (self.level + 7) / 4
    }

    pub(super) fn dc(&self) -> i32 {
        8 + self.proficiency() + self.modifier(self.ability)
    }

    pub(super) fn has(&self, grant: Grant) -> bool {
        self.features.iter().any(|feature| feature.grants == Some(grant))
    }

    /// `None` unless a class has given it one.
    pub fn style(&self) -> Option<StyleId> {
        let usual = || StyleId::usual_for(&self.facts(self.build.arms()[0]?, Hand::Main));
        self.build.style.or_else(usual).filter(|_| self.has(Grant::Style))
    }

    /// Whether any of the feat's features suits its attacks, but for a raised ability.
    pub fn gains_from(&self, feat: FeatId) -> bool {
        let hands = self.build.arms().into_iter().zip([Hand::Main, Hand::Off]);
        let facts: Vec<Vec<&str>> = hands.filter_map(|(arm, hand)| Some(self.facts(arm?, hand))).collect();
        let mut features = feat
            .features()
            .iter()
            .filter(|it| it.raise == 0 && it.edition.is_none_or(|it| it == self.build.edition));
        features.any(|feature| facts.iter().any(|facts| feature.suits(facts)))
    }

    /// What the features' `needs` may ask of an attack with this.
    pub(super) fn facts(&self, arm: Arm, hand: Hand) -> Vec<&'static str> {
        let (edition, mut facts) = (self.build.edition, vec![arm.id(), self.ability.id()]);
        if let Some(weapon) = arm.weapon(edition) {
            let (is_paired, is_ranged) = (self.build.arms()[1].is_some(), weapon.is("ranged"));
            let grip = if is_paired {
                "paired"
            } else if self.uses_both_hands(weapon) {
                "two-handed"
            } else {
                "one-handed"
            };
            facts.extend(["weapon", "attack", weapon.damage_type.id(), grip]);
            facts.extend(
                weapon
                    .properties
                    .iter()
                    .chain(weapon.mastery.iter().filter(|_| self.has(Grant::Mastery)))
                    .map(String::as_str),
            );
            let more = [
                (!is_ranged, "melee"),
                (hand == Hand::Off, "off-hand"),
                (is_monk_weapon(weapon), "monk-weapon"),
            ];
            facts.extend(more.into_iter().filter(|it| it.0).map(|it| it.1));
        } else if let Some(spell) = arm.spell(edition) {
            let rolls = if spell.at(self.level).1 > 1 { "several-rolls" } else { "one-roll" };
            facts.extend(["spell", spell.kind.id(), spell.damage_type.id(), &spell.school, rolls]);
            facts.extend(
                [(spell.level == 0, "cantrip"), (spell.ranged, "ranged")]
                    .into_iter()
                    .filter(|it| it.0)
                    .map(|it| it.1),
            );
        }
        facts
    }

    /// A versatile weapon is held in both hands, but for a style that wants one.
    pub(super) fn uses_both_hands(&self, weapon: &Weapon) -> bool {
        let features = self.build.style.into_iter().flat_map(StyleId::features);
        let wants_one = features.into_iter().any(|feature| feature.suits(&["melee", "one-handed"]));
        weapon.is("two-handed")
            || (weapon.versatile.is_some() && !wants_one && self.build.arms()[1].is_none())
    }

    /// A feature's text with its values put in. A modifier is never below 0 there.
    pub(super) fn filled(&self, text: &str) -> String {
        let value = |name: &str| {
            let number = match name {
                "prof" => Some(self.proficiency()),
                "mod" => Some(self.modifier(self.ability)),
                "dc" => Some(self.dc()),
                _ => Ability::all().into_iter().find(|it| it.id() == name).map(|it| self.modifier(it)),
            };
            let column = |&(class, level): &(ClassId, i32)| {
                class.table(self.build.edition)?.columns.get(name)?.get(level as usize - 1).cloned()
            };
            number.map(|number| number.max(0).to_string()).or_else(|| self.classes.iter().find_map(column))
        };
        let parts = text.split(['{', '}']).enumerate();
        parts
            .map(|(nth, part)| if nth % 2 == 0 { part.to_owned() } else { value(part).unwrap_or_default() })
            .collect()
    }

    /// The level of each slot, the highest first: those that a long rest brings back, and those of a pact.
    pub(super) fn slots(&self) -> [Vec<i32>; 2] {
        let edition = self.build.edition;
        let own = |&(class, level): &(ClassId, i32)| {
            class.table(edition).map_or(&[][..], |table| table.slots_at(level))
        };
        let casters: Vec<_> =
            self.classes.iter().filter(|it| it.0.class().caster.is_some() && !own(it).is_empty()).collect();
        let counts = match casters[..] {
            [only] => own(only),
            _ => {
                let share = |&&(class, level): &&(ClassId, i32)| {
                    class.class().caster.map_or(0, |each| (level + edition.either(0, each - 1)) / each)
                };
                ClassTable::of("wizard", edition)
                    .map_or(&[][..], |full| full.slots_at(casters.iter().map(share).sum()))
            }
        };
        let pact = self.classes.iter().find(|it| it.0.class().has_pact).map_or(&[][..], own);
        [counts, pact].map(|counts| {
            counts
                .iter()
                .enumerate()
                .rev()
                .flat_map(|(place, &count)| vec![place as i32 + 1; count as usize])
                .collect()
        })
    }

    fn learn(&mut self, features: impl Iterator<Item = &'static Feature>) {
        for feature in features.filter(|it| it.edition.is_none_or(|edition| edition == self.build.edition)) {
            self.features.retain(|old| old.key().is_none() || old.key() != feature.key());
            self.features.push(feature);
        }
    }

    /// A feat that it has already gives nothing.
    fn advance(&mut self, level: i32) {
        let pick = self.build.pick_at(level);
        if let Some(feat) = pick.feat {
            if (1..level).all(|earlier| self.build.pick_at(earlier).feat != Some(feat)) {
                self.learn(feat.features().iter());
                feat.features().iter().for_each(|feature| self.raise_by(feature));
            }
        } else if pick.raises.is_some() || self.build.has_increase_at(level) {
            for _ in 0..2 {
                let mut wanted = pick.raises.into_iter().chain([self.ability, self.second_ability]);
                wanted
                    .find(|&it| self.score(it) < USUAL_CAP)
                    .into_iter()
                    .for_each(|it| self.scores[it as usize] += 1);
            }
        }
    }

    fn raise_by(&mut self, feature: &Feature) {
        if feature.edition.is_none_or(|it| it == self.build.edition) && feature.suits(&[self.ability.id()]) {
            let score = &mut self.scores[self.ability as usize];
            *score = (*score + feature.raise).min(feature.cap.unwrap_or(USUAL_CAP)).max(*score);
        }
    }
}

fn is_monk_weapon(weapon: &Weapon) -> bool {
    !weapon.is("ranged") && (!weapon.is("martial") || weapon.is("light"))
}

impl ClassBuild {
    /// The level of the first increase that is chosen for an ability at its cap, and that ability.
    #[doc(hidden)]
    pub fn capped_increase(&self) -> Option<(i32, Ability)> {
        let picks = self.picks.iter().filter(|pick| pick.feat.is_none() && pick.level.get() > 1);
        let increases = picks.filter_map(|pick| Some((pick.level.get(), pick.raises?)));
        increases
            .filter(|&(level, ability)| Character::new(self, level - 1).score(ability) >= USUAL_CAP)
            .min_by_key(|&(level, _)| level)
    }
}

/// Where the weapon leaves a choice it is the higher of the scores that are given, and else Dexterity. A cantrip goes by
/// the class that usually has it, or else by the first that casts.
fn attack_ability(build: &ClassBuild) -> Ability {
    let (edition, arm): (Edition, _) = (build.edition, build.arms()[0]);
    let classes = || [build.class].into_iter().chain(build.second.class);
    let Some(weapon) = arm.and_then(|arm| arm.weapon(edition)) else {
        let owners = classes().filter(|class| class.usual_arms(edition)[0] == arm);
        return owners
            .chain(classes())
            .find_map(|class| class.class().casts_with)
            .unwrap_or(Ability::Charisma);
    };
    let is_monk =
        classes().flat_map(ClassId::features).any(|feature| feature.grants == Some(Grant::Dexterity));
    let given = |ability| build.scores.of(ability).map(|score| score.get());
    let is_stronger = given(Ability::Strength) > given(Ability::Dexterity).or(Some(SECOND_SCORE));
    let has_choice = weapon.is("finesse") || (is_monk && is_monk_weapon(weapon));
    if (has_choice && !is_stronger) || (weapon.is("ranged") && !has_choice) {
        Ability::Dexterity
    } else {
        Ability::Strength
    }
}
