//! What holds for any inputs, any tuning and any bytes.

use proptest::prelude::*;

use super::*;
use crate::sim::{MAX_FRAMES, Rng, Tuning as _};

/// Mostly presses on holes, so that blows land and boxes are taken, and now and then any bits.
fn random_input(rng: &mut Rng) -> Input {
    let bits = Input(rng.next_u32());
    if rng.chance(20) {
        return bits;
    }
    let pointer = rng.chance(10).then(|| hole(1 + rng.below(9)).centre());
    let controls = Controls::decode(bits);
    Controls {
        pointer,
        ..controls
    }
    .encode()
}

/// Each number at its least, its default, its greatest, or anywhere between.
fn any_tuning() -> impl Strategy<Value = Tuning> {
    let fields = Tuning::FIELDS.iter().map(|field| {
        let (min, max) = (field.min, field.max);
        prop_oneof![Just(min), Just(field.default), Just(max), min..=max]
    });
    let fields: Vec<_> = fields.collect();
    fields.prop_map(|values| {
        let tuning: Tuning = bytemuck::pod_read_unaligned(bytemuck::cast_slice(&values));
        let players = if tuning.is_party() { tuning.players } else { 2 };
        Tuning { players, ..tuning }
    })
}

fn any_state() -> impl Strategy<Value = State> {
    let word = prop_oneof![0..6, any::<i32>(), Just(i32::MAX), Just(i32::MIN)];
    let words = prop::collection::vec(word, size_of::<State>() / 4);
    words.prop_map(|words| bytemuck::pod_read_unaligned(bytemuck::cast_slice(&words)))
}

fn longest_match_frames(tuning: &Tuning) -> i32 {
    let (pace, rounds) = (tuning.pace(), tuning.rounds());
    let wait_frames = i32::from(tuning.waits_at_half_time()) * tuning.ready_timeout_frames;
    rounds * (pace.countdown_frames + tuning.clock_frames())
        + (rounds - 1) * pace.break_frames.max(wait_frames)
        + tuning.max_extra_times * pace.extra_time_frames
}

fn play_at_random(tuning: &Tuning, seed: u64) {
    let mut rng = Rng::new(!seed);
    let mut state = MoleHole::start(tuning, seed);
    let mut sums = MoleHole::scores(&state);
    for _ in 0..longest_match_frames(tuning) {
        let (inputs, mut events) = (Slot::ALL.map(|_| random_input(&mut rng)), Events::default());
        MoleHole::step(tuning, &mut state, &inputs, &mut events);
        for event in events.iter() {
            if let &Event::Scored { slot, points } = event {
                assert!(points > 0 || !tuning.is_party(), "P1: nobody loses points");
                sums[slot] += points;
            }
        }
        assert_eq!(MoleHole::scores(&state), sums);
        assert!(state.extra_times <= tuning.max_extra_times);
        for slot in state.slots() {
            let record = state.record(slot);
            assert_eq!(record.pom_points + record.pin_points, sums[slot]);
            assert!(state.traps(slot).count() <= tuning.max_traps);
            match state.pin(slot).up_in() {
                Some(hole) => assert!(state.mole_in(hole) == Some(slot) && !state.is_flooded(hole)),
                None => assert_eq!(state.eating(slot), None),
            }
        }
        if let Some(ranks) = MoleHole::ranks(&state) {
            return assert_eq!(ranks, ranks_by_score(&sums));
        }
    }
    panic!("the match did not end");
}

/// A short party, rich in boxes, with some help.
fn any_party() -> impl Strategy<Value = Tuning> {
    (2..=4, 0..3, 0..=3).prop_map(|(players, board, help_second)| Tuning {
        board,
        help_second,
        length: 1,
        party_box_gap_min_frames: 30,
        party_box_gap_max_frames: 90,
        ..party(players)
    })
}

/// The scores after the first round, when the people change slots as `order` says. The gavel's
/// holder stays first in it.
fn scores_when_seated(tuning: Tuning, order: &[usize], seed: u64) -> Vec<i32> {
    let mut tuning = tuning;
    let help = std::mem::take(&mut tuning.help_second);
    [
        tuning.help_first,
        tuning.help_second,
        tuning.help_third,
        tuning.help_fourth,
    ] = [0, 1, 2, 3].map(|slot| if slot == order[1] { help } else { 0 });
    let mut state = MoleHole::start(&tuning, seed);
    state.pom_slot = order[0] as u32;
    rounds::lay_out_round(&tuning, &mut state);
    for (&slot, start) in order[1..].iter().zip(Hole::STARTS) {
        state.pin_mut(Slot::ALL[slot]).hole = start.into();
    }
    let mut rng = Rng::new(!seed);
    while state.round == 1 {
        let mut inputs = [Input::NEUTRAL; 4];
        for &slot in order {
            // With no lag, whose reports name a mole by his place.
            inputs[slot] = random_input(&mut rng).with_field(24, 8, 0);
        }
        MoleHole::step(&tuning, &mut state, &inputs, &mut Events::default());
    }
    order
        .iter()
        .map(|&slot| state.player(Slot::ALL[slot]).score)
        .collect()
}

