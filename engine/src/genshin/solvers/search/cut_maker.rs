//! Finds the plane of a cut. A minimum or maximum joins it at a price, and any price keeps the bound true.

use super::cut::{Cut, Region};
use super::plans::{Ceiling, Formulation};
use super::trees::{Nodes, PieceTrees};
use crate::genshin::solvers::objective::{Bound, Plane, Registers, Tangent, UNFIT};

/// Covers the rounding of the logarithms.
const MARGIN: f64 = 1e-9;

/// How far the point of contact is from the middle of the box towards its favourite pieces.
const FAVOUR: f64 = 0.75;

/// How often the prices of limits are adjusted.
const PRICE_ROUNDS: usize = 4;

pub(super) enum CutOutcome {
    /// No build of the region can beat the best so far.
    RuledOut,
    Cut,
    /// The objective has no plane here.
    Uncut,
}

/// A bound on the logarithm of a region's builds, which falls at a known rate as one floor rises.
#[derive(Clone, Copy)]
pub(super) struct FallingBound {
    at_zero: f64,
    price: f64,
}

impl FallingBound {
    pub const NONE: Self = Self { at_zero: f64::INFINITY, price: 0.0 };

    pub fn at(self, floor: Bound) -> f64 {
        self.at_zero - self.price * floor.value
    }
}

/// A limit with its Lagrange multiplier, which is found by bisection.
struct PricedLimit {
    /// `None` for a ceiling.
    floor: Option<Bound>,
    /// A plane above the amount by which a build meets the limit.
    slack: Plane,
    price: f64,
    next_change: f64,
    /// In the plane with the lowest bound so far.
    best_price: f64,
}

/// A plane with the limits priced in, each slot's best score on it, and the bound that they make.
struct PricedPlane {
    /// Its height is that at zero.
    plane: Plane,
    best: [f64; 5],
    bound: f64,
}

/// Makes cuts for one formulation.
pub(super) struct CutMaker {
    tangent: Tangent,
    point: Vec<f64>,
    /// Those that the box can break.
    limits: Vec<PricedLimit>,
    ceiling_corners: Vec<Registers<2>>,
    /// Above the slack of each ceiling that the box can break, and whether the point had to give way to it.
    ceiling_slacks: Vec<(Plane, bool)>,
    pub planes: u64,
}

impl CutMaker {
    pub fn new(formulation: &Formulation) -> Self {
        Self {
            tangent: Tangent::new(&formulation.objective),
            point: vec![0.0; formulation.objective.inputs().len()],
            limits: Vec::new(),
            ceiling_corners: formulation.ceilings.iter().map(|ceiling| ceiling.total.registers()).collect(),
            ceiling_slacks: Vec::new(),
            planes: 0,
        }
    }

    pub fn cut(&mut self, cut: &mut Cut, formulation: &Formulation, region: Region) -> CutOutcome {
        let Some(bare) = self.touch(formulation, region) else { return CutOutcome::Uncut };
        let Some(PricedPlane { plane, best, .. }) = self.price(bare, region) else {
            return CutOutcome::RuledOut;
        };
        cut.fill(region, plane.height, &plane.slopes[..self.point.len()], best);
        if cut.bound(region.nodes) > region.to_beat { CutOutcome::Cut } else { CutOutcome::RuledOut }
    }

    /// `floor` is the formulation's own, as it stands now.
    pub fn falling_bound(&mut self, formulation: &Formulation, region: Region, floor: Bound) -> FallingBound {
        let region = Region { to_beat: UNFIT, ..region };
        let lowest = self.touch(formulation, region).and_then(|bare| self.price(bare, region));
        let limit = self.limits.iter().find(|limit| limit.floor == Some(floor));
        let price = limit.map_or(0.0, |limit| limit.best_price);
        lowest
            .map_or(FallingBound::NONE, |it| FallingBound { at_zero: it.bound + price * floor.value, price })
    }

    /// Chooses the point of contact and the limits' first prices, and returns the plane without them.
    fn touch(&mut self, formulation: &Formulation, Region { trees, nodes, .. }: Region) -> Option<Plane> {
        let favourites = nodes.map(|node| trees.nodes[node as usize].favourite);
        for (axis, at) in self.point.iter_mut().enumerate() {
            let (low, high) = (trees.lower_sum(nodes, axis), trees.upper_sum(nodes, axis));
            let favoured = FAVOUR * trees.upper_sum(favourites, axis) + (1.0 - FAVOUR) * low.midpoint(high);
            *at = favoured.max(low).min(high);
            self.tangent.registers[axis] = [low, *at, high];
        }
        self.give_way_to_ceilings(formulation, trees, nodes);
        let bare = self.tangent.plane(&formulation.objective)?;
        self.set_first_prices(formulation, trees, &bare);
        Some(bare)
    }

