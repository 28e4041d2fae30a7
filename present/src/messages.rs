//! The messages of `static/locales`. A native program carries them all; a page installs those of one game
//! in one language.

use std::cell::{Cell, OnceCell};

use critlab_engine::field::Choice;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fluent_syntax::ast::Pattern;

use crate::Language;

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    static BUNDLES: [OnceCell<Bundle>; 2] = Default::default();
    static ON_MISSING: Cell<fn(&str)> = const { Cell::new(|_| {}) };
}

fn built_in(language: Language) -> &'static str {
    match language {
        Language::English => include_str!(concat!(env!("OUT_DIR"), "/en.ftl")),
        Language::Russian => include_str!(concat!(env!("OUT_DIR"), "/ru.ftl")),
    }
}

/// Installs every built-in message, and those of `source` over them. For WebAssembly that wants them all.
pub fn supply_later_messages(source: fn(Language) -> String) {
    for language in Language::ALL {
        language.install_messages(&format!("{}\n{}", built_in(language), source(language)));
    }
}

/// `listener` hears the id of each message that is missing or lacks an argument.
pub fn on_missing_message(listener: fn(&str)) {
    ON_MISSING.set(listener);
}

fn report_missing(id: &str) {
    let is_strict = cfg!(any(debug_assertions, feature = "strict-messages"));
    assert!(!is_strict, "the message {id} is missing or lacks an argument");
    ON_MISSING.get()(id);
}

/// A message's argument. A count chooses plural forms; other numbers come already formatted.
pub enum Arg {
    Text(String),
    Count(f64),
}

impl Language {
    /// Only the first call for a language has any effect.
    #[doc(hidden)]
    pub fn install_messages(self, source: &str) {
        BUNDLES.with(|bundles| _ = bundles[self as usize].get_or_init(|| bundle(self.code(), source)));
    }

    /// Use `say!`.
    #[doc(hidden)]
    pub fn message(self, id: &str, args: &[(&'static str, Arg)]) -> String {
        self.try_message(id, args).unwrap_or_else(|| {
            report_missing(id);
            id.to_owned()
        })
    }

    #[doc(hidden)]
    pub fn has_message(self, id: &str) -> bool {
        self.with_pattern(id, |_, _| ()).is_some()
    }

    /// For a message that need not exist.
    #[doc(hidden)]
    pub fn try_message(self, id: &str, args: &[(&'static str, Arg)]) -> Option<String> {
        let mut values = FluentArgs::new();
        for (name, arg) in args {
            match arg {
                Arg::Text(text) => values.set(*name, text.as_str()),
                Arg::Count(count) => values.set(*name, *count),
            }
        }
        let mut errors = Vec::new();
        let text = self.with_pattern(id, |bundle, pattern| {
            bundle.format_pattern(pattern, Some(&values), &mut errors).into_owned()
        })?;
        if !errors.is_empty() {
            report_missing(id);
        }
        errors.is_empty().then_some(text)
    }

    fn with_pattern<T>(self, id: &str, read: impl FnOnce(&Bundle, &Pattern<&str>) -> T) -> Option<T> {
        if !cfg!(target_arch = "wasm32") {
            self.install_messages(built_in(self));
        }
        let (name, attribute) =
            id.split_once('.').map_or((id, None), |(name, attribute)| (name, Some(attribute)));
        BUNDLES.with(|bundles| {
            let bundle = bundles[self as usize].get()?;
            let message = bundle.get_message(name)?;
            let pattern = attribute
                .map_or(message.value(), |attribute| Some(message.get_attribute(attribute)?.value()))?;
            Some(read(bundle, pattern))
        })
    }

    /// The message `<prefix>-<id>`.
    #[doc(hidden)]
    pub fn term(self, prefix: &str, choice: impl Choice) -> String {
        say!(self, format!("{prefix}-{}", choice.id()))
    }

    /// `a, b and c`, with the word of the message `conjunction` before the last item.
    pub(crate) fn list(self, conjunction: &str, mut items: Vec<String>) -> String {
        let last = items.pop().unwrap_or_default();
        if items.is_empty() { last } else { say!(self, conjunction, first = items.join(", "), last = last) }
    }
}

fn bundle(code: &str, source: &str) -> Bundle {
    let mut bundle = FluentBundle::new(code.parse().into_iter().collect());
    // Isolation marks would end up in pictures and CSV files.
    bundle.set_use_isolating(false);
    // A line must not begin with a dash.
    let resource =
        FluentResource::try_new(source.replace(" — ", "\u{a0}— ")).unwrap_or_else(|(readable, _)| readable);
    bundle.add_resource_overriding(resource);
    bundle
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

macro_rules! counts {
    ($($integer:ty),+) => {
        $(impl From<$integer> for Arg {
            fn from(count: $integer) -> Self {
                Self::Count(count as f64)
            }
        })+
    };
}

counts!(i32, i64, u32, u128, usize);
