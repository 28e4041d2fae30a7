//! Any mix of steps, rules and targets gets an answer in both languages, unless it is past a stated limit.

use std::cell::Cell;

use critlab_engine::dnd::{CompareChart, RuleId, StepKind, Trait};
use critlab_engine::field::Choice;
use critlab_engine::{Fault, Scenario};
use critlab_present::{Language, word};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};

const CASES: u32 = 400;

const DICE: [&str; 10] = [
    "2d6%2B4",
    "1d4-3",
    "0",
    "-1d6",
    "1d4!",
    "3d4kh1",
    "1d6[fire]%2B1d4",
    "(2d6)/2",
    "1d4*50",
    "99999999999*1d2",
];

fn id<T: Choice + 'static>() -> impl Strategy<Value = &'static str> {
    select(T::all().into_iter().map(T::id).collect::<Vec<_>>())
}

/// The fields of each item, under `name` and the item's number.
fn numbered(name: &str, items: Vec<Vec<String>>) -> Vec<String> {
    let items = items.into_iter().enumerate();
    items
        .flat_map(|(index, fields)| fields.into_iter().map(move |field| format!("{name}.{index}.{field}")))
        .collect()
}

fn rules() -> impl Strategy<Value = Vec<String>> {
    let value = proptest::option::weighted(0.2, select(DICE.to_vec()));
    let rule = (id::<RuleId>(), value).prop_map(|(id, value)| {
        [format!("id={id}"), "spend=best-play".into()]
            .into_iter()
            .chain(value.map(|dice| format!("value={dice}")))
            .collect()
    });
    vec(rule, 0..5).prop_map(|rules| numbered("rules", rules))
}

fn option() -> impl Strategy<Value = Vec<String>> {
    let kind = prop_oneof![Just("attack"), id::<StepKind>()];
    let step =
        (kind, select(DICE.to_vec()), 1..3, -99..99, rules()).prop_map(|(kind, dice, times, hit, rules)| {
            let own = [
                format!("kind={kind}"),
                format!("dice={dice}"),
                format!("times={times}"),
                format!("hit={}", hit / 4),
            ];
            [own.into(), rules].concat()
        });
    (vec(step, 0..3), rules())
        .prop_map(|(steps, rules)| [vec!["name=".into()], numbered("steps", steps), rules].concat())
}

fn link() -> impl Strategy<Value = String> {
    (vec(option(), 1..4), id::<CompareChart>(), id::<Trait>()).prop_map(|(options, chart, target)| {
        let options = numbered("options", options).join("&");
        format!("#/dnd/compare?chart={chart}&target.traits={target}&target.vulnerable=fire&{options}")
    })
}

#[test]
fn any_turn_is_answered_unless_it_is_past_a_limit() {
    let config =
        Config { cases: CASES, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() };
    let answered = Cell::new(0);
    let check = |link: String| {
        let scenario = Scenario::from_link(&link).unwrap().scenario;
        prop_assert_eq!(&Scenario::from_link(&scenario.to_link()).unwrap().scenario, &scenario);
        match scenario.evaluate_if_quick() {
            None => {}
            Some(Ok(report)) => {
                answered.set(answered.get() + 1);
                for language in Language::ALL {
                    let chart = word(&scenario, report.clone(), language).chart;
                    let mut values = chart.series.iter().flat_map(|series| series.ys.iter().flatten());
                    prop_assert!(values.all(|value| value.is_finite() && *value >= 0.0));
                    prop_assert!(!chart.cropped().xs.is_empty());
                }
            }
            Some(Err(problem)) => {
                let is_past_a_limit = matches!(
                    problem.fault,
                    Fault::TooMuchDamage { .. }
                        | Fault::TooMuchWork
                        | Fault::TooManyUses { .. }
                        | Fault::FractionsTooLong
                );
                prop_assert!(is_past_a_limit, "{problem}");
                prop_assert!(Language::ALL.iter().all(|language| !language.refusal(&problem).is_empty()));
            }
        }
        Ok(())
    };
    TestRunner::new(config).run(&link(), check).unwrap();
    assert!(2 * answered.get() > CASES, "only {} of {CASES} turns were answered", answered.get());
}
