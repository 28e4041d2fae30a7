//! The Battle view.

mod charts;
mod log;

use critlab_engine::Exact;
use critlab_engine::field::Choice;
use critlab_engine::mana::{Assumptions, Battle, BattleChart, BattleReport, Stall};

use super::names::{basis_notes, bonus_text, parts_text};
use crate::view::{ExampleFile, Present};
use crate::{Block, Cell, Figure, Language, Presentation};

/// More casts than this are counted, not shown one by one.
const CASTS_SHOWN: usize = 4;

const NOTABLE_CHANCE: f64 = 0.01;
const FRACTION_IN_A_SENTENCE: usize = 9;

struct BattleView<'a> {
    battle: &'a Battle,
    report: &'a BattleReport,
    language: Language,
}

impl Present for Battle {
    type Extra = ();
    const EXAMPLES: &[ExampleFile] = examples![
        "dancer-second-cast",
        "lone-slayer",
        "battle-ailment",
        "styx-hits-first",
        "styx-ghosts-first",
        "long-battle"
    ];

    fn present(&self, report: BattleReport, language: Language) -> Presentation {
        let (battle, report) = (self, &report);
        let view = BattleView { battle, report, language };
        let chart = if battle.chart == BattleChart::Bar { view.bar_chart() } else { view.chance_chart() };
        let parts = parts_text(&battle.hero.parts(), battle.bonus.to_f64(), language);
        let hero = [
            say!(language, "input-speed", speed = language.term("speed", battle.speed)),
            say!(language, "input-mana-bonus", bonus = bonus_text(&report.bonus, language), parts = parts),
        ];
        let tiles =
            battle.turns.is_empty().then(|| say!(language, "battle-tiles.input", tiles = battle.tiles.get()));
        let events = (0..battle.events.len()).map(|place| view.event_summary(place));
        let course = report.has_chance.then(|| say!(language, format!("luck-{}.note", battle.luck.id())));
        Presentation {
            title: say!(language, "battle-title"),
            inputs: hero
                .into_iter()
                .chain(battle.rush.then(|| say!(language, "mana-rush")))
                .chain(tiles)
                .chain(events)
                .collect(),
            figures: view.figures(),
            notes: course.into_iter().chain(basis_notes(battle.speed, battle.rush, language)).collect(),
            tables: vec![view.log()],
            explanation: ["battle-explain", "battle-explain-chance"]
                .map(|id| Block::Text(say!(language, id)))
                .into(),
            assumptions: assumptions(battle, language),
            ..Presentation::new(view.verdict(), chart)
        }
    }
}

impl BattleView<'_> {
    fn verdict(&self) -> String {
        let Self { battle, report, language } = *self;
        let cast = say!(language, "battle-cast.which", number = battle.cast.get());
        let turns = (1_usize..).zip(&report.ready_by);
        let Some((first, chance)) = turns.clone().find(|(_, chance)| chance.to_chance() > 0.0) else {
            return self.stalled(cast);
        };
        if chance.to_chance() == 1.0 {
            let made =
                report.casts.get(battle.cast.get() as usize - 1).filter(|made| made.turn as usize == first);
            return match made.filter(|_| !report.has_chance) {
                Some(made) => {
                    say!(language, "battle-ready.tiles", cast = cast, turn = first, tiles = made.tiles)
                }
                None => say!(language, "battle-ready", cast = cast, turn = first),
            };
        }
        // A chance that rounds to nothing is no answer to "when?".
        let notable = turns
            .clone()
            .find(|(_, chance)| chance.to_chance() >= NOTABLE_CHANCE)
            .filter(|&(_, it)| it.to_chance() < 1.0);
        let (first, chance) = notable.unwrap_or((first, chance));
        let earliest =
            say!(language, "battle-earliest", cast = cast, turn = first, chance = self.chance(chance));
        let (last, by_last) = turns
            .clone()
            .find(|(_, chance)| chance.to_chance() == 1.0)
            .or(turns.clone().last())
            .unwrap_or((first, chance));
        let median = turns
            .into_iter()
            .find(|(_, chance)| chance.to_chance() >= 0.5)
            .filter(|&(turn, _)| first < turn && turn < last);
        let by = |(turn, chance): (usize, &Exact)| match chance.to_chance() == 1.0 {
            true => say!(language, "battle-by.certain", turn = turn),
            false => say!(language, "battle-by", turn = turn, chance = language.exact_chance(chance)),
        };
        let later = median.into_iter().chain((last > first).then_some((last, by_last))).map(by);
        format!("{}.", [earliest].into_iter().chain(later).collect::<Vec<_>>().join(", "))
    }

    fn chance(&self, chance: &Exact) -> String {
        let cell = Cell::exact(self.language.exact_chance(chance), chance);
        match cell.detail.filter(|fraction| fraction.len() <= FRACTION_IN_A_SENTENCE) {
            Some(fraction) => format!("{} ({fraction})", cell.text),
            None => cell.text,
        }
    }

    fn stalled(&self, cast: String) -> String {
        let (language, turns) = (self.language, self.battle.turn_count());
        match &self.report.stall {
            Some(Stall::NoGeneration { rate }) => {
                say!(language, "battle-never", cast = cast, reason = self.rate_text(rate))
            }
            Some(Stall::NoTiles) => say!(language, "battle-never.no-tiles", cast = cast),
            Some(Stall::OutOfTurns { tenths }) => {
                let (share, casts) = (language.percent(*tenths as f64 / 10.0, 1), self.report.casts.len());
                say!(
                    language,
                    "battle-not-yet.filled",
                    cast = cast,
                    turns = turns,
                    share = share,
                    casts = casts
                )
            }
            None => say!(language, "battle-not-yet", cast = cast, turns = turns),
        }
    }

    fn figures(&self) -> Vec<Figure> {
        let Self { battle, report, language } = *self;
        let casts = (1_usize..).zip(report.casts.iter().take(CASTS_SHOWN)).map(|(number, cast)| {
            let tiles = say!(language, "tiles", tiles = cast.tiles);
            let charge =
                (battle.speed.charges() > 1).then(|| say!(language, "goal-charge", number = cast.charge));
            Figure {
                label: say!(language, "battle-cast.which", number = number),
                value: say!(language, "battle-turn", number = cast.turn),
                detail: [tiles].into_iter().chain(charge).collect::<Vec<_>>().join(", "),
            }
        });
        let all = Figure {
            label: say!(language, "battle-casts"),
            value: report.casts.len().to_string(),
            detail: say!(language, "battle-casts.detail", turns = battle.turn_count()),
        };
        casts.chain([all]).collect()
    }
}

/// Each assumption as it is now set.
fn assumptions(battle: &Battle, language: Language) -> String {
    let Assumptions {
        events_first,
        rounded,
        scaled_gains,
        whole_bar,
        keep_rest,
        stacking,
        landing_counts,
        ..
    } = battle.assume;
    let has_events = !battle.events.is_empty();
    let flags = [
        ("events-first", events_first, true),
        ("landing-counts", landing_counts, has_events),
        ("stacking", stacking, has_events),
        ("scaled-gains", scaled_gains, has_events),
        ("whole-bar", whole_bar, has_events && battle.speed.charges() > 1),
        ("rounded", rounded, true),
        ("keep-rest", keep_rest, true),
    ];
    let flags = flags.into_iter().filter(|&(.., matters)| matters);
    let said = flags.map(|(id, is_on, _)| {
        say!(language, format!("assume-{id}{}", if is_on { "" } else { ".off" })) + "."
    });
    said.chain([say!(language, "battle-assumptions")]).collect::<Vec<_>>().join(" ")
}
