//! Everything in `assets/sound/`, read and kept by name.

use std::collections::BTreeMap;

use include_dir::{Dir, include_dir};

use super::notation::{NotationError, Source};
use super::patch::{self, Patch};
use super::score::{self, Score};
use crate::app::sound::{Sfx, Tune};

pub(super) const INSTRUMENTS: Source = Source {
    file: "instruments.patch",
    text: include_str!("../../../../assets/sound/instruments.patch"),
};
static EFFECTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/sound/effects");
static TUNES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/sound/tunes");

/// Each file of `folder` that has this ending, with its name before the ending.
fn sources(
    folder: &'static Dir<'static>,
    ending: &'static str,
) -> impl Iterator<Item = (&'static str, Source<'static>)> {
    folder.files().filter_map(move |found| {
        let (file, text) = (found.path().to_str()?, found.contents_utf8()?);
        Some((file.strip_suffix(ending)?, Source { file, text }))
    })
}

/// The names of the patches in one file of effects.
#[cfg(test)]
pub(crate) fn patches_in(file: &str) -> std::collections::BTreeSet<&'static str> {
    let found = sources(&EFFECTS, ".patch").filter(|&(name, _)| name == file);
    let patches = found.flat_map(|(_, source)| patch::parse(source).unwrap());
    patches.map(|(name, _)| name).collect()
}

pub(super) struct Library {
    effects: BTreeMap<&'static str, Patch>,
    scores: BTreeMap<&'static str, Score>,
}

impl Library {
    pub(super) fn read() -> Result<Self, NotationError> {
        let mut effects = BTreeMap::new();
        for (_, source) in sources(&EFFECTS, ".patch") {
            for (name, patch) in patch::parse(source)? {
                if effects.insert(name, patch).is_some() {
                    return Err(source.error_at_end(format!("another file has `{name}` too")));
                }
            }
        }
        let instruments = patch::parse(INSTRUMENTS)?;
        let scores = sources(&TUNES, ".score")
            .map(|(name, source)| Ok((name, score::parse(source, &instruments)?)));
        Ok(Self {
            effects,
            scores: scores.collect::<Result<_, _>>()?,
        })
    }

    #[cfg(test)]
    pub(super) fn all_effects(&self) -> Vec<Sfx> {
        self.effects.keys().map(|&patch| Sfx { patch }).collect()
    }

    pub(super) fn effect(&self, sfx: Sfx) -> Option<&Patch> {
        self.effects.get(sfx.patch)
    }

    pub(super) fn score(&self, tune: Tune) -> Option<&Score> {
        self.scores.get(tune.name())
    }
}
