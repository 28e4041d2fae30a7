//! The Team view. Each tab words its own verdict, chart and tables.

mod damage;
mod energy;
mod next;
mod poster;
mod settings;

use critlab_engine::field::{Choice, List};
use critlab_engine::genshin::{
    Account, AccountGoal, AccountMember, AccountTab, Builds, Catalog, Character, CountedMember, Goal,
    LineupReport, Loadout, MemberReport, Search, Side, Stat, Team, TeamReport, TeamTab,
};
use critlab_engine::view::ViewScenario;
pub use next::StepLink;
use serde::{Deserialize, Serialize};
pub use settings::{member_facts, play_facts};

use super::caveats::{assumed_of, caveats};
use super::party::{member_gear, party_rules};
use crate::explain::quoted;
use crate::summary::push_new;
use crate::view::{ExampleFile, Present};
use crate::{Block, Language, Presentation};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TeamExtra {
    pub members: Vec<MemberLinks>,
    /// Of the Account view, which gears them all at once.
    pub gear: String,
    /// On the tab of next steps: the best of them, and every other weapon that gains.
    pub steps: Vec<StepLink>,
    pub weapons: Vec<StepLink>,
}

/// A member, and where they open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MemberLinks {
    pub name: String,
    pub gear: String,
    pub builds: String,
    pub search: String,
}

struct TeamView<'a> {
    team: &'a Team,
    report: &'a TeamReport,
    language: Language,
}

/// A member whom the game data has.
#[derive(Clone, Copy)]
struct Counted<'a> {
    place: usize,
    character: &'static Character,
    report: &'a MemberReport,
    own: &'a CountedMember,
}

fn counted(lineup: &LineupReport) -> Vec<Counted<'_>> {
    let members = lineup.members.iter().enumerate().filter_map(|(place, report)| {
        let character = Catalog::get()?.character(&report.character).ok()?;
        Some(Counted { place, character, report, own: report.counted.as_ref()? })
    });
    members.collect()
}

impl Present for Team {
    type Extra = TeamExtra;
    const EXAMPLES: &[ExampleFile] =
        examples!["xingqiu-or-yelan", "international-energy", "neuvillette-next", "flins-team"];

    fn present(&self, report: TeamReport, language: Language) -> Presentation {
        let view = TeamView { team: self, report: &report, language };
        let mut answer = match self.tab {
            TeamTab::Damage => view.damage(),
            TeamTab::Energy => view.energy(),
            TeamTab::Next => view.next(),
        };
        if view.members().is_empty() {
            answer.verdict = say!(language, "team-empty");
        }
        answer.notes.extend(view.notes());
        let explanation =
            ["team-explain-order", "team-explain-uptime", "team-explain-lunar", "team-explain-energy"];
        let explanation = explanation.into_iter().chain(["team-explain-next"]);
        Presentation {
            title: say!(language, format!("team-tab-{}.title", self.tab.id())),
            explanation: explanation.map(|id| Block::Text(say!(language, id))).collect(),
            assumptions: say!(language, "team-assumptions"),
            ..answer
        }
        .warned(view.warnings())
    }

    fn inputs(&self, language: Language) -> Vec<String> {
        settings::inputs(self, language)
    }

    fn extra(&self, report: &TeamReport, language: Language) -> TeamExtra {
        let view = TeamView { team: self, report, language };
        let members = view.members().into_iter().map(|member| {
            let build = &member.own.build;
            let gear = Loadout::lenient(build).map(|loadout| member_gear(loadout.own(), language));
            let mains = language.mains(build.mains().map(|main| main.stat()));
            MemberLinks {
                name: view.name(member),
                gear: gear.into_iter().flatten().chain([mains]).collect::<Vec<_>>().join(" · "),
                builds: Builds { builds: List::of([build.for_damage()]), ..Builds::default() }.link(),
                search: Search { build: build.for_search(), ..Search::default() }.link(),
            }
        });
        let builds =
            view.members().into_iter().map(|member| AccountMember::of(member.own.build.for_search()));
        let geared = List::fitted(builds.collect()).unwrap_or_default();
        let gear = Account {
            tab: AccountTab::Gear,
            goal: AccountGoal::Total,
            members: geared,
            ..Account::default()
        }
        .link();
        TeamExtra {
            members: members.collect(),
            gear,
            steps: view.best_step_links(),
            weapons: view.weapon_links(),
        }
    }
}

