//! What is particular to this machine in every match, whether it hosts or not.

use std::sync::Arc;

use super::rollback::{Fault, Feeder};
use super::rules::KnownRules;
use super::seed::Entropy;
use super::{Person, Profile};
use crate::bots::{Bot, Level};
use crate::platform::{self, Folder, Shelf};
use crate::sim::{GameId, Rng, Simulation, Slot};

/// A mistake in the handover, planted to prove that the desync test catches it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum HandoverFault {
    /// A guest confirms frames before the host has acknowledged its inputs
    Unacknowledged,
    /// A guest who comes back keeps the inputs that the host never got
    Stale,
}

/// What a simulation changes about a session. The default changes nothing.
#[derive(Default)]
pub struct Overrides {
    /// The seed of all that would be secret and random, so that a run can be repeated.
    pub entropy: Option<u64>,
    /// The first frame of every match, whatever its setup says.
    pub start: Option<Simulation>,
    /// Which byte [`Profile::fault`] corrupts.
    pub fault_byte: Option<usize>,
    /// A mistake for a guest to make.
    pub handover_fault: Option<HandoverFault>,
    /// The rules that a guest claims to know.
    pub rules: Option<KnownRules>,
}

pub(super) struct Machine {
    pub input_delay: Option<u32>,
    pub fault: Option<Fault>,
    pub overrides: Overrides,
    pub entropy: Entropy,
    /// Where desync reports go.
    pub reports: Arc<dyn Folder>,
    /// For a match with no guests, which needs no agreement.
    next_seed: u64,
    bot_seeds: Rng,
}

impl Machine {
    pub fn new(profile: Profile) -> Self {
        let seed = profile.seed.unwrap_or_else(platform::random_seed);
        let byte = profile.overrides.fault_byte;
        Self {
            input_delay: profile.input_delay,
            fault: profile.fault.map(|frame| Fault { frame, byte }),
            entropy: Entropy::new(profile.overrides.entropy),
            overrides: profile.overrides,
            reports: (profile.reports).unwrap_or_else(|| platform::folder(Shelf::Reports)),
            next_seed: seed,
            // Inverted, so that a match with the same seed shares no numbers with its bots.
            bot_seeds: Rng::new(!seed),
        }
    }

    pub fn take_seed(&mut self) -> u64 {
        let next = Rng::new(self.next_seed).next_u64();
        std::mem::replace(&mut self.next_seed, next)
    }

    pub fn bot(&mut self, game: GameId, level: Level, slot: Slot) -> Feeder {
        Feeder::Bot(Bot::for_slot(game, level, slot, self.bot_seeds.next_u64()))
    }

    /// What feeds `slot` when it is `person`'s.
    pub fn feeder(&mut self, game: GameId, person: &Person, slot: Slot) -> Feeder {
        (person.level()).map_or(Feeder::Person, |level| self.bot(game, level, slot))
    }

    pub fn has_fault(&self, fault: HandoverFault) -> bool {
        self.overrides.handover_fault == Some(fault)
    }
}
