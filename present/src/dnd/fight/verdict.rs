//! Which option does best over the fight, or what the monster does to the player.

use critlab_engine::SortByNumber;
use critlab_engine::dnd::{FightChart, FightOutcome, FightPlay, Play, Side};

use super::FightView;

/// Best play that deals less than this many times as much is not worth the thought.
const SLIGHT: f64 = 1.01;

impl FightView<'_> {
    /// What the open chart asks about, and the figure that ranks the options for it.
    fn subject(&self) -> (&'static str, fn(&FightOutcome) -> f64) {
        let (fight, is_crowd) = (self.fight, self.fight.targets.get() > 1);
        match fight.chart {
            FightChart::Concentration => ("concentration", |it| -it.concentration),
            FightChart::Kill if fight.side == Side::Defence => ("defence", |it| it.kill.to_f64()),
            _ if fight.side == Side::Defence => ("defence", |it| it.mean.to_f64()),
            FightChart::Kill => ("kill", |it| it.kill.to_f64()),
            FightChart::Distribution if is_crowd => ("kills", |it| it.mean_kills),
            _ => ("damage", |it| it.mean.to_f64()),
        }
    }

    pub(super) fn is_waiting_worth_it(&self) -> bool {
        self.fight.options.iter().zip(&self.report.options).any(|(option, outcome)| {
            let mean = outcome.mean.to_f64();
            let gains = |play: &FightPlay| mean >= SLIGHT * (mean - play.mean_gain);
            option.play == Play::Kill || outcome.best_play.as_ref().is_some_and(gains)
        })
    }

    /// The best first.
    pub(super) fn order(&self) -> Vec<usize> {
        let (mut order, (_, figure)) = (self.report.ranking.clone(), self.subject());
        order.sort_by_number(|&option| -figure(&self.report.options[option]));
        order
    }

    pub(super) fn verdict(&self) -> String {
        let Self { fight, report, language, .. } = *self;
        if fight.options.iter().all(|option| option.all_steps().next().is_none()) {
            return say!(language, "compare-verdict-empty");
        }
        let ((subject, figure), order) = (self.subject(), self.order());
        let (best, rival) = (&report.options[order[0]], order.get(1).map(|&rival| &report.options[rival]));
        let shown = |outcome: &FightOutcome| match subject {
            "kill" => language.exact_chance(&outcome.kill),
            "kills" => language.number(outcome.mean_kills, 2),
            "concentration" => language.chance(outcome.concentration),
            _ => language.number(outcome.mean.to_f64(), 2),
        };
        // Play for the kill may deal less than spending at once, and then waiting adds nothing.
        let waiting_leads = fight.compares_plays() && order[0] == 0;
        let standing = match rival {
            _ if subject == "concentration" && fight.side == Side::Attack => ".target",
            _ if subject == "defence" || subject == "concentration" => "",
            _ if figure(best) == 0.0 => ".never",
            Some(rival) if subject == "damage" && waiting_leads && figure(best) < SLIGHT * figure(rival) => {
                ".slight"
            }
            Some(rival) if shown(rival) == shown(best) => {
                if fight.compares_plays() {
                    ".alone"
                } else {
                    ".tie"
                }
            }
            Some(rival) if figure(rival) > 0.0 || subject != "damage" => "",
            _ => ".alone",
        };
        let rival = rival.unwrap_or(best);
        let margin = if figure(rival) > 0.0 { 100.0 * (figure(best) / figure(rival) - 1.0) } else { 0.0 };
        say!(
            language,
            format!("fight-verdict-{subject}{standing}"),
            name = self.quoted_name(order[0]),
            rival = self.quoted_name(*order.get(1).unwrap_or(&order[0])),
            figure = shown(best),
            other = shown(rival),
            margin = language.small_percent(margin, 1),
            kill = language.exact_chance(&best.kill),
            other_kill = language.exact_chance(&rival.kill),
            kept = language.chance(best.concentration),
            goal = self.goal(),
            count = fight.targets.get(),
            rounds = fight.rounds.get(),
        )
    }

    /// What a kill is, as something to do.
    pub(super) fn goal(&self) -> String {
        let (hp, count) = (self.fight.target.hp.get(), self.fight.targets.get());
        say!(self.language, if count > 1 { "fight-goal.all" } else { "fight-goal" }, hp = hp, count = count)
    }
}
