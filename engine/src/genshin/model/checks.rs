//! What a build's fields cannot check alone: its keys, and values whose limits depend on them.

use super::character_build::{Build, Key, SubstatMode};
use super::loadout::Loadout;
use crate::genshin::data::{ByKey, Catalog, Stat, is_same_key};
use crate::genshin::error::GenshinError;
use crate::record::{Choice, InputError, Located, Path, Spelled};

impl<'a> Loadout<'a> {
    /// Fails at the first key that is unknown or value that is impossible.
    pub(crate) fn checked(
        catalog: &'static Catalog,
        build: &'a Build,
    ) -> Result<Self, Located<GenshinError>> {
        let loadout = Self::lenient_in(catalog, build);
        loadout.check_keys()?;
        loadout.check_weapon()?;
        loadout.check_substats()?;
        loadout.check_conditions()?;
        Ok(loadout)
    }

    fn check_keys(&self) -> Result<(), Located<GenshinError>> {
        let (build, catalog) = (self.build, self.catalog);
        let known = |path: Path, key: &Key, cause: Option<GenshinError>| {
            cause.map_or(Ok(()), |cause| Err(Located::new(path, key.as_str(), cause)))
        };
        for (index, key) in build.team.iter().enumerate() {
            known(path!["team", index], key, catalog.team.by_key(key.as_str()).err())?;
        }
        if build.typed {
            return Ok(());
        }
        if !build.character.as_str().is_empty() {
            known(
                path!["character"],
                &build.character,
                catalog.characters.by_key(build.character.as_str()).err(),
            )?;
        }
        if !build.weapon.key.as_str().is_empty() {
            known(
                path!["weapon", "key"],
                &build.weapon.key,
                catalog.weapons.by_key(build.weapon.key.as_str()).err(),
            )?;
        }
        let mut sets = build.sets.iter().enumerate();
        sets.try_for_each(|(index, worn)| {
            known(path!["sets", index, "key"], &worn.key, catalog.sets.by_key(worn.key.as_str()).err())
        })
    }

    fn check_weapon(&self) -> Result<(), Located<GenshinError>> {
        let (Some(weapon), wielded) = (self.weapon, &self.build.weapon) else { return Ok(()) };
        if self.character.is_some_and(|character| character.weapon != weapon.kind) {
            return Err(Located::new("weapon.key", &weapon.key, GenshinError::WrongWeaponType));
        }
        let limits = [
            ("weapon.level", wielded.level.get(), weapon.max_level),
            ("weapon.refinement", wielded.refinement.get(), weapon.refinements),
        ];
        limits.into_iter().find(|(_, value, max)| value > max).map_or(Ok(()), |(field, value, max)| {
            Err(Located::new(field, &value.to_string(), InputError::OutOfRange { min: 1, max }))
        })
    }

    fn check_substats(&self) -> Result<(), Located<GenshinError>> {
        let build = self.build;
        match build.substats {
            SubstatMode::Budget if !build.typed => {
                build.budget.validate().map_err(|cause| Located::new("budget", "", cause))
            }
            SubstatMode::Rolls if !build.typed => {
                let mut rolled = Stat::SUBSTATS.into_iter().filter(|&stat| build.rolls[stat].get() > 0);
                rolled.try_for_each(|stat| {
                    build.validate_rolls(stat).map_err(|cause| {
                        Located::new(path!["rolls", stat.id()], &build.rolls[stat].text(), cause)
                    })
                })
            }
            _ => Ok(()),
        }
    }

    /// A setting may belong to something that the build does not hold now, but it must exist.
    fn check_conditions(&self) -> Result<(), Located<GenshinError>> {
        let catalog = self.catalog;
        for (index, setting) in self.build.conditions.iter().enumerate() {
            let at = |field: &str, text: String, cause: GenshinError| {
                Located::new(path!["conditions", index, field], &text, cause)
            };
            let key = setting.of.as_str();
            let kits = catalog.characters.iter().filter_map(|it| Some((&it.key, it.kit.as_ref()?)));
            let weapons = catalog.weapons.iter().map(|it| (&it.key, &it.passive));
            let mut sources = kits.chain(catalog.sets.iter().map(|it| (&it.key, &it.bonus))).chain(weapons);
            let source = match key.strip_prefix("team-") {
                Some(key) => catalog.team.by_key(key).map(|buff| &buff.buff),
                None => sources
                    .find_map(|(other, source)| is_same_key(other, key).then_some(source))
                    .ok_or(GenshinError::UnknownKey { nearest: None }),
            };
            let source = source.map_err(|cause| at("of", setting.of.text(), cause))?;
            let condition = source
                .conditions
                .by_key(setting.id.as_str())
                .map_err(|cause| at("id", setting.id.text(), cause))?;
            if setting.value.get() > condition.max {
                return Err(at(
                    "value",
                    setting.value.text(),
                    InputError::OutOfRange { min: 0, max: condition.max }.into(),
                ));
            }
        }
        Ok(())
    }
}
