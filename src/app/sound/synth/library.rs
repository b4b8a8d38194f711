//! Everything in `assets/sound/`, read and put in the order of [`Sfx`] and [`Tune`].

use super::notation::{NotationError, Source};
use super::patch::{self, Patch};
use super::score::{self, Score};
use crate::app::sound::{Sfx, Tune};

macro_rules! source {
    ($file:literal) => {
        Source {
            file: $file,
            text: include_str!(concat!("../../../../assets/sound/", $file)),
        }
    };
}

pub(super) const INSTRUMENTS: Source = source!("instruments.patch");

pub(super) const EFFECTS: [Source; 4] = [
    source!("effects/fair.patch"),
    source!("effects/molehole.patch"),
    source!("effects/ghost-yard.patch"),
    source!("effects/trial.patch"),
];

fn score_source(tune: Tune) -> Source<'static> {
    match tune {
        Tune::Fair => source!("tunes/fair.score"),
        Tune::MoleHole => source!("tunes/molehole.score"),
        Tune::GhostYard => source!("tunes/ghost-yard.score"),
        Tune::Trial => source!("tunes/trial.score"),
        Tune::Wheel => source!("tunes/wheel.score"),
        Tune::Finale => source!("tunes/finale.score"),
        Tune::Awards => source!("tunes/awards.score"),
        Tune::DrumRoll => source!("tunes/drum-roll.score"),
        Tune::Win => source!("tunes/win.score"),
        Tune::Lose => source!("tunes/lose.score"),
        Tune::Draw => source!("tunes/draw.score"),
        Tune::Trophy => source!("tunes/trophy.score"),
    }
}

pub(super) struct Library {
    effects: Vec<Patch>,
    scores: Vec<Score>,
}

impl Library {
    pub(super) fn read() -> Result<Self, NotationError> {
        let mut effects = vec![Patch::default(); Sfx::COUNT];
        for source in EFFECTS {
            for (name, patch) in patch::parse(source)? {
                let index = Sfx::ALL.iter().position(|sfx| sfx.name() == name);
                let unknown = || source.error_at_end(format!("no effect is called `{name}`"));
                effects[index.ok_or_else(unknown)?] = patch;
            }
        }
        let instruments = patch::parse(INSTRUMENTS)?;
        let scores = Tune::ALL
            .iter()
            .map(|&tune| score::parse(score_source(tune), &instruments));
        Ok(Self {
            effects,
            scores: scores.collect::<Result<_, _>>()?,
        })
    }

    pub(super) fn effect(&self, sfx: Sfx) -> &Patch {
        &self.effects[sfx as usize]
    }

    pub(super) fn score(&self, tune: Tune) -> &Score {
        &self.scores[tune as usize]
    }
}
