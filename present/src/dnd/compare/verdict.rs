//! Which option wins, by how much, and at which armour classes.

use critlab_engine::SortByNumber;
use critlab_engine::dnd::{CompareChart, Lead, OptionReport, StepKind};

use super::CompareView;
use crate::dnd::target::{defences, save_bonus};

impl CompareView<'_> {
    pub(super) fn verdict(&self) -> String {
        let Self { scenario, report, language, .. } = *self;
        if scenario.options.iter().all(|turn| turn.steps.is_empty()) {
            return say!(language, "compare-verdict-empty");
        }
        if report.options[report.ranking[0]].spread.mean.to_f64() == 0.0 {
            let defences = defences(&scenario.target, language).join(", ");
            let id = if defences.is_empty() {
                "compare-verdict-nothing"
            } else {
                "compare-verdict-nothing.defended"
            };
            return say!(language, id, defences = defences);
        }
        match scenario.chart {
            CompareChart::Mean | CompareChart::Distribution => self.damage_verdict(),
            CompareChart::KillByAc => self.kill_verdict(1, |option| option.kill.to_chance()),
            CompareChart::KillByRound => self.kill_verdict(scenario.rounds.get(), |option| {
                option.kill_by_round.last().copied().unwrap_or_default()
            }),
        }
    }

    fn damage_verdict(&self) -> String {
        let Self { scenario, report, language, .. } = *self;
        let (leader, runner_up) = (report.ranking[0], report.ranking.get(report.leaders.len()).copied());
        let id = match (report.leaders.len(), runner_up, report.margin) {
            (1, None, _) => "compare-verdict-alone",
            (1, Some(_), None) => "compare-verdict-only",
            (1, Some(_), Some(_)) => "compare-verdict",
            _ => "compare-verdict-tie",
        };
        let rivals: Vec<usize> = report.leaders.iter().copied().chain(runner_up).collect();
        say!(
            language,
            id,
            name = self.names_of(&report.leaders),
            rival = runner_up.map(|index| self.quoted_name(index)).unwrap_or_default(),
            mean = language.amount(&report.options[leader].spread.mean, 2),
            margin = language.small_percent(report.margin.unwrap_or_default(), 1),
            against = self.against(&rivals),
            hp = scenario.target.hp.get(),
            kill = language.exact_chance(&report.options[leader].kill),
        )
    }

    /// The likeliest killer need not be the option with the most damage.
    fn kill_verdict(&self, rounds: i32, chance: fn(&OptionReport) -> f64) -> String {
        let Self { scenario, report, language, .. } = *self;
        let chance = |option: usize| chance(&report.options[option]);
        let mut order = report.ranking.clone();
        order.sort_by_number(|&option| -chance(option));
        let (best, rival) = (order[0], order.get(1).copied());
        let shown = |option: usize| language.chance(chance(option));
        let id = match rival {
            _ if chance(best) == 0.0 => "compare-kill.never",
            None => "compare-kill.alone",
            Some(rival) if shown(rival) == shown(best) => "compare-kill.tie",
            Some(_) => "compare-kill",
        };
        say!(
            language,
            id,
            name = self.quoted_name(best),
            rival = self.quoted_name(rival.unwrap_or(best)),
            chance = shown(best),
            other = shown(rival.unwrap_or(best)),
            hp = scenario.target.hp.get(),
            when = if rounds == 1 {
                say!(language, "compare-kill.turn")
            } else {
                say!(language, "input-rounds", rounds = rounds)
            },
        )
    }

    /// The target's AC and saving throws, as far as these options meet them, with a space before.
    fn against(&self, options: &[usize]) -> String {
        let Self { scenario, language, .. } = *self;
        let mut defences = Vec::new();
        for step in options.iter().flat_map(|&option| scenario.options[option].steps.iter()) {
            let defence = match step.kind {
                StepKind::Attack => say!(language, "input-ac", ac = scenario.target.ac.get()),
                StepKind::Save => say!(
                    language,
                    "compare-against.save",
                    save = save_bonus(&scenario.target, step.ability, language)
                ),
                StepKind::Auto => continue,
            };
            if !defences.contains(&defence) {
                defences.push(defence);
            }
        }
        if defences.is_empty() {
            return String::new();
        }
        format!(" {}", say!(language, "compare-against", defences = language.list("list-and", defences)))
    }

    /// Every range of AC with its leader, unless the lead never changes.
    pub(super) fn who_leads(&self) -> Option<String> {
        let mut groups: Vec<&[usize]> = Vec::new();
        for lead in &self.report.leads {
            if !groups.contains(&lead.options.as_slice()) {
                groups.push(&lead.options);
            }
        }
        let phrases = groups.iter().map(|options| {
            let id = if options.len() == 1 { "leads-alone" } else { "leads-level" };
            say!(self.language, id, name = self.names_of(options), ranges = self.ranges_led_by(options))
        });
        (groups.len() > 1).then(|| format!("{}.", phrases.collect::<Vec<_>>().join("; ")))
    }

    fn names_of(&self, options: &[usize]) -> String {
        match options {
            [first, others @ ..] if others.len() > 1 => {
                say!(self.language, "names-and-others", name = self.quoted_name(*first), count = others.len())
            }
            _ => {
                self.language.list("list-and", options.iter().map(|&index| self.quoted_name(index)).collect())
            }
        }
    }

    fn ranges_led_by(&self, options: &[usize]) -> String {
        let language = self.language;
        let ac = self.scenario.target.ac.get();
        let exact = self.report.leads.iter().filter(|lead| lead.options == options);
        let ranges: Vec<String> = exact.map(|lead| self.range(lead)).collect();
        // A lead too slim for the sweep's floats is still a lead at this AC.
        if ranges.is_empty() {
            say!(language, "range-at", ac = ac)
        } else {
            language.list("list-and", ranges)
        }
    }

    fn range(&self, lead: &Lead) -> String {
        match (lead.from, lead.to) {
            (None, None) => say!(self.language, "range-all"),
            (None, Some(to)) => say!(self.language, "range-up-to", ac = to),
            (Some(from), None) => say!(self.language, "range-from", ac = from),
            (Some(from), Some(to)) if from == to => say!(self.language, "range-at", ac = from),
            (Some(from), Some(to)) => say!(self.language, "range-between", from = from, to = to),
        }
    }
}
