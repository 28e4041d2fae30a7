//! The scenario of the Compare view: several turns against one target.

use crate::dice::{Dialect, Dice};
use crate::dnd::data::{RuleId, StepKind};
use crate::dnd::error::DndError;
use crate::dnd::model::{IdleRule, Name, Rule, RuleNote, Rules, Step, Target, Turn, TurnInPlay};
use crate::record::{List, Path, Reader, Record, Spelled, Whole};

#[derive(Clone, Debug, PartialEq, Record)]
#[record(error = DndError, settle = drop_unreadable_dice)]
pub struct Compare {
    #[record(always)]
    pub target: Target,
    #[record(always)]
    pub options: List<Turn, 1, 6>,
    /// The last round of the chance to kill.
    pub rounds: Whole<1, 20>,
    pub dialect: Dialect,
    pub chart: CompareChart,
}

choice! {
    pub enum CompareChart {
        Mean = "mean",
        Distribution = "distribution",
        KillByRound = "kill-by-round",
        KillByAc = "kill-by-ac",
    }
}

/// Two swings of a greatsword, without −5/+10 and with it.
impl Default for Compare {
    fn default() -> Self {
        let step = Step { times: Whole::nearest(2), ..Step::typical(StepKind::Attack) };
        let plain = Turn { steps: List::of([step]), ..Turn::default() };
        let with_feat = with_sample_feat(&plain);
        Self {
            target: Target::default(),
            options: List::of([plain, with_feat]),
            rounds: Whole::nearest(5),
            dialect: Dialect::default(),
            chart: CompareChart::Mean,
        }
    }
}

/// The turn with −5/+10 on each of its attacks.
fn with_sample_feat(turn: &Turn) -> Turn {
    let mut turn = Turn { name: Name::default(), ..turn.clone() };
    for step in turn.steps.iter_mut().filter(|step| step.kind == StepKind::Attack) {
        RuleId::parse("power-attack").into_iter().for_each(|id| step.rules.push(Rule::new(id)));
    }
    turn
}

impl Compare {
    /// The page opens on a turn without a feat and with it. Until the player touches the second option, it
    /// follows the first, so that a sample greatsword is never the rival of their own attack. It goes when the
    /// first has no attack for the feat, or has the feat itself.
    #[doc(hidden)]
    pub fn carry_sample_along(&mut self, before: &Self) {
        let ([old, sample], [new, second]) = (&*before.options, &*self.options) else { return };
        if new == old || second != sample || sample == old || *sample != with_sample_feat(old) {
            return;
        }
        let twin = with_sample_feat(new);
        let is_repeated = |(_, note)| note == RuleNote::Idle(IdleRule::Repeated);
        if twin.steps == new.steps || self.in_play(&twin).notes().any(is_repeated) {
            self.options.remove(1);
        } else {
            self.options[1] = twin;
        }
    }

    #[doc(hidden)]
    pub fn in_play<'a>(&'a self, turn: &'a Turn) -> TurnInPlay<'a> {
        TurnInPlay { turn, target: &self.target, dialect: self.dialect }
    }

    /// Dice can be read only once the dialect is known, which is why the steps do not check their own.
    fn drop_unreadable_dice(&mut self, reader: &mut Reader<DndError>) -> bool {
        for (option, turn) in self.options.iter_mut().enumerate() {
            drop_unreadable_values(&mut turn.rules, &path!["options", option], self.dialect, reader);
            for (index, step) in turn.steps.iter_mut().enumerate() {
                let path = path!["options", option, "steps", index];
                if !Dice::vet(path.join("dice"), &step.dice, self.dialect, reader) {
                    step.dice = Step::default().dice;
                }
                drop_unreadable_values(&mut step.rules, &path, self.dialect, reader);
            }
        }
        true
    }
}

fn drop_unreadable_values(rules: &mut Rules, path: &Path, dialect: Dialect, reader: &mut Reader<DndError>) {
    for (index, rule) in rules.iter_mut().enumerate().filter(|(_, rule)| rule.value.is_some()) {
        if let Err(error) = rule.mechanisms(dialect) {
            reader.report(path.join(path!["rules", index, "value"]), &rule.value.take().text(), error);
        }
    }
}
