//! A scenario of any view.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::problem::Problem;
use crate::dnd::Dnd;
use crate::format::{self, Document, Route};
use crate::genshin::{Catalog, Genshin, Inventory};
use crate::mana::Mana;
use crate::record::{Choice, Field, Spelled};
use crate::view::{Context, Game, Needs, ViewScenario};
use crate::work::WorkBudget;

/// The one list of all views, in the order of the page's navigation. It is handed to the macro `$declare`.
#[doc(hidden)]
#[macro_export]
macro_rules! with_all_views {
    ($declare:ident) => {
        $declare! {
            Curves($crate::dnd::Curves),
            Rolls($crate::dnd::Rolls),
            Compare($crate::dnd::Compare),
            Fight($crate::dnd::Fight),
            Levels($crate::dnd::Levels),
            Crit($crate::genshin::Crit),
            Builds($crate::genshin::Builds),
            Inventory($crate::genshin::Search),
            Team($crate::genshin::Team),
            Account($crate::genshin::Account),
            Breakpoints($crate::mana::Breakpoints),
            Lineup($crate::mana::Lineup),
            Battle($crate::mana::Battle),
        }
    };
}

macro_rules! declare {
    ($($view:ident($scenario:ty),)+) => {
        /// A view of the page. Its id is its route, `game/view`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum View { $($view,)+ }

        const VIEWS: &[View] = &[$(View::$view),+];

        /// The address of every view, in the order of `View`.
        pub const ROUTES: &[Route] = &[$(<$scenario>::ROUTE),+];

        /// Everything that a view's answer depends on. It serialises as a scenario file.
        #[derive(Clone, Debug, PartialEq)]
        #[expect(clippy::large_enum_variant, reason = "there is one scenario at a time")]
        pub enum Scenario { $($view($scenario),)+ }

        /// A view's result. It serialises as the command line's JSON.
        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[serde(untagged)]
        pub enum Report { $($view(Box<<$scenario as ViewScenario>::Report>),)+ }

        impl View {
            fn needs(self) -> Needs {
                match self { $(Self::$view => <$scenario>::NEEDS,)+ }
            }
        }

        impl Scenario {
            pub fn default_for(view: View) -> Self {
                match view { $(View::$view => Self::$view(Default::default()),)+ }
            }

            pub fn view(&self) -> View {
                match self { $(Self::$view(_) => View::$view,)+ }
            }

            /// Evaluates within `budget`, which afterwards says whether it has run out.
            pub fn evaluate_within(&self, resources: Resources, budget: &WorkBudget) -> Result<Report, Problem> {
                Ok(match self {
                    $(Self::$view(scenario) => Report::$view(Box::new(evaluate(scenario, resources, budget)?)),)+
                })
            }

            fn fields(&self) -> serde_json::Value {
                match self { $(Self::$view(scenario) => scenario.write(),)+ }
            }

            fn open(document: Document) -> Opened {
                match View::of_route(document.route) {
                    $(View::$view => {
                        let (scenario, problems) = document.open();
                        let problems = problems.into_iter().map(Problem::from).collect();
                        Opened { scenario: Self::$view(scenario), problems }
                    })+
                }
            }
        }

        $(impl From<$scenario> for Scenario {
            fn from(scenario: $scenario) -> Self {
                Self::$view(scenario)
            }
        })+
    };
}

with_all_views!(declare);

/// All that could be read of a link or a file, and what could not.
#[derive(Clone, Debug, PartialEq)]
pub struct Opened {
    pub scenario: Scenario,
    pub problems: Vec<Problem>,
}

/// What an evaluation may need besides its scenario.
#[derive(Clone, Copy)]
pub struct Resources<'a> {
    pub inventory: Option<&'a Inventory>,
    /// Hears what share of a long evaluation is done.
    pub progress: &'a dyn Fn(f64),
}

impl Default for Resources<'_> {
    fn default() -> Self {
        Self { inventory: None, progress: &|_| {} }
    }
}

/// Where a game's data and inventory come from.
pub(super) trait Supplied: Game + Sized {
    fn context<'a>(resources: Resources<'a>, budget: &'a WorkBudget) -> Context<'a, Self> {
        Context { data: None, inventory: None, budget, progress: resources.progress }
    }
}

impl Supplied for Dnd {}

impl Supplied for Mana {}

impl Supplied for Genshin {
    fn context<'a>(resources: Resources<'a>, budget: &'a WorkBudget) -> Context<'a, Self> {
        Context { data: Catalog::get(), inventory: resources.inventory, budget, progress: resources.progress }
    }
}

pub(super) fn evaluate<V: ViewScenario<Game: Supplied>>(
    scenario: &V,
    resources: Resources,
    budget: &WorkBudget,
) -> Result<V::Report, crate::view::Refusal<V>> {
    scenario.evaluate_in(&V::Game::context(resources, budget))
}

impl Scenario {
    pub const MAX_FILE_BYTES: usize = format::MAX_FILE_BYTES;

    /// Reads a whole address or its `#/…` part, of any format version. Fails only if it is oversized or
    /// names no view.
    pub fn from_link(link: &str) -> Result<Opened, Problem> {
        Ok(Self::open(Document::of_link(link, ROUTES)?))
    }

    /// Reads a scenario file of any format version. Fails only if it is oversized, is not JSON or names no view.
    pub fn from_json(text: &str) -> Result<Opened, Problem> {
        Ok(Self::open(Document::of_file(text, ROUTES)?))
    }

    /// The `#/…` part of the scenario's address.
    pub fn to_link(&self) -> String {
        format::write_link(self.view().route(), &self.fields())
    }

    pub fn evaluate(&self) -> Result<Report, Problem> {
        self.evaluate_with(Resources::default())
    }

    /// Takes some seconds at most.
    pub fn evaluate_with(&self, resources: Resources) -> Result<Report, Problem> {
        self.evaluate_within(resources, &WorkBudget::new(WorkBudget::FULL))
    }

    /// `None` if it takes more than a frame, or an inventory.
    pub fn evaluate_if_quick(&self) -> Option<Result<Report, Problem>> {
        let budget = WorkBudget::new(WorkBudget::FRAME);
        let result = self.evaluate_within(Resources::default(), &budget);
        (!budget.has_run_out() && self.view().needs() != Needs::DataAndInventory).then_some(result)
    }

    /// Finds that out by spending up to a frame on it.
    pub fn is_quick(&self) -> bool {
        self.evaluate_if_quick().is_some()
    }
}

impl Serialize for Scenario {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        format::write_file(self.view().route(), self.fields()).serialize(serializer)
    }
}

impl View {
    pub fn game(self) -> &'static str {
        self.route().game()
    }

    /// Whether its scenarios look things up in [`Catalog`].
    pub fn needs_game_data(self) -> bool {
        self.needs() != Needs::Nothing
    }

    /// The view that a `#/…` link names, without reading the rest of it.
    pub fn of_link(link: &str) -> Option<Self> {
        Route::of_link(link, ROUTES).map(Self::of_route)
    }

    fn route(self) -> Route {
        ROUTES[self as usize]
    }

    /// `route` is one of `ROUTES`.
    fn of_route(route: Route) -> Self {
        VIEWS[ROUTES.iter().position(|&other| other == route).unwrap_or_default()]
    }
}

impl Choice for View {
    fn all() -> Vec<Self> {
        VIEWS.to_vec()
    }

    fn id(self) -> &'static str {
        self.route().0
    }
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for View {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
