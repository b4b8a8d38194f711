//! The game's words, in each language: every Fluent file under `assets/text/`.
//!
//! Any message may choose its words by `$device`, the one in the reader's hand (`mouse`, `keys`,
//! `pad`, `touch` or `phone`), and by `$place`, which is `page` or `desktop`.

mod phrase;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use include_dir::{Dir, include_dir};
use unicode_bidi::{BidiClass, bidi_class};

use crate::net::IN_PAGE;
pub use phrase::Phrase;
pub(crate) use phrase::tr;

static TEXT: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/text");

/// A language that the game speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[value(name = "en")]
    English,
    /// Spanish.
    #[value(name = "es")]
    Spanish,
}

impl Language {
    /// Every language.
    pub const ALL: &'static [Self] = &[Self::English, Self::Spanish];

    /// Its two-letter code, which also names its folder.
    pub fn code(self) -> &'static str {
        ["en", "es"][self as usize]
    }

    /// What it calls itself.
    pub(crate) fn own_name(self) -> &'static str {
        ["English", "Español"][self as usize]
    }

    /// The language of a locale such as `es-MX` or `es_ES.UTF-8`.
    pub(crate) fn of_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.']).next()?;
        Self::ALL
            .iter()
            .copied()
            .find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The first of the system's languages that the game speaks, or else English.
    pub(crate) fn of_system() -> Self {
        let spoken = sys_locale::get_locales().find_map(|locale| Self::of_locale(&locale));
        spoken.unwrap_or(Self::English)
    }

    fn sources(self) -> impl Iterator<Item = &'static str> {
        let files = TEXT.get_dir(self.code()).into_iter().flat_map(Dir::files);
        files.filter_map(|file| file.contents_utf8())
    }
}

/// Puts phrases into one language.
pub struct Translator {
    /// The value of `$device`.
    pub device: &'static str,
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Translator {
    /// Loads the language's files.
    pub fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new(language.code().parse().into_iter().collect());
        // It would mark every number too. See `isolated`.
        bundle.set_use_isolating(false);
        for source in language.sources() {
            let resource = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        }
        Self {
            device: "mouse",
            language,
            bundle,
        }
    }

    /// The language.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The phrase's words, or else the key that is missing or lacks an argument.
    pub fn say(&self, phrase: &Phrase) -> Result<String, String> {
        let (key, arguments) = match phrase {
            Phrase::Literal(text) => return Ok(text.clone()),
            Phrase::Number(number) => return Ok(self.numeral(*number)),
            Phrase::Message { key, arguments } => (key, arguments),
        };
        let mut values = FluentArgs::new();
        values.set("device", self.device);
        values.set("place", if IN_PAGE { "page" } else { "desktop" });
        for (name, argument) in arguments {
            match argument {
                // Whole numbers stay numbers, to choose between plurals.
                Phrase::Number(number) if number.fract() == 0.0 => values.set(*name, *number),
                _ => values.set(*name, isolated(self.say(argument)?)),
            }
        }
        let pattern = self
            .bundle
            .get_message(key)
            .and_then(|message| message.value());
        let mut errors = Vec::new();
        let text = pattern.map(|pattern| {
            self.bundle
                .format_pattern(pattern, Some(&values), &mut errors)
        });
        text.filter(|_| errors.is_empty())
            .map(String::from)
            .ok_or_else(|| key.to_string())
    }

    fn numeral(&self, number: f64) -> String {
        let text = ((number * 100.0).round() / 100.0).to_string();
        match self.language {
            Language::English => text,
            Language::Spanish => text.replace('.', ","),
        }
    }
}

/// Keeps a name that is read from the right from reordering the sentence around it.
fn isolated(text: String) -> String {
    let is_rtl = |letter| matches!(bidi_class(letter), BidiClass::R | BidiClass::AL);
    match !text.is_ascii() && text.contains(is_rtl) {
        true => format!("\u{2068}{text}\u{2069}"),
        false => text,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::Path;

    use super::*;

    fn keys(language: Language) -> BTreeSet<&'static str> {
        let mut keys = BTreeSet::new();
        for source in language.sources() {
            if let Err((_, errors)) = FluentResource::try_new(source.to_owned()) {
                panic!(
                    "{:?}: {}",
                    errors[0].kind,
                    &source[errors[0].slice.clone().unwrap()]
                );
            }
            let messages = source
                .lines()
                .filter(|line| line.starts_with(char::is_alphabetic));
            for (key, _) in messages.filter_map(|line| line.split_once('=')) {
                assert!(keys.insert(key.trim()), "{key} is defined twice");
            }
        }
        keys
    }

    fn keys_in_code(folder: &Path, found: &mut BTreeSet<String>) {
        for path in folder
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().path())
        {
            if path.is_dir() {
                keys_in_code(&path, found);
                continue;
            }
            let code = std::fs::read_to_string(path).unwrap();
            let calls = code.match_indices(concat!("tr", "!("));
            let calls = calls.filter(|(at, _)| !code[..*at].ends_with('s'));
            let literals = calls
                .filter_map(|(at, call)| code[at + call.len()..].trim_start().strip_prefix('"'));
            found.extend(literals.filter_map(|rest| Some(rest.split_once('"')?.0.to_owned())));
        }
    }

    #[test]
    fn every_language_has_the_same_texts() {
        let (english, spanish) = (keys(Language::English), keys(Language::Spanish));
        let lone: Vec<_> = english.symmetric_difference(&spanish).collect();
        assert!(lone.is_empty(), "in one language only: {lone:?}");
    }

    #[test]
    fn every_text_that_the_code_names_exists() {
        let mut named = BTreeSet::new();
        keys_in_code(
            &Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app"),
            &mut named,
        );
        assert!(named.contains("player-numbered"));
        let known = keys(Language::English);
        named.retain(|key| !known.contains(key.as_str()));
        assert!(named.is_empty(), "missing: {named:?}");
    }

    #[test]
    fn arguments_are_filled_in_and_a_missing_one_is_an_error() {
        let spanish = Translator::new(Language::Spanish);
        assert_eq!(
            spanish.say(&tr!("player-numbered", n = 2)).unwrap(),
            "Jugador 2"
        );
        assert_eq!(spanish.say(&Phrase::from(0.7_f32)).unwrap(), "0,7");
        assert!(spanish.say(&tr!("player-numbered")).is_err());
    }

    #[test]
    fn a_locale_names_its_language_in_any_spelling() {
        for locale in ["es", "es-MX", "ES_es.UTF-8"] {
            assert_eq!(Language::of_locale(locale), Some(Language::Spanish));
        }
        assert_eq!(Language::of_locale("est"), None);
    }
}
