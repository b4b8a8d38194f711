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
    fields.prop_map(|values| bytemuck::pod_read_unaligned(bytemuck::cast_slice(&values)))
}

fn any_state() -> impl Strategy<Value = State> {
    let word = prop_oneof![0..6, any::<i32>(), Just(i32::MAX), Just(i32::MIN)];
    let words = prop::collection::vec(word, size_of::<State>() / 4);
    words.prop_map(|words| bytemuck::pod_read_unaligned(bytemuck::cast_slice(&words)))
}

fn longest_match_frames(tuning: &Tuning) -> i32 {
    2 * (tuning.countdown_frames + tuning.round_frames)
        + tuning.half_time_frames.max(tuning.ready_timeout_frames)
        + tuning.max_extra_times * tuning.extra_time_frames
}

fn play_at_random(tuning: &Tuning, seed: u64) {
    let mut rng = Rng::new(!seed);
    let mut state = MoleHole::start(tuning, seed);
    let (mut events, mut sums) = (Events::default(), [0; 2]);
    for _ in 0..longest_match_frames(tuning) {
        let inputs = [random_input(&mut rng), random_input(&mut rng)];
        events.clear();
        MoleHole::step(tuning, &mut state, &inputs, &mut events);
        for event in events.iter() {
            if let Event::Scored { slot, points } = event {
                sums[slot.index()] += points;
            }
        }
        assert_eq!(MoleHole::scores(&state), sums);
        assert!(state.extra_times <= tuning.max_extra_times);
        assert!(state.traps.count() <= tuning.max_traps);
        if let Some(outcome) = MoleHole::outcome(&state) {
            return assert_eq!(outcome, Outcome::by_score(sums));
        }
    }
    panic!("the match did not end");
}

#[test]
fn the_longest_tuning_ends_within_the_limit_on_every_match() {
    let values: Vec<i32> = Tuning::FIELDS.iter().map(|field| field.max).collect();
    let longest: Tuning = bytemuck::pod_read_unaligned(bytemuck::cast_slice(&values));
    assert!(longest_match_frames(&longest) < MAX_FRAMES as i32);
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
        play_at_random(&Tuning { round_frames: tuning.round_frames.min(3000), ..tuning }, seed);
    }
}

proptest! {
    #[test]
    fn any_bytes_serialize_and_step(mut state in any_state(), tuning in any_tuning(), seed: u64) {
        prop_assert!(serde_json::to_value(state).is_ok());
        state.phase = Phase::ALL[seed as usize % 3].into();
        let mut rng = Rng::new(seed);
        for _ in 0..100 {
            let inputs = [random_input(&mut rng), random_input(&mut rng)];
            MoleHole::step(&tuning, &mut state, &inputs, &mut Events::default());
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
