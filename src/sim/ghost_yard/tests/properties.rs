//! What holds for any inputs, any tuning and any bytes.

use proptest::prelude::*;

use super::*;
use crate::sim::{MAX_FRAMES, Rng, Tuning as _};

/// Each field at its default, at one of its limits, or anywhere between.
fn any_tuning() -> impl Strategy<Value = Tuning> {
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

/// An endless arena with any hunters and abilities, close together anywhere in the yard.
fn brawl(tuning: Tuning, rng: &mut Rng) -> Scene {
    let mut scene = Scene::at(Phase::Arena, tuning, 1)
        .with_hunters([0; 2].map(|_| Hunter::ALL[rng.below(4) as usize]))
        .with_abilities([0; 2].map(|_| Ability::ALL[rng.below(3) as usize]));
    scene.state.ends_at = i32::MAX;
    // Round numbers make the exact ties that asymmetries hide in.
    let mut near =
        |x: i32, y: i32| Vector::from_px(rng.between(-x, x) * 20, rng.between(-y, y) * 20);
    loop {
        let first = near(26, 12);
        let places = [first, first + near(4, 4)];
        if places.iter().all(|&place| yard::is_free(place, None)) {
            (
                scene.state.bodies[0].position,
                scene.state.bodies[1].position,
            ) = places.into();
            return scene;
        }
    }
}

/// Now and then changes an input to any bits, with the stick often at rest to aim at the rival.
fn mash(inputs: &mut [Input; 2], rng: &mut Rng) {
    for input in inputs {
        if rng.chance(8) {
            *input = Input(rng.next_u32() & if rng.chance(40) { !0xfff } else { !0 });
        }
    }
}

/// How deep a body is in a solid, by plain geometry on the ends of its segment.
fn depth(solid: &yard::Solid, position: Vector) -> i128 {
    let wide = |vector: Vector| [i128::from(vector.x), i128::from(vector.y)];
    let half = solid.axis.times(solid.half_length);
    let ([x, y], [dx, dy]) = (wide(position - (solid.centre - half)), wide(half + half));
    let (along, length_squared) = (x * dx + y * dy, dx * dx + dy * dy);
    let distance_squared = match along {
        ..=0 => x * x + y * y,
        _ if along >= length_squared => (x - dx).pow(2) + (y - dy).pow(2),
        _ => (x * dy - y * dx).pow(2) / length_squared,
    };
    i128::from(solid.radius + yard::BODY_RADIUS) - distance_squared.isqrt()
}

fn mirrored(mut bodies: [Body; 2]) -> [Body; 2] {
    for body in &mut bodies {
        let Body {
            position,
            velocity,
            facing,
            snare,
            wall,
            ..
        } = body;
        let gadgets = [
            &mut snare.position,
            &mut snare.facing,
            &mut wall.position,
            &mut wall.facing,
        ];
        for vector in [position, velocity, facing].into_iter().chain(gadgets) {
            vector.x = -vector.x;
        }
    }
    [bodies[1], bodies[0]]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn g15_nobody_is_ever_in_a_solid_or_carried_through_one(tuning in any_tuning(), seed: u64) {
        let (mut rng, mut inputs) = (Rng::new(seed), [Input::NEUTRAL; 2]);
        let mut scene = brawl(tuning, &mut rng);
        for _ in 0..500 {
            mash(&mut inputs, &mut rng);
            if rng.chance(3) {
                let body = &mut scene.state.bodies[rng.below(2) as usize];
                body.velocity = Vector::from_px(rng.between(-900, 900), rng.between(-900, 900));
                body.begin(Action::Reeling, 10);
            }
            let before = scene.state.bodies;
            scene.events.clear();
            scene.step(inputs);
            for seat in Seat::BOTH {
                let position = scene.state.bodies[seat.index()].position;
                let wall = yard::Solid::wall(&tuning, &scene.state.bodies[seat.rival().index()].wall);
                prop_assert!(position.x.abs() <= 530 * PIXEL && position.y.abs() <= 246 * PIXEL);
                for solid in yard::solids(wall.as_ref()) {
                    prop_assert!(depth(solid, position) < i128::from(PIXEL / 4), "{solid:?}");
                }
                // The far side of the thinnest solid is 80 pixels away.
                let moved = position - before[seat.index()].position;
                prop_assert!(moved.is_shorter_than(60 * PIXEL) || scene.count(Event::Evicted(seat)) == 1);
            }
        }
    }

    #[test]
    fn g15_nobody_is_ever_stuck(seed: u64) {
        let (mut rng, mut inputs) = (Rng::new(seed), [Input::NEUTRAL; 2]);
        let mut scene = brawl(Tuning::default(), &mut rng);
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
    fn g15_swapping_seats_and_reflecting_inputs_reflects_everything(tuning in any_tuning(), seed: u64) {
        let (mut rng, mut inputs) = (Rng::new(seed), [Input::NEUTRAL; 2]);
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
            scene.step([rng.next_u32(), rng.next_u32()].map(Input));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_tuning_and_inputs_end_the_match(tuning in any_tuning(), seed: u64) {
        let (mut rng, mut inputs) = (Rng::new(seed), [Input::NEUTRAL; 2]);
        let mut scene = Scene::new(tuning, seed);
        let ends = (0..MAX_FRAMES).any(|_| {
            mash(&mut inputs, &mut rng);
            scene.step(inputs);
            GhostYard::outcome(&scene.state).is_some()
        });
        prop_assert!(ends);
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
    let state = Scene::at(Phase::Arena, Tuning::default(), 1).state;
    assert!(size_of::<State>() <= 1024);
    let named = serde_json::to_value(state).unwrap();
    for byte in 0..size_of::<State>() {
        let mut damaged = state;
        bytemuck::bytes_of_mut(&mut damaged)[byte] ^= 1;
        assert_ne!(serde_json::to_value(damaged).unwrap(), named, "byte {byte}");
    }
}
