//! A search as the pieces, weapons and bounds that it comes to.

use crate::genshin::data::{ByKey, Catalog, Set, Slot, Stat};
use crate::genshin::error::GenshinError;
use crate::genshin::model::{Artifact, Build, Inventory, Loadout, Search, SetRule, Sheet, is_wearer};
use crate::genshin::solvers::objective::Bound;
use crate::record::{Choice, Decimal, Located};

/// All that a search may choose from, and what a build must meet.
pub(crate) struct Candidates<'a> {
    pub catalog: &'static Catalog,
    /// For each slot.
    pub pieces: [Vec<&'a Artifact>; 5],
    pub weapons: Vec<WeaponChoice>,
    pub floors: Vec<Bound>,
    pub ceilings: Vec<Bound>,
    pub rule: SetRule,
    pub among: Vec<&'static Set>,
    pub is_levelled: bool,
}

/// The character with one weapon and no artifacts.
pub(crate) struct WeaponChoice {
    pub build: Build,
    pub sheet: Sheet,
    pub location: String,
}

impl Search {
    /// The minimums and the maximums. A range narrower than one step of the stat screen is widened to that
    /// step: sums of substats would never land in it, and proving so takes far too long.
    fn bounds(&self) -> Result<(Vec<Bound>, Vec<Bound>), Located<GenshinError>> {
        let (mut floors, mut ceilings) = (Vec::new(), Vec::new());
        for total in Stat::totals() {
            let limits = self.limits.iter().filter(|limit| limit.stat == total);
            let mins = limits.clone().filter_map(|limit| limit.min).map(Decimal::to_f64);
            let mut min =
                mins.chain((total == Stat::Er).then(|| self.build.min_er.to_f64())).reduce(f64::max);
            let mut max = limits.filter_map(|limit| limit.max).map(Decimal::to_f64).reduce(f64::min);
            if let Some((min, max)) = min.as_mut().zip(max.as_mut()) {
                if min > max {
                    return Err(Located::new("limits", total.id(), GenshinError::MinAboveMax));
                }
                let lack = (if total.is_percent() { 0.1 } else { 1.0 } - (*max - *min)).max(0.0);
                (*min, *max) = (*min - lack / 2.0, *max + lack / 2.0);
            }
            floors.extend(min.map(|value| Bound { total, value }));
            ceilings.extend(max.map(|value| Bound { total, value }));
        }
        Ok((floors, ceilings))
    }

    pub(crate) fn candidates<'a>(
        &self,
        catalog: &'static Catalog,
        inventory: &'a Inventory,
    ) -> Result<Candidates<'a>, Located<GenshinError>> {
        let loadout = Loadout::checked(catalog, &self.build).map_err(|problem| problem.under("build"))?;
        let wearer = loadout.character.map_or("", |character| &character.key);
        let is_free =
            |location: &str| !self.spare_others || location.is_empty() || is_wearer(location, wearer);
        let [locked, excluded] = [&self.locked[..], &self.excluded].map(|names| -> Vec<&Artifact> {
            names.iter().filter_map(|name| inventory.artifact(name.as_str())).collect()
        });
        let pieces = Slot::ALL.map(|slot| {
            let (mains, is_locked) = (self.mains_of(slot), locked.iter().any(|piece| piece.slot == slot));
            let is_in =
                |list: &[&Artifact], piece: &Artifact| list.iter().any(|other| other.place == piece.place);
            let is_allowed = |piece: &&Artifact| match is_locked {
                true => is_in(&locked, piece),
                false => {
                    is_free(&piece.location)
                        && !is_in(&excluded, piece)
                        && (mains.is_empty() || mains.contains(&piece.main))
                }
            };
            inventory.artifacts.iter().filter(|piece| piece.slot == slot).filter(is_allowed).collect()
        });

        let mut weapons: Vec<WeaponChoice> = Vec::new();
        let mut owned: Vec<_> = inventory
            .weapons
            .iter()
            .filter(|it| self.weapons && it.weapon.kind == loadout.weapon_type())
            .collect();
        // Of equal copies the character's own counts, or else a free one. The strongest come first, and cut the rest short.
        owned.sort_by_key(|it| {
            (
                -it.wielded.level.get(),
                -it.weapon.rarity,
                !is_wearer(&it.location, wearer),
                !it.location.is_empty(),
            )
        });
        let owned = owned
            .into_iter()
            .filter(|it| is_free(&it.location))
            .map(|it| (&it.wielded, it.location.as_str()));
        for (weapon, location) in owned.chain((!self.weapons).then_some((&self.build.weapon, ""))) {
            if weapons.iter().all(|choice| choice.build.weapon != *weapon) {
                let build = Build { weapon: weapon.clone(), ..self.build.clone() };
                let sheet = Loadout { sets: Vec::new(), ..Loadout::checked(catalog, &build)? }
                    .sheet()
                    .map_err(|problem| problem.under("build"))?;
                weapons.push(WeaponChoice { build, sheet, location: location.to_owned() });
            }
        }

        let (floors, ceilings) = self.bounds()?;
        let among = self.among.iter().enumerate().map(|(place, key)| {
            catalog
                .sets
                .by_key(key.as_str())
                .map_err(|cause| Located::new(path!["among", place], key.as_str(), cause))
        });
        let mut among: Vec<&Set> = among.collect::<Result<_, _>>()?;
        among.sort_by_key(|set| &set.key);
        among.dedup_by_key(|set| &set.key);
        Ok(Candidates {
            catalog,
            pieces,
            weapons,
            floors,
            ceilings,
            rule: self.sets,
            among,
            is_levelled: self.levelled,
        })
    }
}

impl<'a> Candidates<'a> {
    pub fn build_count(&self) -> f64 {
        self.pieces.iter().map(|pieces| pieces.len() as f64).product::<f64>() * self.weapons.len() as f64
    }

    /// About the most that a build can have of a total that is a plain sum. It leaves out sets and limits.
    pub fn about_the_most(&self, total: Stat) -> f64 {
        let on_piece = |piece: &&Artifact| -> f64 {
            let main = (piece.main, piece.main_value(self.is_levelled));
            let stats = piece.counted_substats(self.is_levelled).chain([main]);
            stats.filter(|&(stat, _)| stat == total).map(|(_, value)| value).sum()
        };
        let on_pieces = self.pieces.iter().map(|pieces| pieces.iter().map(on_piece).fold(0.0, f64::max));
        on_pieces.sum::<f64>()
            + self.weapons.iter().map(|weapon| weapon.sheet.total(total)).fold(0.0, f64::max)
    }

    pub(crate) fn pieces_at(&self, places: [usize; 5]) -> [&'a Artifact; 5] {
        std::array::from_fn(|slot| self.pieces[slot][places[slot]])
    }
}
