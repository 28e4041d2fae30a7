//! The staircase of tiles over the bonus.

use critlab_engine::mana::Breakpoint;

use super::BreakpointsView;
use crate::mana::goal_name;
use crate::{Axis, Chart, Marker, Series, Shape, Tone, Unit};

impl BreakpointsView<'_> {
    pub(super) fn chart(&self) -> Chart {
        let Self { scenario, report, charge, language, .. } = *self;
        let tone = |place: usize| if self.has_several_goals() { Tone::Rival(place) } else { Tone::Accent };
        let series = (0..report.charges.len()).map(|place| {
            let name = if self.has_several_goals() {
                goal_name(scenario.speed, place, language)
            } else {
                self.speed_name(scenario.speed)
            };
            let tiles = report.staircase.iter().map(|stair| stair.charges[place].map(|tiles| tiles as f64));
            Series::new(name, tone(place), Shape::Stairs, tiles)
        });
        let chart = Chart::new(
            Axis::new(say!(language, "axis-mana-bonus"), Unit::Percent),
            Axis::new(self.count.say("axis-tiles"), Unit::Whole),
            report.staircase.iter().map(|stair| stair.bonus.to_f64()).collect(),
            series.collect(),
        );
        let bonus = report.bonus.to_f64();
        if !chart.shows(bonus) {
            return chart;
        }
        let marker = |x: f64, at: &Breakpoint, place: usize, bonus: String, filled: bool| {
            let label =
                say!(language, "breakpoints-marker", count = self.count.one(Some(at.tiles)), bonus = bonus);
            let label = if place == report.advice.charge { label } else { self.count.one(Some(at.tiles)) };
            Marker { x, y: at.tiles as f64, tone: tone(place), filled, label: Some(label) }
        };
        let reached = report.charges.iter().enumerate().filter_map(|(place, charge)| {
            Some(marker(bonus, charge.reached.as_ref()?, place, self.bonus(), true))
        });
        let next = charge.next.iter().filter(|next| chart.shows(next.bonus.to_f64())).map(|next| {
            marker(next.bonus_tenths as f64 / 10.0, next, report.advice.charge, self.threshold(next), false)
        });
        Chart { cursor: Some(bonus), markers: reached.chain(next).collect(), ..chart.clone() }
    }
}
