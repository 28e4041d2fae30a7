//! The Builds view. Each tab words its own verdict, chart and tables.

mod buff;
mod compare;
mod formula;
mod naming;
mod ranking;
mod worth;

use std::collections::BTreeSet;

use critlab_engine::field::Choice;
use critlab_engine::genshin::{
    Build, BuildReport, Builds, BuildsReport, BuildsTab, Crit, Goal, Hit, Loadout, Stat,
};
pub use naming::build_names;
pub use ranking::RankedCard;
use serde::{Deserialize, Serialize};

use super::caveats::{assumptions, caveats, unlock_name};
use super::facts::line_names;
use crate::summary::push_new;
use crate::view::{ExampleFile, Present};
use crate::{Block, Language, Lead, Presentation, Table};

/// What the page shows beside the result, with controls of its own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BuildsExtra {
    /// The rows of a ranking of weapons or of sets.
    pub ranked: Vec<RankedCard>,
    pub stat_screen: Option<Table>,
}

struct BuildsView<'a> {
    scenario: &'a Builds,
    report: &'a BuildsReport,
    names: Vec<String>,
    /// The names that the builds would have with their main stats left open.
    open_names: Vec<String>,
    language: Language,
}

impl Present for Builds {
    type Extra = BuildsExtra;
    const EXAMPLES: &[ExampleFile] = examples![
        "furina-weapons",
        "kazuha-sets",
        "flins-lunar",
        "six-steps",
        "elemental",
        "elemental-farmed",
        "physical",
        "physical-farmed",
        "sands-without-atk",
        "ayaka-goblet",
        "raiden-weapons",
        "raiden-burst",
        "raiden-skill"
    ];

    fn present(&self, report: BuildsReport, language: Language) -> Presentation {
        let (scenario, report) = (self, &report);
        let view = BuildsView::new(scenario, report, language);
        let mut answer = match scenario.tab {
            BuildsTab::Compare => view.comparison(),
            BuildsTab::Formula => view.formula(),
            BuildsTab::Worth => view.worth(),
            BuildsTab::Ranking => view.ranking(),
        };
        let places = places_shown(scenario);
        let shown = if scenario.tab == BuildsTab::Ranking { &scenario.opened() } else { scenario };
        let loadouts: Vec<Loadout> =
            places.iter().filter_map(|&place| Loadout::of(&shown.builds[place]).ok()).collect();
        if places.iter().all(|&place| report.builds[place].fit.value == 0.0) {
            answer.verdict = say!(
                language,
                format!("goal-{}.none", view.goal().total().map_or(view.goal(), |_| Goal::Damage).id())
            );
        }
        let (missing_kits, omissions) = caveats(&loadouts, &[], language);
        answer.notes.extend(assumptions(&loadouts, language).into_iter().chain(omissions));
        Presentation {
            title: say!(language, format!("builds-tab-{}.title", scenario.tab.id())),
            explanation: explanation(language),
            assumptions: say!(language, "builds-assumptions"),
            leads: (view.goal() == Goal::Damage)
                .then(|| {
                    Lead::to(&Crit::of_totals(&report.builds[self.focused()].totals), "lead-crit", language)
                })
                .into_iter()
                .collect(),
            ..answer
        }
        .warned(view.warnings(&places).into_iter().chain(missing_kits))
    }

    fn extra(&self, report: &BuildsReport, language: Language) -> BuildsExtra {
        let view = || BuildsView::new(self, report, language);
        match self.tab {
            BuildsTab::Compare => BuildsExtra { stat_screen: Some(view().stat_screen()), ranked: Vec::new() },
            BuildsTab::Ranking => BuildsExtra { ranked: view().ranked_cards(), stat_screen: None },
            BuildsTab::Formula | BuildsTab::Worth => BuildsExtra::default(),
        }
    }

    fn inputs(&self, language: Language) -> Vec<String> {
        let analysis = match self.tab {
            BuildsTab::Compare | BuildsTab::Worth => None,
            BuildsTab::Formula => Loadout::lenient(&self.builds[self.focused()]).and_then(|loadout| {
                let names = line_names(&loadout, language);
                let line = self.chosen_line()?.min(names.len().checked_sub(1).filter(|&last| last > 0)?);
                Some(say!(language, "formula-line.fact", number = line + 1, hit = names[line].as_str()))
            }),
            BuildsTab::Ranking => Some(format!(
                "{}: {}",
                say!(language, "ranking-weapons"),
                language.term("ranking-weapons", self.weapons)
            )),
        };
        let shown = if self.tab == BuildsTab::Ranking { &self.opened() } else { self };
        naming::described(shown, &places_shown(self), language).into_iter().chain(analysis).collect()
    }
}

/// Of the builds that the open tab is about.
fn places_shown(scenario: &Builds) -> Vec<usize> {
    let is_about_all = matches!(scenario.tab, BuildsTab::Compare | BuildsTab::Ranking);
    (0..scenario.builds.len()).filter(|&place| is_about_all || place == scenario.focused()).collect()
}

