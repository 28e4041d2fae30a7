//! Each result, piece by piece.

use critlab_engine::field::{List, Text};
use critlab_engine::genshin::{
    Artifact, Build, Builds, Catalog, Difference, Giver, Goal, Loadout, Outfit, SearchChart, Stat,
};
use critlab_engine::view::ViewScenario;
use serde::{Deserialize, Serialize};

use super::SearchView;
use crate::genshin::caveats::assumed_of;
use crate::{Language, Listing};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FoundPieces {
    pub outfits: Vec<OutfitCard>,
    /// The locked and excluded pieces that the inventory has, each with the name that the search gives it.
    pub named: Vec<(String, PieceCard)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OutfitCard {
    pub title: String,
    pub damage: String,
    /// Against what is worn, or else against the best.
    pub gain: String,
    pub totals: String,
    /// Where the weapon comes from the inventory.
    pub weapon: Option<String>,
    pub pieces: Vec<PieceCard>,
    /// The conditions of its sets, and of a weapon that the search chose.
    #[serde(default)]
    pub assumed: Option<String>,
    /// The key of the weapon with its refinement, and those of the sets with their pieces.
    #[serde(default)]
    pub gear: ((String, i32), Vec<(String, i32)>),
    /// What to put on, a line for each piece or weapon.
    #[serde(default)]
    pub swaps: Vec<String>,
    /// Opens it in the Builds view, beside what is worn.
    pub link: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PieceCard {
    /// What locks or excludes it.
    pub id: String,
    pub slot: String,
    pub set: String,
    pub main: String,
    pub substats: Vec<String>,
    pub wearer: String,
    /// In each substat.
    #[serde(default)]
    pub rolls: Vec<usize>,
    #[serde(default)]
    pub crit_value: String,
    /// Whether it takes the place of a piece that is worn now.
    #[serde(default)]
    pub is_swapped_in: bool,
}

impl PieceCard {
    pub fn line(&self) -> String {
        format!("{}, {}: {}; {} ({})", self.slot, self.set, self.main, self.substats.join(", "), self.wearer)
    }
}

/// A main stat or a substat as its name and its value.
pub(super) fn line_parts((stat, value): (Stat, f64), language: Language) -> (String, String) {
    let value = if stat.is_percent() { language.percent(value, 1) } else { language.number(value, 0) };
    (language.short_stat(stat.total()), value)
}

pub fn piece_card(piece: &Artifact, is_levelled: bool, language: Language) -> PieceCard {
    let line = |line| {
        let (name, value) = line_parts(line, language);
        format!("{name}\u{a0}{value}")
    };
    PieceCard {
        id: piece.id(),
        slot: format!("{} {}★ +{}", language.term("slot", piece.slot), piece.rarity, piece.level),
        set: piece.set.map_or_else(|| piece.set_key.clone(), |set| language.name(&set.name)),
        main: line((piece.main, piece.main_value(is_levelled))),
        substats: piece.counted_substats(is_levelled).map(line).collect(),
        wearer: wearer(&piece.location, language),
        rolls: piece.rolls(is_levelled),
        crit_value: say!(
            language,
            "piece-crit-value",
            value = language.number(piece.crit_value(is_levelled), 1)
        ),
        is_swapped_in: false,
    }
}

fn wearer(location: &str, language: Language) -> String {
    match location {
        "" => say!(language, "piece-free"),
        _ => say!(language, "piece-worn", name = language.character_name(location)),
    }
}

impl SearchView<'_> {
    /// What tells it from the other results at a glance.
    pub(super) fn gear(&self, outfit: &Outfit) -> String {
        self.searched_weapon(outfit).into_iter().chain([self.sets(outfit)]).collect::<Vec<_>>().join(", ")
    }

    fn searched_weapon(&self, outfit: &Outfit) -> Option<String> {
        let weapon = Catalog::get()?.weapon(&outfit.weapon).ok().filter(|_| self.search.weapons)?;
        Some(self.language.weapon_name(weapon, outfit.refinement))
    }

    pub(super) fn sets(&self, outfit: &Outfit) -> String {
        self.language.sets_name(&outfit.build.sets)
    }

    /// The builds that the chart and the list have, each with its title.
    pub(super) fn listed(&self) -> Vec<(String, &Outfit)> {
        let Self { search, report, language } = *self;
        if search.chart != SearchChart::Swaps {
            let ranked = (1..).zip(&report.builds);
            return ranked.map(|(rank, outfit)| (format!("{rank}. {}", self.gear(outfit)), outfit)).collect();
        }
        let runners_up = report.runners_up.iter().map(|runner_up| {
            let id = match runner_up.difference {
                Difference::FewerSwaps => "search-runner-up.fewer-swaps",
                Difference::TakesNothing => "search-runner-up.takes-nothing",
                Difference::OtherSets => "search-runner-up.other-sets",
            };
            (id, &runner_up.outfit)
        });
        let best = if search.pieces.is_empty() { "search-runner-up.best" } else { "search-runner-up.shared" };
        let listed = report.builds.first().map(|outfit| (best, outfit)).into_iter().chain(runners_up);
        listed
            .map(|(id, it)| (say!(language, id, gear = self.gear(it), count = it.swaps.len()), it))
            .collect()
    }

    fn swaps(&self, outfit: &Outfit) -> Vec<String> {
        let language = self.language;
        let is_new = self.report.worn.as_ref().is_some_and(|worn| worn.build.weapon != outfit.build.weapon);
        let weapon = self.searched_weapon(outfit).filter(|_| is_new).map(|name| {
            format!(
                "{}: {name} — {}",
                say!(language, "build-weapon"),
                wearer(&outfit.weapon_location, language)
            )
        });
        let pieces = outfit.swaps.iter().map(|swap| {
            let PieceCard { set, main, wearer, .. } = piece_card(&swap.take, self.search.levelled, language);
            format!("{}: {set}, {main} — {wearer}", language.term("slot", swap.slot))
        });
        weapon.into_iter().chain(pieces).collect()
    }

    /// Those that the goal reads or the search limits.
    fn totals(&self, outfit: &Outfit) -> String {
        let Self { search, language, .. } = *self;
        let is_limited =
            |stat: &Stat| *stat == Stat::Er || search.limits.iter().any(|limit| limit.stat == *stat);
        let totals = Stat::totals().filter(|stat| outfit.reads.contains(stat) || is_limited(stat));
        let totals = totals.map(|stat| {
            format!("{} {}", language.short_stat(stat), language.stat_value(stat, outfit.totals.get(stat)))
                .replace(' ', "\u{a0}")
        });
        let second =
            outfit.buff.as_ref().map(|it| language.measured(it.second_goal, "amount", it.second_value));
        // A team shows every member's own damage, so a member who comes from one finds it here too.
        let shows_damage = outfit.buff.as_ref().map_or(self.goal(), |it| it.second_goal) == Goal::Damage;
        let damage = (outfit.build.is_from_team() && !shows_damage)
            .then(|| language.measured(Goal::Damage, "amount", outfit.damage));
        second.into_iter().chain(damage).chain(totals).collect::<Vec<_>>().join(" · ")
    }

    fn assumed(&self, outfit: &Outfit) -> Option<String> {
        let loadout = Loadout::lenient(&outfit.build)?;
        let weapon = loadout.weapon.filter(|_| self.search.weapons).map(Giver::weapon);
        let givers =
            weapon.into_iter().chain(loadout.sets.iter().map(|&(set, pieces)| Giver::set(set, pieces)));
        let remarks = givers.filter_map(|giver| assumed_of(&loadout, giver, self.language));
        remarks.reduce(|first, second| format!("{first}. {second}"))
    }

    fn pieces(&self, outfit: &Outfit) -> impl Iterator<Item = PieceCard> {
        outfit.artifacts.iter().map(|piece| {
            let card = piece_card(piece, self.search.levelled, self.language);
            let wearer = if self.search.pieces.is_empty() { card.wearer.clone() } else { String::new() };
            let is_swapped_in =
                self.report.worn.is_some() && outfit.swaps.iter().any(|it| it.slot == piece.slot);
            PieceCard { wearer, is_swapped_in, ..card }
        })
    }

    pub(super) fn best_pieces(&self) -> Option<Listing> {
        let best = self.report.builds.first()?;
        Some(Listing {
            heading: format!("1. {} · {}", self.gear(best), self.totals(best)),
            lines: self.pieces(best).map(|piece| piece.line()).collect(),
        })
    }

    pub(super) fn found_pieces(&self) -> FoundPieces {
        let named = self
            .report
            .named
            .iter()
            .map(|(name, piece)| (name.clone(), piece_card(piece, false, self.language)));
        FoundPieces { outfits: self.cards(), named: named.collect() }
    }

    fn cards(&self) -> Vec<OutfitCard> {
        let Self { search, report, language } = *self;
        let named =
            |outfit: &Outfit, name: String| Build { name: Text::fitted(&name), ..outfit.build.clone() };
        let cards = (1_usize..).zip(self.listed()).map(|(rank, (title, outfit))| {
            let mut builds = List::of([named(outfit, say!(language, "search-found", number = rank))]);
            report.worn.iter().for_each(|worn| builds.push(named(worn, say!(language, "search-worn"))));
            let gain = match outfit.gain {
                Some(gain) => say!(language, "search-gain", gain = language.signed_percent(gain, 1)),
                None if rank == 1 => String::new(),
                None => say!(
                    language,
                    "search-gain.behind",
                    gain = language.signed_percent(outfit.behind.unwrap_or_default(), 2)
                ),
            };
            OutfitCard {
                title,
                swaps: self.swaps(outfit),
                damage: language.value_of(self.goal(), outfit.value),
                gain,
                totals: say!(language, "search-totals", totals = self.totals(outfit)),
                weapon: (search.weapons && search.pieces.is_empty()).then(|| {
                    let (level, wearer) =
                        (outfit.build.weapon.level.get(), wearer(&outfit.weapon_location, language));
                    say!(language, "search-weapon", level = level, wearer = wearer)
                }),
                pieces: self.pieces(outfit).collect(),
                assumed: self.assumed(outfit),
                gear: (
                    (outfit.weapon.clone(), outfit.refinement),
                    outfit
                        .build
                        .sets
                        .iter()
                        .map(|worn| (worn.key.as_str().to_owned(), worn.pieces.count()))
                        .collect(),
                ),
                link: Builds { builds, ..Builds::default() }.link(),
            }
        });
        cards.collect()
    }
}
