//! Runs of bot matches, and the figures that the balance targets take from them.

use super::Person;
use super::lazy::{Lazy, Plan};
use crate::bots::{Level, Strategy, in_parallel, median, play};
use crate::sim::molehole::{MoleHole, State, Tuning};
use crate::sim::{FRAMES_PER_SECOND, Game, Help, PerSlot, Slot};

/// Who plays a slot.
#[derive(Clone, Copy)]
pub enum Entrant {
    Bot(Level),
    Helped(Level, Help),
    Lazy(Plan),
}

/// How one match went.
struct Played {
    end: State,
    frames: u32,
    /// The slot of the entrant who is being measured.
    own: Slot,
}

pub struct Series(Vec<Played>);

impl Series {
    /// Matches with `one` in the first slot, among copies of `others`.
    pub fn from_first_slot(tuning: &Tuning, one: Entrant, others: Entrant, matches: u32) -> Self {
        Self(in_parallel(matches, |seed| {
            play_match(tuning, Slot::FIRST, [one, others], seed)
        }))
    }

    /// The same, with `one` in each slot in turn.
    pub fn from_each_slot(tuning: &Tuning, one: Entrant, others: Entrant, matches: u32) -> Self {
        Self(in_parallel(matches, |seed| {
            let own = Slot::ALL[seed as usize % MoleHole::players(tuning)];
            play_match(tuning, own, [one, others], seed)
        }))
    }

    /// The share of the wins that `one` took. Those who tie for first share a win.
    pub fn wins(&self) -> f64 {
        self.wins_of(|played| played.own)
    }

    pub fn slot_wins(&self, slot: Slot) -> f64 {
        self.wins_of(|_| slot)
    }

    fn wins_of(&self, slot: impl Fn(&Played) -> Slot) -> f64 {
        let shares = self.0.iter().map(|played| {
            let ranks = MoleHole::ranks(&played.end).unwrap_or_default();
            let firsts = ranks.map(|rank| f64::from(rank == 1));
            firsts[slot(played)] / firsts.iter().sum::<f64>()
        });
        shares.sum::<f64>() / self.0.len() as f64
    }

    /// The share of appearances that end in a hit.
    pub fn hit_rate(&self) -> f64 {
        let hits = self.total(|end, slot| end.player(slot).tally.hits);
        hits / self.total(|end, slot| end.player(slot).tally.appearances)
    }

    /// The share of all points that were made with the gavel.
    pub fn gavel_share(&self) -> f64 {
        let with_gavel = self.total(|end, slot| end.record(slot).pom_points);
        with_gavel / self.total(|end, slot| end.player(slot).score)
    }

    fn total(&self, count: fn(&State, Slot) -> i32) -> f64 {
        let of_match =
            |Played { end, .. }: &Played| -> i32 { end.slots().map(|slot| count(end, slot)).sum() };
        self.0.iter().map(of_match).map(f64::from).sum()
    }

    pub fn median_seconds(&self) -> f64 {
        median(self.0.iter().map(|played| played.frames)) / f64::from(FRAMES_PER_SECOND)
    }

    /// The lengths of the shortest match and of the longest.
    pub fn extreme_seconds(&self) -> [f64; 2] {
        let frames = || self.0.iter().map(|played| played.frames);
        [frames().min(), frames().max()]
            .map(|frames| f64::from(frames.unwrap_or(0)) / f64::from(FRAMES_PER_SECOND))
    }
}

fn play_match(tuning: &Tuning, own: Slot, [one, others]: [Entrant; 2], seed: u32) -> Played {
    let (mut tuning, seed) = (*tuning, u64::from(seed));
    let entrant = |slot| if slot == own { one } else { others };
    [
        tuning.help_first,
        tuning.help_second,
        tuning.help_third,
        tuning.help_fourth,
    ] = Slot::ALL.map(|slot| match entrant(slot) {
        Entrant::Helped(_, help) => help as i32,
        Entrant::Bot(_) | Entrant::Lazy(_) => 0,
    });
    let strategy = |slot| -> Box<dyn Strategy<MoleHole>> {
        match entrant(slot) {
            Entrant::Bot(level) | Entrant::Helped(level, _) => {
                Box::new(Person::new(level, slot, !seed))
            }
            Entrant::Lazy(plan) => Box::new(Lazy::new(plan, slot, !seed)),
        }
    };
    let mut strategies = PerSlot::from_fn(MoleHole::players(&tuning), strategy);
    let mut strategies = PerSlot::from_iter(strategies.iter_mut().map(|it| it.as_mut() as _));
    let mut frames = 0;
    let end = play(&tuning, seed, &mut strategies, |_, _| frames += 1);
    Played { end, frames, own }
}
