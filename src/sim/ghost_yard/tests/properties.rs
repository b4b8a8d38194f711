//! What holds for any inputs, any tuning and any bytes.

use proptest::prelude::*;

use super::*;
use crate::sim::{MAX_FRAMES, Rng, Tuning as _};

/// Each field at its default, at one of its limits, or anywhere between.
fn any_numbers() -> impl Strategy<Value = Tuning> {
    let fields = Tuning::FIELDS.iter().map(|field| {
        prop_oneof![
            Just(field.default),
            Just(field.min),
            Just(field.max),
            field.min..=field.max
        ]
    });
    let wild = (fields.collect::<Vec<_>>())
        .prop_map(|values| bytemuck::pod_read_unaligned(bytemuck::cast_slice(&values)));
    prop_oneof![Just(Tuning::default()), wild]
}

/// The classic format, with the same help for both.
fn any_classic(numbers: impl Strategy<Value = Tuning>) -> impl Strategy<Value = Tuning> {
    numbers.prop_map(|numbers| Tuning {
        format: 0,
        players: 2,
        help_second: numbers.help_first,
        ..numbers
    })
}

/// A party of any size, on any board, with any help.
fn any_party(numbers: impl Strategy<Value = Tuning>) -> impl Strategy<Value = Tuning> {
    let choices = (2..=4, 0..=3, proptest::array::uniform4(0..=3));
    (numbers, choices).prop_map(|(numbers, (players, board, help))| Tuning {
        format: 1,
        players,
        board,
        ..with_help(numbers, help)
    })
}

fn any_tuning() -> impl Strategy<Value = Tuning> {
    prop_oneof![1 => any_classic(any_numbers()), 2 => any_party(any_numbers())]
}

fn with_help(
    tuning: Tuning,
    [help_first, help_second, help_third, help_fourth]: [i32; 4],
) -> Tuning {
    Tuning {
        help_first,
        help_second,
        help_third,
        help_fourth,
        ..tuning
    }
}

/// An endless arena with any hunters and abilities, close together anywhere on the ground.
fn brawl(tuning: Tuning, rng: &mut Rng) -> Scene {
    let mut scene = Scene::at(Phase::Arena, tuning, rng.next_u64())
        .with_hunters([0; 4].map(|_| Hunter::ALL[rng.below(4) as usize]))
        .with_abilities([0; 4].map(|_| Ability::ALL[rng.below(3) as usize]));
    scene.state.ends_at = i32::MAX;
    // Round numbers make the exact ties that asymmetries hide in.
    let mut near = |x: i32, y: i32| (rng.between(-x, x) * 20, rng.between(-y, y) * 20);
    loop {
        let (x, y) = near(26, 12);
        scene = scene.with_places([0; 4].map(|_| near(2, 2)).map(|(dx, dy)| (x + dx, y + dy)));
        let state = &scene.state;
        if (state.slots()).all(|slot| state.ground().is_free(state.body(slot).position, &[])) {
            return scene;
        }
    }
}

/// Now and then changes an input to any bits, with the stick often at rest to aim at the rival.
fn mash(inputs: &mut [Input; 4], rng: &mut Rng) {
    for input in inputs {
        if rng.chance(8) {
            *input = Input(rng.next_u32() & if rng.chance(40) { !0xfff } else { !0 });
        }
    }
}

/// How deep a body is in a solid, by plain geometry on the ends of its segment.
fn depth(solid: &ground::Solid, position: Vector) -> i128 {
    let wide = |vector: Vector| [i128::from(vector.x), i128::from(vector.y)];
    let half = solid.axis.times(solid.half_length);
    let ([x, y], [dx, dy]) = (wide(position - (solid.centre - half)), wide(half + half));
    let (along, length_squared) = (x * dx + y * dy, dx * dx + dy * dy);
    let distance_squared = match along {
        ..=0 => x * x + y * y,
        _ if along >= length_squared => (x - dx).pow(2) + (y - dy).pow(2),
        _ => (x * dy - y * dx).pow(2) / length_squared,
    };
    i128::from(solid.radius + ground::BODY_RADIUS) - distance_squared.isqrt()
}

/// A body with each of its vectors changed.
fn moved(mut body: Body, change: impl Fn(Vector) -> Vector) -> Body {
    for vector in [
        &mut body.position,
        &mut body.velocity,
        &mut body.facing,
        &mut body.snare.position,
        &mut body.snare.facing,
        &mut body.wall.position,
        &mut body.wall.facing,
    ] {
        *vector = change(*vector);
    }
    body
}

