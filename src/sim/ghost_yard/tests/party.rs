//! The course of a party: its setup, choices, parades, secrets and ending.

use std::collections::BTreeSet;

use super::*;
use crate::sim::{GameId, Setup};

/// Every board with every number of players.
fn parties() -> impl Iterator<Item = Tuning> {
    (2..=4).flat_map(|players| Board::ALL.map(|board| party(players, board)))
}

#[test]
fn the_classic_format_is_rules_1_and_only_for_two() {
    let mut setup = Setup::new(GameId::GhostYard, 1);
    assert_eq!(
        (setup.rules_version(), setup.start().bytes().len()),
        (1, 364)
    );
    assert!(setup.set("players", 3).is_err());
    setup.set_players(3).unwrap();
    assert_eq!(setup.rules_version(), 2);
    let refusal = setup.choose("format", "classic").unwrap_err();
    assert!(refusal.to_string().contains("for two players"), "{refusal}");
}

#[test]
fn p1_with_nothing_pressed_a_match_ends_and_nobody_is_held_still_for_over_six_seconds() {
    for tuning in parties() {
        let mut scene = Scene::new(tuning, 1);
        scene.until([IDLE], Event::Began(Phase::Title));
        let mut still_frames = 0;
        while scene.state.phase() != Phase::Over {
            scene.hold([IDLE], 1);
            still_frames = (still_frames + 1) * i32::from(!scene.state.hunters_move());
            assert!(still_frames <= 6 * 60);
        }
        assert_eq!(scene.state.questions_scored, 9);
    }
}

#[test]
fn p2_a_match_ends_in_a_ranking_whose_ties_stand() {
    let mut scene = Scene::at(Phase::Reveal, party(4, Board::Yard), 1);
    (scene.state.round, scene.state.question_index) = (2, 2);
    for (slot, score) in Slot::ALL.into_iter().zip([5, 5, 9, 0]) {
        scene.state.player_mut(slot).score = score;
    }
    assert_eq!(GhostYard::ranks(&scene.state), None);
    assert_eq!(
        scene.until([IDLE], Event::Ended),
        scene.tuning.party_reveal_frames
    );
    assert_eq!(GhostYard::ranks(&scene.state).unwrap(), [2, 2, 1, 4]);
}

#[test]
fn p2_each_of_three_has_each_corner_once_in_a_round() {
    let mut scene = Scene::at(Phase::Title, party(3, Board::Yard), 1);
    for _ in 0..3 {
        let mut starts = BTreeSet::new();
        for _ in 0..3 {
            scene.until([IDLE], Event::Began(Phase::Reading));
            let start = |slot| (slot, scene.x_px(slot), scene.state.body(slot).position.y);
            starts.extend(scene.state.slots().map(start));
        }
        assert_eq!(starts.len(), 9);
    }
}

#[test]
fn p3_a_short_match_takes_60_to_120_seconds_however_long_the_choosing() {
    for difficulty in 0..3 {
        for controls in [IDLE, SHOVE] {
            let tuning = Tuning {
                difficulty,
                length: 1,
                // The latest bell that there can be.
                party_bell_window_frames: 1,
                ..party(4, Board::Yard)
            };
            let frames = Scene::new(tuning, 1).until([controls; 4], Event::Ended);
            assert!((60 * 60..=120 * 60).contains(&frames), "{frames}");
        }
    }
}

#[test]
fn p4_a_board_is_chosen_by_name_or_drawn_from_the_seed() {
    let boards = |choice| {
        let mut setup = Setup::new(GameId::GhostYard, 0);
        setup.choose("format", "party").unwrap();
        setup.choose("board", choice).unwrap();
        let board = |seed| {
            setup
                .clone()
                .with_seed(seed)
                .start()
                .state::<GhostYard>()?
                .board()
        };
        BTreeSet::from_iter((0..20).map(|seed| board(seed).unwrap().name()))
    };
    for board in Board::ALL {
        assert_eq!(boards(board.name()), [board.name()].into());
    }
    assert_eq!(boards("random"), Board::ALL.map(Board::name).into());
}

#[test]
fn g30_the_last_fresh_direction_is_the_hunch_and_only_its_owner_is_told() {
    let [one, other] = [Direction::Up, Direction::Down].map(|hunch| {
        let mut scene = Scene::at(Phase::Reading, party(4, Board::Yard), 1);
        for direction in [Direction::Left, hunch] {
            scene.hold([IDLE, IDLE, IDLE, pick(direction)], 1);
        }
        assert_eq!(
            scene.seen_by(Viewer::Slot(FOURTH)).player(FOURTH).hunch(),
            Some(hunch)
        );
        scene
    });
    for viewer in [FIRST, SECOND, THIRD]
        .map(Viewer::Slot)
        .into_iter()
        .chain([Viewer::Public])
    {
        assert_eq!(one.seen_by(viewer), other.seen_by(viewer));
        let told = GhostYard::reveal(one.events[1], viewer);
        assert_eq!(told, Some(Event::Hunched(FOURTH, None)));
    }
}