impl<'a> TeamView<'a> {
    fn lineup(&self) -> &'a LineupReport {
        self.report.of_side(self.team.shown_side())
    }

    fn members(&self) -> Vec<Counted<'a>> {
        counted(self.lineup())
    }

    fn name(&self, member: Counted) -> String {
        self.language.name(&member.character.name)
    }

    fn er_needed(&self, member: Counted) -> String {
        member.report.er_needed.map_or_else(|| "—".to_owned(), |er| self.language.percent(er, 0))
    }

    /// Of both teams where they are compared.
    fn warnings(&self) -> Vec<String> {
        let language = self.language;
        let sides = Side::all().into_iter().filter(|&side| {
            side == self.team.shown_side() || (self.team.tab == TeamTab::Damage && self.report.copy.is_some())
        });
        let mut warnings = Vec::new();
        for lineup in sides.map(|side| self.report.of_side(side)) {
            let unknown = lineup.members.iter().filter(|member| member.counted.is_none()).map(|member| {
                let key = quoted(&member.character);
                match &member.nearest {
                    Some(nearest) => {
                        say!(language, "team-unknown.near", key = key, nearest = nearest.as_str())
                    }
                    None => say!(language, "team-unknown", key = key),
                }
            });
            let members = counted(lineup);
            let all = unknown.chain(members.iter().filter_map(|&member| self.lack_of_energy(member)));
            let unarmed = members.iter().filter(|member| member.own.lacks_weapon).filter_map(|&member| {
                let weapon = Loadout::lenient(&member.own.build)?.weapon?;
                Some(say!(
                    language,
                    "team-no-weapon",
                    name = self.name(member),
                    weapon = language.name(&weapon.name)
                ))
            });
            for warning in all.chain(unarmed).chain(self.crowded(lineup)) {
                push_new(&mut warnings, warning);
            }
        }
        warnings
    }

    fn lack_of_energy(&self, member: Counted) -> Option<String> {
        let (language, name) = (self.language, self.name(member));
        let has = language.percent(member.own.totals.get(Stat::Er), 1);
        (!member.own.reaches_er).then(|| match member.report.er_needed {
            Some(needed) => {
                say!(
                    language,
                    "team-short-of-er",
                    name = name,
                    has = has,
                    needed = language.percent(needed, 1)
                )
            }
            None => say!(language, "team-no-energy", name = name),
        })
    }

    /// A set length shortens nobody's list of hits.
    fn crowded(&self, lineup: &LineupReport) -> Option<String> {
        let seconds = self.language.number(lineup.seconds, 1);
        (lineup.seconds < lineup.usual_seconds).then(|| {
            let usual = self.language.number(lineup.usual_seconds, 1);
            say!(self.language, "team-crowded", seconds = seconds, usual = usual)
        })
    }

    fn notes(&self) -> Vec<String> {
        let (language, members) = (self.language, self.members());
        let loadouts: Vec<Loadout> =
            members.iter().filter_map(|member| Loadout::lenient(&member.own.build)).collect();
        if self.team.tab == TeamTab::Energy {
            return Vec::new();
        }
        let mut party = Vec::new();
        loadouts.iter().flat_map(|it| party_rules(it, language)).for_each(|rule| push_new(&mut party, rule));
        let assumed = members.iter().zip(&loadouts).filter_map(|(&member, loadout)| {
            let own = loadout.givers().into_iter().filter(|giver| giver.teammate.is_none());
            let assumed: Vec<String> = own.filter_map(|giver| assumed_of(loadout, giver, language)).collect();
            (!assumed.is_empty()).then(|| format!("{}. {}.", self.name(member), assumed.join(". ")))
        });
        let supports = members.iter().zip(&loadouts).filter(|(member, loadout)| {
            loadout.goal() != Goal::Damage
                && self.team.of_side(self.team.shown_side())[member.place].build.has_open_artifacts()
        });
        let supports = supports.map(|(&member, loadout)| {
            format!("{} ({})", self.name(member), language.goal_name(loadout.goal()).to_lowercase())
        });
        let supports: Vec<String> = supports.collect();
        let supports =
            (!supports.is_empty()).then(|| say!(language, "team-supports", names = supports.join(", ")));
        let party = (!party.is_empty()).then(|| party.join(" · ") + ".");
        let omitted = caveats(&loadouts, &["energy"], language).1;
        party.into_iter().chain(supports).chain(assumed).chain(omitted).collect()
    }
}
