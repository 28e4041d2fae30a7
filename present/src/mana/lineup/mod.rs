//! The Team view: who gets which troop, and what to level next.

mod card;
mod remarks;
mod steps;

use critlab_engine::field::{Choice, Text};
use critlab_engine::mana::{Lineup, LineupReport, OwnedTroop, Side, Teammate, TeammateReport};
use critlab_engine::view::ViewScenario;

use super::counts::Counter;
use super::names::{bonus_text, colour_tone, parts_text, teammate_names, troop_name};
use super::settings::{side_settings, speed_settings, teammate_basics, teammate_extras, teammate_wishes};
use crate::summary::headed;
use crate::table::row;
use crate::view::{ExampleFile, Present};
use crate::{Axis, Bar, Block, Cell, Chart, Language, Lead, Presentation, Table, Unit};

struct LineupView<'a> {
    lineup: &'a Lineup,
    report: &'a LineupReport,
    team: Vec<Mate<'a>>,
    count: Counter,
    language: Language,
}

struct Mate<'a> {
    name: String,
    hero: &'a Teammate,
    report: &'a TeammateReport,
    troop: Option<&'a OwnedTroop>,
}

impl Present for Lineup {
    type Extra = ();
    const EXAMPLES: &[ExampleFile] = examples!["team-card", "three-reds", "defence-team"];

    fn present(&self, report: LineupReport, language: Language) -> Presentation {
        let team = teammate_names(self, language).into_iter().zip(self.team.iter().zip(&report.team));
        let team = team.map(|(name, (hero, report))| Mate {
            name,
            hero,
            report,
            troop: report.troop.map(|troop| &self.troops[troop]),
        });
        let count = Counter { side: self.side, language };
        let view = LineupView { lineup: self, report: &report, team: team.collect(), count, language };
        let has_heroes = !self.team.is_empty();
        Presentation {
            title: match self.name.as_str().trim() {
                "" => say!(language, "team-title"),
                name => say!(language, "lineup-name.title", name = name),
            },
            tables: has_heroes.then(|| view.allotment()).into_iter().chain(view.steps()).collect(),
            notes: view.notes(),
            poster: has_heroes.then(|| view.card()),
            chat_lines: Some(view.team.iter().map(|mate| view.chat_line(mate)).collect()),
            leads: view.leads(),
            explanation: ["lineup-explain", "lineup-explain-steps", "team-explain"]
                .map(|id| Block::Text(say!(language, id)))
                .into(),
            assumptions: format!(
                "{} {}",
                say!(language, "lineup-assumptions"),
                count.say("breakpoints-assumptions")
            ),
            ..Presentation::new(view.verdict(), view.chart())
        }
        .warned(view.warnings())
    }

    fn inputs(&self, language: Language) -> Vec<String> {
        let heroes = self.team.iter().zip(teammate_names(self, language)).filter_map(|(mate, name)| {
            let pinned = mate.troop.and_then(|troop| self.troops.get(troop.get() as usize));
            let parts = [
                mate.colour.map(|colour| language.term("colour", colour)),
                Some(teammate_basics(mate, language)),
                teammate_extras(mate, language),
                teammate_wishes(mate, language),
                pinned.map(|troop| troop_name(troop, language)),
            ];
            headed(&name, &parts.into_iter().flatten().collect::<Vec<_>>())
        });
        let troops: Vec<String> = self.troops.iter().map(|troop| coloured_troop(troop, language)).collect();
        let tides = self.team.iter().filter_map(|mate| mate.speed).find(|speed| speed.has_two_readings());
        let setting = [
            (!troops.is_empty())
                .then(|| format!("{}: {}", say!(language, "lineup-troops"), language.counted(&troops))),
            tides.map(|speed| speed_settings(speed, self.reading, language)),
            self.rush.then(|| say!(language, "mana-rush")),
            side_settings(self.side, &self.defence, language),
        ];
        heroes.chain(setting.into_iter().flatten()).collect()
    }

    fn name_parts(&mut self, names: impl Iterator<Item = String>) {
        self.team.iter_mut().zip(names).for_each(|(mate, name)| mate.name = Text::fitted(&name));
    }
}

fn coloured_troop(troop: &OwnedTroop, language: Language) -> String {
    match troop.colour {
        Some(colour) => format!("{} ({})", troop_name(troop, language), language.term("colour", colour)),
        None => troop_name(troop, language),
    }
}

