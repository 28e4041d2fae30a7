//! Errors as another program meets them.

use std::error::Error;

use critlab_engine::Scenario;
use critlab_engine::field::Segment;

#[test]
fn a_problem_is_an_error_with_a_typed_path() {
    let problems =
        Scenario::from_link("#/dnd/compare?options.1.steps.0.times=many&options.0=").unwrap().problems;
    let [problem] = &problems[..] else { unreachable!("{problems:?}") };
    let path = problem.path();
    assert!(
        matches!(path.segments(), [Segment::Key(_), Segment::Index(1), Segment::Key(_), Segment::Index(0), Segment::Key(last)] if last == "times")
    );
    let error: Box<dyn Error> = problem.clone().into();
    assert!(
        ["options.1.steps.0.times", "many", "number"].iter().all(|part| error.to_string().contains(part)),
        "{error}"
    );
}
