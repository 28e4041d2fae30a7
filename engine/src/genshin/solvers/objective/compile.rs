//! Builds an objective from a sheet. While it is built, register `stat as usize` stands for what
//! artifacts add to that total; at the end the unread ones are dropped and the rest renumbered.

use super::{Bound, Curve, Floor, Linear, Nonlinearity, Objective, Product, ROUNDING};
use crate::genshin::data::Stat;
use crate::genshin::model::{Attack, Bonus, Conversion, ReactionClass, Sheet};

/// The register of the first nonlinearity: artifacts have only the stats before this one.
const FIRST_NONLINEARITY: usize = Stat::BaseAtk as usize;

impl Linear {
    fn constant(constant: f64) -> Self {
        Self { constant, terms: Vec::new() }
    }

    fn register(register: usize) -> Self {
        Self { constant: 0.0, terms: vec![(register, 1.0)] }
    }

    fn plus(mut self, other: &Self, factor: f64) -> Self {
        self.constant += other.constant * factor;
        for &(register, own) in other.terms.iter().filter(|_| factor != 0.0) {
            match self.terms.binary_search_by_key(&register, |&(register, _)| register) {
                Ok(place) => self.terms[place].1 += own * factor,
                Err(place) => self.terms.insert(place, (register, own * factor)),
            }
        }
        self
    }

    fn times(&self, factor: f64) -> Self {
        Self::default().plus(self, factor)
    }

    /// A bonus in percent, as a factor.
    fn as_factor(&self) -> Self {
        Self::constant(1.0).plus(self, 0.01)
    }
}

struct Compiler<'a> {
    sheet: &'a Sheet,
    nonlinearities: Vec<Nonlinearity>,
}

impl Objective {
    pub fn new(sheet: &Sheet, floors: &[Bound]) -> Self {
        let mut compiler = Compiler { sheet, nonlinearities: Vec::new() };
        let mut products: Vec<Product> = Vec::new();
        for attack in sheet.attacks.iter().filter(|attack| attack.count > 0.0) {
            let product = compiler.product(attack);
            match products.iter_mut().find(|other| other.factors() == product.factors()) {
                Some(other) => other.base = other.base.clone().plus(&product.base, 1.0),
                None => products.push(product),
            }
        }
        Self::finished(compiler, products, floors)
    }

    /// A total of the stat screen in place of the damage. It must not be able to fall below zero.
    pub fn of_total(sheet: &Sheet, total: Stat, floors: &[Bound]) -> Self {
        let mut compiler = Compiler { sheet, nonlinearities: Vec::new() };
        let product = Product::plain(compiler.total(total));
        Self::finished(compiler, vec![product], floors)
    }

    fn finished(mut compiler: Compiler, products: Vec<Product>, floors: &[Bound]) -> Self {
        let floors = floors.iter().map(|&bound| {
            let slack = Linear::constant(ROUNDING - bound.value).plus(&compiler.total(bound.total), 1.0);
            Floor { bound, slack }
        });
        // A floor that is met without artifacts would only add an input.
        let floors = floors.filter(|floor| floor.slack.constant < 0.0).collect();
        Self { inputs: Vec::new(), nonlinearities: compiler.nonlinearities, products, floors }.renumbered()
    }

    fn renumbered(mut self) -> Self {
        let mut read = [false; FIRST_NONLINEARITY];
        for (register, _) in self.linears().flat_map(|linear| &linear.terms) {
            read.get_mut(*register).into_iter().for_each(|is_read| *is_read = true);
        }
        let inputs: Vec<Stat> = Stat::totals().filter(|&total| read[total as usize]).collect();
        for (register, _) in self.linears().flat_map(|linear| &mut linear.terms) {
            let input = inputs.iter().position(|&input| input as usize == *register);
            *register = input.unwrap_or_else(|| *register - FIRST_NONLINEARITY + inputs.len());
        }
        Self { inputs, ..self }
    }

    fn linears(&mut self) -> impl Iterator<Item = &mut Linear> {
        let products = self.products.iter_mut().flat_map(|product| {
            let Product { base, bonus, rate, crit_damage, amplifier } = product;
            [base, bonus, rate, crit_damage, amplifier]
        });
        let nonlinearities = self.nonlinearities.iter_mut().map(|nonlinearity| &mut nonlinearity.input);
        nonlinearities.chain(products).chain(self.floors.iter_mut().map(|floor| &mut floor.slack))
    }
}