impl LineupView<'_> {
    fn verdict(&self) -> String {
        let language = self.language;
        if self.team.is_empty() {
            return say!(language, "lineup-empty");
        }
        if self.counted().next().is_none() {
            return say!(language, "lineup-empty.speeds");
        }
        let total = match self.team.iter().find(|mate| mate.report.counted.contains(&None)) {
            Some(stuck) => say!(language, "team-never", name = stuck.name.as_str()),
            None => {
                let is_steered = self.team.iter().any(|mate| mate.hero.first || mate.hero.troop.is_some());
                let terms = match self.team.iter().any(|mate| mate.troop.is_some()) {
                    false => ".bare",
                    true if is_steered => ".steered",
                    true => "",
                };
                let total = self.count.bare(&[self.report.total], "");
                match self.counted().collect::<Vec<_>>()[..] {
                    [only] => say!(
                        language,
                        format!("lineup-lone{terms}"),
                        name = only.name.as_str(),
                        count = self.tiles_of(only)
                    ),
                    _ => say!(language, format!("lineup-verdict{terms}"), each = self.range(), total = total),
                }
            }
        };
        format!("{total} {}", self.next_step())
    }

    /// From the quickest hero to the slowest. Heroes charge side by side, so this says more than their sum.
    fn range(&self) -> String {
        let counts = || self.team.iter().flat_map(|mate| mate.report.counted.iter().flatten().copied());
        match (counts().min(), counts().max()) {
            (Some(least), most) if Some(least) != most => format!("{least}–\u{2060}{}", self.count.one(most)),
            (_, most) => self.count.one(most),
        }
    }

    /// The heroes who have a speed.
    fn counted(&self) -> impl Iterator<Item = &Mate<'_>> {
        self.team.iter().filter(|mate| mate.hero.speed.is_some())
    }

    fn troop_of(&self, mate: &Mate) -> String {
        mate.troop.map_or_else(|| say!(self.language, "troop-none"), |troop| troop_name(troop, self.language))
    }

    /// With the charge that counts, where there is a choice.
    fn tiles_of(&self, mate: &Mate) -> String {
        let count = self.count.added(&mate.report.counted);
        match mate.hero.counted_charge() {
            _ if mate.hero.speed.is_none() => say!(self.language, "teammate-no-speed"),
            Some(place) => format!("{count} ({})", say!(self.language, "goal-charge", number = place + 1)),
            None => count,
        }
    }

    fn chat_line(&self, mate: &Mate) -> String {
        let colour = mate.hero.colour.map(|colour| format!(" ({})", self.language.term("colour", colour)));
        format!(
            "{}{}: {}; {}",
            mate.name,
            colour.unwrap_or_default(),
            self.troop_of(mate),
            self.tiles_of(mate)
        )
    }

    fn chart(&self) -> Chart {
        let language = self.language;
        let bars = self.counted().filter_map(|mate| {
            let (counted, troop) = (&mate.report.counted, self.troop_of(mate));
            let remark = match mate.hero.counted_charge() {
                Some(place) => say!(language, "goal-charge", number = place + 1),
                None if counted.len() > 1 => self.count.bare(counted, "+"),
                None => String::new(),
            };
            let value = counted.iter().copied().sum::<Option<u128>>()? as f64;
            Some(Bar {
                name: format!("{} · {troop}", mate.name),
                remark,
                tone: colour_tone(mate.hero.colour),
                value,
            })
        });
        Chart::of_bars(
            Axis::new(say!(language, "lineup-hero"), Unit::Whole),
            self.count.say("axis-tiles"),
            bars,
        )
    }

    fn allotment(&self) -> Table {
        let language = self.language;
        let rows = self.team.iter().enumerate().map(|(place, mate)| {
            let Mate { hero, report, .. } = *mate;
            let parts = parts_text(&report.parts, hero.bonus.to_f64(), language);
            let is_sum = report.parts.len() + usize::from(hero.bonus.to_f64() != 0.0) > 1;
            let bonus =
                if is_sum { format!("{}: {parts}", bonus_text(&report.bonus, language)) } else { parts };
            let sign = if hero.counted_charge().is_some() { "/" } else { "+" };
            let rounds = report.turns.as_ref().unwrap_or(&report.tiles);
            let tiles = match hero.speed {
                None => Cell::none(),
                Some(_) => {
                    Cell { detail: self.count.matches(rounds, sign), ..self.count.bare(rounds, sign).into() }
                }
            };
            vec![
                Cell {
                    detail: Some(teammate_basics(hero, language)),
                    is_prose: true,
                    ..mate.name.clone().into()
                },
                Cell { detail: Some(bonus), is_prose: true, ..self.troop_of(mate).into() },
                tiles,
                self.talent_cell(place),
            ]
        });
        let columns =
            [say!(language, "hero-troop"), self.count.say("lineup-tiles"), say!(language, "lineup-talent")];
        Table {
            title: say!(language, "lineup-allotment"),
            columns: row(say!(language, "lineup-hero"), columns),
            rows: rows.collect(),
        }
    }

    fn talent_cell(&self, place: usize) -> Cell {
        let (language, mate) = (self.language, &self.team[place]);
        match mate.report.talent {
            None if mate.hero.speed.is_none() => Cell::none(),
            None => say!(language, "lineup-talent.unknown").into(),
            Some(is_worth_it) => Cell {
                detail: match mate.hero.talent {
                    true => Some(say!(language, "lineup-talent.taken")),
                    false => {
                        self.does_talent_need_a_swap(place).then(|| say!(language, "lineup-talent.swap"))
                    }
                },
                ..say!(language, if is_worth_it { "lineup-talent.yes" } else { "lineup-talent.no" }).into()
            }
            .current_if(is_worth_it && !mate.hero.talent),
        }
    }

    fn leads(&self) -> Vec<Lead> {
        let leads = self.team.iter().filter_map(|mate| {
            let link = self.lineup.to_breakpoints(mate.hero, mate.report.hero.clone())?.link();
            Some(Lead { label: say!(self.language, "lead-breakpoints.of", name = mate.name.as_str()), link })
        });
        leads.collect()
    }

    fn setting(&self) -> Vec<String> {
        let Self { lineup, language, .. } = *self;
        let side =
            (lineup.side == Side::Defence).then(|| say!(language, format!("side-{}", lineup.side.id())));
        side.into_iter().chain(lineup.rush.then(|| say!(language, "mana-rush"))).collect()
    }
}
