//! The fonts of a desktop, and which of them draws a character.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock, Once, OnceLock};

use cosmic_text::fontdb::{Database, Family, Query, Source, Weight};
use cosmic_text::{Fallback, Font, FontSystem, PlatformFallback};
use unicode_script::UnicodeScript;

/// They come before the text fonts, some of which have emoji without colour.
const EMOJI_FAMILIES: [&str; 3] = ["Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji"];

pub static EMBEDDED: LazyLock<Face> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_font_source(Source::Binary(Arc::new(notosans::BOLD_TTF)));
    let embedded = Faces::of(database).faces.pop();
    embedded.expect("the embedded font is valid")
});

static INSTALLED: OnceLock<Faces> = OnceLock::new();

pub struct Face {
    pub family: String,
    pub font: Arc<Font>,
}

impl Face {
    /// Whether it has all of `text`, but for the characters that only steer the shaping.
    pub fn has(&self, text: &str) -> bool {
        let steers = |letter: &char| matches!(letter, '\u{200b}'..='\u{200d}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e0fff}');
        let letters = self.font.as_swash().charmap();
        (text.chars().filter(|letter| !steers(letter))).all(|letter| letters.map(letter) != 0)
    }
}

/// The boldest upright face of each family.
#[derive(Default)]
pub struct Faces {
    faces: Vec<Face>,
    locale: String,
}

impl Faces {
    /// The system's. Reading them can take seconds.
    pub fn installed() -> &'static Self {
        INSTALLED.get_or_init(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            Self::of(database)
        })
    }

    /// The same if they have been read. If not, another thread reads them.
    pub fn installed_later() -> Option<&'static Self> {
        static READING: Once = Once::new();
        READING.call_once(|| drop(std::thread::Builder::new().spawn(Self::installed)));
        INSTALLED.get()
    }

    fn of(database: Database) -> Self {
        let names = database.faces().filter_map(|face| face.families.first());
        let mut families: BTreeSet<_> = names.map(|(name, _)| name.clone()).collect();
        families.retain(|name| {
            !PlatformFallback
                .forbidden_fallback()
                .contains(&name.as_str())
        });
        let locale = sys_locale::get_locale().unwrap_or_default();
        let mut system = FontSystem::new_with_locale_and_db(locale.clone(), database);
        let faces = families.into_iter().filter_map(|family| {
            let id = system.db().query(&Query {
                families: &[Family::Name(&family)],
                weight: Weight::BOLD,
                ..Query::default()
            })?;
            let font = system.get_font(id, Weight::BOLD)?;
            Some(Face { family, font })
        });
        Self {
            faces: faces.collect(),
            locale,
        }
    }

    /// The face for one character as a reader sees it. Punctuation stays in the face `before` it.
    pub fn find<'a>(
        &'a self,
        cluster: &str,
        is_emoji: bool,
        before: Option<&'a Face>,
    ) -> Option<&'a Face> {
        let first = cluster.chars().next()?;
        let named = |name: &&str| self.faces.iter().find(|face| face.family == *name);
        let usual = match is_emoji {
            true => &EMOJI_FAMILIES,
            false => PlatformFallback.script_fallback(first.script(), &self.locale),
        };
        let common = PlatformFallback.common_fallback();
        let having = |text| {
            (usual.iter().filter_map(named))
                .chain(before)
                .chain([&*EMBEDDED])
                .chain(common.iter().filter_map(named))
                .chain(&self.faces)
                .find(|face| face.has(text))
        };
        having(cluster).or_else(|| having(&cluster[..first.len_utf8()]))
    }
}
