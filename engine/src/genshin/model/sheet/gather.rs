//! Fills a sheet from a loadout. Main stats and substats are left out, for the optimisers to add.

use super::attack::Attack;
use super::bonus::{Bonus, Conversion, Origin, Scope};
use super::sums::Sheet;
use crate::genshin::data::{ByKey, Element, HitKind, Rank, Reaction, ScopeElement, Stat};
use crate::genshin::error::GenshinError;
use crate::genshin::model::character_build::{Action, FreeBonus};
use crate::genshin::model::loadout::{Giver, Loadout};
use crate::record::{Decimal, Located};

const STARTING_STATS: [(Stat, f64); 3] = [(Stat::CritRate, 5.0), (Stat::CritDamage, 50.0), (Stat::Er, 100.0)];

impl Loadout<'_> {
    pub(crate) fn sheet(&self) -> Result<Sheet, Located<GenshinError>> {
        let build = self.build;
        let mut sheet = Sheet {
            level: build.level.get(),
            enemy_level: build.enemy.level.get(),
            enemy_res: build.enemy.res.to_f64(),
            bases: Vec::new(),
            bonuses: Vec::new(),
            attacks: Vec::new(),
        };
        if build.typed {
            self.add_typed_totals(&mut sheet);
        } else {
            self.add_character(&mut sheet);
            self.add_weapon(&mut sheet);
        }
        sheet.bonuses.extend(build.bonuses.iter().map(free_bonus));
        let givers = self.givers();
        let effects: Vec<Bonus> = givers.iter().flat_map(|&giver| self.bonuses(giver)).collect();
        sheet.bonuses.extend(effects);
        let raised = sheet.bonuses.extract_if(.., |bonus| bonus.stat == Stat::BaseAtk);
        sheet.bases.extend(raised.map(|bonus| Bonus { stat: Stat::Atk, ..bonus }));
        cap_by_base(&mut sheet);
        for (index, action) in self.rotation().iter().enumerate() {
            let attack = self.attack(action, &sheet);
            let at_hit = |cause: GenshinError| {
                Located::new(path!["rotation", index, "hit"], action.hit.as_str(), cause)
            };
            sheet.attacks.push(attack.map_err(at_hit)?);
        }
        Ok(sheet)
    }

    fn add_typed_totals(&self, sheet: &mut Sheet) {
        let (totals, base) = (&self.build.totals, &self.build.base);
        let typed = |stat, amount| Bonus::plain(Origin::Typed, stat, amount);
        let grown = [
            (Stat::Atk, totals.base_atk, totals.atk),
            (Stat::Hp, base.hp, totals.hp),
            (Stat::Def, base.def, totals.def),
        ];
        for (stat, base, total) in grown {
            let base = base.to_f64().min(total.to_f64());
            sheet.bases.push(typed(stat, base));
            sheet.bonuses.push(typed(stat, total.to_f64() - base));
        }
        let rest = [
            (Stat::Em, totals.em),
            (Stat::Er, totals.er),
            (Stat::CritDamage, totals.crit_damage),
            (Stat::Damage, totals.damage),
        ];
        sheet.bonuses.extend(rest.map(|(stat, value)| typed(stat, value.to_f64())));
        sheet.bonuses.push(typed(Stat::CritRate, totals.crit_rate.to_f64()));
    }

    fn add_character(&self, sheet: &mut Sheet) {
        let (own, base) = (|(stat, amount)| Bonus::plain(Origin::Character, stat, amount), &self.build.base);
        let values = match self.character {
            Some(it) => [&it.hp, &it.atk, &it.def].map(|growth| self.catalog.grown(growth, self.rank())),
            None => [base.hp, base.atk, base.def].map(Decimal::to_f64),
        };
        sheet.bases.extend([Stat::Hp, Stat::Atk, Stat::Def].into_iter().zip(values).map(own));
        sheet.bonuses.extend(STARTING_STATS.map(own));
        if let Some(character) = self.character {
            let amount = character.bonus.ascension.get(self.rank().phase).copied().unwrap_or_default();
            sheet.bonuses.push(Bonus::plain(Origin::Ascension, character.bonus.stat, amount));
            sheet.bonuses.push(own((Stat::Em, character.em)));
        }
    }

    fn add_weapon(&self, sheet: &mut Sheet) {
        let wielded = &self.build.weapon;
        let (atk, secondary) = match self.weapon {
            Some(weapon) => {
                let rank = Rank::new(
                    wielded.level.get(),
                    wielded.ascended && wielded.level.get() < weapon.max_level,
                );
                let secondary =
                    weapon.bonus.as_ref().map(|bonus| (bonus.stat, self.catalog.grown(&bonus.growth, rank)));
                (self.catalog.grown(&weapon.atk, rank), secondary)
            }
            None => (wielded.atk.to_f64(), Some((wielded.stat, wielded.value.to_f64()))),
        };
        sheet.bases.push(Bonus::plain(Origin::Weapon, Stat::Atk, atk));
        sheet.bonuses.extend(secondary.map(|(stat, amount)| Bonus::plain(Origin::Weapon, stat, amount)));
    }

    /// What the giver's effects come to in the present state of their conditions.
    pub(crate) fn bonuses(&self, giver: Giver) -> Vec<Bonus> {
        let levels = self.levels();

        let bonuses = self.effects(giver).map(|effect| {
            let elements = effect.elements.iter().map(|element| match element {
                ScopeElement::Own => self.element() as usize,
                ScopeElement::Named(element) => *element as usize,
            });
            let cap = effect.cap.as_ref().map_or(f64::INFINITY, |cap| cap.at(levels));
            Bonus {
                origin: Origin::Effect(giver, effect),
                stat: effect.stat,
                amount: self.amount(giver, effect),
                conversion: effect.of.map(|of| Conversion { of, above: effect.above, cap }),
                scope: Scope {
                    kinds: Scope::bits(effect.kinds.iter().map(|&kind| kind as usize)),
                    elements: Scope::bits(elements),
                    reactions: Scope::bits(effect.reactions.iter().map(|&reaction| reaction as usize)),
                    hits: &effect.hits,
                },
            }
        });
        bonuses.filter(|bonus| bonus.amount != 0.0).collect()
    }

    fn attack(&self, action: &Action, sheet: &Sheet) -> Result<Attack, GenshinError> {
        let mut attack = Attack {
            hit: None,
            count: action.count.to_f64(),
            strikes: 1.0,
            terms: vec![(action.scaling, action.multiplier.to_f64())],
            kind: Some(HitKind::Normal),
            element: self.element(),
            reaction: action.reaction,
            idle_reaction: None,
        };
        if attack.is_transformative() {
            let element =
                action.reaction.and_then(Reaction::element).or(action.element).unwrap_or(Element::Pyro);
            return Ok(Attack { terms: Vec::new(), kind: None, element, ..attack });
        }
        if !action.hit.as_str().is_empty() {
            let hit = self
                .character
                .ok_or(GenshinError::UnknownKey { nearest: None })?
                .hits
                .by_key(action.hit.as_str())?;
            let is_locked = hit.constellation > self.build.constellation.get();
            attack = Attack {
                hit: Some(hit),
                count: if is_locked { 0.0 } else { attack.count },
                strikes: hit.strikes.unwrap_or(1).into(),
                terms: hit.terms.iter().map(|term| (term.stat, term.value.at(self.levels()))).collect(),
                kind: Some(hit.kind),
                element: hit.element,
                ..attack
            };
            if sheet.parts_for(Stat::Infusion, &attack).next().is_some() {
                attack.element = self.element();
            }
        }
        attack.kind = action.kind.or(attack.kind);
        attack.element = action.element.unwrap_or(attack.element);
        attack.idle_reaction =
            attack.reaction.take_if(|reaction| reaction.multiplier(attack.element).is_none());
        Ok(attack)
    }
}

fn free_bonus(free: &FreeBonus) -> Bonus {
    let cap = free.cap.map_or(f64::INFINITY, Decimal::to_f64);
    Bonus {
        conversion: free.of.map(|of| Conversion { of, above: free.above.to_f64(), cap }),
        scope: Scope {
            kinds: Scope::bits(free.kind.map(|kind| kind as usize)),
            elements: Scope::bits(free.element.map(|element| element as usize)),
            ..Scope::default()
        },
        ..Bonus::plain(Origin::Free, free.stat, free.value.to_f64())
    }
}

/// Some caps are a share of a base stat, which is known only once the sheet is filled.
fn cap_by_base(sheet: &mut Sheet) {
    for index in 0..sheet.bonuses.len() {
        let Bonus { origin: Origin::Effect(_, effect), stat, .. } = sheet.bonuses[index] else { continue };
        let cap = effect.cap_of_base.map(|share| share / 100.0 * sheet.base(stat));
        if let (Some(conversion), Some(cap)) = (&mut sheet.bonuses[index].conversion, cap) {
            conversion.cap = cap;
        }
    }
}
