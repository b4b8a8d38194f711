//! The synthesiser: text in, samples out. It knows no device, so tests can listen to it.
//!
//! [`patch`] and [`score`] read `assets/sound/`, a [`player`] strikes a score's notes on a
//! [`voice`] bank, and the [`mixer`] adds up the banks and passes them through [`master`].

mod library;
mod master;
mod mixer;
mod notation;
mod patch;
mod player;
mod score;
#[cfg(test)]
mod tests;
mod voice;

#[cfg(test)]
pub(crate) use library::patches_in;
#[cfg(any(feature = "sound", test))]
pub(crate) use mixer::Mixer;

/// Envelopes, slides and the sequencer move once in this many samples: about a millisecond.
const BLOCK_FRAMES: usize = 64;

/// A block of left and right samples.
type Block = [[f32; 2]; BLOCK_FRAMES];

const SILENCE: Block = [[0.0; 2]; BLOCK_FRAMES];
