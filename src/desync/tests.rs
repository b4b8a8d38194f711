//! Proof that the checker can fail: each classic cause of a desync, planted in a game of its own.

use std::cell::Cell;

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use super::finding::Between;
use super::plan::Plan;
use super::referee::{Played, between_peers, examine};
use super::*;
use crate::bots::{Level, Playable, Sight, Strategy, Target};
use crate::platform;
use crate::session::{Fault, HandoverFault};
use crate::sim::{
    Cue, Events, Game, GameId, GameOption, Input, Rng, Seat, Setup, Simulation, Viewer, tuning,
    with_game,
};

/// The frame at which each planted flaw first shows.
const FLAWED_FRAME: u32 = 40;
const MATCH_FRAMES: u32 = 90;

const SOUND: i32 = 0;
const OUTSIDE_THE_SNAPSHOT: i32 = 1;
const UNSEEDED_RANDOM: i32 = 2;
const CLOCK: i32 = 3;
const ONE_PEER: i32 = 4;
const PANIC: i32 = 5;

thread_local! {
    static STEPS_OUTSIDE: Cell<u32> = const { Cell::new(0) };
    /// The seat at "this machine", which a game has no business knowing.
    static LOCAL_SEAT: Cell<u32> = const { Cell::new(0) };
}

tuning! {
    /// Which flaw the game has.
    pub struct Flaw {
        /// One of the constants above.
        kind: 0, 0..=5;
    }
}

#[derive(Clone, Copy, Pod, Zeroable, Serialize)]
#[repr(C)]
struct State {
    /// Always 0, and the game relies on it.
    index: u32,
    frame: u32,
    mixed: u32,
    tainted: u32,
}

struct Flawed;

impl Game for Flawed {
    const NAME: &'static str = "flawed";
    const RULES: &'static [crate::sim::Rules] = &[crate::sim::Rules::newest::<Flaw, State>(1)];
    const OPTIONS: &'static [GameOption] = &[];
    const SAFE_FAULT_BYTE: usize = std::mem::offset_of!(State, mixed);
    type Tuning = Flaw;
    type State = State;
    type Event = ();

    fn start(_: &Flaw, _: u64) -> State {
        State::zeroed()
    }

    fn step(flaw: &Flaw, state: &mut State, inputs: &[Input], _: &mut Events<()>) {
        state.frame += [1][state.index as usize];
        state.mixed = state.mixed.rotate_left(5) ^ inputs[0].0 ^ inputs[1].0.rotate_left(9);
        STEPS_OUTSIDE.set(STEPS_OUTSIDE.get() + 1);
        if state.frame == FLAWED_FRAME {
            state.tainted = match flaw.kind {
                OUTSIDE_THE_SNAPSHOT => STEPS_OUTSIDE.get(),
                UNSEEDED_RANDOM => platform::random_seed() as u32,
                CLOCK => platform::now().subsec_nanos(),
                ONE_PEER => LOCAL_SEAT.get(),
                PANIC => panic!("a planted bug"),
                _ => 7,
            };
        }
    }

    fn scores(_: &State) -> crate::sim::PerSlot<i32> {
        [0; 2].into()
    }

    fn ranks(state: &State) -> Option<crate::sim::PerSlot<u8>> {
        (state.frame >= MATCH_FRAMES).then_some([1; 2].into())
    }

    fn conceal(_: &mut State, _: Viewer) {}

    fn reveal(event: (), _: Viewer) -> Option<()> {
        Some(event)
    }

    fn cue((): &()) -> Cue {
        Cue::Verdict
    }
}

struct Fidget(Seat, Rng);

impl Strategy<Flawed> for Fidget {
    fn input(&mut self, _: &Sight<Flawed>) -> Input {
        // A peer asks for its input just before it steps.
        LOCAL_SEAT.set(self.0.index() as u32);
        Input(self.1.below(3))
    }
}

impl Playable for Flawed {
    const MILESTONES: &'static [&'static str] = &["late", "never"];

    fn bot(_: Level, slot: crate::sim::Slot, seed: u64) -> Box<dyn Strategy<Self>> {
        Box::new(Fidget(slot.duel_seat(), Rng::new(seed)))
    }

    fn milestones(_: &Flaw, state: &State, _: &[()], reach: &mut dyn FnMut(&'static str)) {
        if state.frame == MATCH_FRAMES {
            reach("late");
        }
    }

    fn balance(_: u32, _: usize) -> Vec<Target> {
        Vec::new()
    }
}

fn flawed(kind: i32) -> impl Fn() -> Simulation {
    move || Simulation::new::<Flawed>(Flaw { kind }, 0)
}

fn plan(seed: u64, fault: Option<Fault>) -> Plan {
    let fixed = Fixed {
        rtt_ms: Some(150),
        fault,
        ..Fixed::default()
    };
    Plan::draw(&mut Rng::new(seed), &fixed)
}

/// Where a desync was found, and the fields that it names.
#[track_caller]
fn caught(finding: Option<Finding>) -> (u32, Between, Vec<String>) {
    let Some(Finding::Desync(desync)) = finding else {
        panic!("no desync, but {finding:?}");
    };
    let paths = desync.fields.into_iter().map(|field| field.path);
    (desync.frame, desync.between, paths.collect())
}

#[test]
fn the_game_passes_until_a_flaw_is_planted() {
    for seed in 0..8 {
        let played = examine::<Flawed>(&flawed(SOUND), &plan(seed, None));
        assert_eq!(played.finding, None);
        assert_eq!(played.inputs.len() as u32, MATCH_FRAMES);
        assert_eq!(Vec::from_iter(played.reached), ["late"]);
        assert!(played.rollbacks > 0);
    }
}

