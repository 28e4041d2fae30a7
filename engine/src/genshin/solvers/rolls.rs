//! Places a budget of substat rolls where they give the most damage, by branch and bound.
//!
//! Substats that go into the same total form a channel, within which the larger roll goes first. A node
//! gives each channel a range of rolls, and is bounded by the objective at the top of all the ranges.

use super::objective::{Objective, Registers, TIE, UNFIT};
use crate::genshin::data::{Stat, tables};
use crate::genshin::model::{BySubstat, Sheet};
use crate::ranked::SortByNumber;
use crate::work::WorkBudget;

/// HP, ATK, DEF, EM, ER and the two crit stats.
const MOST_CHANNELS: usize = 7;

/// The work of splitting a node, apart from evaluating its halves.
const SPLIT_WORK: f64 = 80.0;

struct Channel {
    input: usize,
    /// The substat of each roll, in the order in which they are taken.
    order: Vec<Stat>,
    /// The input after each number of rolls.
    reach: Vec<f64>,
}

#[derive(Clone, Copy, Default)]
struct Ranges {
    low: [usize; MOST_CHANNELS],
    high: [usize; MOST_CHANNELS],
}

pub(super) struct Placement {
    pub damage: f64,
    pub rolls: BySubstat<i32>,
}

pub(super) struct RollAllocator<'a> {
    objective: &'a Objective,
    channels: Vec<Channel>,
    /// How many rolls are to be placed.
    free: usize,
    budget: &'a WorkBudget,
    registers: Registers<2>,
    to_beat: f64,
    best: Option<Ranges>,
    pub evaluations: u64,
}

impl<'a> RollAllocator<'a> {
    /// `start` is the objective's input without the rolls, and `room` how many each substat may get.
    pub fn new(
        objective: &'a Objective,
        sheet: &Sheet,
        start: &[f64],
        room: BySubstat<i32>,
        free: i32,
        budget: &'a WorkBudget,
    ) -> Self {
        let gain = |stat: Stat| tables().average_roll(stat) * sheet.weight(stat);
        let channels = objective.inputs().iter().enumerate().filter_map(|(input, &total)| {
            let mut stats: Vec<Stat> =
                Stat::SUBSTATS.into_iter().filter(|stat| stat.total() == total).collect();
            stats.sort_by_number(|&stat| -gain(stat));
            let order: Vec<Stat> =
                stats.into_iter().flat_map(|stat| vec![stat; room[stat] as usize]).collect();
            let mut reach = vec![start[input]];
            order.iter().for_each(|&stat| reach.push(reach[reach.len() - 1] + gain(stat)));
            (!order.is_empty()).then_some(Channel { input, order, reach })
        });
        let channels: Vec<Channel> = channels.collect();
        let free = channels.iter().map(|channel| channel.order.len()).sum::<usize>().min(free as usize);
        let mut registers = objective.registers();
        registers.iter_mut().zip(start).for_each(|(register, &input)| *register = [input; 2]);
        Self { objective, channels, free, budget, registers, to_beat: UNFIT, best: None, evaluations: 0 }
    }

    /// The best placement, if any meets the objective's bounds and gives more than `to_beat`. It
    /// means nothing if the work budget has run out meanwhile.
    pub fn best(&mut self, to_beat: f64) -> Option<Placement> {
        self.to_beat = to_beat;
        let mut all = Ranges::default();
        all.high.iter_mut().zip(&self.channels).for_each(|(high, channel)| *high = channel.order.len());
        let all = self.tightened(all);
        let [bound, _] = self.bounds([all; 2]);
        self.explore(all, bound);
        let mut rolls = BySubstat::default();
        for (channel, count) in self.channels.iter().zip(self.best?.high) {
            channel.order[..count].iter().for_each(|&stat| rolls[stat] += 1);
        }
        Some(Placement { damage: self.to_beat, rolls })
    }

    fn explore(&mut self, ranges: Ranges, bound: f64) {
        if bound <= self.to_beat * (1.0 + TIE) {
            return;
        }
        let width = |channel: usize| ranges.high[channel] - ranges.low[channel];
        let widest = (0..self.channels.len()).max_by_key(|&channel| width(channel));
        let Some(channel) = widest.filter(|&channel| width(channel) > 0) else {
            (self.to_beat, self.best) = (bound, Some(ranges));
            return;
        };
        if self.budget.spend(SPLIT_WORK + self.objective.work()).is_err() {
            return;
        }
        let (mut fewer, mut more) = (ranges, ranges);
        fewer.high[channel] = ranges.low[channel].midpoint(ranges.high[channel]);
        more.low[channel] = fewer.high[channel] + 1;
        let halves = [self.tightened(fewer), self.tightened(more)];
        let bounds = self.bounds(halves);
        let first = usize::from(bounds[1] > bounds[0]);
        self.explore(halves[first], bounds[first]);
        self.explore(halves[1 - first], bounds[1 - first]);
    }

    /// Narrows each range to what the others leave for it, given that every free roll is placed.
    fn tightened(&self, ranges: Ranges) -> Ranges {
        let spare = self.free - ranges.low.iter().sum::<usize>();
        let excess = ranges.high.iter().sum::<usize>() - self.free;
        Ranges {
            low: std::array::from_fn(|at| ranges.low[at].max(ranges.high[at].saturating_sub(excess))),
            high: std::array::from_fn(|at| ranges.high[at].min(ranges.low[at] + spare)),
        }
    }

    fn bounds(&mut self, nodes: [Ranges; 2]) -> [f64; 2] {
        for (place, channel) in self.channels.iter().enumerate() {
            self.registers[channel.input] = nodes.map(|ranges| channel.reach[ranges.high[place]]);
        }
        self.evaluations += 2;
        self.objective.evaluate(&mut self.registers)
    }
}
