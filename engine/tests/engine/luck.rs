//! Good and bad luck against every way in which the events can fall.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::random_builds::pick;
use crate::support::{from_file, json};

const LENGTH: i64 = 8;

/// The turn of the first cast in the course that is shown.
fn cast_turn(events: &[Value], luck: &str) -> i64 {
    let report = json(&from_file(
        &json!({"view": "mana/battle", "tiles": 2, "length": LENGTH, "events": events, "luck": luck}),
    ));
    report["casts"][0]["turn"].as_i64().unwrap_or(LENGTH + 1)
}

#[test]
fn good_luck_is_the_soonest_course_and_bad_luck_the_latest() {
    let (rng, mut surprises) = (&mut Rng::with_seed(13), 0);
    for _ in 0..300 {
        let events = (0..4).map(|_| {
            let (id, value) = (pick(rng, &["ailment", "ailment", "buff"]), pick(rng, &[10, 30, 64]));
            json!({"id": id, "turn": rng.i32(0..3), "value": value, "turns": rng.i32(1..6), "chance": 50})
        });
        let events: Vec<Value> = events.collect();
        let settled = |happens: &dyn Fn(usize) -> bool| {
            let mut events = events.clone();
            events
                .iter_mut()
                .enumerate()
                .for_each(|(place, event)| event["chance"] = json!(if happens(place) { 100 } else { 0 }));
            cast_turn(&events, "likely")
        };
        let turns: Vec<i64> = (0..16).map(|bits| settled(&|place| bits >> place & 1 == 1)).collect();
        let shown = ["good", "bad"].map(|luck| Some(cast_turn(&events, luck)));
        assert_eq!(shown, [turns.iter().min().copied(), turns.iter().max().copied()], "{events:?}");
        surprises += usize::from(Some(settled(&|place| events[place]["id"] == "ailment")) != shown[1]);
    }
    assert!(surprises > 20, "in only {surprises} battles is the worst course not the one with every ailment");
}
