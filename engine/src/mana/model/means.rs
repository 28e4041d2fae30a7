use serde_json::Value;

use super::hero::Costume;
use crate::mana::data::Troop;
use crate::mana::error::ManaError;
use crate::record::{Choice, Field, Reader, Record, Whole, write_record};

/// What the player has or can get. What the hero has already always counts.
#[derive(Clone, Debug, PartialEq, Record)]
#[record(error = ManaError)]
pub struct Means {
    pub troops: TroopLevels,
    pub talent: bool,
    pub costume: Costume,
    pub bard: bool,
}

/// The highest level of each of `Troop::all`, or 0 for none.
#[derive(Clone, Debug, PartialEq)]
pub struct TroopLevels(pub Vec<Whole<0, 30>>);

impl Default for Means {
    fn default() -> Self {
        let troops = TroopLevels(vec![Whole::nearest(i32::MAX); Troop::all().len()]);
        Self { troops, talent: true, costume: Whole::nearest(i32::MAX), bard: true }
    }
}

impl Field<ManaError> for TroopLevels {
    fn read(&mut self, node: &Value, reader: &mut Reader<ManaError>) -> bool {
        let fields = Troop::all().into_iter().zip(&mut self.0);
        reader.fields(node, &mut fields.map(|(troop, level)| (troop.id(), level as _)).collect::<Vec<_>>())
    }

    fn write(&self) -> Value {
        let fields = Troop::all().into_iter().zip(&self.0);
        write_record::<ManaError>(
            &fields.map(|(troop, level)| (troop.id(), level as _, true)).collect::<Vec<_>>(),
        )
    }
}
