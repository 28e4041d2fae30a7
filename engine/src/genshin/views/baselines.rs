//! Plain enumeration with the optimisers' own evaluator, for the benchmarks to measure them against.

use super::builds::Builds;
use crate::genshin::data::{Catalog, Slot, Stat, tables};
use crate::genshin::model::{Build, BySubstat, Loadout, Main, Sheet};
use crate::genshin::solvers::{ArtifactFitter, Mains, Objective, Registers, UNFIT, artifact_bonuses};
pub use crate::genshin::solvers::{Enumerated, search_plainly};
use crate::work::WorkBudget;

/// Every placement of each build's budget, for every choice of main stats. With `only_read` it skips the
/// stats that the damage does not read; without it, it covers only every `stride`th choice.
pub fn rank_plainly(scenario: &Builds, only_read: bool, stride: usize) -> Option<Enumerated> {
    let (mut found, mut covered, mut all) = (Enumerated::default(), 0, 0);
    for build in scenario.builds.iter() {
        let sheet = Loadout::checked(Catalog::get()?, build).ok()?.sheet().ok()?;
        let objective = Objective::new(&sheet, &[]);
        let choices = if only_read {
            ArtifactFitter::new(build, &sheet, &WorkBudget::new(0.0)).choices([Main::Best; 3])
        } else {
            all_mains()
        };
        let stats =
            Stat::SUBSTATS.into_iter().filter(|&stat| !only_read || objective.input_of(stat).is_some());
        let stats: Vec<Stat> = stats.collect();
        all += choices.len();
        for &mains in choices.iter().step_by(stride) {
            place_plainly(build, &sheet, &objective, mains, &stats, &mut found);
            covered += 1;
        }
    }
    Some(Enumerated { share: f64::from(covered) / all as f64, ..found })
}

fn all_mains() -> Vec<Mains> {
    let [sands, goblets, circlets] = Slot::VARIABLE.map(Slot::main_stats);
    let pairs = sands.iter().flat_map(|&sands| goblets.iter().map(move |&goblet| (sands, goblet)));
    pairs
        .flat_map(|(sands, goblet)| circlets.iter().map(move |&circlet| [sands, goblet, circlet].map(Some)))
        .collect()
}

fn place_plainly(
    build: &Build,
    sheet: &Sheet,
    objective: &Objective,
    mains: Mains,
    stats: &[Stat],
    found: &mut Enumerated,
) {
    let mut registers = objective.registers();
    for bonus in artifact_bonuses(build, mains, BySubstat([build.budget.each.get(); 10])) {
        objective
            .input_of(bonus.stat)
            .into_iter()
            .for_each(|input| registers[input][0] += bonus.amount * sheet.weight(bonus.stat));
    }
    let lines = stats.iter().map(|&stat| Line {
        input: objective.input_of(stat),
        gain: tables().average_roll(stat) * sheet.weight(stat),
        room: build.budget.most_free(stat, mains),
    });
    let best = place(
        objective,
        &lines.collect::<Vec<_>>(),
        build.budget.free.get(),
        &mut registers,
        &mut found.evaluations,
    );
    found.best = found.best.max(best);
}

struct Line {
    input: Option<usize>,
    gain: f64,
    room: i32,
}

fn place(
    objective: &Objective,
    lines: &[Line],
    free: i32,
    registers: &mut Registers<1>,
    evaluations: &mut f64,
) -> f64 {
    let Some((line, rest)) = lines.split_first() else {
        *evaluations += 1.0;
        return objective.evaluate(registers)[0];
    };
    let start = line.input.map(|input| (input, registers[input][0]));
    let mut best = UNFIT;
    for rolls in if rest.is_empty() { free } else { 0 }..=free.min(line.room) {
        start
            .into_iter()
            .for_each(|(input, start)| registers[input][0] = start + line.gain * f64::from(rolls));
        best = best.max(place(objective, rest, free - rolls, registers, evaluations));
    }
    start.into_iter().for_each(|(input, start)| registers[input][0] = start);
    best
}
