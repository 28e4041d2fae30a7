//! The engine through its public interface. Expected values are published ones, or come from brute force.

mod battle;
mod budget;
mod builds;
mod crit;
mod curves;
mod dice_enumeration;
mod dice_language;
mod errors;
mod frozen_answers;
mod idle;
mod inventory;
mod kits;
mod links;
mod luck;
mod mana;
mod mana_heroes;
mod numbers;
mod random_builds;
mod released;
mod roll_budget;
mod search;
mod support;
mod turn_enumeration;
mod turn_oracle;
mod turn_rules;
