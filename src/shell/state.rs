//! The state of the page, and the ways in which it changes.

use std::collections::BTreeMap;
use std::rc::Rc;

use critlab_engine::format::Route;
use critlab_present::Language;
use js_sys::Date;

use super::history::History;
use super::places::{self, Places};
use super::shelf;
use crate::browser::{Address, Entry};
use crate::charts::Theme;
use crate::program::{Opened, Program, Scenario, Supply};
use crate::widgets::{Drafts, SideEffect, Words};

/// During a drag the verdict and the chart follow every move. Tables, which no one can read at that pace, and the
/// storage follow at this interval.
pub const CATCH_UP_MS: u32 = 100;

#[derive(Clone)]
pub struct PageState {
    pub scenario: Scenario,
    pub notice: Option<Notice>,
    /// Counts the times that the scenario was replaced as a whole.
    pub epoch: u32,
    pub drafts: Drafts,
    pub look: Look,
    pub presence: Presence,
    /// Whether the browser has refused to store a place.
    pub is_forgetful: bool,
    /// Whether a slider has moved on since the place was stored and the tables were last shown.
    pub is_ahead: bool,
    /// When they last were.
    caught_up_at: f64,
    pub places: Places,
    address: Address,
    /// Whether the browser's history has an entry that a retraction left with nothing new in it.
    has_spare_entry: bool,
    histories: BTreeMap<Route, Rc<History>>,
}

