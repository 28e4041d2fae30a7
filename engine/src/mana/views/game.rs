use crate::mana::error::ManaError;
use crate::view::Game;

#[doc(hidden)]
pub struct Mana;

impl Game for Mana {
    type Error = ManaError;
    type Data = ();
    type Inventory = ();
}