impl Product {
    fn plain(base: Linear) -> Self {
        let (one, zero) = (Linear::constant(1.0), Linear::default());
        Self { base, bonus: one.clone(), rate: zero.clone(), crit_damage: zero, amplifier: one }
    }

    fn factors(&self) -> [&Linear; 4] {
        [&self.bonus, &self.rate, &self.crit_damage, &self.amplifier]
    }
}

impl Compiler<'_> {
    fn product(&mut self, attack: &Attack) -> Product {
        let sheet = self.sheet;
        let scale = attack.count * sheet.defence(attack) * sheet.resistance(attack);
        let multiplier = sheet.multiplier(attack);
        let reaction = attack.class().map(|class| self.reaction(class, attack)).unwrap_or_default();
        if attack.is_transformative() {
            return Product::plain(reaction.times(scale * multiplier));
        }
        let mut base =
            self.sum(Linear::default(), sheet.parts_for(Stat::FlatDamage, attack)).times(attack.strikes);
        for &(stat, percent) in &attack.terms {
            base = base.plus(&self.total(stat), percent / 100.0 * multiplier);
        }
        let mut amplifier = Linear::constant(1.0);
        match attack.class() {
            Some(ReactionClass::Amplifying) => amplifier = reaction,
            _ => base = base.plus(&reaction, attack.strikes),
        }
        let mut for_attack =
            |stat, input: Stat| self.sum(Linear::register(input as usize), sheet.parts_for(stat, attack));
        let bonus = for_attack(Stat::Damage, attack.element.bonus()).as_factor();
        let crit_damage = for_attack(Stat::CritDamage, Stat::CritDamage);
        let mut rate = for_attack(Stat::CritRate, Stat::CritRate);
        if sheet.streak_gain() > 0.0 {
            rate = self.nonlinearity(rate, Curve::Streak(sheet.streak_gain()));
        }
        Product { base: base.times(scale), bonus, rate, crit_damage, amplifier }
    }

    fn reaction(&mut self, class: ReactionClass, attack: &Attack) -> Linear {
        let (sheet, em) = (self.sheet, self.total(Stat::Em));
        let mastery = self.nonlinearity(em, Curve::Mastery(class));
        self.sum(mastery, sheet.parts_for(Stat::Reaction, attack))
            .as_factor()
            .times(sheet.reaction_scale(attack))
    }

    fn total(&mut self, total: Stat) -> Linear {
        let sheet = self.sheet;
        self.sum(
            Linear { constant: sheet.base(total), ..Linear::register(total as usize) },
            sheet.parts_of(total),
        )
    }

    fn sum<'a>(&mut self, start: Linear, bonuses: impl Iterator<Item = &'a Bonus>) -> Linear {
        bonuses.fold(start, |sum, bonus| sum.plus(&self.value(bonus), self.sheet.weight(bonus.stat)))
    }

    fn value(&mut self, bonus: &Bonus) -> Linear {
        let Some(Conversion { of, above, cap }) = bonus.conversion else {
            return Linear::constant(bonus.amount);
        };
        let source = if bonus.reads_final() {
            self.total(of)
        } else {
            Linear { constant: self.sheet.unconverted(of), ..Linear::register(of as usize) }
        };
        let converted = Linear::constant(-above).plus(&source, 1.0).times(bonus.amount / 100.0);
        let never_bends = cap == f64::INFINITY && converted.constant >= 0.0;
        if never_bends { converted } else { self.nonlinearity(converted, Curve::Capped(cap)) }
    }

    fn nonlinearity(&mut self, input: Linear, curve: Curve) -> Linear {
        let nonlinearity = Nonlinearity { input, curve };
        let place =
            self.nonlinearities.iter().position(|other| *other == nonlinearity).unwrap_or_else(|| {
                self.nonlinearities.push(nonlinearity);
                self.nonlinearities.len() - 1
            });
        Linear::register(FIRST_NONLINEARITY + place)
    }
}
