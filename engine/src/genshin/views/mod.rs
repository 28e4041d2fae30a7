//! Each view's scenario and report, which put the solvers to work.

mod account;
#[cfg(feature = "baselines")]
pub mod baselines;
mod build_report;
mod builds;
mod builds_report;
mod crit;
mod energy;
mod energy_chart;
mod game;
mod inventory;
mod next_steps;
mod ranking;
mod relax;
mod runners_up;
mod searcher;
mod swaps;
mod team;
mod team_damage;

pub use account::{
    AccountReport, ArtifactList, Bystander, GearPlan, GearStep, GearedMember, HandPiece, ListedPiece,
    Obstacle, PieceOdds, RosterRow, SetCount, Settling, Worn,
};
pub use build_report::{BuffReport, BuildReport};
pub use builds::{Builds, BuildsTab, RankedWeapons, WorthStep};
pub use builds_report::BuildsReport;
pub use crit::{CircletSwap, Crit, CritCurve, CritReport, CritStat, NextRoll};
pub use energy::EnergyCost;
pub use game::Genshin;
pub use inventory::{SearchReport, Unproven};
pub use next_steps::{NextStep, Upgrade};
pub use ranking::{Ranked, Ranking};
pub use relax::{Relaxation, Restriction};
pub use runners_up::{Difference, RunnerUp};
pub use searcher::Outfit;
pub use swaps::Swap;
pub use team::{CountedMember, LineupReport, MemberReport, TeamReport};
