//! What holds for any tuning, any inputs and any bytes.

use proptest::prelude::*;

use super::*;
use crate::sim::{Rng, Tuning as _};

/// Any tuning within the limits, often at them, with a one-second timer.
fn tunings() -> impl Strategy<Value = Tuning> {
    let values: Vec<_> = Tuning::FIELDS
        .iter()
        .map(|field| {
            prop_oneof![
                Just(field.min),
                Just(field.default),
                Just(field.max),
                field.min..=field.max
            ]
        })
        .collect();
    values.prop_map(|values| {
        let tuning: Tuning = bytemuck::pod_read_unaligned(bytemuck::cast_slice(&values));
        Tuning {
            timer: 1,
            turn_seconds: 1,
            help_seconds: 0,
            newcomer_seconds: 2,
            players: if tuning.is_party() { tuning.players } else { 2 },
            ..tuning
        }
    })
}

fn legal_commands(tuning: &Tuning, board: &Board) -> Vec<Command> {
    let mut commands = Vec::new();
    each_command(tuning, board, |command| commands.push(command));
    commands
}

/// Any bits; or any bits as a draft, as a newcomer's or under the right turn number; or a legal
/// command, perhaps a bit off.
fn noise(tuning: &Tuning, state: &State, rng: &mut Rng) -> Input {
    match rng.below(8) {
        0 => Input(rng.next_u32()),
        1 => Input(rng.next_u32() << 9),
        2 => learning(Input(rng.next_u32() << 9)),
        3..6 => Input(rng.next_u32()).with_field(0, 9, state.turn().into()),
        kind => {
            let commands = legal_commands(tuning, &state.board());
            let command = commands.get(rng.below(commands.len() as u32) as usize);
            let input = command.map_or(Input::NEUTRAL, |command| command.input(state.turn()));
            Input(input.0 ^ (kind - 6) << rng.below(32))
        }
    }
}

/// Plays noise until a side wins, showing `watch` each step's start, inputs, events and end.
fn play_noise(
    tuning: &Tuning,
    seed: u64,
    mut watch: impl FnMut(&State, [Input; 4], &[Event], &State),
) {
    let (mut state, mut rng) = (Trial::start(tuning, seed), Rng::new(!seed));
    while state.mover().is_some() {
        let (before, mut events) = (state, Events::default());
        let inputs = [(); 4].map(|()| noise(tuning, &state, &mut rng));
        Trial::step(tuning, &mut state, &inputs, &mut events);
        watch(&before, inputs, &events, &state);
        assert!(
            state.turn() < (1 << 9) - 1,
            "the match outlasted its sequence numbers"
        );
    }
}

fn assert_legal(tuning: &Tuning, before: &Board, board: &Board) {
    for unit in Unit::ALL {
        let piece = &board[unit];
        assert!(piece.health() <= board.full_health(unit) && usize::from(piece.zone) < Zone::COUNT);
        assert!(before[unit].in_play() || !piece.in_play());
        assert!(piece.in_play() || piece.effects().next().is_none());
    }
    for zone in board.map().generators() {
        assert!(board.points(zone) <= board.full_points(zone));
        assert!(before.points(zone) > 0 || board.points(zone) == 0);
    }
    assert!(board.traps().count() <= tuning.traps as usize);
    assert!(board.slots().eq(Slot::up_to(tuning.players as usize)));
    assert!(
        board
            .slots()
            .all(|slot| board.clovers(slot) <= before.clovers(slot))
    );
    assert!(board.winner().is_some() || board.side_of(board.mover()) == board.side());
    assert_eq!(board.hex().is_some(), board[Totem].in_play());
    assert!(board.winner().is_some() || !legal_commands(tuning, board).is_empty());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_inputs_keep_the_board_legal_and_the_events_tell_all(tuning in tunings(), seed: u64) {
        play_noise(&tuning, seed, |before, _, events, after| {
            let mut shown = before.board();
            events.iter().for_each(|&event| shown.apply(&tuning, event));
            assert_eq!(shown, after.board());
            if !events.is_empty() {
                assert_legal(&tuning, &before.board(), &after.board());
            }
        });
    }

    #[test]
    fn any_bytes_end_a_timed_match(tuning in tunings(), inputs in prop::collection::vec(any::<[u32; 4]>(), 1..50)) {
        let mut state = Trial::start(&tuning, 0);
        let ended = inputs.iter().cycle().take(crate::sim::MAX_FRAMES as usize).any(|pair| {
            Trial::step(&tuning, &mut state, &pair.map(Input), &mut Events::default());
            Trial::ranks(&state).is_some()
        });
        prop_assert!(ended);
    }

    #[test]
    fn an_illegal_or_out_of_turn_command_changes_nothing(seed: u64, players in 2..=4, teams in 0..=2) {
        let tuning = Tuning { format: (players > 2).into(), players, teams, board: 3, ..Tuning::default() };
        play_noise(&tuning, seed, |before, inputs, events, after| {
            let command = Command::read(inputs[before.mover().unwrap().index()], before.turn());
            if command.is_some_and(|command| check(&tuning, &before.board(), command).is_ok()) {
                assert_eq!(after.turn(), before.turn() + 1);
            } else {
                // A newcomer's mark is all that may count.
                let marks = inputs.map(|it| if it.field(0, 9) == 511 { learning(Input::NEUTRAL) } else { Input::NEUTRAL });
                let mut idle = *before;
                Trial::step(&tuning, &mut idle, &marks, &mut Events::default());
                assert_eq!((after, events), (&idle, &[][..]));
            }
        });
    }

    #[test]
    fn every_listed_command_is_legal_survives_its_input_and_has_true_odds(tuning in tunings(), seed: u64) {
        play_noise(&tuning, seed, |_, _, events, state| {
            if events.is_empty() || state.turn() % 16 != 0 || state.mover().is_none() {
                return;
            }
            for command in legal_commands(&tuning, &state.board()) {
                assert_eq!(check(&tuning, &state.board(), command), Ok(()));
                assert_eq!(Command::read(command.input(state.turn()), state.turn()), Some(command));
                let result = |face| {
                    let mut board = state.board();
                    execute(&tuning, &mut board, command, || face, |_| {});
                    board
                };
                let runs = odds(&tuning, &state.board(), command.action);
                assert!(runs.iter().cloned().flatten().eq(1..=6));
                assert!(runs.iter().all(|run| result(*run.start()) == result(*run.end())));
            }
        });
    }

    #[test]
    fn a_state_of_any_bytes_steps_and_serializes(tuning in tunings(), bytes in prop::collection::vec(prop_oneof![0..8_u8, any::<u8>()], size_of::<State>())) {
        let mut rng = Rng::new(1);
        let mut state: State = bytemuck::pod_read_unaligned(&bytes);
        for _ in 0..100 {
            let inputs = [noise(&tuning, &state, &mut rng); 4];
            Trial::step(&tuning, &mut state, &inputs, &mut Events::default());
        }
        prop_assert!((2..=4).contains(&Trial::scores(&state).len()));
        prop_assert!(Trial::ranks(&state).is_none_or(|ranks| ranks.contains(&1)));
        prop_assert!(serde_json::to_value(state).is_ok());
    }
}

#[test]
fn the_serialized_state_names_every_byte() {
    let state = Trial::start(&Tuning::default(), 1);
    for byte in 0..size_of::<State>() {
        let mut damaged = state;
        bytemuck::bytes_of_mut(&mut damaged)[byte] ^= 1;
        assert_ne!(
            serde_json::to_value(damaged).unwrap(),
            serde_json::to_value(state).unwrap()
        );
    }
}
