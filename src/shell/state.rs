//! The state of the page, and the ways in which it changes.

use std::collections::BTreeMap;
use std::rc::Rc;

use critlab_engine::format::Route;
use critlab_present::Language;
use yew::AttrValue;

use super::history::History;
use super::places;
use crate::browser::{Address, Entry};
use crate::charts::Theme;
use crate::program::{Opened, Program, Scenario, Supply};
use crate::widgets::Words;

#[derive(Clone)]
pub struct PageState {
    pub scenario: Scenario,
    pub notice: Option<Notice>,
    /// Counts the times that the scenario was replaced as a whole; half-typed text does not outlive that.
    pub epoch: u32,
    pub look: Look,
    pub presence: Presence,
    /// Whether the browser has refused to store a place.
    pub is_forgetful: bool,
    address: Address,
    /// Where the player left each view, of every game.
    places: BTreeMap<Route, AttrValue>,
    histories: BTreeMap<Route, Rc<History>>,
}

#[derive(Clone)]
pub struct Look {
    pub language: Language,
    pub theme: Theme,
    /// The text of the language's messages, which the worker needs too.
    pub messages: Supply,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Presence {
    Shown,
    /// Still on screen while another game loads.
    Leaving,
    Hidden,
}

/// What was wrong with the link that was opened.
#[derive(Clone, PartialEq)]
pub enum Notice {
    Damaged(Vec<Words>),
    Unreadable(Words),
}

pub enum Action {
    /// With whether it continues the gesture of the last one.
    Edit(Scenario, bool),
    /// Reset, or an example.
    Replace(Scenario),
    Open(String),
    Undo,
    Redo,
    DismissNotice,
    /// Another tab has moved a place.
    Recall,
    Restyle(Look),
    Leave,
    Hide,
}

impl PageState {
    pub fn start(link: &str, look: Look) -> Self {
        let mut state = Self {
            scenario: Program::get().view(None).default_scenario(),
            notice: None,
            epoch: 0,
            look,
            presence: Presence::Hidden,
            is_forgetful: false,
            address: Address::default(),
            places: places::all().collect(),
            histories: BTreeMap::new(),
        };
        state.open(link);
        state
    }

    pub fn apply(&mut self, action: Action) {
        let route = self.scenario.route;
        match action {
            Action::Open(link) => self.open(&link),
            Action::Recall => self.places.extend(places::all()),
            Action::Restyle(look) if look.language == self.look.language => self.look.theme = look.theme,
            Action::Restyle(look) => self.look = look,
            Action::Leave => {
                self.address.forget();
                self.presence = Presence::Leaving;
            }
            Action::Hide => self.presence = Presence::Hidden,
            // The address is another game's now, and must not be written over.
            _ if self.presence != Presence::Shown => {}
            Action::Edit(scenario, continues) => self.edit(scenario, continues),
            Action::Replace(scenario) => self.replace(Some(scenario)),
            Action::Undo | Action::Redo => {
                let history = self.history_mut(route);
                let scenario = if matches!(action, Action::Undo) { history.undo() } else { history.redo() };
                self.replace(scenario);
            }
            Action::DismissNotice => {
                self.notice = None;
                self.write_address(Entry::Same);
            }
        }
    }

    pub fn link_to(&self, route: Route) -> AttrValue {
        self.places.get(&route).cloned().unwrap_or_else(|| route.link().into())
    }

    pub fn history(&self) -> Rc<History> {
        self.histories.get(&self.scenario.route).cloned().unwrap_or_default()
    }

    fn history_mut(&mut self, route: Route) -> &mut History {
        Rc::make_mut(self.histories.entry(route).or_default())
    }

    fn open(&mut self, link: &str) {
        let program = Program::get();
        // The other games' programs have stored their places meanwhile, and a tab hears no event of its own.
        let game = self.scenario.route.game();
        self.places.extend(places::all().filter(|(route, _)| route.game() != game));
        let home = self.link_to(program.view(places::last_view()).route);
        let (scenario, notice) =
            match program.open_link(if link.trim_matches(['#', '/']).is_empty() { &home } else { link }) {
                Ok(Opened { scenario, problems }) => {
                    (scenario, (!problems.is_empty()).then_some(Notice::Damaged(problems)))
                }
                Err(error) => {
                    (program.view(None).default_scenario(), Some(Notice::Unreadable(Words::located(error))))
                }
            };
        // The player's own place is then an undo away, even after they have changed the opened link.
        let (route, place) = (scenario.route, self.places.get(&scenario.route).cloned());
        if let Some(own) = place
            .filter(|_| self.history_mut(route).is_empty())
            .and_then(|link| program.open_link(&link).ok())
        {
            self.history_mut(route).record(own.scenario, false);
        }
        self.show(scenario, false);
        self.address.forget();
        // A damaged link is left as it came.
        if notice.is_none() {
            self.write_address(Entry::Same);
        }
        (self.notice, self.epoch, self.presence) = (notice, self.epoch + 1, Presence::Shown);
    }

    fn write_address(&self, entry: Entry) {
        self.address.write(self.scenario.link.to_string(), entry);
    }

    fn show(&mut self, scenario: Scenario, continues: bool) {
        self.history_mut(scenario.route).record(scenario.clone(), continues);
        self.scenario = scenario;
    }

    /// The address and the place are written here and not in an effect, which a slow render would put off.
    fn edit(&mut self, scenario: Scenario, continues: bool) {
        self.places.insert(scenario.route, scenario.link.clone());
        self.is_forgetful |= places::remember(scenario.route, &scenario.link).is_err();
        self.show(scenario, continues);
        self.write_address(if continues { Entry::Same } else { Entry::New });
    }

    fn replace(&mut self, scenario: Option<Scenario>) {
        let Some(scenario) = scenario else { return };
        self.edit(scenario, false);
        (self.notice, self.epoch) = (None, self.epoch + 1);
    }
}
