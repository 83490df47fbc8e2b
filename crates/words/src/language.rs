//! The two languages, and looking messages up in their catalogues.

use std::{str::FromStr, sync::OnceLock};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use rust_embed::Embed;
use tabuleiro_rules::Letters;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

#[derive(Embed)]
#[folder = "locales"]
struct Locales;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Portuguese,
}

/// A message in a language: `say!(language, "refused-no-piece", square = "e4")`.
#[macro_export]
macro_rules! say {
    ($language:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_mut)]
        let mut arguments = $crate::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)*
        $language.format($key, &arguments)
    }};
}

impl Language {
    pub const ALL: [Language; 2] = [Language::English, Language::Portuguese];

    /// The system's language, or English if we do not speak it.
    pub fn of_system() -> Language {
        sys_locale::get_locale().and_then(|tag| tag.parse().ok()).unwrap_or(Language::English)
    }

    pub fn code(self) -> &'static str {
        self.letters().code()
    }

    pub fn letters(self) -> Letters {
        match self {
            Language::English => Letters::English,
            Language::Portuguese => Letters::Portuguese,
        }
    }

    /// The text of each of this language's catalogue files.
    pub(crate) fn sources(self) -> impl Iterator<Item = String> {
        let files = Locales::iter().filter(move |path| path.starts_with(self.code()));
        files.filter_map(|path| Some(String::from_utf8_lossy(&Locales::get(&path)?.data).into_owned()))
    }

    /// The text of one catalogue file, such as `game`.
    pub fn source(self, name: &str) -> Option<String> {
        Some(String::from_utf8_lossy(&Locales::get(&format!("{}/{name}.ftl", self.code()))?.data).into_owned())
    }

    pub fn has(self, key: &str) -> bool {
        self.bundle().has_message(key)
    }

    /// What [`say!`] calls. A missing key or argument fails the tests, and in a release shows as its name.
    pub fn format(self, key: &str, arguments: &FluentArgs<'_>) -> String {
        let bundle = self.bundle();
        let mut errors = Vec::new();
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned());
        debug_assert!(text.is_some() && errors.is_empty(), "message {key}: {errors:?}");
        text.unwrap_or_else(|| key.to_owned())
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] = [const { OnceLock::new() }; 2];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
            // The marks that isolate right-to-left text show as boxes in terminals.
            bundle.set_use_isolating(false);
            for source in self.sources() {
                bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(partial, _)| partial));
            }
            bundle
        })
    }

    /// "a, b and c", or with `list-or`, "a, b or c".
    pub fn list(self, key: &str, items: impl IntoIterator<Item = impl ToString>) -> String {
        let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() { last } else { say!(self, key, most = items.join(", "), last = last) }
    }

    /// Whether `typed` is one of the comma-separated words of a message, in either language.
    pub fn any_calls(key: &str, typed: &str) -> bool {
        let typed = fold(typed);
        Language::ALL.into_iter().any(|language| say!(language, key).split(',').any(|word| fold(word) == typed))
    }
}

impl FromStr for Language {
    type Err = ();

    /// Reads `pt`, `pt-BR`, `pt_BR.UTF-8` and the like.
    fn from_str(tag: &str) -> Result<Language, ()> {
        let primary = tag.split(['-', '_', '.']).next().unwrap_or_default();
        Language::ALL.into_iter().find(|language| primary.eq_ignore_ascii_case(language.code())).ok_or(())
    }
}

/// A text in small letters, without accents or outer spaces, for comparing with what someone typed.
pub fn fold(text: &str) -> String {
    text.trim().to_lowercase().nfd().filter(|&c| !is_combining_mark(c)).collect()
}

/// Someone's text, made safe and short enough to quote in a message.
pub fn quoted(text: &str) -> String {
    const MOST: usize = 200;
    let visible = text.chars().take(MOST).map(|c| if tabuleiro_host::is_invisible(c) { '\u{fffd}' } else { c });
    visible.chain(text.chars().nth(MOST).map(|_| '…')).collect()
}
