//! Small samples of what `verbena balance` and `verbena desync-test` measure in full.

use std::collections::BTreeSet;

use super::series::{Entrant, Series};
use super::*;
use crate::bots::play;
use crate::sim::molehole::Board;
use crate::sim::{Game, Help, Rng, Viewer};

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
    for &plan in lazy::Plan::OF_DUEL {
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
fn short_matches_rich_in_boxes_reach_every_milestone_for_their_number() {
    assert_eq!(missed_milestones(2), sorted(MoleHole::CROWD_MILESTONES));
    assert_eq!(missed_milestones(4), sorted(MoleHole::DUEL_MILESTONES));
}

fn sorted(names: &[&'static str]) -> BTreeSet<&'static str> {
    names.iter().copied().collect()
}

fn missed_milestones(players: usize) -> BTreeSet<&'static str> {
    let brisk = Tuning {
        countdown_frames: 1,
        half_time_frames: 1,
        round_frames: 900,
        box_gap_min_frames: 30,
        box_gap_max_frames: 60,
        cooldown_frames: 10,
        extra_time_percent: 20,
        extra_time_frames: 60,
        party_countdown_frames: 1,
        party_break_frames: 1,
        party_round_frames: 600,
        party_box_gap_min_frames: 30,
        party_box_gap_max_frames: 60,
        party_extra_time_frames: 60,
        ..balance::party(players)
    };
    let out_of_reach = match players {
        2 => MoleHole::CROWD_MILESTONES,
        _ => MoleHole::DUEL_MILESTONES,
    };
    let mut missing = sorted(MoleHole::MILESTONES);
    for seed in 0..3000 {
        let tuning = Tuning {
            format: if players > 2 || seed % 2 == 0 { 2 } else { 0 },
            help_first: (seed % 3 == 0).into(),
            crowd_help_hat_frames: 60,
            ..brisk
        };
        let mut bots = Slot::ALL.map(|slot| {
            let rng = Rng::new(seed + slot.index() as u64);
            Jumpy(Person::new(Level::Normal, slot, seed), rng)
        });
        let bots = &mut bots.each_mut().map(|bot| bot as _);
        play(&tuning, seed, bots, |state, events| {
            MoleHole::milestones(&tuning, state, events, &mut |name| {
                missing.remove(name);
            });
        });
        if missing.iter().all(|name| out_of_reach.contains(name)) {
            break;
        }
    }
    missing
}

fn short_party(players: usize, board: Board) -> Tuning {
    Tuning {
        length: 1,
        board: board as i32,
        ..balance::party(players)
    }
}

#[test]
fn on_every_board_each_level_mostly_beats_a_party_of_the_one_below() {
    for (players, board) in (2..).zip(Board::ALL) {
        for levels in [[Level::Hard, Level::Normal], [Level::Normal, Level::Easy]] {
            let [better, worse] = levels.map(Entrant::Bot);
            let wins =
                Series::from_each_slot(&short_party(players, board), better, worse, 12).wins();
            assert!(wins > 0.5, "{levels:?} on {board:?}: {wins}");
        }
    }
}

#[test]
fn no_lazy_plan_takes_an_even_share_of_a_party() {
    for plan in lazy::Plan::ALL {
        let (lazy, normal) = (Entrant::Lazy(plan), Entrant::Bot(Level::Normal));
        let wins = Series::from_each_slot(&short_party(3, Board::Meadow), lazy, normal, 9).wins();
        assert!(wins < 0.3, "{plan:?}: {wins}");
    }
}

#[test]
fn p5_high_help_lets_an_easy_bot_win_in_every_format() {
    for format in 0..=2 {
        let tuning = Tuning {
            format,
            round_frames: 2700,
            ..short_party(2, Board::Meadow)
        };
        let [alone, helped] = [Help::Off, Help::High].map(|help| {
            let easy = Entrant::Helped(Level::Easy, help);
            Series::from_each_slot(&tuning, easy, Entrant::Bot(Level::Normal), 24).wins()
        });
        assert!(alone < 0.1 && helped > 0.2, "{format}: {alone}, {helped}");
    }
}

#[test]
fn a_bot_plays_on_from_a_damaged_state() {
    let tuning = balance::party(4);
    let mut rng = Rng::new(1);
    for _ in 0..300 {
        let mut state = MoleHole::start(&tuning, 1);
        while state.phase() != Phase::Play {
            MoleHole::step(&tuning, &mut state, &[], &mut Default::default());
        }
        // All but the phase, which comes first.
        for word in &mut bytemuck::cast_slice_mut(std::slice::from_mut(&mut state))[1..] {
            *word = [0, 1, 2, 5, i32::MAX, i32::MIN][rng.below(6) as usize];
        }
        for slot in state.slots() {
            let (mut bot, sight) = (
                Person::new(Level::Hard, slot, 1),
                Sight::new(tuning, state, state, Viewer::Everything),
            );
            for _ in 0..60 {
                let controls = Controls::decode(bot.input(&sight));
                assert_eq!(controls.pointer.is_some(), slot == state.pom());
            }
        }
    }
}
