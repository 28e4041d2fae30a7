//! The Builds view. Each tab words its own verdict, chart and tables.

mod compare;
mod formula;
mod naming;
mod ranking;
mod worth;

use critlab_engine::field::Choice;
use critlab_engine::genshin::{BuildReport, Builds, BuildsReport, BuildsTab, Loadout, Stat};
pub use naming::build_names;
pub(crate) use naming::described;

use super::effects::{caveats, push_new};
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
        let is_about_all = matches!(scenario.tab, BuildsTab::Compare | BuildsTab::Ranking);
        let places: Vec<usize> =
            (0..scenario.builds.len()).filter(|&place| is_about_all || place == scenario.focused()).collect();
        let shown = if scenario.tab == BuildsTab::Ranking { &scenario.opened() } else { scenario };
        let loadouts: Vec<Loadout> =
            places.iter().filter_map(|&place| Loadout::of(&shown.builds[place]).ok()).collect();
        if places.iter().all(|&place| report.builds[place].fit.value == 0.0) {
            answer.verdict = say!(language, "builds-no-damage");
        }
        answer.notes.extend(view.warnings(&places));
        answer.notes.extend(caveats(&loadouts, language));
        Presentation {
            title: say!(language, format!("builds-tab-{}.title", scenario.tab.id())),
            inputs: naming::shared_facts(&loadouts, language),
            explanation: explanation(language),
            assumptions: say!(language, "builds-assumptions"),
            ..answer
        }
    }
}

impl BuildsView<'_> {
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
