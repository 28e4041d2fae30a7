//! The Battle view.

mod charts;
mod events;
mod log;

use critlab_engine::Exact;
use critlab_engine::field::Choice;
use critlab_engine::mana::{Battle, BattleChart, BattleReport, Change, Stall, Tiles};
use events::{event_size, event_summary};

use super::names::basis_notes;
use super::settings::{
    assumption_flags, assumption_settings, casting_settings, free_bonus, hero_settings, speed_settings,
};
use crate::summary::headed;
use crate::view::{ExampleFile, Present};
use crate::{Block, Figure, Language, Lead, Presentation};

/// More casts than this are counted, not shown one by one.
const CASTS_SHOWN: usize = 4;

const TURNS_NAMED: usize = 8;
const EVENTS_NAMED: usize = 5;

const NOTABLE_CHANCE: f64 = 0.01;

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
        let course = report.has_chance.then(|| match report.is_luck_proven {
            true => say!(language, format!("luck-{}.note", battle.luck.id())),
            false => say!(language, "luck.unproven"),
        });
        let idle = battle.events.iter().enumerate().filter_map(|(place, event)| {
            let cause = say!(language, format!("event-idle.{}", battle.why_idle(place)?.id()));
            Some(format!("{}. {cause}", language.term("event", event.id)))
        });
        Presentation {
            title: say!(language, "battle-title"),
            figures: view.figures(),
            notes: course.into_iter().chain(basis_notes(battle.speed, battle.rush, language)).collect(),
            tables: vec![view.log()],
            leads: vec![Lead::to(&self.to_breakpoints(), "lead-breakpoints", language)],
            explanation: ["battle-explain", "battle-explain-chance"]
                .map(|id| Block::Text(say!(language, id)))
                .into(),
            assumptions: assumptions(battle, language),
            ..Presentation::new(view.verdict(), chart)
        }
        .warned(idle.chain(view.weaker_replacement()))
    }

    fn inputs(&self, language: Language) -> Vec<String> {
        let hero = [
            Some(speed_settings(self.speed, self.reading, language)),
            self.rush.then(|| say!(language, "mana-rush")),
            self.speed
                .has_stacks()
                .then(|| format!("{}: {}", language.inline("battle-slayers"), self.slayers.get())),
            Some(hero_settings(&self.hero, language)),
            free_bonus(&self.bonus, language),
            Some(casting_settings(self, language)),
        ];
        let runs = |tiles: &Tiles| {
            let runs = tiles.chunk_by(PartialEq::eq).map(|run| match run[0] {
                true => say!(language, "tile-ghost.input", count = run.len()),
                false => run.len().to_string(),
            });
            if tiles.is_empty() { "0".to_owned() } else { runs.collect::<Vec<_>>().join(" + ") }
        };
        let laid_out = language.summarised(self.turns.iter().map(runs).collect(), TURNS_NAMED);
        let later = if laid_out.is_empty() { "battle-tiles.input" } else { "battle-later-tiles.input" };
        let course = [
            Some(say!(language, "tiles.defence", tiles = self.turn_count())),
            headed(&say!(language, "battle-turn.input"), &laid_out),
            (self.turn_count() > self.turns.len()).then(|| say!(language, later, tiles = self.tiles.get())),
            self.has_chance().then(|| {
                format!("{}: {}", language.inline("luck"), language.term("luck", self.luck).to_lowercase())
            }),
        ];
        let events = self.events.iter().map(|event| event_summary(event, language)).collect();
        let line = |parts: &[Option<String>]| parts.iter().flatten().cloned().collect::<Vec<_>>().join(" · ");
        let assumed = assumption_settings(&self.assume, language)
            .and_then(|rules| headed(&say!(language, "assume"), &[rules]));
        [line(&hero), line(&course)]
            .into_iter()
            .chain(language.summarised(events, EVENTS_NAMED))
            .chain(assumed)
            .collect()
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
        let earliest = say!(
            language,
            "battle-earliest",
            cast = cast,
            turn = first,
            chance = language.exact_chance(chance)
        );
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

    /// An enemy's effect that helps, or an ally's that harms, looks like a fault unless it is explained.
    fn weaker_replacement(&self) -> Option<String> {
        let (events, language) = (&self.battle.events, self.language);
        self.report.log.windows(2).find_map(|pair| match (pair[0].change, pair[1].change) {
            (Change::Replaced { event: old }, Change::Landed { event: new })
                if events[new].size() < events[old].size() =>
            {
                let [old, new] =
                    [old, new].map(|place| event_size(&events[place], language).unwrap_or_default());
                Some(say!(language, "battle-replaced", turn = pair[1].turn, old = old, new = new))
            }
            _ => None,
        })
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
    let matters = |id: &str| match id {
        "assume-events-first" | "assume-rounded" | "assume-keep-rest" => true,
        "assume-whole-bar" if battle.speed.charges() == 1 => false,
        _ => !battle.events.is_empty(),
    };
    let flags = assumption_flags(&battle.assume).into_iter().filter(|(id, _)| matters(id));
    let said =
        flags.map(|(id, is_on)| say!(language, format!("{id}{}", if is_on { "" } else { ".off" })) + ".");
    said.chain([say!(language, "battle-assumptions")]).collect::<Vec<_>>().join(" ")
}
