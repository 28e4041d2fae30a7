//! The Breakpoints view: one hero here, and the team in `team`.

mod advice;
mod chart;
mod explanation;
mod tables;
mod team;

use critlab_engine::mana::{
    Breakpoint, Breakpoints, BreakpointsReport, BreakpointsTab, Charge, Means, Side, Speed,
};

use super::counts::Counter;
use super::names::{basis_notes, bonus_text, goal_name, hero_name, parts_text};
use super::settings::{
    free_bonus, hero_settings, means_settings, member_settings, side_settings, speed_settings,
};
use crate::view::{ExampleFile, Present};
use crate::{Figure, Language, Lead, Presentation};

struct BreakpointsView<'a> {
    scenario: &'a Breakpoints,
    report: &'a BreakpointsReport,
    /// The one on which a tile is to be saved.
    charge: &'a Charge,
    count: Counter,
    language: Language,
}

impl Present for Breakpoints {
    type Extra = ();
    const EXAMPLES: &[ExampleFile] = examples![
        "alucard",
        "average-99",
        "gestalt-six-tiles",
        "under-ailment",
        "gestalt-waves",
        "ninja-rush",
        "defender"
    ];

    fn present(&self, report: BreakpointsReport, language: Language) -> Presentation {
        let (scenario, report) = (self, &report);
        let (charge, count) = (&report.charges[report.advice.charge], Counter { side: self.side, language });
        let view = BreakpointsView { scenario, report, charge, count, language };
        let answer = if scenario.tab == BreakpointsTab::Team { view.team() } else { view.hero() };
        Presentation { assumptions: view.count.say("breakpoints-assumptions"), ..answer }
    }

    fn inputs(&self, language: Language) -> Vec<String> {
        let setting = [
            self.rush.then(|| say!(language, "mana-rush")),
            side_settings(self.side, &self.defence, language),
        ];
        let setting = setting.into_iter().flatten();
        if self.tab == BreakpointsTab::Team {
            let members = self.team.iter().enumerate().map(|(place, member)| {
                format!("{}: {}", hero_name(&member.name, place, language), member_settings(member, language))
            });
            let tides = self.team.iter().map(|member| member.speed).find(|speed| speed.has_two_readings());
            let reading = tides.map(|speed| speed_settings(speed, self.reading, language));
            return members.chain(reading).chain(setting).collect();
        }
        let goal = self.charge.map(|charge| goal_name(self.speed, charge.get() as usize - 1, language));
        let hero = [
            Some(speed_settings(self.speed, self.reading, language)),
            Some(hero_settings(&self.hero, language)),
            free_bonus(&self.bonus, language),
            goal.map(|goal| format!("{}: {goal}", say!(language, "goal"))),
            (self.have != Means::default())
                .then(|| format!("{}: {}", say!(language, "have"), means_settings(&self.have, language))),
        ];
        hero.into_iter().flatten().chain(setting).collect()
    }
}

