//! Commas and points as people type them.

use critlab_engine::field::{Decimal, InputError, Spelled, Whole, as_thousands};
use serde_json::json;

use crate::support::{from_file, scenario};

#[test]
fn a_comma_groups_thousands_where_that_is_in_range() {
    for (typed, wide, narrow) in [
        ("2,143", Some("2143"), Some("2.143")),
        ("-61,625%", Some("-61625"), Some("-61.625")),
        ("1,000", Some("1000"), Some("1000")),
        ("61,6", Some("61.6"), Some("61.6")),
        ("0,125", Some("0.125"), Some("0.125")),
        ("2,1430", Some("2.143"), Some("2.143")),
        ("2.143", Some("2.143"), Some("2.143")),
        ("1234,567", Some("1234.567"), None),
        ("1 234,567", Some("1234.567"), None),
        ("35,000.5", Some("35000.5"), None),
        ("35.000,5", Some("35000.5"), None),
        ("1,234,567", Some("1234567"), None),
        ("1.234.567", Some("1234567"), None),
        ("1,23,456", None, None),
        ("1,2.5", None, None),
        ("1.5,2.5", None, None),
    ] {
        let read =
            (Decimal::<-2_000_000, 2_000_000>::parse(typed).ok(), Decimal::<-100, 1000>::parse(typed).ok());
        assert_eq!(
            (read.0.map(|it| it.text()).as_deref(), read.1.map(|it| it.text()).as_deref()),
            (wide, narrow),
            "{typed}"
        );
    }
}

#[test]
fn a_whole_number_with_three_places_is_never_guessed_at() {
    assert_eq!(Whole::<1, 9999>::parse("1,200").map(Whole::get), Ok(1200));
    assert_eq!(Whole::<1, 9999>::parse("1.000"), Err(InputError::NotWhole));
    assert_eq!(Whole::<1, 99>::parse("15,000"), Err(InputError::NotWhole));
}

#[test]
fn only_a_lone_comma_can_be_read_both_ways() {
    let doubtful =
        ["2,143", "+2,143 %", "2,14", "0,143", "2.143", "1,234,567"].map(|text| as_thousands(text).is_some());
    assert_eq!(doubtful, [true, true, false, false, false, false]);
}

#[test]
fn links_and_files_read_them_alike() {
    let clean = scenario("#/genshin/builds?v=2&builds.0.totals.atk=2143");
    assert_eq!(scenario("#/genshin/builds?v=2&builds.0.totals.atk=2,143"), clean);
    assert_eq!(
        from_file(&json!({"version": 2, "view": "genshin/builds", "builds": [{"totals": {"atk": "2,143"}}]})),
        clean
    );
}