#[test]
fn the_longest_tuning_ends_within_the_limit_on_every_match() {
    let values: Vec<i32> = Tuning::FIELDS.iter().map(|field| field.max).collect();
    let longest: Tuning = bytemuck::pod_read_unaligned(bytemuck::cast_slice(&values));
    for format in 0..=2 {
        assert!(longest_match_frames(&Tuning { format, ..longest }) < MAX_FRAMES as i32);
    }
}

#[test]
fn the_serialized_state_changes_with_every_byte() {
    let state = Scene::quiet().state;
    let json = serde_json::to_value(state).unwrap();
    for byte in 0..size_of::<State>() {
        let mut damaged = state;
        bytemuck::bytes_of_mut(&mut damaged)[byte] ^= 1;
        assert_ne!(serde_json::to_value(damaged).unwrap(), json, "{byte}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn a_match_of_random_inputs_ends_and_its_scores_add_up(seed: u64, format in 0..=1) {
        play_at_random(&Tuning { format, ..Tuning::default() }, seed);
    }

    #[test]
    fn so_does_one_with_any_tuning(tuning in any_tuning(), seed: u64) {
        let brief = Tuning {
            round_frames: tuning.round_frames.min(3000),
            party_round_frames: tuning.party_round_frames.min(1500),
            short_round_frames: tuning.short_round_frames.min(1500),
            ..tuning
        };
        play_at_random(&brief, seed);
    }

    #[test]
    fn p1_so_does_a_party_in_which_no_score_ever_falls(tuning in any_party(), seed: u64) {
        play_at_random(&tuning, seed);
    }

    #[test]
    fn p2_people_score_the_same_in_any_order_of_slots(
        tuning in any_party(),
        shuffled in Just(vec![0, 1, 2, 3]).prop_shuffle(),
        seed: u64,
    ) {
        let plain = Vec::from_iter(0..tuning.players as usize);
        let order = Vec::from_iter(shuffled.into_iter().filter(|slot| plain.contains(slot)));
        let scores = scores_when_seated(tuning, &plain, seed);
        prop_assert!(scores.iter().any(|&score| score > 0));
        prop_assert_eq!(scores_when_seated(tuning, &order, seed), scores);
    }

    #[test]
    fn a_duel_without_help_never_reads_what_the_first_rules_lack(seed: u64, format in 0..=1) {
        let tuning = Tuning { format, round_frames: 1500, ..Tuning::default() };
        let (start, mut rng) = (MoleHole::start(&tuning, seed), Rng::new(!seed));
        let (mut whole, mut cut) = (start, start);
        while MoleHole::ranks(&whole).is_none() {
            let inputs = [random_input(&mut rng), random_input(&mut rng)];
            for state in [&mut whole, &mut cut] {
                MoleHole::step(&tuning, state, &inputs, &mut Events::default());
            }
            cut.party = start.party;
            prop_assert_eq!(State { party: start.party, ..whole }, cut);
        }
    }
}

proptest! {
    #[test]
    fn any_bytes_serialize_and_step(mut state in any_state(), tuning in any_tuning(), seed: u64) {
        prop_assert!(serde_json::to_value(state).is_ok());
        state.phase = Phase::ALL[seed as usize % 3].into();
        let mut rng = Rng::new(seed);
        for _ in 0..100 {
            let inputs = Slot::ALL.map(|_| MoleHole::report_lag(&state, random_input(&mut rng), &[9]));
            MoleHole::step(&tuning, &mut state, &inputs, &mut Events::default());
            MoleHole::conceal(&mut state.clone(), Viewer::Public);
        }
    }

    #[test]
    fn decoded_controls_survive_encoding(bits: u32) {
        let controls = Controls::decode(Input(bits));
        prop_assert_eq!(Controls::decode(controls.encode()), controls);
    }

    #[test]
    fn a_pointer_is_rounded_to_its_grain_and_kept_on_the_board(x: i32, y in -Point::LIMIT..Point::LIMIT) {
        let input = Controls { pointer: Some(Point { x, y }), ..REST }.encode();
        let pointer = Controls::decode(input).pointer.unwrap();
        let error = (pointer.x - x.clamp(-Point::LIMIT, Point::LIMIT)).abs().max((pointer.y - y).abs());
        prop_assert!(error <= Point::POINTER_STEP / 2);
    }
}

#[test]
fn zero_is_neutral() {
    assert_eq!(Controls::decode(Input::NEUTRAL), Controls::default());
    assert_eq!(Controls::default().encode(), Input::NEUTRAL);
}