impl<'a> BuildsView<'a> {
    fn new(scenario: &'a Builds, report: &'a BuildsReport, language: Language) -> Self {
        let open_names =
            (scenario.tab == BuildsTab::Ranking).then(|| build_names(&scenario.opened(), language));
        let (names, open_names) = (build_names(scenario, language), open_names.unwrap_or_default());
        Self { scenario, report, names, open_names, language }
    }

    /// What the gain over the baseline is called. In a party it would mostly be the teammates' doing, so there it is
    /// shown only for a buff.
    fn gain_heading(&self) -> Option<String> {
        let mut loadouts = self.scenario.builds.iter().filter_map(Loadout::lenient);
        match self.goal() {
            Goal::Buff => Some(say!(self.language, "buff-gain")),
            _ => loadouts
                .all(|loadout| loadout.members().len() == 1)
                .then(|| say!(self.language, "damage-gain")),
        }
    }

    /// That of the build in focus.
    fn goal(&self) -> Goal {
        self.focused().1.goal
    }

    /// `sentence` after the name of its character, unless `name` has that or the builds are of several.
    fn about_character(&self, sentence: String, name: &str) -> String {
        let mut characters = places_shown(self.scenario).into_iter().map(|place| {
            Loadout::lenient(&self.scenario.builds[place]).and_then(|loadout| loadout.character)
        });
        let first = characters
            .next()
            .flatten()
            .filter(|first| characters.all(|other| other.is_some_and(|it| it.key == first.key)));
        match first.map(|character| self.language.name(&character.name)) {
            Some(character) if !name.contains(&character) => format!("{character}. {sentence}"),
            _ => sentence,
        }
    }

    fn focused(&self) -> (&str, &BuildReport) {
        (&self.names[self.scenario.focused()], &self.report.builds[self.scenario.focused()])
    }

    fn warnings(&self, places: &[usize]) -> Vec<String> {
        let (language, mut warnings) = (self.language, Vec::new());
        for &place in places {
            let (name, build) = (self.names[place].as_str(), &self.report.builds[place]);
            if !build.reaches_er && self.scenario.tab != BuildsTab::Ranking {
                let wanted = language.percent(self.scenario.builds[place].least_er(), 1);
                let most = language.percent(build.totals.get(Stat::Er), 1);
                warnings.push(say!(
                    language,
                    "builds-short-of-er",
                    name = name,
                    wanted = wanted,
                    most = most
                ));
            }
            let own = Loadout::lenient(&self.scenario.builds[place]);
            for attack in build.hits.iter().map(|hit| &hit.attack) {
                if let Some(reaction) = attack.idle_reaction {
                    let (element, reaction) =
                        (language.term("element", attack.element), language.term("reaction", reaction));
                    push_new(
                        &mut warnings,
                        say!(language, "builds-idle-reaction", element = element, reaction = reaction),
                    );
                }
                let is_locked = |hit: &&Hit| own.as_ref().is_some_and(|own| !own.own().has_unlocked(hit));
                if let Some(hit) = attack.hit.filter(|_| attack.count == 0.0).filter(is_locked) {
                    let unlock = unlock_name(hit.constellation, hit.ascension, language).unwrap_or_default();
                    let hit = language.hit_name(hit);
                    push_new(&mut warnings, say!(language, "builds-locked-hit", hit = hit, unlock = unlock));
                }
            }
        }
        if self.has_uneven_parties(places) {
            warnings.push(say!(
                language,
                "builds-uneven-parties",
                together = say!(language, "builds-together")
            ));
        }
        warnings
    }

    /// Whether one character's gear is compared across different parties, which is seldom meant.
    fn has_uneven_parties(&self, places: &[usize]) -> bool {
        let party = |build: &Build| {
            let teammates = Loadout::lenient(build).map(|loadout| loadout.teammates()).unwrap_or_default();
            teammates.iter().map(|it| it.character.as_str().to_owned()).collect::<BTreeSet<_>>()
        };
        let builds = || places.iter().map(|&place| &self.scenario.builds[place]);
        builds().any(|one| {
            builds().any(|other| {
                one.character == other.character
                    && (&one.weapon, &one.sets) != (&other.weapon, &other.sets)
                    && party(one) != party(other)
            })
        })
    }
}

fn explanation(language: Language) -> Vec<Block> {
    let formula = |id: &str| Block::Formula {
        label: say!(language, id),
        lines: say!(language, format!("{id}.lines")).split(" ¶ ").map(str::to_owned).collect(),
    };
    vec![
        formula("builds-explain-hit"),
        formula("builds-explain-reactions"),
        formula("builds-explain-lunar"),
        formula("builds-explain-support"),
        Block::Text(say!(language, "builds-explain-party")),
        Block::Text(say!(language, "builds-explain-buff")),
        Block::Text(say!(language, "builds-explain-conversions")),
        Block::Text(say!(language, "builds-explain-gain")),
        Block::Text(say!(language, "builds-explain-budget")),
    ]
}
