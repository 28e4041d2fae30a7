use critlab_engine::{Fault, Report};
use serde_json::Value;

use crate::support::{assert_near, faults, report, scenario};

#[test]
fn published_values() {
    assert_near(&report("#/genshin/crit?rate=5&damage=50")["own"]["multiplier"], 1.025, 1e-12);
    assert_near(&report("#/genshin/crit?rate=75&damage=150")["own"]["multiplier"], 2.125, 1e-12);
    let best = &report("#/genshin/crit?resource=120")["best"];
    assert_eq!([&best["rate"], &best["damage"], &best["gain"]], [45.0, 90.0, 40.5]);
}

#[test]
fn the_best_split_equals_a_search_of_all_splits() {
    for resource in 0..=700 {
        let splits = (0..=2 * resource).map(|quarters| {
            let bought = f64::from(quarters) / 4.0;
            (5.0 + bought).min(100.0) * (50.0 + f64::from(resource) - 2.0 * bought) / 100.0
        });
        assert_near(
            &report(&format!("#/genshin/crit?resource={resource}"))["best"]["gain"],
            splits.fold(0.0, f64::max),
            1e-9,
        );
    }
}

#[test]
fn the_edges_of_the_band_lose_a_ninth_of_the_gain() {
    let Ok(Report::Crit(result)) = scenario("#/genshin/crit?resource=120").evaluate() else { unreachable!() };
    assert_eq!(result.curves[0].band, Some([30.0, 60.0]));
    for rate in [30, 60] {
        assert_near(
            &report(&format!("#/genshin/crit?resource=120&rate={rate}"))["own"]["gain"],
            40.5 * 8.0 / 9.0,
            1e-9,
        );
    }
}

#[test]
fn loss_is_a_share_of_average_damage_and_rate_over_the_cap_is_wasted() {
    let result = report("#/genshin/crit?rate=120&damage=160");
    assert_eq!(result["wasted_rate"], 20.0);
    assert_near(&result["loss"], 100.0 * (1.0 - 2.6 / 3.0), 1e-9);
}

#[test]
fn the_next_roll_goes_to_the_lagging_stat_but_not_past_the_cap() {
    let better = |stats: &str| report(&format!("#/genshin/crit?{stats}"))["next_roll"]["better"].clone();
    assert_eq!(better("rate=40&damage=200"), "rate");
    assert_eq!(better("rate=80&damage=100"), "damage");
    assert_eq!(better("rate=99&damage=300"), "damage");
    assert_eq!(better("rate=75&damage=150"), Value::Null);
}

#[test]
fn a_resource_must_agree_with_the_stats() {
    assert_eq!(faults("#/genshin/crit?rate=45&damage=90&resource=120"), []);
    for stats in ["rate=45&damage=91&resource=120", "rate=90&resource=120", "damage=200&resource=120"] {
        assert!(
            matches!(faults(&format!("#/genshin/crit?{stats}"))[..], [(_, Fault::Contradicts { .. })]),
            "{stats}"
        );
    }
}

#[test]
fn a_circlet_swap_trades_a_whole_main_stat() {
    let swap = |query: &str| report(&format!("#/genshin/crit?{query}"))["circlet"].take();
    assert_near(
        &swap("rate=62&damage=210")["to_rate"],
        100.0 * ((1.0 + 0.931 * 1.478) / (1.0 + 0.62 * 2.1) - 1.0),
        1e-9,
    );
    assert_near(
        &swap("rate=70&damage=180")["to_rate"],
        100.0 * ((1.0 + 1.178) / (1.0 + 0.7 * 1.8) - 1.0),
        1e-9,
    );
    assert!(swap("rate=30&damage=180")["to_damage"].is_null() && swap("resource=120").is_null());
}
