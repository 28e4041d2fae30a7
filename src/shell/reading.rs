//! A phone shows either the controls under a small result, or the whole result.

use critlab_engine::format::Route;
use gloo::utils::window;
use yew::prelude::*;

/// Whether the whole result is shown, and the means to change that. Another view opens at its top, on its
/// controls; returning to the controls finds them where they were left.
#[hook]
pub fn use_reading(view: Route) -> (bool, Callback<bool>) {
    let (reading, left_at) = (use_state_eq(|| None::<Route>), use_mut_ref(|| None::<(Route, f64)>));
    let is_reading = *reading == Some(view);
    use_effect_with((view, is_reading), {
        let (reading, left_at) = (reading.setter(), left_at.clone());
        move |&(view, is_reading)| {
            let mut top = 0.0;
            if !is_reading {
                reading.set(None);
                top = left_at.take().filter(|(of, _)| *of == view).map_or(0.0, |(_, top)| top);
            }
            window().scroll_to_with_x_and_y(0.0, top);
        }
    });
    let set = use_callback((view, reading.setter()), move |is_wanted: bool, (view, reading)| {
        if is_wanted {
            left_at.replace(window().scroll_y().ok().map(|top| (*view, top)));
        }
        reading.set(is_wanted.then_some(*view));
    });
    (is_reading, set)
}
