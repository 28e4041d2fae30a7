/// Declares a record with a value for each ability. It is a macro because `Record` takes no type parameter.
macro_rules! by_ability {
    ($(#[$meta:meta])* $name:ident: $value:ty) => {
        $(#[$meta])*
        #[derive(Clone, Debug, Default, PartialEq, Record)]
        #[record(error = DndError)]
        pub struct $name {
            str: $value,
            dex: $value,
            con: $value,
            int: $value,
            wis: $value,
            cha: $value,
        }

        impl $name {
            pub fn of(&self, ability: Ability) -> $value {
                *self.clone().of_mut(ability)
            }

            pub fn of_mut(&mut self, ability: Ability) -> &mut $value {
                match ability {
                    Ability::Strength => &mut self.str,
                    Ability::Dexterity => &mut self.dex,
                    Ability::Constitution => &mut self.con,
                    Ability::Intelligence => &mut self.int,
                    Ability::Wisdom => &mut self.wis,
                    Ability::Charisma => &mut self.cha,
                }
            }
        }
    };
}
