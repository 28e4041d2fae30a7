//! What the player should know of the answer.

use critlab_engine::field::Choice;
use critlab_engine::mana::{NoTroop, Side};

use super::{LineupView, Mate};
use crate::mana::names::basis_notes;
use crate::summary::once_each;

impl LineupView<'_> {
    /// The message about the heroes for whom `holds`, if there are any.
    fn about(&self, id: &str, holds: impl Fn(&Mate) -> bool) -> Option<String> {
        let names: Vec<String> =
            self.team.iter().filter(|mate| holds(mate)).map(|mate| mate.name.clone()).collect();
        (!names.is_empty()).then(|| say!(self.language, id, names = self.language.list("list-and", names)))
    }

    /// What the player can mend.
    pub(super) fn warnings(&self) -> Vec<String> {
        let is_any_counted = self.counted().next().is_some();
        let speedless = self.about("lineup-no-speed", |mate| is_any_counted && mate.hero.speed.is_none());
        let troopless = NoTroop::all().into_iter().filter_map(|cause| {
            let is_so = |mate: &Mate| mate.hero.speed.is_some() && mate.report.why_no_troop == Some(cause);
            self.about(&format!("lineup-no-troop.{}", cause.id()), is_so)
        });
        let classless = self.about("lineup-no-class", |mate| mate.hero.talent && mate.hero.class.is_none());
        speedless.into_iter().chain(troopless).chain(classless).collect()
    }

    pub(super) fn notes(&self) -> Vec<String> {
        let Self { lineup, language, .. } = *self;
        let readings = self.team.iter().filter_map(|mate| {
            let other = self.count.other_reading(lineup.reading, mate.report.other_reading.as_deref()?)?;
            Some(say!(language, "lineup-waves", name = mate.name.as_str(), other = other))
        });
        let of_speeds = self.team.iter().filter_map(|mate| mate.hero.speed).flat_map(|speed| {
            let battle = [
                (speed.slows_after_cast() && !lineup.rush).then(|| say!(language, "lineup-dancer")),
                speed.has_stacks().then(|| say!(language, "lineup-slayer")),
            ];
            battle.into_iter().flatten().chain(basis_notes(speed, lineup.rush, language))
        });
        let all = (self.about("team-no-bard", |mate| mate.report.misses_bard).into_iter().chain(readings))
            .chain(of_speeds)
            .chain((lineup.side == Side::Defence).then(|| say!(language, "basis-defence")));
        once_each(all)
    }
}
