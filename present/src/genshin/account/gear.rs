//! What each member wears, the swaps that get them there, and what is proven.

use critlab_engine::field::List;
use critlab_engine::genshin::{
    AccountGoal, Builds, Bystander, Catalog, Edit, GearPlan, GearStep, GearedMember, Goal, Settling, Stat,
    Worn,
};
use critlab_engine::view::ViewScenario;
use serde::{Deserialize, Serialize};

use super::{AccountView, tone_of};
use crate::genshin::search::{PieceCard, piece_card};
use crate::table::row;
use crate::{Bar, Cell, Listing, Presentation, Table, Tone, Unit};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GearCard {
    pub name: String,
    pub value: String,
    pub gain: String,
    pub gear: String,
    /// The number of the first of `steps`, which go on from the member before.
    pub first_step: usize,
    pub steps: Vec<String>,
    pub pieces: Vec<PieceCard>,
    /// Of the Builds view.
    pub link: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BystanderLine {
    pub key: String,
    pub name: String,
    pub loss: String,
}

impl AccountView<'_> {
    pub(super) fn gear(&self) -> Presentation {
        let Self { report, language, .. } = *self;
        let bars = report.gear.iter().flat_map(|member| {
            let (name, share) = (self.name(member.member), |value: f64| {
                100.0 * value / member.own_best.max(f64::MIN_POSITIVE)
            });
            let now = say!(language, "account-gear.now", name = name.as_str());
            let remark = language.change(member.outfit.gain);
            [
                Bar { name, remark, tone: tone_of(&member.character), value: share(member.outfit.value) },
                Bar { name: now, remark: String::new(), tone: Tone::Reference(0), value: share(member.now) },
            ]
            .into_iter()
            .take(if report.gear.len() > 4 { 1 } else { 2 })
        });
        let chart = self.bars(("account-column.character", "account-gear.axis"), Some(Unit::Percent), bars);
        let Some(plan) = &report.plan else {
            return Presentation::new(say!(language, "account-gear.nobody"), chart);
        };
        if report.gear.is_empty() {
            return Presentation::new(self.undressed(plan), chart);
        }
        let steps = plan.steps.iter().map(|step| format!("{}. {}", self.name(step.member), self.step(step)));
        let steps: Vec<String> = steps.collect();
        let chat_lines = report.gear.iter().map(|it| {
            format!("{} {}: {}", self.name(it.member), language.change(it.outfit.gain), self.gear_line(it))
        });
        Presentation {
            tables: self.gear_tables(&steps),
            chat_lines: Some(chat_lines.collect()),
            listing: (!steps.is_empty()).then(|| Listing {
                heading: say!(language, "account-steps"),
                lines: language.summarised(steps, 20),
            }),
            notes: self.gear_notes(plan),
            ..Presentation::new(self.gear_verdict(plan), chart)
        }
        .warned(self.gear_warnings(plan))
    }

    fn gear_verdict(&self, plan: &GearPlan) -> String {
        let (language, count) = (self.language, plan.steps.len());
        let advice = match plan.gain {
            _ if count == 0 && plan.skipped > 0 => say!(language, "account-gear.keep-small"),
            _ if count == 0 => say!(language, "account-gear.keep"),
            Some(gain) => {
                let id = match self.report.gear.iter().any(|member| member.is_short_of_er) {
                    _ if gain >= 0.0 => "account-gear",
                    true => "account-gear.for-er",
                    false => "account-gear.less",
                };
                say!(language, id, count = count, gain = language.small_percent(gain.abs(), 1))
            }
            None => say!(language, "account-gear.plain", count = count),
        };
        let share = (self.report.gear.len() > 1)
            .then(|| say!(language, "account-gear.share", share = language.percent(plan.share, 1)));
        let parts = (!plan.is_proven)
            .then(|| say!(language, "account-gear.unproven"))
            .into_iter()
            .chain([advice])
            .chain(share);
        parts.collect::<Vec<_>>().join(" ")
    }

    fn gear_warnings(&self, plan: &GearPlan) -> Vec<String> {
        let Self { account, report, language } = *self;
        let gap = plan.gap.filter(|_| report.so_far.is_none());
        let unit =
            |member: &GearedMember| if member.goal.counts_teammates() { Goal::Damage } else { member.goal };
        let is_mixed = account.goal == AccountGoal::Total
            && report.gear.windows(2).any(|pair| unit(&pair[0]) != unit(&pair[1]));
        let is_played = |bystander: &&Bystander| {
            let mut teammates = report.gear.iter().flat_map(|it| it.outfit.build.party.iter());
            report.members.iter().any(|it| it.is_played() && it.is(&bystander.character))
                || teammates.any(|it| it.character.as_str() == bystander.character)
        };
        let robbed: Vec<String> = plan
            .bystanders
            .iter()
            .filter(is_played)
            .map(|it| language.character_name(&it.character))
            .collect();
        let kept =
            self.report.gear.iter().filter_map(|it| {
                Some(format!("{} — {}", self.name(it.member), language.set_name(it.kept_set?)))
            });
        let kept: Vec<String> = kept.collect();
        let warnings = [
            gap.map(|gap| say!(language, "account-gap", gap = language.small_percent(gap, 2))),
            match plan.settling {
                Settling::Unsettled(rounds) => {
                    Some(say!(language, "account-proof.unsettled", rounds = rounds))
                }
                _ => None,
            },
            (plan.moves.is_empty() && !plan.steps.is_empty()).then(|| say!(language, "account-repeated")),
            (!robbed.is_empty()).then(|| say!(language, "account-robbed", names = robbed.join(", "))),
            (!kept.is_empty()).then(|| say!(language, "account-kept", sets = kept.join("; "))),
            is_mixed.then(|| say!(language, "account-mixed-goals")),
        ];
        warnings.into_iter().flatten().collect()
    }

    fn gear_notes(&self, plan: &GearPlan) -> Vec<String> {
        let language = self.language;
        let notes = [
            match plan.settling {
                _ if !plan.is_proven => None,
                Settling::Apart => Some(say!(language, "account-proof")),
                Settling::Settled(rounds) => Some(say!(language, "account-proof.settled", rounds = rounds)),
                Settling::Unsettled(_) => None,
            },
            (plan.skipped > 0 && self.account.least_gain.to_f64() > 0.0).then(|| {
                say!(
                    language,
                    "account-skipped",
                    count = plan.skipped,
                    gain = language.small_percent(plan.forgone, 2)
                )
            }),
        ];
        notes.into_iter().flatten().collect()
    }

    fn gear_tables(&self, steps: &[String]) -> Vec<Table> {
        let language = self.language;
        let columns =
            |ids: &[&str]| ids.iter().map(|id| say!(language, format!("account-column.{id}"))).collect();
        let members = self.report.gear.iter().map(|it| {
            let values =
                [it.now, it.outfit.value, it.own_best].map(|value| language.value_of(it.goal, value));
            row(
                self.name(it.member),
                values
                    .into_iter()
                    .chain([language.change(it.outfit.gain), self.outfit_name(it)])
                    .map(Cell::from),
            )
        });
        let steps = (1..).zip(steps).map(|(number, step): (i32, _)| {
            row(number.to_string(), [Cell { is_prose: true, ..step.clone().into() }])
        });
        let others = self.bystander_lines().into_iter().map(|line| row(line.name, [line.loss.into()]));
        let tables = [
            (
                "account-tab-gear",
                columns(&["character", "now", "after", "alone", "gain", "gear"]),
                members.collect::<Vec<_>>(),
            ),
            ("account-steps", columns(&["number", "step"]), steps.collect()),
            ("account-bystanders", columns(&["character", "change"]), others.collect()),
        ];
        let tables = tables.into_iter().filter(|(.., rows)| !rows.is_empty());
        tables.map(|(title, columns, rows)| Table { title: say!(language, title), columns, rows }).collect()
    }

    fn outfit_name(&self, member: &GearedMember) -> String {
        let (language, outfit) = (self.language, &member.outfit);
        let weapon = Catalog::get().and_then(|catalog| catalog.weapon(&outfit.weapon).ok());
        let er =
            format!("{} {}", language.short_stat(Stat::Er), language.percent(outfit.totals.get(Stat::Er), 0));
        let parts = [
            Some(language.sets_name(&outfit.build.sets)),
            weapon.map(|it| language.weapon_name(it, outfit.refinement)),
            Some(er),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// The outfit, with its goal where that is not damage, and the ER that it lacks.
    fn gear_line(&self, member: &GearedMember) -> String {
        let language = self.language;
        let goal_name = (member.goal != Goal::Damage).then(|| language.goal_name(member.goal));
        let er = language.percent(self.report.members[member.member].search.least_er(), 0);
        let lack = member.is_short_of_er.then(|| say!(language, "account-row.short-of-er", er = er));
        goal_name.into_iter().chain([self.outfit_name(member)]).chain(lack).collect::<Vec<_>>().join(" · ")
    }

    /// With enough of the piece to find it among its like.
    fn step(&self, step: &GearStep) -> String {
        let language = self.language;
        let what = match &step.take {
            Worn::Artifact(piece) => {
                let PieceCard { set, main, substats, .. } = piece_card(piece, false, language);
                format!(
                    "{} +{}: {set}, {main} ({})",
                    language.term("slot", piece.slot),
                    piece.level,
                    substats.join(", ")
                )
            }
            Worn::Weapon(held) => {
                format!(
                    "{}: {}",
                    say!(language, "build-weapon"),
                    language.weapon_name(held.weapon, held.wielded.refinement.get())
                )
            }
        };
        match step.from.as_str() {
            "" => say!(language, "account-step.free", what = what),
            from => say!(language, "account-step", what = what, name = language.character_name(from)),
        }
    }

    pub(super) fn gear_cards(&self) -> Vec<GearCard> {
        let (language, steps) =
            (self.language, self.report.plan.as_ref().map_or(&[][..], |plan| &plan.steps));
        let cards = self.report.gear.iter().map(|member| {
            let GearedMember { outfit, goal, .. } = member;
            let pieces = outfit.artifacts.iter().map(|piece| PieceCard {
                is_swapped_in: outfit.swaps.iter().any(|swap| swap.slot == piece.slot),
                ..piece_card(piece, self.report.members[member.member].search.levelled, language)
            });
            GearCard {
                name: self.name(member.member),
                value: language.value_of(*goal, outfit.value),
                gain: language.change(outfit.gain),
                gear: self.gear_line(member),
                first_step: 1 + steps.iter().take_while(|step| step.member < member.member).count(),
                steps: steps
                    .iter()
                    .filter(|step| step.member == member.member)
                    .map(|step| self.step(step))
                    .collect(),
                pieces: pieces.collect(),
                link: Builds { builds: List::of([outfit.build.clone()]), ..Builds::default() }.link(),
            }
        });
        cards.collect()
    }

    pub(super) fn bystander_lines(&self) -> Vec<BystanderLine> {
        let language = self.language;
        let lines = self.report.plan.iter().flat_map(|plan| &plan.bystanders).map(|it| BystanderLine {
            key: it.character.clone(),
            name: language.character_name(&it.character),
            loss: say!(
                language,
                "account-bystanders.loss",
                count = it.taken,
                gain = language.change(it.gain)
            ),
        });
        lines.collect()
    }

    pub(super) fn swaps_edit(&self) -> Option<Edit> {
        self.report.plan.as_ref().filter(|plan| !plan.moves.is_empty()).map(|plan| Edit::moving(&plan.moves))
    }
}
