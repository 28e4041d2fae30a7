use crate::mana::data::DATA;
use crate::mana::error::ManaError;
use crate::record::{Decimal, Record, Whole};

choice! {
    pub enum Side {
        Attack = "attack",
        Defence = "defence",
    }
}

#[derive(Clone, Debug, PartialEq, Record)]
#[record(error = ManaError)]
pub struct Defence {
    pub stars: Whole<3, 5>,
    /// Tiles that hit the hero each turn.
    pub tiles: Whole<0, 35>,
    /// How many times longer the bar is, in place of the rarity's own figure.
    pub factor: Option<Decimal<1, 3>>,
}

impl Default for Defence {
    fn default() -> Self {
        Self { stars: Whole::nearest(5), tiles: Whole::default(), factor: None }
    }
}

impl Defence {
    /// The same for a hero of this rarity. A typed factor is about one rarity alone.
    pub(crate) fn of_stars(&self, stars: Whole<3, 5>) -> Self {
        Self { stars, tiles: self.tiles, factor: self.factor.filter(|_| stars == self.stars) }
    }

    pub fn bar_factor(&self) -> Decimal<1, 3> {
        let own = DATA.defence.thousandths_by_stars.iter().find(|(stars, _)| *stars == self.stars.get());
        self.factor
            .unwrap_or_else(|| Decimal::nearest(own.map_or(1.0, |&(_, factor)| f64::from(factor) / 1000.0)))
    }
}