impl BreakpointsView<'_> {
    fn hero(&self) -> Presentation {
        let tables = self.defenders().into_iter().chain([self.all_speeds()]);
        Presentation {
            title: self.count.say("breakpoints-title"),
            figures: self.figures(),
            caveat: self.other_reading(),
            notes: self.notes(),
            tables: tables.collect(),
            folded_tables: self.combinations().into_iter().collect(),
            leads: vec![Lead::to(&self.scenario.to_battle(), "lead-battle", self.language)],
            explanation: self.explanation(),
            ..Presentation::new(self.verdict(), self.chart())
        }
        .warned(self.several_changes())
    }

    fn speed_name(&self, speed: Speed) -> String {
        self.language.term("speed", speed)
    }

    fn bonus(&self) -> String {
        bonus_text(&self.report.bonus, self.language)
    }

    fn parts(&self) -> String {
        parts_text(&self.report.parts, self.scenario.bonus.to_f64(), self.language)
    }

    fn threshold(&self, breakpoint: &Breakpoint) -> String {
        self.language.signed_percent(breakpoint.bonus_tenths as f64 / 10.0, 1)
    }

    fn tile_share(&self) -> String {
        self.language.small_percent(self.charge.tile_share.to_f64(), 1)
    }

    fn one_fewer_fills(&self) -> String {
        self.language.percent(self.charge.one_fewer_fills_hundredths.unwrap_or_default() as f64 / 100.0, 2)
    }

    fn has_several_goals(&self) -> bool {
        self.report.charges.len() > 1
    }

    fn goal(&self) -> String {
        goal_name(self.scenario.speed, self.report.advice.charge, self.language)
    }

    fn verdict(&self) -> String {
        let Self { scenario, report, language, .. } = *self;
        let (speed, bonus, rounds) = (self.speed_name(scenario.speed), self.bonus(), rounds(&report.charges));
        if rounds.iter().all(Option::is_none) {
            return say!(language, "breakpoints-never", bonus = bonus);
        }
        let count = self.count.all(&rounds);
        let needs = match (scenario.speed.waves() > 1, self.has_several_goals()) {
            (true, _) => {
                let [first, second] = [0, 1].map(|wave| self.count.one(rounds.get(wave).copied().flatten()));
                let id = if rounds.contains(&None) {
                    "breakpoints-needs.one-wave"
                } else {
                    "breakpoints-needs.waves"
                };
                say!(language, id, speed = speed, bonus = bonus, first = first, second = second)
            }
            (_, true) => {
                say!(language, "breakpoints-needs.charges", speed = speed, bonus = bonus, count = count)
            }
            _ => say!(language, "breakpoints-needs", speed = speed, bonus = bonus, count = count),
        };
        [needs].into_iter().chain(self.saving()).collect::<Vec<_>>().join(" ")
    }

    fn other_reading(&self) -> Option<String> {
        self.count.other_reading(self.scenario.reading, self.report.other_reading.as_deref()?)
    }

    fn notes(&self) -> Vec<String> {
        let Self { scenario, report, language, .. } = *self;
        let is_stuck = report.charges.iter().any(|charge| charge.reached.is_none())
            && report.charges[0].reached.is_some();
        let remarks = [
            (is_stuck && scenario.speed.waves() == 1, "breakpoints-stuck"),
            (scenario.speed.slows_after_cast() && !scenario.rush, "breakpoints-dancer"),
            (scenario.speed.has_stacks(), "breakpoints-slayer"),
            (scenario.hero.has_bard() && scenario.hero.members.get() > 1, "breakpoints-no-bard"),
            (scenario.side == Side::Defence, "basis-defence"),
        ];
        let remarks = remarks.into_iter().filter(|(applies, _)| *applies).map(|(_, id)| say!(language, id));
        self.waste()
            .into_iter()
            .chain(remarks)
            .chain(basis_notes(scenario.speed, scenario.rush, language))
            .collect()
    }

    fn figures(&self) -> Vec<Figure> {
        let Self { charge, language, .. } = *self;
        let mut figures = vec![Figure {
            label: say!(language, "breakpoints-bonus"),
            value: self.bonus(),
            detail: self.parts(),
        }];
        let Some(reached) = &charge.reached else { return figures };
        let of_goal = |label: String| {
            if self.has_several_goals() { format!("{label}: {}", self.goal()) } else { label }
        };
        let from =
            say!(language, "breakpoints-from", bonus = self.threshold(reached), share = self.tile_share());
        let matches = self.count.matches(&[Some(reached.tiles)], "");
        figures.push(Figure {
            label: of_goal(self.count.say("axis-tiles")),
            value: language.number(reached.tiles as f64, 0),
            detail: [from].into_iter().chain(matches).collect::<Vec<_>>().join("; "),
        });
        if let Some(next) = &charge.next {
            let shortfall = language.percent(charge.shortfall_tenths.unwrap_or_default() as f64 / 10.0, 1);
            figures.push(Figure {
                label: say!(language, "breakpoints-fewer", count = self.count.one(Some(reached.tiles - 1))),
                value: self.one_fewer_fills(),
                detail: say!(language, "breakpoints-fewer.detail", bar = charge.bar),
            });
            figures.push(Figure {
                label: self.count.say("breakpoints-next"),
                value: self.threshold(next),
                detail: say!(language, "breakpoints-next.detail", shortfall = shortfall),
            });
        }
        figures
    }
}

fn rounds(charges: &[Charge]) -> Vec<Option<u128>> {
    charges.iter().map(|charge| charge.reached.as_ref().map(|reached| reached.tiles)).collect()
}
