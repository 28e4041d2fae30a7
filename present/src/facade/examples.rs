use critlab_engine::{Scenario, View, with_all_views};

use crate::Language;
use crate::view::Present;

/// A worked example of a view.
#[derive(Clone, Debug, PartialEq)]
pub struct Example {
    pub name: String,
    pub scenario: Scenario,
}

fn examples_of<V: Present + Into<Scenario>>(language: Language) -> Vec<Example> {
    V::examples(language)
        .into_iter()
        .map(|(name, scenario)| Example { name, scenario: scenario.into() })
        .collect()
}

macro_rules! declare {
    ($($view:ident($scenario:ty),)+) => {
        impl Example {
            pub fn all(view: View, language: Language) -> Vec<Self> {
                match view { $(View::$view => examples_of::<$scenario>(language),)+ }
            }
        }
    };
}

with_all_views!(declare);
