//! What a pool's rules and explosions do to its dice.

use std::ops::Range;

use dashu_ratio::RBig;

use super::distribution::Distribution;
use super::error::DiceFault;
use super::keep::{kept_ranks, sum_of_ranks};
use super::syntax::{DieRule, Explosion, Faces, Pool};

/// Explosions are followed until going further has less than this chance.
const NEGLIGIBLE: f64 = 1e-9;
const MAX_DEPTH: u32 = 1000;

impl Pool {
    /// How many added dice are followed: for each die, or for the pool where they compete to be kept.
    pub fn explosion_depth(&self) -> u32 {
        let Some(explosion) = &self.explosion else { return 0 };
        if explosion.once {
            return 1;
        }
        let chance = self.added_die(explosion).branch(|face| explosion.faces.contains(face)).chance();
        let chance = chance.to_f64().value();
        let dice = if self.added_dice_compete() { f64::from(self.count) } else { 1.0 };
        // The number of explosions before each die has come to rest is negative binomial.
        let mut exactly = (1.0 - chance).powf(dice);
        let mut beyond = 1.0 - exactly;
        let mut depth = 0;
        while beyond > NEGLIGIBLE && depth < MAX_DEPTH {
            exactly *= chance * (dice + f64::from(depth)) / f64::from(depth + 1);
            beyond -= exactly;
            depth += 1;
        }
        depth.max(1)
    }

    /// Whether an added die stands alone when dice are kept, rather than joining its own.
    pub fn added_dice_compete(&self) -> bool {
        !self.keep.is_empty() && self.explosion.as_ref().is_some_and(|explosion| !explosion.compounds)
    }

    pub(super) fn explodes_without_end(&self) -> bool {
        self.count > 0
            && self.explosion.as_ref().is_some_and(|explosion| !explosion.once && explosion.faces.len() > 0)
    }

    pub(super) fn check(&self) -> Result<(), DiceFault> {
        let rerolls_all = |rule: &DieRule| matches!(rule, DieRule::RerollUntil(faces) if faces.len() == i64::from(self.sides));
        if self.rules.iter().any(rerolls_all) {
            return Err(DiceFault::EndlessReroll);
        }
        let filters =
            self.rules.iter().any(|rule| matches!(rule, DieRule::CountOnly(_) | DieRule::Ignore(_)));
        if filters && (self.explosion.is_some() || !self.keep.is_empty()) {
            return Err(DiceFault::Unsupported);
        }
        let Some(explosion) = &self.explosion else { return Ok(()) };
        let (exploding, resting) = split(&self.added_die(explosion), explosion);
        if resting.is_never() && !explosion.once {
            return Err(DiceFault::EndlessExplosion);
        }
        let explodes_on_top = exploding.is_never() || exploding.min() > resting.max();
        if self.added_dice_compete() && (explosion.once || explosion.adds_plain_dice || !explodes_on_top) {
            return Err(DiceFault::Unsupported);
        }
        if self.explosion_depth() == MAX_DEPTH { Err(DiceFault::TooMuchWork) } else { Ok(()) }
    }

    pub(super) fn distribution(&self) -> Distribution {
        let die = match &self.explosion {
            Some(explosion) if self.added_dice_compete() => return self.competing_dice(explosion),
            Some(explosion) => self.exploded_die(explosion),
            None => self.die(),
        };
        sum_of_ranks(self.count, &die, kept_ranks(self.count, &self.keep))
    }

    /// One die after the pool's rules.
    fn die(&self) -> Distribution {
        let plain = Distribution::die(self.sides);
        self.rules.iter().fold(plain.clone(), |die, rule| {
            let rerolled = |faces: &Faces, fresh: &Distribution| {
                let chance = die.branch(|face| faces.contains(face)).chance();
                die.branch(|face| !faces.contains(face)).merge(fresh.scaled(&chance)).reduced()
            };
            match rule {
                DieRule::RerollOnce(faces) => rerolled(faces, &plain),
                DieRule::RerollUntil(faces) => {
                    rerolled(faces, &plain.branch(|face| !faces.contains(face)).normalised())
                }
                DieRule::AtLeast(floor) => die.map(|face| face.max((*floor).into())),
                DieRule::AtMost(cap) => die.map(|face| face.min((*cap).into())),
                DieRule::CountOnly(faces) => die.map(|face| if faces.contains(face) { face } else { 0 }),
                DieRule::Ignore(faces) => die.map(|face| if faces.contains(face) { 0 } else { face }),
            }
        })
    }

    fn added_die(&self, explosion: &Explosion) -> Distribution {
        if explosion.adds_plain_dice { Distribution::die(self.sides) } else { self.die() }
    }

    /// One die with all that it sets off. The last die that is followed does not explode.
    fn exploded_die(&self, explosion: &Explosion) -> Distribution {
        let followed_by = |die: &Distribution, next: Distribution| {
            let (exploding, resting) = split(die, explosion);
            resting.merge(exploding.plus(&next))
        };
        let added = self.added_die(explosion);
        let chain = (1..self.explosion_depth()).fold(added.clone(), |next, _| followed_by(&added, next));
        followed_by(&self.die(), chain)
    }

    /// The pool ends as `count` dice at rest below some number of dice that exploded.
    fn competing_dice(&self, explosion: &Explosion) -> Distribution {
        let (exploding, resting) = split(&self.die(), explosion);
        let chance = exploding.chance();
        let (exploding, resting) = (exploding.normalised(), resting.normalised());
        let depth = self.explosion_depth();
        let mut exactly = (0..self.count).fold(RBig::ONE, |all_rest, _| all_rest * (RBig::ONE - &chance));
        let mut unspent = RBig::ONE;
        let mut sums = Distribution::never();
        for exploded in 0..=depth {
            let share = if exploded == depth { unspent.clone() } else { exactly.clone() };
            if share.is_zero() {
                break;
            }
            let Range { start, end } = kept_ranks(self.count + exploded, &self.keep);
            let upper = sum_of_ranks(exploded, &exploding, start.min(exploded)..end.min(exploded));
            let lower = sum_of_ranks(
                self.count,
                &resting,
                start.saturating_sub(exploded)..end.saturating_sub(exploded),
            );
            sums = sums.merge(upper.plus(&lower).scaled(&share));
            unspent -= share;
            exactly *= &chance * RBig::from(self.count + exploded) / RBig::from(exploded + 1);
        }
        sums
    }
}

/// The branches in which `die` explodes and in which it comes to rest.
fn split(die: &Distribution, explosion: &Explosion) -> (Distribution, Distribution) {
    (die.branch(|face| explosion.faces.contains(face)), die.branch(|face| !explosion.faces.contains(face)))
}
