//! A hit's damage as its factors, each with its sources.

use serde::Serialize;

use super::formula;
use super::formula::ReactionClass;
use super::sheet::{Attack, Bonus, Origin, Sheet};
use crate::genshin::data::{Slot, Stat};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Breakdown {
    #[serde(skip)]
    pub attack: Attack,
    /// These three are of the hit made once.
    pub non_crit: f64,
    pub crit: f64,
    pub average: f64,
    /// With the hit's count.
    pub total: f64,
    /// Their product is the average.
    #[serde(skip)]
    pub factors: Vec<Factor>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Factor {
    pub kind: FactorKind,
    pub value: f64,
    /// The product of the factors up to this one.
    pub running: f64,
    pub parts: Vec<Part>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FactorKind {
    /// The stat that the talent's first term reads.
    Stat(Stat),
    /// The damage before bonuses over that stat, so other terms and flat bonuses are in it.
    Talent,
    /// A transformative reaction's damage at this level.
    ReactionBase,
    Bonus,
    Crit {
        rate: f64,
        damage: f64,
    },
    Defence,
    Resistance,
    Reaction,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Base {
        origin: Origin,
        stat: Stat,
        value: f64,
    },
    Bonus {
        bonus: Bonus,
        value: f64,
    },
    Term {
        stat: Stat,
        percent: f64,
        total: f64,
    },
    /// What an additive reaction adds to each strike.
    Added {
        value: f64,
    },
    Mastery {
        em: f64,
        bonus: f64,
    },
    /// The reaction's own multiplier.
    Strength {
        value: f64,
    },
    Levels {
        own: i32,
        enemy: i32,
    },
    EnemyRes {
        value: f64,
    },
}

impl Sheet {
    pub fn damage(&self) -> f64 {
        self.attacks.iter().map(|attack| self.breakdown(attack).total).sum()
    }

    /// The same hits with base stats, the flower and the plume, and nothing else: not even crits.
    pub fn baseline(&self, flower: f64, plume: f64) -> f64 {
        let mains = [(Slot::Flower, Stat::Hp, flower), (Slot::Plume, Stat::Atk, plume)];
        let bonuses = mains.map(|(slot, stat, value)| Bonus::plain(Origin::Main(slot), stat, value)).into();
        Self { bonuses, ..self.clone() }.damage()
    }

    pub fn breakdown(&self, attack: &Attack) -> Breakdown {
        let enemy_res = [Part::EnemyRes { value: self.enemy_res }];
        let resistance = self.factor(
            FactorKind::Resistance,
            self.resistance(attack),
            enemy_res,
            &[Stat::ResReduction],
            attack,
        );
        let mut factors = if attack.is_transformative() {
            let base = self.reaction_scale(attack) * self.multiplier(attack);
            let base = self.factor(
                FactorKind::ReactionBase,
                base,
                self.strength(attack),
                &[Stat::Multiplier],
                attack,
            );
            vec![base, self.reaction(attack, 1.0), resistance]
        } else {
            self.hit_factors(attack, resistance)
        };
        let mut average = 1.0;
        for factor in &mut factors {
            average *= factor.value;
            factor.running = average;
        }
        let (crit_factor, crit_damage) = (factors.iter())
            .find_map(|factor| match factor.kind {
                FactorKind::Crit { damage, .. } => Some((factor.value, damage)),
                _ => None,
            })
            .unwrap_or((1.0, 0.0));
        let non_crit = average / crit_factor;
        let crit = non_crit * formula::crit(100.0, crit_damage);
        Breakdown { attack: attack.clone(), non_crit, crit, average, total: average * attack.count, factors }
    }

    fn hit_factors(&self, attack: &Attack, resistance: Factor) -> Vec<Factor> {
        let sum = |stat| self.sum(self.parts_for(stat, attack));
        let (rate, damage) = (self.crit_rate(attack), sum(Stat::CritDamage));
        let crit_stats = [Stat::CritRate, Stat::CritStreak, Stat::CritDamage];
        let levels = [Part::Levels { own: self.level, enemy: self.enemy_level }];
        let mut factors = self.base_factors(attack);
        factors.extend([
            self.factor(
                FactorKind::Bonus,
                (1.0 + sum(Stat::Damage) / 100.0).max(0.0),
                [],
                &[Stat::Damage],
                attack,
            ),
            self.factor(
                FactorKind::Crit { rate, damage },
                formula::crit(rate, damage),
                [],
                &crit_stats,
                attack,
            ),
            self.factor(
                FactorKind::Defence,
                self.defence(attack),
                levels,
                &[Stat::DefReduction, Stat::DefIgnore],
                attack,
            ),
            resistance,
        ]);
        if attack.class() == Some(ReactionClass::Amplifying) {
            let mut reaction = self.reaction(attack, self.reaction_scale(attack));
            reaction.parts.splice(..0, self.strength(attack));
            factors.push(reaction);
        }
        factors
    }

    /// The scaling stat and the talent.
    fn base_factors(&self, attack: &Attack) -> Vec<Factor> {
        let terms =
            attack.terms.iter().map(|&(stat, percent)| Part::Term { stat, percent, total: self.total(stat) });
        let mut parts: Vec<Part> = terms.collect();
        let scaled: f64 =
            attack.terms.iter().map(|&(stat, percent)| percent / 100.0 * self.total(stat)).sum();
        let mut flat = self.sum(self.parts_for(Stat::FlatDamage, attack));
        if attack.class() == Some(ReactionClass::Additive) {
            let added = self.reaction(attack, self.reaction_scale(attack));
            flat += added.value;
            parts.extend([Part::Added { value: added.value }].into_iter().chain(added.parts));
        }
        let base = scaled * self.multiplier(attack) + flat * attack.strikes;
        let talent = |value| {
            self.factor(FactorKind::Talent, value, parts, &[Stat::Multiplier, Stat::FlatDamage], attack)
        };
        let Some(stat) = attack.terms.iter().map(|&(stat, _)| stat).find(|&stat| self.total(stat) > 0.0)
        else {
            return vec![talent(base)];
        };
        let bases = self.bases.iter().filter(|base| base.stat == stat);
        let bases = bases.map(|base| Part::Base { origin: base.origin, stat, value: base.amount });
        let (value, parts) = (self.total(stat), bases.chain(self.listed(self.parts_of(stat))).collect());
        vec![Factor { kind: FactorKind::Stat(stat), value, running: 0.0, parts }, talent(base / value)]
    }

    fn crit_rate(&self, attack: &Attack) -> f64 {
        let rate = self.sum(self.parts_for(Stat::CritRate, attack));
        match self.streak_gain() {
            gain if gain > 0.0 => formula::streak_rate(rate, gain),
            _ => rate,
        }
    }

    fn reaction(&self, attack: &Attack, scale: f64) -> Factor {
        let em = self.total(Stat::Em);
        let bonus = attack.class().map_or(0.0, |class| class.mastery_bonus(em));
        let value = scale * (1.0 + (bonus + self.sum(self.parts_for(Stat::Reaction, attack))) / 100.0);
        self.factor(FactorKind::Reaction, value, [Part::Mastery { em, bonus }], &[Stat::Reaction], attack)
    }

    fn strength(&self, attack: &Attack) -> Option<Part> {
        attack.reaction?.multiplier(attack.element).map(|value| Part::Strength { value })
    }

    /// Its parts are `first` and then the bonuses to `stats`.
    fn factor(
        &self,
        kind: FactorKind,
        value: f64,
        first: impl IntoIterator<Item = Part>,
        stats: &[Stat],
        attack: &Attack,
    ) -> Factor {
        let bonuses = stats.iter().flat_map(|&stat| self.parts_for(stat, attack));
        Factor { kind, value, running: 0.0, parts: first.into_iter().chain(self.listed(bonuses)).collect() }
    }

    fn listed<'a>(&self, bonuses: impl Iterator<Item = &'a Bonus>) -> Vec<Part> {
        let valued = bonuses.map(|bonus| (bonus, self.value(bonus))).filter(|&(_, value)| value != 0.0);
        valued.map(|(bonus, value)| Part::Bonus { bonus: bonus.clone(), value }).collect()
    }
}
