//! Whole nights between bots, measured against the night's targets.

use std::time::Duration;

use super::schedule::USUAL_INTERVAL_SECONDS;
use super::{FINALE_FACTOR, Night, Terms};
use crate::bots::{Bot, Level, Target, in_parallel};
use crate::replay::Ending;
use crate::session::{Device, MatchResult, Party, Person, Playlist};
use crate::sim::{MAX_SLOTS, PerSlot, Rng, Setup};

const FAMILY: [Level; MAX_SLOTS] = [Level::Easy, Level::Normal, Level::Normal, Level::Hard];

/// The length of night that the targets for winning are set for.
const TARGET_MINUTES: u8 = 20;

struct Outcome {
    /// Whether the finale could have made someone else the sole winner.
    was_open: bool,
    /// Those who tie for first share a win.
    hards_share: f64,
    /// As a share of the time asked for.
    length: f64,
}

/// Plays `nights` nights of Easy, Normal, Normal and Hard.
pub fn night_balance(nights: u32, minutes: u8) -> Vec<Target> {
    let outcomes = in_parallel(nights, |seed| play_night(minutes, seed.into()));
    let mean = |of: fn(&Outcome) -> f64| outcomes.iter().map(of).sum::<f64>() / f64::from(nights);
    let lengths = || outcomes.iter().map(|it| it.length);
    let row = |what: &str, share, wanted| {
        Target::share(format!("{minutes} minutes: {what}"), share, wanted)
    };
    let mut targets = Vec::new();
    if minutes == TARGET_MINUTES {
        let open = mean(|it| f64::from(u8::from(it.was_open)));
        let hard = mean(|it| it.hards_share);
        targets.extend([
            row("open before the finale", open, 60.0..=f64::INFINITY),
            row("hard wins among easy and two normal", hard, 45.0..=75.0),
        ]);
    }
    let extremes = [
        ("shortest", lengths().fold(f64::MAX, f64::min)),
        ("longest", lengths().fold(0.0, f64::max)),
    ];
    targets.extend(extremes.map(|(which, length)| {
        let what = format!("{which} night, of the time asked for");
        row(&what, length, 80.0..=120.0)
    }));
    targets
}

fn play_night(minutes: u8, seed: u64) -> Outcome {
    let (mut rng, mut levels) = (Rng::new(seed), FAMILY);
    rng.shuffle(&mut levels);
    let people = (0..).zip(levels);
    let people = people.map(|(id, level)| Person::new(id, Device::Bot(level)));
    let terms = Terms {
        minutes,
        ..Terms::default()
    };
    let playlist = Playlist::night(terms, |game| Setup::new(game, 0));
    let mut party = Party::new(playlist, people.collect(), MAX_SLOTS);
    party.plan_night(|| rng.next_u64());
    let mut was_open = false;
    let night = loop {
        if let Some(night) = party.last_night.take() {
            break night;
        }
        let setup = party.setup().expect("four can play every game");
        was_open = party.night.as_ref().is_some_and(|it| is_open(it, &setup));
        party.begin_match(Duration::from_secs(USUAL_INTERVAL_SECONDS.into()));
        party.finish(play_match(setup.with_seed(rng.next_u64()), levels));
    };
    let firsts = night.ranks().into_iter().zip(levels);
    let firsts = Vec::from_iter(firsts.filter(|&(rank, _)| rank == 1));
    Outcome {
        was_open,
        hards_share: f64::from(u8::from(firsts.contains(&(1, Level::Hard)))) / firsts.len() as f64,
        length: f64::from(night.spent_seconds) / (f64::from(minutes) * 60.0),
    }
}

/// Whether whoever is second could pass the leader in the finale.
fn is_open(night: &Night, finale: &Setup) -> bool {
    let mut tickets = night.tickets();
    tickets.sort_unstable_by(|one, other| other.cmp(one));
    // A night's sides are even, and sides of two finish two places apart.
    let places = (MAX_SLOTS - finale.start().sides()[0].len()) as u16;
    tickets[0] - tickets[1] < 2 * places * FINALE_FACTOR
}

fn play_match(setup: Setup, levels: [Level; MAX_SLOTS]) -> MatchResult {
    let (game, mut now) = (setup.game(), setup.start());
    let mut bots = PerSlot::from_fn(MAX_SLOTS, |slot| {
        let seed = !setup.seed() ^ slot.index() as u64;
        Bot::for_slot(game, levels[slot.index()], slot, seed)
    });
    while now.ranks().is_none() {
        let inputs = PerSlot::from_iter(bots.iter_mut().map(|bot| bot.input(&now, &now)));
        now.step_slots(&inputs);
    }
    MatchResult::new(game, &now, Ending::Played)
}