fn mirrored([first, second]: [Body; 2]) -> [Body; 2] {
    [second, first].map(|body| moved(body, |Vector { x, y }| Vector::new(-x, y)))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 256, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn g15_nobody_is_ever_in_a_solid_or_carried_through_one(tuning in any_tuning(), seed: u64) {
        let (mut rng, mut inputs) = (Rng::new(seed), [Input::NEUTRAL; 4]);
        let mut scene = brawl(tuning, &mut rng);
        for _ in 0..500 {
            mash(&mut inputs, &mut rng);
            if rng.chance(3) {
                let body = scene.state.body_mut(Slot::ALL[rng.below(tuning.players as u32) as usize]);
                body.velocity = Vector::from_px(rng.between(-900, 900), rng.between(-900, 900));
                body.begin(Action::Reeling, 10);
            }
            let before = scene.state;
            scene.events.clear();
            scene.step(inputs);
            for slot in scene.state.slots() {
                let (position, ground) = (scene.state.body(slot).position, scene.state.ground());
                let [x_px, y_px] = if tuning.is_party() { [270, 270] } else { [530, 246] };
                prop_assert!(position.x.abs() <= x_px * PIXEL && position.y.abs() <= y_px * PIXEL);
                for solid in ground.solids(&scene.state.walls_against(&tuning, slot)) {
                    prop_assert!(depth(solid, position) < i128::from(PIXEL / 4), "{solid:?}");
                }
                // The far side of the thinnest solid is 80 pixels away.
                let moved = position - before.body(slot).position;
                prop_assert!(moved.is_shorter_than(60 * PIXEL) || scene.count(Event::Evicted(slot)) == 1);
            }
        }
    }

    #[test]
    fn g15_nobody_is_ever_stuck(tuning in prop_oneof![Just(Tuning::default()), any_party(Just(Tuning::default()))], seed: u64) {
        let (mut rng, mut inputs) = (Rng::new(seed), [Input::NEUTRAL; 4]);
        let mut scene = brawl(tuning, &mut rng);
        for _ in 0..rng.between(20, 150) {
            mash(&mut inputs, &mut rng);
            scene.step(inputs);
        }
        scene.hold([IDLE; 2], 100);
        let ways = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
        let gets_away = |&(x, y): &(i8, i8)| {
            let mut later = scene.clone();
            later.hold([walk(31 * x, 31 * y), IDLE], 90);
            !(later.state.bodies[0].position - scene.state.bodies[0].position).is_shorter_than(60 * PIXEL)
        };
        prop_assert!(ways.iter().any(gets_away));
    }

    #[test]
    fn g15_swapping_slots_and_reflecting_inputs_reflects_everything(tuning in any_classic(any_numbers()), seed: u64) {
        let (mut rng, mut inputs) = (Rng::new(seed), [Input::NEUTRAL; 4]);
        let mut scene = brawl(tuning, &mut rng);
        let mut mirror = scene.clone();
        mirror.state.players.swap(0, 1);
        mirror.state.bodies = mirrored(scene.state.bodies);
        for _ in 0..500 {
            mash(&mut inputs, &mut rng);
            scene.step(inputs);
            let reflected = [inputs[1], inputs[0]].map(Controls::from).map(|controls| {
                Controls { stick: [-controls.stick[0], controls.stick[1]], ..controls }
            });
            mirror.hold(reflected, 1);
            prop_assert_eq!(mirror.state.bodies, mirrored(scene.state.bodies));
        }
    }

    #[test]
    fn g30_a_quarter_turn_of_hunters_and_inputs_turns_everything(tuning in any_party(any_numbers()), seed: u64) {
        let (mut rng, mut inputs) = (Rng::new(seed), [Input::NEUTRAL; 4]);
        let mut scene = brawl(tuning, &mut rng);
        let quarter_turned = |state: &State, slot| moved(*state.body(slot), Vector::turned);
        let mut turned = scene.clone();
        for slot in scene.state.slots() {
            *turned.state.body_mut(slot) = quarter_turned(&scene.state, slot);
            turned.state.party.corners[slot.index()] += 1;
        }
        for _ in 0..300 {
            mash(&mut inputs, &mut rng);
            scene.step(inputs);
            turned.hold(inputs.map(Controls::from).map(|controls| {
                Controls { stick: [-controls.stick[1], controls.stick[0]], ..controls }
            }), 1);
            for slot in scene.state.slots() {
                prop_assert_eq!(*turned.state.body(slot), quarter_turned(&scene.state, slot));
                let platform = |state: &State| Some(state.ground().platform(state.platform_under(&tuning, slot)?));
                prop_assert_eq!(platform(&turned.state), platform(&scene.state).map(Vector::turned));
            }
        }
    }

    #[test]
    fn g34_any_order_of_the_slots_plays_the_same(tuning in any_party(any_numbers()), seed: u64, in_parade: bool) {
        let (mut rng, mut inputs) = (Rng::new(seed), [Input::NEUTRAL; 4]);
        let mut scene = brawl(tuning, &mut rng);
        if in_parade {
            scene.state.phase = Phase::Parade as u8;
        }
        let mut order = Slot::ALL;
        rng.shuffle(&mut order[..tuning.players as usize]);
        let mut shuffled = scene.clone();
        shuffled.tuning = with_help(tuning, order.map(|slot| tuning.help(slot) as i32));
        shuffled.state.party.corners = order.map(|slot| scene.state.party.corners[slot.index()]);
        for (slot, twin) in scene.state.slots().zip(order) {
            *shuffled.state.body_mut(slot) = *scene.state.body(twin);
            *shuffled.state.player_mut(slot) = *scene.state.player(twin);
        }
        for _ in 0..300 {
            mash(&mut inputs, &mut rng);
            scene.step(inputs);
            shuffled.step(order.map(|slot| inputs[slot.index()]));
            for (slot, twin) in scene.state.slots().zip(order) {
                prop_assert_eq!(shuffled.state.body(slot), scene.state.body(twin));
                prop_assert_eq!(shuffled.state.player(slot), scene.state.player(twin));
            }
        }
    }

    #[test]
    fn any_bytes_make_a_state_that_can_be_named_concealed_and_stepped(tuning in any_tuning(), seed: u64) {
        let mut rng = Rng::new(seed);
        let mut scene = brawl(tuning, &mut rng);
        let damage_percent = rng.between(1, 100);
        for byte in bytemuck::bytes_of_mut(&mut scene.state) {
            if rng.chance(damage_percent) {
                *byte = [0, 0x7f, 0x80, 0xff, rng.next_u32() as u8][rng.below(5) as usize];
            }
        }
        prop_assert!(serde_json::to_value(scene.seen_by(Viewer::Public)).is_ok());
        for _ in 0..50 {
            scene.step([0; 4].map(|_| Input(rng.next_u32())));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_tuning_and_inputs_end_the_match(tuning in any_tuning(), seed: u64) {
        let (mut rng, mut inputs) = (Rng::new(seed), [Input::NEUTRAL; 4]);
        let mut scene = Scene::new(tuning, seed);
        let ends = (0..MAX_FRAMES).any(|_| {
            mash(&mut inputs, &mut rng);
            scene.step(inputs);
            GhostYard::ranks(&scene.state).is_some()
        });
        prop_assert!(ends);
        let scores = GhostYard::scores(&scene.state);
        prop_assert!(scores.len() == tuning.players as usize && scores.iter().all(|&score| score >= 0));
    }
}

#[test]
fn any_bits_are_controls_that_an_honest_player_could_send() {
    assert_eq!(Controls::from(Input::NEUTRAL), IDLE);
    assert_eq!(Input::from(IDLE), Input::NEUTRAL);
    for bits in 0..1 << 17 {
        let controls = Controls::from(Input(bits));
        assert_eq!(Controls::from(Input(bits | !0 << 17)), controls);
        assert_eq!(Controls::from(Input::from(controls)), controls);
        assert!(controls.thrust().length() <= vector::UNIT, "{controls:?}");
    }
}

#[test]
fn the_state_is_small_and_every_byte_of_it_is_named() {
    let state = Scene::at(Phase::Arena, party(4, Board::Yard), 1).state;
    assert!(size_of::<State>() <= 1024);
    let named = serde_json::to_value(state).unwrap();
    for byte in 0..size_of::<State>() {
        let mut damaged = state;
        bytemuck::bytes_of_mut(&mut damaged)[byte] ^= 1;
        assert_ne!(serde_json::to_value(damaged).unwrap(), named, "byte {byte}");
    }
}
