//! `say!`, and its check at compile time against the index that `build.rs` writes.

use std::cmp::Ordering;

/// Formats a message of `static/locales`: `say!(language, "id", name = value)`. An id of the form
/// `message.attribute` names an attribute.
///
/// With a literal id, the build fails if there is no such message or an argument is missing. It also fails
/// if a module of this crate or of the page asks for another game's message, which its program does not load.
///
/// ```
/// critlab_present::say!(critlab_present::Language::English, "remove", name = "Bless");
/// mod critlab_page_dnd {
///     const SAY: fn() -> String = || critlab_present::say!(critlab_present::Language::English, "rule-idle");
/// }
/// ```
/// ```compile_fail
/// critlab_present::say!(critlab_present::Language::English, "remove");
/// ```
/// ```compile_fail
/// critlab_present::say!(critlab_present::Language::English, "no-such-message");
/// ```
/// ```compile_fail
/// mod critlab_page_mana {
///     const SAY: fn() -> String = || critlab_present::say!(critlab_present::Language::English, "rule-idle");
/// }
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    ($language:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        const _: () = $crate::signature::check($id, &[$(stringify!($name)),*], module_path!());
        $language.message($id, &[$((stringify!($name), $crate::Arg::from($value))),*])
    }};
    ($language:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.message(&$id, &[$((stringify!($name), $crate::Arg::from($value))),*])
    };
}

struct Signature {
    id: &'static str,
    /// Empty if every program has the message.
    game: &'static str,
    arguments: &'static [&'static str],
}

/// Sorted by id.
const SIGNATURES: &[Signature] = include!(concat!(env!("OUT_DIR"), "/signatures.rs"));

/// Panics if the call cannot work. It runs in the compiler, where there are no iterators.
pub const fn check(id: &str, given: &[&str], module: &str) {
    let signature = find(id, SIGNATURES);
    assert!(signature.is_some(), "there is no such message");
    let Some(&Signature { game, mut arguments, .. }) = signature else { return };
    let runs_in_page = contains(module, "critlab_present") || contains(module, "critlab_page");
    assert!(!runs_in_page || contains(module, game), "only another game's program loads the message");
    while let [argument, rest @ ..] = arguments {
        assert!(is_among(argument, given), "an argument of the message is missing");
        arguments = rest;
    }
}

const fn find(id: &str, among: &'static [Signature]) -> Option<&'static Signature> {
    let (before, [middle, after @ ..]) = among.split_at(among.len() / 2) else { return None };
    match compare(id.as_bytes(), middle.id.as_bytes()) {
        Ordering::Less => find(id, before),
        Ordering::Equal => Some(middle),
        Ordering::Greater => find(id, after),
    }
}

const fn compare(mut left: &[u8], mut right: &[u8]) -> Ordering {
    while let ([one, left_rest @ ..], [other, right_rest @ ..]) = (left, right) {
        if *one != *other {
            return if *one < *other { Ordering::Less } else { Ordering::Greater };
        }
        (left, right) = (left_rest, right_rest);
    }
    match (left, right) {
        ([], []) => Ordering::Equal,
        ([], _) => Ordering::Less,
        _ => Ordering::Greater,
    }
}

const fn is_among(name: &str, names: &[&str]) -> bool {
    let [first, rest @ ..] = names else { return false };
    compare(name.as_bytes(), first.as_bytes()).is_eq() || is_among(name, rest)
}

const fn contains(text: &str, part: &str) -> bool {
    let mut text = text.as_bytes();
    while let Some((start, _)) = text.split_at_checked(part.len()) {
        if compare(start, part.as_bytes()).is_eq() {
            return true;
        }
        text = text.split_at(1).1;
    }
    false
}
