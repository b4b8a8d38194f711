//! Bot matches in bulk, measured against each game's balance targets.

use std::ops::RangeInclusive;

use super::{Playable, Sight, Strategy};
use crate::sim::{Events, Game, GameId, MAX_FRAMES, PerSlot, Viewer, with_game};

/// One figure that bots measured, and where it should lie.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    /// What was measured.
    pub name: String,
    /// The figure.
    pub measured: f64,
    /// Where it should lie; an open end is infinite.
    pub wanted: RangeInclusive<f64>,
    /// What follows each number when it is shown, such as `%` or ` s`.
    pub unit: &'static str,
}

impl Target {
    /// A figure in percent.
    pub fn percent(name: impl Into<String>, measured: f64, wanted: RangeInclusive<f64>) -> Self {
        Self {
            name: name.into(),
            measured,
            wanted,
            unit: "%",
        }
    }

    /// A share from 0 to 1, which is shown and `wanted` in percent.
    pub fn share(name: impl Into<String>, share: f64, wanted: RangeInclusive<f64>) -> Self {
        Self::percent(name, 100.0 * share, wanted)
    }

    /// Whether the figure lies where it should.
    pub fn holds(&self) -> bool {
        self.wanted.contains(&self.measured)
    }
}

/// Measures a game's balance targets for so many players, with `matches` matches for each.
pub fn balance(game: GameId, matches: u32, players: usize) -> Vec<Target> {
    with_game!(game, G => G::balance(matches, players))
}

/// Plays a match to its end, with one of `players` in each slot, and gives the last state. `watch`
/// sees each step's result.
pub fn play<G: Game>(
    tuning: &G::Tuning,
    seed: u64,
    players: &mut [&mut dyn Strategy<G>],
    mut watch: impl FnMut(&G::State, &[G::Event]),
) -> G::State {
    let mut state = G::start(tuning, seed);
    let mut events = Events::default();
    for _ in 0..MAX_FRAMES {
        if G::ranks(&state).is_some() {
            break;
        }
        let inputs = PerSlot::from_fn(G::players(tuning), |slot| {
            players[slot.index()].input(&Sight::new(*tuning, state, state, Viewer::Slot(slot)))
        });
        events.clear();
        G::step(tuning, &mut state, &inputs, &mut events);
        watch(&state, &events);
    }
    state
}

/// The middle value, or the greater of the two in the middle; 0 if there are none.
pub fn median<T: Copy + Ord + Into<f64>>(values: impl Iterator<Item = T>) -> f64 {
    let mut values: Vec<T> = values.collect();
    values.sort_unstable();
    values.get(values.len() / 2).copied().map_or(0.0, T::into)
}

/// The results of `job(0)` to `job(count - 1)`, in order, worked out on every core.
pub fn in_parallel<T: Send>(count: u32, job: impl Fn(u32) -> T + Sync) -> Vec<T> {
    let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() as u32);
    if cores == 1 {
        return (0..count).map(job).collect();
    }
    let (job, share) = (&job, count.div_ceil(cores));
    std::thread::scope(|scope| {
        let workers: Vec<_> = (0..cores)
            .map(|core| core.saturating_mul(share)..(core + 1).saturating_mul(share).min(count))
            .map(|indices| scope.spawn(move || indices.map(job).collect::<Vec<T>>()))
            .collect();
        let results = workers.into_iter().map(|worker| worker.join());
        results
            .flat_map(|result| result.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    })
}
