//! Scaffolding, until the bots of Trial replace it.

use super::{Level, Playable, Sight, Strategy, Target};
use crate::sim::trial::Trial;
use crate::sim::{Input, Rng, Seat};

struct Masher(Rng);

impl Strategy<Trial> for Masher {
    fn input(&mut self, _: &Sight<Trial>) -> Input {
        Input(self.0.below(4) / 3)
    }
}

impl Playable for Trial {
    const MILESTONES: &'static [&'static str] = &[];
    fn bot(_: Level, _: Seat, seed: u64) -> Box<dyn Strategy<Self>> {
        Box::new(Masher(Rng::new(seed)))
    }
    fn milestones(_: &Self::Tuning, _: &Self::State, _: &[()], _: &mut dyn FnMut(&'static str)) {}
    fn balance(_: u32) -> Vec<Target> {
        Vec::new()
    }
}
