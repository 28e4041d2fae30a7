//! A file of this version that is fetched when it is first wanted.

use std::rc::Rc;

use yew::prelude::*;

use super::host::{Host, Trouble};

pub enum Fetched<T> {
    Pending,
    /// With the means to try again.
    Missing(Trouble, Callback<()>),
    Ready(Rc<T>),
}

/// `read` makes the value of the file's text, or finds it damaged.
#[hook]
pub fn use_fetched<T: 'static>(
    name: &'static str,
    is_wanted: bool,
    read: fn(String) -> Option<T>,
) -> Fetched<T> {
    let arrived = use_state(|| None::<Rc<T>>);
    let trouble = use_state_eq(|| None::<(u32, Trouble)>);
    let attempt = use_state(|| 0_u32);
    // Once wanted it stays so, or each return to a view would start another request.
    let was_wanted = use_mut_ref(|| false);
    *was_wanted.borrow_mut() |= is_wanted;
    use_effect_with((*was_wanted.borrow(), *attempt), {
        let (arrived, trouble) = (arrived.setter(), trouble.setter());
        move |&(is_wanted, attempt)| {
            let hear = move |news: Result<String, Trouble>| match news
                .and_then(|text| read(text).ok_or_else(|| Host::get().damaged(name)))
            {
                Ok(value) => arrived.set(Some(Rc::new(value))),
                Err(cause) => trouble.set(Some((attempt, cause))),
            };
            if is_wanted {
                Host::get().fetch_text(name, &Host::listener(hear));
            }
        }
    });
    match ((*arrived).clone(), (*trouble).clone().filter(|(of, _)| *of == *attempt)) {
        (Some(value), _) => Fetched::Ready(value),
        (None, Some((_, cause))) => {
            Fetched::Missing(cause, Callback::from(move |()| attempt.set(*attempt + 1)))
        }
        (None, None) => Fetched::Pending,
    }
}
