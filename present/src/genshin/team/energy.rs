//! The ER that each member needs, and where their energy comes from.

use critlab_engine::SortByNumber;
use critlab_engine::genshin::{EnergySource, Stat};

use super::{Counted, TeamView};
use crate::genshin::screen::tone;
use crate::table::row;
use crate::{Bar, Cell, Presentation, Table};

impl TeamView<'_> {
    pub(super) fn energy(&self) -> Presentation {
        let (language, mut members) = (self.language, self.members());
        members.sort_by_number(|member| -member.report.er_needed.unwrap_or_default());
        members.retain(|member| member.report.er_needed.is_some());
        let needy = members.iter().filter(|member| member.report.er_needed > Some(100.0));
        let needy: Vec<String> =
            needy.map(|&it| format!("{}\u{a0}{}", self.name(it), self.er_needed(it))).collect();
        let verdict = match needy.is_empty() {
            true => say!(language, "team-energy-verdict.none"),
            false if needy.len() < members.len() => {
                say!(language, "team-energy-verdict.some", needs = needy.join(", "))
            }
            false => say!(language, "team-energy-verdict", needs = needy.join(", ")),
        };
        let bars = members.iter().map(|&member| Bar {
            name: self.name(member),
            remark: self.rhythm(member).unwrap_or_default(),
            tone: tone(member.character.element),
            value: member.report.er_needed.unwrap_or_default(),
        });
        let chart = self.member_bars(say!(language, "team-er-needed.axis"), bars);
        let saving = members.iter().filter_map(|&member| {
            let er = language.percent(member.own.er_for_every_rotation?, 0);
            Some(say!(
                language,
                "team-every-rotation",
                name = self.name(member),
                pace = self.rhythm(member)?,
                er = er
            ))
        });
        let estimated = members.iter().filter(|member| member.character.has_estimated_particles());
        let estimated = estimated.map(|&member| say!(language, "team-estimated", name = self.name(member)));
        Presentation {
            chat_lines: Some(
                members.iter().map(|&it| format!("{}: {}", self.name(it), self.er_needed(it))).collect(),
            ),
            notes: saving.chain(estimated).collect(),
            tables: vec![self.sources_table(), self.play_table()],
            ..Presentation::new(verdict, chart)
        }
    }

    /// How often they burst, unless it is once a rotation.
    fn rhythm(&self, member: Counted) -> Option<String> {
        let (language, bursts) = (self.language, member.own.play.bursts);
        match bursts {
            0.0 => Some(say!(language, "team-bursts.never")),
            _ if member.own.energy.cost == 0.0 => Some(say!(language, "team-bursts.free")),
            0.5 => Some(say!(language, "team-bursts.every-other")),
            1.0 => None,
            _ => Some(say!(language, "team-bursts.fact", count = language.number(bursts, 2))),
        }
    }

    /// With a column for each member.
    fn by_member(&self, title: &str, corner: &str, rows: Vec<Vec<Cell>>) -> Table {
        let names = self.members().into_iter().map(|member| self.name(member));
        Table { title: say!(self.language, title), columns: row(say!(self.language, corner), names), rows }
    }

    fn line(&self, id: &str, cell: impl Fn(Counted) -> String) -> Vec<Cell> {
        row(say!(self.language, id), self.members().into_iter().map(|member| cell(member).into()))
    }

    fn sources_table(&self) -> Table {
        let (language, members) = (self.language, self.members());
        let identity = |source: &EnergySource| (source.member, source.key, source.particles > 0.0);
        let mut sources: Vec<&EnergySource> = Vec::new();
        for source in members.iter().flat_map(|member| &member.own.energy.sources) {
            sources.extend(sources.iter().all(|other| identity(other) != identity(source)).then_some(source));
        }
        sources.sort_by_number(|source| source.member.map_or(f64::INFINITY, |place| place as f64));
        let rows = |are_particles: bool| {
            sources.iter().filter(move |source| (source.particles > 0.0) == are_particles).map(|source| {
                let cells = members.iter().map(|member| {
                    let got = member.own.energy.sources.iter().find(|it| identity(it) == identity(source));
                    got.map_or_else(Cell::none, |got| language.fixed(got.energy, 1).into())
                });
                [self.source_name(source)].into_iter().chain(cells).collect::<Vec<Cell>>()
            })
        };
        let sum = |id: &str, of: fn(Counted) -> f64| -> Vec<Cell> {
            self.line(id, |it| language.fixed(of(it), 1))
                .into_iter()
                .map(|cell| cell.current_if(true))
                .collect()
        };
        let ends = [
            sum("team-energy-flat", |it| it.own.energy.flat),
            self.line("team-energy-cost", |it| language.number(it.own.energy.cost, 1)),
            self.line("team-er-needed", |it| self.er_needed(it)),
            self.line("team-er-had", |it| language.percent(it.own.totals.get(Stat::Er), 0)),
        ];
        let rows = rows(true)
            .chain([sum("team-energy-particles", |it| it.own.energy.from_particles)])
            .chain(rows(false));
        self.by_member("team-energy-sources", "team-energy-source", rows.chain(ends).collect())
    }

    fn source_name(&self, source: &EnergySource) -> Cell {
        let language = self.language;
        let name = match source.name {
            Some(name) => language.name(name),
            None if source.particles > 0.0 => say!(language, "team-energy-enemies"),
            None => say!(language, "team-flat"),
        };
        let owner = self
            .members()
            .into_iter()
            .find(|it| Some(it.place) == source.member && it.character.key != source.key);
        let particles = (source.particles > 0.0)
            .then(|| say!(language, "team-particles.fact", count = language.number(source.particles, 1)));
        let detail = owner
            .map(|it| self.name(it))
            .into_iter()
            .chain(particles)
            .reduce(|one, other| format!("{one}, {other}"));
        Cell { detail, ..name.into() }
    }

    fn play_table(&self) -> Table {
        let (language, members) = (self.language, self.members());
        let feeds = |member: Counted| {
            let fed = members
                .iter()
                .find(|other| Some(other.place) == member.own.play.feeds && member.own.play.fed > 0.0);
            fed.map_or_else(
                || "—".to_owned(),
                |&it| format!("{} {}", self.name(it), language.percent(member.own.play.fed, 0)),
            )
        };
        let rows = vec![
            self.line("team-field", |it| language.number(it.own.play.field, 1)),
            self.line("team-skills", |it| language.number(it.own.play.skills, 2)),
            self.line("team-bursts", |it| language.number(it.own.play.bursts, 2)),
            self.line("team-particles", |it| language.number(it.own.energy.particles_made, 1)),
            self.line("team-feeds", feeds),
        ];
        self.by_member("team-play-table", "team-per-rotation.corner", rows)
    }
}
