//! The answer to a link of the team's tab, in which each hero comes with a troop.

use critlab_engine::mana::{Member, MemberReport};

use super::{BreakpointsView, rounds};
use crate::mana::goal_name;
use crate::mana::names::{basis_notes, bonus_text, hero_name, parts_text};
use crate::{Axis, Bar, Block, Chart, Figure, Presentation, Tone, Unit};

struct Teammate<'a> {
    name: String,
    member: &'a Member,
    report: &'a MemberReport,
    rounds: Vec<Option<u128>>,
}

impl BreakpointsView<'_> {
    pub(super) fn team(&self) -> Presentation {
        let Self { scenario, report, language, .. } = *self;
        let team =
            scenario.team.iter().zip(&report.team).enumerate().map(|(place, (member, report))| Teammate {
                name: hero_name(&member.name, place, language),
                member,
                report,
                rounds: rounds(&report.charges),
            });
        let team: Vec<Teammate> = team.collect();
        let bars = team.iter().enumerate().map(|(place, mate)| Bar {
            name: format!("{} · {}", mate.name, self.speed_name(mate.member.speed)),
            remark: bonus_text(&mate.report.bonus, language),
            tone: Tone::Rival(place),
            value: mate.rounds[0].unwrap_or_default() as f64,
        });
        let chart = Chart::of_bars(
            Axis::new(say!(language, "lineup-hero"), Unit::Whole),
            self.count.say("axis-first-charge"),
            bars,
        );
        let outsiders: Vec<String> =
            team.iter().filter(|mate| mate.report.misses_bard).map(|mate| mate.name.clone()).collect();
        let mut notes: Vec<String> =
            team.iter().flat_map(|mate| basis_notes(mate.member.speed, scenario.rush, language)).collect();
        notes.dedup();
        if !outsiders.is_empty() {
            notes.insert(0, say!(language, "team-no-bard", names = language.list("list-and", outsiders)));
        }
        Presentation {
            title: say!(language, "team-title"),
            figures: team.iter().map(|mate| self.card_line(mate)).collect(),
            is_card: true,
            notes,
            explanation: vec![Block::Text(say!(language, "team-explain"))],
            ..Presentation::new(self.team_verdict(&team), chart)
        }
    }

    fn team_verdict(&self, team: &[Teammate]) -> String {
        let language = self.language;
        if let Some(stuck) = team.iter().find(|mate| mate.rounds[0].is_none()) {
            return say!(language, "team-never", name = stuck.name.as_str());
        }
        let most = team.iter().filter_map(|mate| mate.rounds[0]).max();
        let all = say!(language, "team-verdict", count = self.count.one(most));
        let slowest = team.iter().filter(|mate| mate.rounds[0] == most);
        let shortfalls = slowest.filter_map(|mate| Some((mate.report.charges[0].shortfall_tenths?, mate)));
        let advice = shortfalls.min_by_key(|&(tenths, _)| tenths).map(|(tenths, mate)| {
            let shortfall = language.percent(tenths as f64 / 10.0, 1);
            say!(language, self.count.id("team-nearest"), name = mate.name.as_str(), shortfall = shortfall)
        });
        [all].into_iter().chain(advice).collect::<Vec<_>>().join(" ")
    }

    fn card_line(&self, mate: &Teammate) -> Figure {
        let (language, speed) = (self.language, mate.member.speed);
        let parts = parts_text(&mate.report.parts, mate.member.bonus.to_f64(), language);
        let bonus =
            say!(language, "team-bonus", bonus = bonus_text(&mate.report.bonus, language), parts = parts);
        let next = mate.report.charges[mate.report.nearest].next.as_ref().map(|next| {
            let (count, goal) =
                (self.count.one(Some(next.tiles)), goal_name(speed, mate.report.nearest, language));
            let aim = if mate.rounds.len() > 1 {
                say!(language, "breakpoints-aim", count = count, goal = goal)
            } else {
                count
            };
            say!(language, "team-saves", aim = aim, bonus = self.threshold(next))
        });
        Figure {
            label: format!("{} · {}", mate.name, self.speed_name(speed)),
            value: self.count.all(&mate.rounds),
            detail: [bonus].into_iter().chain(next).collect::<Vec<_>>().join(" "),
        }
    }
}
