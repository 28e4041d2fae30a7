//! A character's choices from level 1 to 20.

use super::values::Name;
use crate::dnd::data::{Ability, Arm, ClassId, Edition, FeatId, StyleId};
use crate::dnd::error::DndError;
use crate::record::{Choice, InputError, List, Reader, Record, Whole};

pub type Level = Whole<1, 20>;

/// Each that is empty is the class's usual one.
#[derive(Clone, Debug, PartialEq, Record)]
#[record(error = DndError, settle = drop_misfits)]
pub struct ClassBuild {
    pub name: Name,
    #[record(always)]
    pub edition: Edition,
    #[record(always)]
    pub class: ClassId,
    pub scores: Scores,
    /// A weapon or a cantrip.
    pub arm: Option<Arm>,
    /// A second weapon. It is the usual one only while `arm` is.
    pub off_hand: Option<Arm>,
    pub style: Option<StyleId>,
    pub picks: List<Pick, 0, 20>,
    pub second: SecondClass,
    /// Whether it uses what runs out in a day, such as slots and Action Surge.
    pub spends: bool,
}

by_ability! {
    /// At level 1.
    Scores: Option<Whole<1, 30>>
}

#[derive(Clone, Debug, Default, PartialEq, Record)]
#[record(error = DndError)]
pub struct Pick {
    #[record(always)]
    pub level: Level,
    pub feat: Option<FeatId>,
    pub raises: Option<Ability>,
}

/// It takes `levels` levels from the level `from` on.
#[derive(Clone, Debug, PartialEq, Record)]
#[record(error = DndError)]
pub struct SecondClass {
    pub class: Option<ClassId>,
    pub from: Whole<2, 20>,
    pub levels: Whole<1, 19>,
}

impl Default for SecondClass {
    fn default() -> Self {
        Self { class: None, from: Whole::nearest(6), levels: Whole::nearest(3) }
    }
}

impl Default for ClassBuild {
    fn default() -> Self {
        let (name, edition, class, scores, arm, off_hand, style, picks, second) = Default::default();
        Self { name, edition, class, scores, arm, off_hand, style, picks, second, spends: true }
    }
}

impl ClassBuild {
    /// Before a feat of level 1.
    pub fn at_the_start(&self) -> Self {
        Self { picks: List::default(), ..self.clone() }
    }

    /// The usual build of the class with this id.
    pub(crate) fn of(class: &str, edition: Edition) -> Self {
        let class = ClassId::all().into_iter().find(|it| it.id() == class).unwrap_or_default();
        Self { class, edition, ..Self::default() }
    }

    /// The weapon or cantrip, and the second weapon.
    pub fn arms(&self) -> [Option<Arm>; 2] {
        let [arm, off_hand] =
            self.arm.map_or_else(|| self.class.usual_arms(self.edition), |arm| [Some(arm), None]);
        [arm, self.off_hand.or(off_hand)]
    }

    /// The class that takes this level, and the level in it that this makes.
    pub fn class_at(&self, level: i32) -> (ClassId, i32) {
        let (own, seconds) = self.levels_at(level);
        let second = self.second.class.filter(|_| seconds > self.levels_at(level - 1).1);
        second.map_or((self.class, own), |second| (second, seconds))
    }

    /// Those in the first class and in the second.
    pub fn levels_at(&self, level: i32) -> (i32, i32) {
        let SecondClass { class, from, levels } = &self.second;
        let seconds = class.map_or(0, |_| (level + 1 - from.get()).clamp(0, levels.get()));
        (level - seconds, seconds)
    }

    pub fn has_increase_at(&self, level: i32) -> bool {
        let (class, level) = self.class_at(level);
        class.table(self.edition).is_some_and(|table| table.increases.contains(&level))
    }

    pub fn pick_at(&self, level: i32) -> Pick {
        let pick = self.picks.iter().find(|pick| pick.level.get() == level).cloned();
        pick.unwrap_or(Pick { level: Whole::nearest(level), ..Pick::default() })
    }

    pub fn set_pick(&mut self, pick: Pick) {
        self.picks.retain(|old| old.level != pick.level);
        if pick.feat.is_some() || pick.raises.is_some() {
            self.picks.insert(self.picks.partition_point(|old| old.level.get() < pick.level.get()), pick);
        }
    }

    /// After a change to `before`. A new class starts afresh, a weapon that is not light has no second one, and a pick
    /// goes with the increase that it took the place of.
    #[doc(hidden)]
    pub fn follow(&mut self, before: &Self) {
        if !self.class.is_same_class(before.class) {
            *self = Self { class: self.class, edition: self.edition, spends: self.spends, ..Self::default() };
        }
        if self.arm != before.arm && !self.arms()[0].is_some_and(|arm| arm.is_light(self.edition)) {
            self.off_hand = None;
        }
        let increases =
            |build: &Self| -> Vec<i32> { (1..=20).filter(|&level| build.has_increase_at(level)).collect() };
        let (old, new) = (increases(before), increases(self));
        for pick in std::mem::take(&mut self.picks).iter() {
            let level = old
                .iter()
                .position(|&it| it == pick.level.get())
                .map_or(Some(pick.level.get()), |nth| new.get(nth).copied());
            level
                .into_iter()
                .for_each(|level| self.set_pick(Pick { level: Whole::nearest(level), ..pick.clone() }));
        }
    }

    fn drop_misfits(&mut self, reader: &mut Reader<DndError>) -> bool {
        let edition = self.edition;
        let mut keep_among = |key: &str, arm: &mut Option<Arm>, fits: &dyn Fn(Arm) -> bool| {
            if let Some(misfit) = arm.take_if(|arm| !fits(*arm)) {
                let choices = Arm::all().into_iter().filter(|&arm| fits(arm)).map(Arm::id).collect();
                reader.report(key, misfit.id(), InputError::NotAChoice { choices });
            }
        };
        keep_among("arm", &mut self.arm, &|arm| arm.spell_level(edition).is_none_or(|level| level == 0));
        keep_among("off-hand", &mut self.off_hand, &|arm| arm.is_light(edition));
        let others: Vec<ClassId> =
            ClassId::all().into_iter().filter(|it| !it.is_same_class(self.class)).collect();
        if let Some(same) = self.second.class.take_if(|second| !others.contains(second)) {
            let choices = others.into_iter().map(ClassId::id).collect();
            reader.report(path!["second", "class"], same.id(), InputError::NotAChoice { choices });
        }
        true
    }
}
