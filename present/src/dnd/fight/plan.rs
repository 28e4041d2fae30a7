//! What best play gains, and how to play so.

use critlab_engine::dnd::{Advice, FightPlay, Play};

use super::{FightView, NO_GAIN};
use crate::dnd::advice::{advice_grid, advice_lines, is_long};
use crate::{Cell, Table};

/// A longer plan is folded, but for what it gains. So is one of several lines that gains little.
const PLAN_LINES_SHOWN: usize = 5;

impl FightView<'_> {
    /// For each option that has any: what it gains, and then the advice that `is_told`.
    pub(super) fn best_plays(&self, is_told: fn(&Advice) -> bool) -> Vec<String> {
        let Self { fight, language, .. } = *self;
        let lines = self.plays().flat_map(|(place, play)| {
            let advice = self.advice(place, play).iter().filter(|advice| is_told(advice));
            let lines =
                advice.flat_map(|it| advice_lines(it, &fight.options[place], fight.rounds.get(), language));
            [self.gain(place, play)].into_iter().chain(lines).collect::<Vec<_>>()
        });
        lines.collect()
    }

    /// Parts the `lines` of all best plays into notes and folded tables. Long advice is folded as a grid.
    pub(super) fn shown_and_folded(&self, lines: &[String]) -> (Vec<String>, Vec<Table>) {
        let Self { fight, language, .. } = *self;
        let grids = self.plays().flat_map(|(place, play)| {
            let long = self.advice(place, play).iter().filter(|advice| is_long(advice));
            long.map(move |it| {
                advice_grid(it, &fight.options[place], &self.names[place], fight.rounds.get(), language)
            })
        });
        let most = if self.is_waiting_worth_it() { PLAN_LINES_SHOWN } else { 2 };
        if lines.len() <= most {
            return (lines.to_vec(), Vec::new());
        }
        let mut short = self.best_plays(|advice| !is_long(advice));
        let rest = (short.len() > most).then(|| Table {
            title: say!(language, "play-plan"),
            columns: vec![say!(language, "play-deed")],
            rows: short.drain(1..).map(|line| vec![Cell { is_prose: true, ..line.into() }]).collect(),
        });
        (short, rest.into_iter().chain(grids).collect())
    }

    /// With the place of each one's option.
    fn plays(&self) -> impl Iterator<Item = (usize, &FightPlay)> {
        let plays = self.report.options.iter().map(|outcome| outcome.best_play.as_ref());
        plays.enumerate().filter_map(|(place, play)| Some((place, play?)))
    }

    fn is_for_kill(&self, place: usize) -> bool {
        self.fight.options[place].play == Play::Kill
    }

    fn gains_nothing(&self, place: usize, play: &FightPlay) -> bool {
        (if self.is_for_kill(place) { play.kill_gain } else { play.mean_gain }) < NO_GAIN
    }

    fn advice<'a>(&self, place: usize, play: &'a FightPlay) -> &'a [Advice] {
        if self.gains_nothing(place, play) { &[] } else { &play.advice }
    }

    fn gain(&self, place: usize, play: &FightPlay) -> String {
        let (language, outcome) = (self.language, &self.report.options[place]);
        let (mean, kill) = (outcome.mean.to_f64(), outcome.kill.to_chance());
        let id = match self.is_for_kill(place) {
            _ if self.gains_nothing(place, play) => "play-gain.none",
            true => "play-gain.kill",
            false => "play-gain",
        };
        say!(
            language,
            id,
            name = self.quoted_name(place),
            gain = language.number(play.mean_gain, if play.mean_gain < 0.01 { 6 } else { 2 }),
            percent =
                language.small_percent(100.0 * play.mean_gain / (mean - play.mean_gain).max(NO_GAIN), 1),
            chance = language.chance(kill),
            other = language.chance(kill - play.kill_gain),
        )
    }
}
