//! What the player should get next.

use critlab_engine::genshin::{Catalog, Loadout, NextStep, Side, Team, TeamTab, Upgrade};
use critlab_engine::view::ViewScenario;
use serde::{Deserialize, Serialize};

use super::{Counted, TeamView};
use crate::genshin::caveats::omissions;
use crate::genshin::screen::tone;
use crate::{Axis, Bar, Cell, Chart, Presentation, Table, Unit};

const CHARTED: usize = 12;

/// A step, with the link that sets it beside the team.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StepLink {
    pub name: String,
    pub gain: String,
    pub link: String,
    /// The key of the other weapon, if that is the step.
    pub weapon: String,
}

/// In percent. A smaller gain shows as none.
const LEAST_GAIN: f64 = 0.005;

impl TeamView<'_> {
    pub(super) fn next(&self) -> Presentation {
        let (language, steps) = (self.language, self.steps());
        let gaining = || steps.iter().filter(|(step, _)| step.gain >= LEAST_GAIN);
        let advice = |id: &str, &(step, member): &(&NextStep, Counted)| {
            say!(
                language,
                id,
                step = self.step_name(step, member),
                gain = language.signed_percent(step.gain, 1)
            )
        };
        let is_farmed = |step: &NextStep| {
            matches!(step.upgrade, Upgrade::Level(_) | Upgrade::WeaponLevel(_) | Upgrade::Talent { .. })
        };
        let best = gaining().next();
        let farmed = gaining()
            .find(|(step, _)| is_farmed(step))
            .filter(|_| best.is_some_and(|(step, _)| !is_farmed(step)));
        let verdict = [
            best.map(|it| advice("team-next-verdict", it)),
            farmed.map(|it| advice("team-next-verdict.farmed", it)),
        ];
        let verdict = verdict.into_iter().flatten().reduce(|first, second| format!("{first} {second}"));
        let bars = gaining().take(CHARTED).map(|&(step, member)| Bar {
            name: self.step_name(step, member),
            remark: String::new(),
            tone: tone(member.character.element),
            value: step.gain,
        });
        let mut chart = Chart::of_bars(
            Axis::new(say!(language, "team-step"), Unit::Whole),
            say!(language, "team-gain"),
            bars,
        );
        chart.y.unit = Unit::Percent;
        let row = |&(step, member): &(&NextStep, Counted)| {
            let name = Cell {
                detail: self.left_out(step, member),
                is_prose: true,
                ..self.step_name(step, member).into()
            };
            vec![name, language.signed_percent(step.gain, 2).into()]
        };
        let table = |title: &str, rows: Vec<Vec<Cell>>| {
            let columns = ["team-step", "team-gain"].map(|id| say!(language, id)).into();
            Vec::from_iter((!rows.is_empty()).then(|| Table { title: say!(language, title), columns, rows }))
        };
        let idle = steps.iter().filter(|(step, _)| step.gain < LEAST_GAIN);
        Presentation {
            tables: table("team-step.all", gaining().map(row).collect()),
            folded_tables: table("team-step.idle", idle.map(row).collect()),
            ..Presentation::new(verdict.unwrap_or_else(|| say!(language, "team-next-verdict.none")), chart)
        }
    }

    pub(super) fn best_step_links(&self) -> Vec<StepLink> {
        self.step_links(CHARTED, |_| true)
    }

    pub(super) fn weapon_links(&self) -> Vec<StepLink> {
        self.step_links(usize::MAX, |upgrade| matches!(upgrade, Upgrade::Weapon { .. }))
    }

    fn step_links(&self, most: usize, is_wanted: fn(&Upgrade) -> bool) -> Vec<StepLink> {
        let members = self.team.of_side(self.team.shown_side());
        let steps = self
            .steps()
            .into_iter()
            .filter(|(step, _)| step.gain >= LEAST_GAIN && is_wanted(&step.upgrade))
            .take(most);
        let links = steps.map(|(step, member)| {
            let (members, copy) = (members.clone(), step.members.clone());
            let compared =
                Team { tab: TeamTab::Damage, side: Side::Copy, members, copy, ..self.team.clone() };
            let weapon =
                if let Upgrade::Weapon { key, .. } = step.upgrade { key.to_owned() } else { String::new() };
            StepLink {
                name: self.step_name(step, member),
                gain: self.language.signed_percent(step.gain, 1),
                link: compared.link(),
                weapon,
            }
        });
        links.collect()
    }

    fn steps(&self) -> Vec<(&NextStep, Counted<'_>)> {
        let members = self.members();
        let steps = self.report.next.iter();
        steps.filter_map(|step| Some((step, *members.iter().find(|it| it.place == step.member)?))).collect()
    }

    fn step_name(&self, step: &NextStep, member: Counted) -> String {
        let language = self.language;
        let weapon = |key: &str, refinement: i32| {
            let weapon = Catalog::get().and_then(|catalog| catalog.weapon(key).ok());
            weapon.map(|weapon| language.weapon_name(weapon, refinement)).unwrap_or_default()
        };
        let what = match step.upgrade {
            Upgrade::Constellation(level) => format!("C{level}"),
            Upgrade::Weapon { key, refinement } => weapon(key, refinement),
            Upgrade::Refinement(rank) => {
                let own = &member.own.build.weapon;
                say!(
                    language,
                    "team-step.copies",
                    weapon = weapon(own.key.as_str(), rank),
                    count = rank - own.refinement.get()
                )
            }
            Upgrade::WeaponLevel(level) => say!(language, "weapon-level.fact", level = level),
            Upgrade::Level(level) => say!(language, "build-level.fact", level = level),
            Upgrade::Talent { talent, level } => {
                say!(
                    language,
                    "team-step.talent",
                    talent = language.term("talent", talent).to_lowercase(),
                    level = level
                )
            }
        };
        format!("{}: {what}", self.name(member))
    }

    /// What a constellation does that its gain does not show.
    fn left_out(&self, step: &NextStep, member: Counted) -> Option<String> {
        let Upgrade::Constellation(level) = step.upgrade else { return None };
        let loadout = Loadout::lenient(&member.own.build)?;
        let gap = loadout.character?.kit.as_ref()?.gaps.iter().find(|gap| gap.constellation == level)?;
        let words: Vec<String> = gap.omits.iter().filter(|word| *word != "energy").cloned().collect();
        Some(say!(self.language, "ranking-omits", list = omissions(&words, self.language)?))
    }
}
