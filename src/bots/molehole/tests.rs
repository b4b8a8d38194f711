//! Small samples of what `verbena balance` and `verbena desync-test` measure in full.

use std::collections::BTreeSet;

use super::*;
use crate::bots::play;
use crate::sim::{Game, Rng};

fn people(levels: [Level; 2], seed: u64) -> [Person; 2] {
    [Slot::FIRST, Slot::SECOND].map(|slot| Person::new(levels[slot.index()], slot, seed))
}

fn end_of_match(tuning: &Tuning, levels: [Level; 2], seed: u64) -> State {
    let [first, second] = &mut people(levels, seed);
    play(tuning, seed, &mut [first, second], |_, _| {})
}

#[test]
fn each_level_beats_the_one_below_and_a_seed_repeats_the_match() {
    for levels in [[Level::Hard, Level::Normal], [Level::Normal, Level::Easy]] {
        let end = end_of_match(&Tuning::default(), levels, 1);
        let [better, worse] = crate::sim::pair(&MoleHole::scores(&end));
        assert!(better > worse, "{levels:?}: {better} to {worse}");
        assert_eq!(end_of_match(&Tuning::default(), levels, 1), end);
    }
}

#[test]
fn bots_press_ready_when_half_time_waits() {
    let tuning = Tuning {
        half_time_waits: 1,
        round_frames: 60,
        ..Tuning::default()
    };
    let end = end_of_match(&tuning, [Level::Easy; 2], 1);
    assert!(end.slots().all(|slot| end.player(slot).ready.get()));
}

#[test]
fn every_lazy_plan_loses_a_match_to_a_normal_bot() {
    for plan in lazy::Plan::ALL {
        let mut lazy = lazy::Lazy::new(plan, Slot::FIRST, 2);
        let mut normal = Person::new(Level::Normal, Slot::SECOND, 2);
        let end = play(
            &Tuning::default(),
            2,
            &mut [&mut lazy, &mut normal],
            |_, _| {},
        );
        let [lazy, normal] = crate::sim::pair(&MoleHole::scores(&end));
        assert!(lazy < normal, "{plan:?}: {lazy} to {normal}");
    }
}

/// A bot whose power button also flickers, as in a test with random inputs.
struct Jumpy(Person, Rng);

impl Strategy<MoleHole> for Jumpy {
    fn input(&mut self, sight: &Sight<MoleHole>) -> Input {
        let mut controls = Controls::decode(self.0.input(sight));
        controls.power |= sight.predicted.round == 2 && self.1.chance(30);
        controls.encode()
    }
}

#[test]
fn short_matches_rich_in_boxes_reach_every_milestone() {
    let tuning = Tuning {
        countdown_frames: 1,
        half_time_frames: 1,
        round_frames: 900,
        box_gap_min_frames: 30,
        box_gap_max_frames: 60,
        cooldown_frames: 10,
        extra_time_percent: 20,
        extra_time_frames: 60,
        ..Tuning::default()
    };
    let mut missing: BTreeSet<_> = MoleHole::MILESTONES.iter().collect();
    for seed in 0..3000 {
        let [first, second] = &mut people([Level::Normal; 2], seed).map(|person| {
            let rng = Rng::new(seed + person.slot.index() as u64);
            Jumpy(person, rng)
        });
        play(&tuning, seed, &mut [first, second], |state, events| {
            MoleHole::milestones(&tuning, state, events, &mut |name| {
                missing.remove(&name);
            });
        });
        if missing.is_empty() {
            return;
        }
    }
    panic!("never reached: {missing:?}");
}
