//! The Builds view. Each tab words its own verdict, chart and tables.

mod compare;
mod formula;
mod naming;
mod ranking;
mod worth;

use critlab_engine::field::Choice;
use critlab_engine::genshin::{BuildReport, Builds, BuildsReport, BuildsTab, Loadout, Stat};
pub use naming::build_names;

use super::effects::{caveats, push_new};
use super::facts::action_name;
use crate::view::{ExampleFile, Present};
use crate::{Block, Language, Presentation};

struct BuildsView<'a> {
    scenario: &'a Builds,
    report: &'a BuildsReport,
    names: Vec<String>,
    /// The names that the builds would have with their main stats left open.
    open_names: Vec<String>,
    language: Language,
}

impl Present for Builds {
    type Extra = ();
    const EXAMPLES: &[ExampleFile] = examples![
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
        let open_names =
            (scenario.tab == BuildsTab::Ranking).then(|| build_names(&scenario.opened(), language));
        let (names, open_names) = (build_names(scenario, language), open_names.unwrap_or_default());
        let view = BuildsView { scenario, report, names, open_names, language };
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
            answer.verdict = say!(language, "builds-no-damage");
        }
        let (missing_kits, omissions) = caveats(&loadouts, language);
        answer.notes.extend(omissions);
        Presentation {
            title: say!(language, format!("builds-tab-{}.title", scenario.tab.id())),
            explanation: explanation(language),
            assumptions: say!(language, "builds-assumptions"),
            ..answer
        }
        .warned(view.warnings(&places).into_iter().chain(missing_kits))
    }

    fn inputs(&self, language: Language) -> Vec<String> {
        let analysis = match self.tab {
            BuildsTab::Compare | BuildsTab::Worth => None,
            BuildsTab::Formula => Loadout::lenient(&self.builds[self.focused()]).and_then(|loadout| {
                let actions = loadout.rotation();
                let line =
                    (self.line.get() as usize).min(actions.len().checked_sub(1).filter(|&last| last > 0)?);
                Some(say!(
                    language,
                    "formula-line.fact",
                    number = line + 1,
                    hit = action_name(&loadout, &actions[line], language)
                ))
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

impl BuildsView<'_> {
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
                let wanted = language.percent(self.scenario.builds[place].min_er.to_f64(), 1);
                let most = language.percent(build.totals.get(Stat::Er), 1);
                warnings.push(say!(
                    language,
                    "builds-short-of-er",
                    name = name,
                    wanted = wanted,
                    most = most
                ));
            }
            for attack in build.hits.iter().map(|hit| &hit.attack) {
                if let Some(reaction) = attack.idle_reaction {
                    let (element, reaction) =
                        (language.term("element", attack.element), language.term("reaction", reaction));
                    push_new(
                        &mut warnings,
                        say!(language, "builds-idle-reaction", element = element, reaction = reaction),
                    );
                }
                if let Some(hit) = attack
                    .hit
                    .filter(|hit| hit.constellation > self.scenario.builds[place].constellation.get())
                {
                    let hit = say!(
                        language,
                        "builds-locked-hit",
                        hit = language.hit_name(hit),
                        constellation = hit.constellation
                    );
                    push_new(&mut warnings, hit);
                }
            }
        }
        warnings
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
        Block::Text(say!(language, "builds-explain-conversions")),
        Block::Text(say!(language, "builds-explain-gain")),
        Block::Text(say!(language, "builds-explain-budget")),
    ]
}
