//! Genshin Impact. Stats are in percent, as the game shows them.
//!
//! A `Build` is what the player describes, a `Loadout` is that with its keys looked up in the `Catalog`,
//! and a `Sheet` is its numbers. The sheet is explained by a `Breakdown` and optimised as an `Objective`.

mod data;
mod error;
mod model;
mod solvers;
mod views;

pub(crate) use data::ByKey;
pub use data::{
    Amount, Catalog, Character, Condition, Effect, Element, Gap, Goal, Hit, HitKind, KnownTeam, Levels, Name,
    Reaction, Readable, Reading, Recipients, ScopeElement, Set, Slot, Source, Stat, Talent, TeamBuff, Weapon,
    WeaponType, Yield, is_ascension_level,
};
pub use error::{GenshinError, InventoryError};
pub use model::{
    Account, AccountGoal, AccountMember, AccountMembers, AccountTab, Action, Artifact, ArtifactFilter,
    Attack, BaseStats, Bonus, Breakdown, Budget, Build, BySubstat, Edit, Enemy, Energy, EnergySource, Factor,
    FactorKind, Flaw, Formula, FreeBonus, Giver, Inventory, InventorySummary, Key, KitVersion, Limit, Lineup,
    Loadout, Main, Member, Members, Move, Origin, OwnedCharacter, OwnedWeapon, Pace, Part, PartyFacts, Piece,
    PieceName, Play, Position, Quantity, ReactionClass, Remark, Role, SavedTeam, Search, SearchChart, Seat,
    Section, SetPieces, SetRule, Setting, Shown, Side, Split, Standing, StatSum, SubstatMode, TalentLevels,
    Team, TeamGear, TeamMember, TeamTab, Teammate, Terms, Timing, Totals, TypedTotals, Uptime, Wielded,
    WornSet,
};
pub use solvers::{Fit, Returns, Worth};
#[cfg(feature = "baselines")]
#[doc(hidden)]
pub use views::baselines;
pub use views::{
    AccountReport, ArtifactList, BuffReport, BuildReport, Builds, BuildsReport, BuildsTab, Bystander,
    CircletSwap, CountedMember, Crit, CritCurve, CritReport, CritStat, Difference, EnergyCost, GearPlan,
    GearStep, GearedMember, Genshin, HandPiece, LineupReport, ListedPiece, MemberReport, NextRoll, NextStep,
    Obstacle, Outfit, PieceOdds, Ranked, RankedWeapons, Ranking, Relaxation, Restriction, RosterRow,
    RunnerUp, SearchReport, SetCount, Settling, Swap, TeamReport, Unproven, Upgrade, Worn, WorthStep,
};
