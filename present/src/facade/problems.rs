use critlab_engine::{Cause, Fault, Problem};

use crate::dnd::refusal_of_option;
use crate::genshin::refusal_of_build;
use crate::{Explain, Language};

impl Language {
    /// The problem with its field and its text, for a reader who does not see the field.
    pub fn problem(self, problem: &Problem) -> String {
        self.located(&problem.located())
    }

    /// Why a scenario that the controls accepted has no answer. A player knows options, not field paths.
    pub fn refusal(self, problem: &Problem) -> String {
        let error = problem.located();
        let in_a_part = refusal_of_option(&error, self).or_else(|| refusal_of_build(&error, self));
        in_a_part.unwrap_or_else(|| self.fault(&problem.fault, &problem.text))
    }

    /// What is wrong with `text`, for a reader who sees it.
    pub fn fault(self, fault: &Fault, text: &str) -> String {
        Cause::from(fault.clone()).explain(text, self)
    }
}

impl Explain for Cause {
    fn explain(&self, text: &str, language: Language) -> String {
        inner(self).explain(text, language)
    }

    fn explain_unseen(&self, text: &str, language: Language) -> String {
        inner(self).explain_unseen(text, language)
    }
}

fn inner(cause: &Cause) -> &dyn Explain {
    match cause {
        Cause::Input(error) => error,
        Cause::Dnd(error) => error,
        Cause::Genshin(error) => error,
        Cause::Inventory(error) => error,
        Cause::Mana(error) => error,
    }
}