    /// A plane is tight only near its point of contact, so that is moved to where the ceilings are met.
    fn give_way_to_ceilings(&mut self, formulation: &Formulation, trees: &PieceTrees, nodes: Nodes) {
        self.ceiling_slacks.clear();
        let mut falling_axis = trees.axes.rising.len();
        for (Ceiling { total, most }, corners) in formulation.ceilings.iter().zip(&mut self.ceiling_corners) {
            for corner in &mut corners[..total.inputs().len()] {
                *corner = [-trees.upper_sum(nodes, falling_axis), -trees.lower_sum(nodes, falling_axis)];
                falling_axis += 1;
            }
            if total.evaluate(corners)[1] <= *most {
                continue;
            }
            let below = total.plane_below(corners);
            let mut slack = Plane { height: most - below.height, ..Plane::default() };
            for ((&stat, slope), [low, _]) in total.inputs().iter().zip(below.slopes).zip(&*corners) {
                match formulation.objective.input_of(stat) {
                    Some(input) => slack.slopes[input] = -slope,
                    None => slack.height -= slope * low,
                }
            }
            let at_point = slack.height + slack.rise(self.point.iter().copied());
            let at_low =
                slack.height + slack.rise(self.tangent.registers[..self.point.len()].iter().map(|at| at[0]));
            if at_point < 0.0 && at_low > at_point {
                let kept = (at_low / (at_low - at_point)).max(0.0);
                for (axis, at) in
                    self.point.iter_mut().enumerate().filter(|&(axis, _)| slack.slopes[axis] < 0.0)
                {
                    let [low, contact, _] = &mut self.tangent.registers[axis];
                    *at = *low + (*at - *low) * kept;
                    *contact = *at;
                }
            }
            if slack.slopes.iter().any(|&slope| slope < 0.0) {
                self.ceiling_slacks.push((slack, at_point < 0.0));
            }
        }
    }

    fn set_first_prices(&mut self, formulation: &Formulation, trees: &PieceTrees, bare: &Plane) {
        // At this price the limited stat is worth about as much as any.
        let fair_price = |slack: &Plane| {
            let costs = slack.slopes.iter().zip(&trees.weights).map(|(slope, weight)| slope.abs() / weight);
            1.0 / costs.fold(f64::MIN_POSITIVE.sqrt(), f64::max)
        };
        let floors = self.tangent.floors(&formulation.objective).map(|(floor, slack)| {
            let price = fair_price(&slack);
            PricedLimit { floor: Some(floor), slack, price, next_change: price / 2.0, best_price: 0.0 }
        });
        let ceilings = self.ceiling_slacks.iter().map(|&(slack, binds)| {
            // At this price more of the stat is worth nothing.
            let costs = slack.slopes.iter().zip(bare.slopes).filter(|(cost, _)| **cost < 0.0);
            let cancelling = costs.map(|(cost, gain)| gain / -cost).fold(f64::INFINITY, f64::min);
            let slack = Plane { height: slack.height + slack.rise(self.point.iter().copied()), ..slack };
            let next_change = cancelling.max(fair_price(&slack)) / 2.0;
            let price = if binds { cancelling } else { 0.0 };
            PricedLimit { floor: None, slack, price, next_change, best_price: 0.0 }
        });
        self.limits.clear();
        self.limits.extend(floors.chain(ceilings));
    }

    /// The lowest of a few rounds of prices, unless one of them rules the region out.
    fn price(&mut self, bare: Plane, region: Region) -> Option<PricedPlane> {
        let mut lowest = PricedPlane { plane: bare, best: [0.0; 5], bound: f64::INFINITY };
        for _ in 0..if self.limits.is_empty() { 1 } else { PRICE_ROUNDS } {
            let mut plane = bare;
            self.limits.iter().for_each(|limit| plane.add(&limit.slack, limit.price));
            plane.height += MARGIN - plane.rise(self.point.iter().copied());
            self.planes += 1;
            let best = region.best(&plane.slopes[..self.point.len()], region.to_beat - plane.height)?;
            let bound = plane.height + best.iter().map(|&(score, _)| score).sum::<f64>();
            if bound < lowest.bound {
                lowest = PricedPlane { plane, best: best.map(|(score, _)| score), bound };
                self.limits.iter_mut().for_each(|limit| limit.best_price = limit.price);
            }
            self.adjust_prices(region.trees, best.map(|(_, piece)| piece));
        }
        Some(lowest)
    }

    /// A limit that the best pieces break gets dearer, and one that they meet cheaper.
    fn adjust_prices(&mut self, trees: &PieceTrees, best: Nodes) {
        for PricedLimit { slack, price, next_change, .. } in &mut self.limits {
            let moves = self.point.iter().enumerate().map(|(axis, at)| trees.upper_sum(best, axis) - at);
            let is_met = slack.height + slack.rise(moves) >= 0.0;
            *price = (*price + if is_met { -*next_change } else { *next_change }).max(0.0);
            *next_change /= 2.0;
        }
    }
}