/// All that typing changes, as it was before the first key.
#[derive(Clone)]
pub struct Checkpoint {
    scenario: Scenario,
    history: Rc<History>,
    epoch: u32,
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

#[derive(Clone, PartialEq)]
pub enum Notice {
    /// What was wrong with the link that was opened.
    Damaged(Vec<Words>),
    Unreadable(Words),
    /// A change here has taken the place of one made in another tab.
    OtherTab,
}

/// How an edit stands to the last one.
#[derive(Clone, Copy, PartialEq)]
pub enum Gesture {
    New,
    MoreTyping,
    MoreDragging,
}

pub enum Action {
    Edit {
        scenario: Scenario,
        gesture: Gesture,
        effect: Option<SideEffect>,
    },
    /// An example, or without one Reset.
    Replace(Option<Scenario>),
    Retract(Checkpoint),
    /// Drops whatever text was refused.
    DiscardDrafts,
    Redraw,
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
            is_ahead: false,
            caught_up_at: 0.0,
            address: Address::default(),
            places: Places::default(),
            drafts: Drafts::default(),
            has_spare_entry: false,
            histories: BTreeMap::new(),
        };
        state.open(link);
        state
    }

    pub fn apply(&mut self, action: Action) {
        let route = self.scenario.route;
        if self.is_ahead && !matches!(action, Action::Edit { gesture: Gesture::MoreDragging, .. }) {
            self.store_place();
        }
        match action {
            Action::Open(link) => self.open(&link),
            Action::Recall => self.places.recall(),
            Action::Redraw => {}
            Action::Restyle(look) if look.language == self.look.language => self.look.theme = look.theme,
            Action::Restyle(look) => self.look = look,
            Action::Leave => {
                self.address.forget();
                self.presence = Presence::Leaving;
            }
            Action::Hide => self.presence = Presence::Hidden,
            // The address is another game's now, and must not be written over.
            _ if self.presence != Presence::Shown => {}
            Action::Edit { scenario, gesture, effect } => self.edit(scenario, gesture, effect),
            Action::Replace(example) => {
                self.start_epoch();
                self.edit(self.scenario.replaced_by(example.as_ref()), Gesture::New, None);
            }
            Action::Retract(checkpoint) => self.retract(checkpoint),
            Action::DiscardDrafts => self.drafts.clear(),
            Action::Undo if self.drafts.refused_field().is_some() => self.drafts.clear(),
            Action::Undo | Action::Redo => {
                let history = self.history_mut(route);
                let scenario = if matches!(action, Action::Undo) { history.undo() } else { history.redo() };
                if let Some(scenario) = scenario {
                    self.start_epoch();
                    self.rescue_other_tab();
                    self.change_to(scenario, Entry::New);
                }
            }
            Action::DismissNotice => {
                self.notice = None;
                self.write_address(Entry::Same);
            }
        }
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { scenario: self.scenario.clone(), history: self.history(), epoch: self.epoch }
    }

    /// Whether `checkpoint` was made since the scenario was last replaced as a whole.
    pub fn can_return_to(&self, checkpoint: &Checkpoint) -> bool {
        checkpoint.epoch == self.epoch
    }

    pub fn history(&self) -> Rc<History> {
        self.histories.get(&self.scenario.route).cloned().unwrap_or_default()
    }

    fn history_mut(&mut self, route: Route) -> &mut History {
        Rc::make_mut(self.histories.entry(route).or_default())
    }

    fn open(&mut self, link: &str) {
        let program = Program::get();
        self.places.recall();
        let home = self.places.link_to(program.view(places::last_view()).route);
        let (scenario, notice) =
            match program.open_link(if link.trim_matches(['#', '/']).is_empty() { &home } else { link }) {
                Ok(Opened { scenario, problems }) => {
                    (scenario, (!problems.is_empty()).then_some(Notice::Damaged(problems)))
                }
                Err(error) => {
                    (program.view(None).default_scenario(), Some(Notice::Unreadable(Words::located(error))))
                }
            };
        // The player's own work is then an undo away, even after they have changed the opened link.
        let route = scenario.route;
        let is_first_visit = self.history_mut(route).is_empty();
        let own = is_first_visit.then(|| self.places.take_news(route)).flatten();
        let own = own.and_then(|link| program.open_link(&link).ok()).map(|own| own.scenario);
        own.into_iter().chain([scenario.clone()]).for_each(|visited| self.history_mut(route).visit(visited));
        self.places.note_shown(route, &scenario.link);
        self.scenario = scenario;
        self.start_epoch();
        self.address.forget();
        // A damaged link is left as it came.
        if notice.is_none() {
            self.write_address(Entry::Same);
        }
        (self.notice, self.presence) = (notice, Presence::Shown);
    }

    fn start_epoch(&mut self) {
        self.drafts.clear();
        (self.notice, self.has_spare_entry, self.epoch) = (None, false, self.epoch + 1);
    }

    fn write_address(&self, entry: Entry) {
        self.address.write(self.scenario.link.to_string(), entry);
    }

    fn edit(&mut self, scenario: Scenario, gesture: Gesture, effect: Option<SideEffect>) {
        let continues = gesture != Gesture::New;
        let (route, is_changed) = (scenario.route, scenario != self.scenario);
        if let Some(other) = (is_changed && !continues).then(|| self.rescue_other_tab()).flatten() {
            self.history_mut(route).record(other, false, None);
        }
        self.history_mut(route).record(scenario.clone(), continues, effect);
        if gesture == Gesture::MoreDragging && Date::now() - self.caught_up_at < CATCH_UP_MS.into() {
            (self.scenario, self.is_ahead) = (scenario, true);
            self.write_address(Entry::Same);
        } else if is_changed {
            let is_same_entry = continues | std::mem::take(&mut self.has_spare_entry);
            self.change_to(scenario, if is_same_entry { Entry::Same } else { Entry::New });
        }
    }

    /// What another tab has left in this view is about to be overwritten, so it goes among the saved scenarios.
    fn rescue_other_tab(&mut self) -> Option<Scenario> {
        let link = self.places.take_news(self.scenario.route).filter(|link| *link != self.scenario.link)?;
        shelf::rescue(self.scenario.route, &link, self.look.language);
        self.notice = Some(Notice::OtherTab);
        Some(Program::get().open_link(&link).ok()?.scenario)
    }

    fn retract(&mut self, Checkpoint { scenario, history, .. }: Checkpoint) {
        self.history().undo_effects_since(&history);
        self.histories.insert(scenario.route, history);
        if scenario != self.scenario {
            self.has_spare_entry = true;
            self.change_to(scenario, Entry::Same);
        }
    }

    /// The address and the place are written here and not in an effect, which a slow render would put off.
    fn change_to(&mut self, scenario: Scenario, entry: Entry) {
        self.scenario = scenario;
        self.write_address(entry);
        self.store_place();
    }

    fn store_place(&mut self) {
        self.is_forgetful |= self.places.note_changed(self.scenario.route, &self.scenario.link).is_err();
        (self.is_ahead, self.caught_up_at) = (false, Date::now());
    }
}