#[test]
fn the_peers_catch_each_classic_cause_at_its_frame_and_field() {
    for kind in [OUTSIDE_THE_SNAPSHOT, UNSEEDED_RANDOM, CLOCK, ONE_PEER] {
        for seed in 0..4 {
            let found = caught(between_peers::<Flawed>(&flawed(kind), &plan(seed, None)).finding);
            assert_eq!(
                found,
                (FLAWED_FRAME, Between::Peers([0, 1]), vec!["tainted".into()])
            );
        }
    }
}

#[test]
fn the_sync_test_alone_catches_each_cause_that_needs_no_second_machine() {
    let inputs = [[Input::NEUTRAL; 2].into(); MATCH_FRAMES as usize];
    for kind in [OUTSIDE_THE_SNAPSHOT, UNSEEDED_RANDOM, CLOCK] {
        let found = caught(sync_test::run(&flawed(kind), &inputs, 2).err());
        let field = vec!["tainted".into()];
        assert_eq!(found, (FLAWED_FRAME, Between::PlainAndSyncTest, field));
    }
}

#[test]
fn peers_that_are_wrong_together_are_caught_by_the_plain_run() {
    // The peers share the first start, and the plain run gets another.
    let starts = Cell::new(0);
    let start = || {
        let mut start = flawed(SOUND)();
        if starts.replace(1) == 0 {
            start.inject_fault(None);
        }
        start
    };
    let found = caught(examine::<Flawed>(&start, &plan(1, None)).finding);
    assert_eq!(found, (1, Between::PlainAndPeers, vec!["mixed".into()]));
}

#[test]
fn a_panic_is_reported_and_traced_to_any_damage_before_it() {
    let fault = Fault {
        frame: 30,
        byte: Some(std::mem::offset_of!(State, index)),
    };
    let found = caught(examine::<Flawed>(&flawed(SOUND), &plan(1, Some(fault))).finding);
    assert_eq!(found, (30, Between::PlainAndPanicked, vec!["index".into()]));

    let Played { finding, .. } = examine::<Flawed>(&flawed(PANIC), &plan(1, None));
    assert!(format!("{finding:?}").contains("it panicked: a planted bug"));
}

#[test]
fn a_link_that_never_comes_back_is_a_failure() {
    let mut plan = plan(1, None);
    plan.machines[1].line.up.loss_percent = 100.0;
    let Played { finding, .. } = examine::<Flawed>(&flawed(SOUND), &plan);
    assert!(format!("{finding:?}").contains("stalled"), "{finding:?}");
}

#[test]
fn a_fault_in_any_one_byte_of_a_real_game_is_found_and_named() {
    for &game in GameId::ALL {
        let setup = Setup::new(game, 1);
        for byte in 0..setup.start().bytes().len() {
            let fault = Fault {
                frame: 3,
                byte: Some(byte),
            };
            let mut plan = plan(1, Some(fault));
            plan.machines[1].line = Conditions::new(60, 0, 0.0).into();
            let played = with_game!(game, G => examine::<G>(&|| setup.start(), &plan));
            let (frame, _, fields) = caught(played.finding);
            assert_eq!(frame, 3, "{game}, byte {byte}");
            let named = !fields.is_empty() && fields.iter().all(|path| !path.starts_with('('));
            assert!(named, "{game}, byte {byte}: {fields:?}");
        }
    }
}

#[test]
fn a_campaign_is_repeatable_and_each_match_stands_alone() {
    let run = |games: &[GameId], matches, seed| {
        let campaign = Campaign {
            games: games.iter().map(|&game| game.into()).collect(),
            matches,
            seed,
            fixed: Fixed {
                frame_limit: Some(400),
                ..Fixed::default()
            },
        };
        let tally = campaign.run(|_| true);
        assert!(tally.failure.is_none(), "{:?}", tally.failure);
        tally.games
    };
    let together = run(GameId::ALL, GameId::ALL.len() as u32, 20);
    for (seed, tally) in (20..).zip(together) {
        assert_eq!(tally.frames, 400);
        assert_eq!(run(&[tally.game], 1, seed), [tally]);
    }
}

fn churning(players: usize, matches: u32, handover_fault: Option<HandoverFault>) -> Tally {
    let campaign = Campaign {
        games: vec![GameId::GhostYard.into()],
        matches,
        seed: 1,
        fixed: Fixed {
            players,
            has_churn: true,
            frame_limit: Some(2400),
            handover_fault,
            ..Fixed::default()
        },
    };
    campaign.run(|_| true)
}

#[test]
fn members_who_leave_crash_and_return_confirm_only_the_plain_run_and_a_seed_repeats_it() {
    for players in [2, 3, 4] {
        let tally = churning(players, 4, None);
        assert!(
            tally.failure.is_none(),
            "{:?}",
            tally.failure.map(|it| it.finding)
        );
        let (handovers, restarts) = tally.churn();
        assert!(restarts > 0);
        assert_eq!(
            handovers > 0,
            players > 2,
            "a duel waits, and a party doesn't"
        );
    }
    assert_eq!(churning(4, 2, None).games, churning(4, 2, None).games);
}

#[test]
fn each_planted_fault_in_the_handover_is_caught() {
    for fault in [HandoverFault::Unacknowledged, HandoverFault::Stale] {
        let finding = churning(4, 20, Some(fault)).failure.map(|it| it.finding);
        let is_taken_back = match &finding {
            Some(Finding::Desync(desync)) => desync.between == Between::TakenBack,
            Some(Finding::Broken { problem, .. }) => problem.contains("took back"),
            None => false,
        };
        assert!(is_taken_back, "{fault:?}: {finding:?}");
    }
}
