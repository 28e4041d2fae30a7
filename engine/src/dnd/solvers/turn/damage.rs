//! Which dice a step rolls, sorted by damage type. Nothing is computed here, so it can be costed first.

use super::mechanisms::{ActiveMechanism, Mechanisms};
use crate::dice::{Cost, DamageType, DiceFault, DieRule, Expr, Faces, Operator, Pool};
use crate::dnd::data::Mechanism;

type Parts = Vec<(DamageType, Expr)>;

/// All that a step can deal.
pub(super) struct Damage {
    /// The type of the step's own dice.
    pub own_type: DamageType,
    own_dice: Expr,
    /// The step's numbers, its dice of other types, and what rules add to each hit.
    added: Parts,
    crit_dice: Option<Pool>,
    on_crit: Parts,
    on_miss: Parts,
    /// With the use that each spends.
    riders: Vec<(usize, Parts)>,
}

/// The dice of one outcome.
pub(super) struct Roll {
    /// The dice that Savage Attacker rolls twice.
    pub own_dice: Expr,
    /// The rest, one sum for each type. The step's own type comes first.
    pub by_type: Parts,
}

impl Damage {
    pub fn new(dice: &Expr, fallback: DamageType, mechanisms: &Mechanisms, is_action: bool) -> Self {
        let terms = dice.typed_terms(fallback);
        let has_dice = |term: &Expr| !term.pools().is_empty();
        let rolled: Vec<DamageType> =
            terms.iter().filter(|(_, term)| has_dice(term)).map(|(kind, _)| *kind).collect();
        let first = rolled.first().or(terms.first().map(|(kind, _)| kind)).copied();
        let own_type = first.filter(|_| !rolled.contains(&fallback)).unwrap_or(fallback);
        let (own, mut added): (Parts, Parts) =
            terms.into_iter().partition(|(kind, term)| *kind == own_type && has_dice(term));
        let own_dice = sum(own.into_iter().map(|(_, term)| term));
        let own_dice = own_dice.map_pools(&|pool| Expr::Pool(with_die_rules(pool, mechanisms)));

        let typed = |mechanism: &ActiveMechanism| {
            mechanism.amount.typed_terms(mechanism.damage_type.unwrap_or(own_type))
        };
        let parts = |mechanism: Mechanism| mechanisms.all(mechanism).flat_map(typed).collect::<Parts>();
        added.extend(parts(Mechanism::Damage));
        if is_action {
            added.extend(parts(Mechanism::ActionDamage));
        }
        let count = mechanisms.numbers(Mechanism::CritDice).sum::<i64>() as u32;
        let crit_dice =
            own_dice.pools().first().map(|&pool| Pool { count, keep: Vec::new(), ..pool.clone() });
        Self {
            own_type,
            own_dice,
            added,
            crit_dice: crit_dice.filter(|pool| pool.count > 0),
            on_crit: parts(Mechanism::CritDamage),
            on_miss: parts(Mechanism::MissDamage),
            riders: mechanisms
                .all(Mechanism::Rider)
                .filter_map(|rider| Some((rider.spends?, typed(rider))))
                .collect(),
        }
    }

    /// The uses that its riders spend, as bits.
    pub fn rider_uses(&self) -> u8 {
        self.riders.iter().fold(0, |bits, (index, _)| bits | 1 << index)
    }

    /// A hit with the riders whose bits are set in `uses`.
    pub fn hit(&self, is_crit: bool, uses: u8) -> Roll {
        let riders =
            self.riders.iter().filter(|(index, _)| uses & 1 << index != 0).flat_map(|(_, parts)| parts);
        let parts = self.added.iter().chain(riders);
        if !is_crit {
            return self.roll(self.own_dice.clone(), parts.cloned().collect());
        }
        let own_dice = sum([self.own_dice.with_dice_doubled()]
            .into_iter()
            .chain(self.crit_dice.clone().map(Expr::Pool)));
        let doubled = parts.map(|(kind, term)| (*kind, term.with_dice_doubled()));
        self.roll(own_dice, doubled.chain(self.on_crit.iter().cloned()).collect())
    }

    pub fn miss(&self) -> Roll {
        self.roll(Expr::Number(0), self.on_miss.clone())
    }

    fn roll(&self, own_dice: Expr, parts: Parts) -> Roll {
        let mut kinds = vec![self.own_type];
        for (kind, _) in &parts {
            if !kinds.contains(kind) {
                kinds.push(*kind);
            }
        }
        let of_kind = |kind: DamageType| {
            sum(parts.iter().filter(|(other, _)| *other == kind).map(|(_, term)| term.clone()))
        };
        Roll { own_dice, by_type: kinds.into_iter().map(|kind| (kind, of_kind(kind))).collect() }
    }
}

impl Roll {
    /// The cost of the step's own dice, and of the whole roll once each type is held at 0 or more.
    pub fn costs(&self) -> Result<[Cost; 2], DiceFault> {
        let own = Cost::of(&self.own_dice)?;
        let add = |sum: Cost, (_, term): &(DamageType, Expr)| {
            let sum = sum.combine(Operator::Add, Cost::of(term)?.held_at_zero());
            sum.within_limits()
        };
        Ok([own, self.by_type.iter().try_fold(own.held_at_zero(), add)?])
    }

    pub fn is_approximate(&self) -> bool {
        self.own_dice.is_approximate() || self.by_type.iter().any(|(_, term)| term.is_approximate())
    }
}

/// As a balanced tree, which keeps the recursion over it shallow.
fn sum(terms: impl Iterator<Item = Expr>) -> Expr {
    let mut terms: Vec<Expr> = terms.collect();
    if terms.len() <= 1 {
        return terms.pop().unwrap_or(Expr::Number(0));
    }
    let later = terms.split_off(terms.len() / 2);
    sum(terms.into_iter()).plus(sum(later.into_iter()))
}

/// A rule that the player has already typed into the dice is not applied again.
fn with_die_rules(pool: &Pool, mechanisms: &Mechanisms) -> Pool {
    let rerolls = mechanisms
        .numbers(Mechanism::RerollUpTo)
        .map(|face| DieRule::RerollOnce(Faces::between(1, face, pool.sides)));
    let floors = mechanisms.numbers(Mechanism::DieFloor).map(|floor| DieRule::AtLeast(floor as u32));
    let mut changed = pool.clone();
    changed.rules.extend(rerolls.chain(floors).filter(|rule| !pool.rules.contains(rule)));
    changed
}
