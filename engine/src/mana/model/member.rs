use super::hero::Hero;
use crate::mana::data::Speed;
use crate::mana::error::ManaError;
use crate::record::{Decimal, Record, Text};

#[derive(Clone, Debug, Default, PartialEq, Record)]
#[record(error = ManaError)]
pub struct Member {
    pub name: Text<40>,
    #[record(always)]
    pub speed: Speed,
    /// Its `members` and `bard` are ignored.
    pub hero: Hero,
    pub bonus: Decimal<-1000, 1000>,
}