#[test]
fn g31_a_parade_has_three_questions_and_each_is_secret_until_its_turn() {
    let mut scene = Scene::new(party(3, Board::Yard), 1);
    let mut topics = BTreeSet::new();
    for asked in 0..9 {
        scene.until([IDLE], Event::Began(Phase::Arena));
        assert_eq!(scene.state.round, asked / 3);
        assert!(topics.insert(scene.state.question().topic() as u8));
        let mut seen = scene.seen_by(Viewer::Slot(THIRD));
        for index in 0..3 {
            seen.question_index = index;
            assert_eq!(seen.question().truth(), None);
            assert_eq!(seen.question().answers != [0; 4], index == asked % 3);
        }
    }
}

#[test]
fn g31_hunters_shove_during_the_parade_but_use_no_ability_and_change_no_ghost_or_bell() {
    let mut calm =
        Scene::at(Phase::Parade, party(4, Board::Pond), 1).with_places([(-90, 0), (0, 0)]);
    let mut rowdy = calm.clone();
    let both = Controls {
        ability: true,
        ..SHOVE
    };
    calm.until([IDLE], Event::Began(Phase::Arena));
    rowdy.until([both, walk(0, 9), walk(9, -9)], Event::Began(Phase::Arena));
    assert!(rowdy.count(Event::Shoved(SECOND, FIRST)) > 0);
    assert_eq!(rowdy.count(Event::Charged(FIRST)), 0);
    let dealt = |State {
                     parade,
                     questions,
                     ends_at,
                     ..
                 }| (parade, questions, ends_at);
    assert_eq!(dealt(calm.state), dealt(rowdy.state));
}

#[test]
fn g31_sweets_fall_on_free_ground_for_each_player_and_go_when_the_parade_ends() {
    for tuning in parties() {
        let mut scene = Scene::at(Phase::Parade, tuning, 1);
        while scene.state.phase() == Phase::Parade {
            let state = &scene.state;
            assert!(
                state
                    .sweets()
                    .all(|it| state.ground().is_free(it.position, &[]))
            );
            scene.hold([IDLE], 1);
        }
        let dropped = scene.count(Event::SweetDropped) as i32;
        assert_eq!(dropped, tuning.sweets_per_player * tuning.players);
        assert_eq!(scene.state.sweets().count(), 0);
    }
}

#[test]
fn g31_a_sweet_that_has_landed_goes_to_the_nearest_and_is_shown_only_once_certain() {
    for (second_x, scores) in [(35, [1, 1, 0]), (34, [0, 1, 0])] {
        let scene = Scene::at(Phase::Parade, party(3, Board::Pond), 1);
        let mut scene = scene.with_places([(-35, 0), (second_x, 0)]);
        scene.until([IDLE], Event::SweetDropped);
        scene.state.party.sweets[0].position = Vector::ZERO;
        scene.hold([IDLE], scene.tuning.sweet_fall_frames - 1);
        assert_eq!(GhostYard::scores(&scene.state), [0; 3]);
        scene.hold([IDLE], 1);
        assert_eq!(GhostYard::scores(&scene.state), scores);
        let taken = scene.events.last().unwrap();
        assert!(matches!(taken, Event::SweetTaken(SECOND, _)));
        assert_eq!(GhostYard::cue(taken), Cue::Verdict);
    }
}

#[test]
fn g33_one_press_each_accepts_the_defaults_and_starts_the_match() {
    let mut scene = Scene::new(party(4, Board::Yard), 1);
    let frames = scene.until([SHOVE; 4], Event::Began(Phase::Title));
    assert_eq!(frames, 1 + scene.tuning.chosen_frames);
    assert_eq!(scene.count(Event::Began(Phase::Abilities)), 0);
}

#[test]
fn g33_on_one_screen_a_direction_picks_the_hunter_and_a_button_goes_through_every_order() {
    let mut scene = Scene::new(party(3, Board::Yard), 1);
    scene.tap([IDLE, IDLE, pick(Direction::Left)]);
    let orders = [(); 6].map(|()| {
        scene.tap([IDLE, IDLE, ABILITY]);
        scene.state.player(THIRD).abilities
    });
    assert_eq!(BTreeSet::from(orders).len(), 6);
    scene.tap([IDLE, IDLE, SHOVE]);
    scene.tap([IDLE, IDLE, ABILITY]);
    let player = scene.state.player(THIRD);
    assert_eq!(
        (player.hunter(), player.abilities, player.locked),
        (Hunter::Heavy, orders[5], 0)
    );
}
