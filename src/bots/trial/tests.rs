//! The bots' manners, and a small sample of their strength.

use super::balance::{Entrant, bots};
use super::lazy::Plan;
use super::party_balance::{THINKING_SECONDS, parties, wins_as};
use super::*;
use crate::bots::play;
use crate::sim::trial::{
    Action, Board, Card, Cause, Command, Map, Side, Unit, check, each_command,
};
use crate::sim::{Events, FRAMES_PER_SECOND, Game, Help, PerSlot, Seat, Viewer};

#[test]
fn hard_beats_easy_on_either_side() {
    for (side, levels) in Side::ALL
        .into_iter()
        .zip([[Level::Hard, Level::Easy], [Level::Easy, Level::Hard]])
    {
        let records = balance::series(&Tuning::default(), bots(levels), 5);
        assert!(
            records
                .iter()
                .filter(|record| record.winner == Some(side))
                .count()
                >= 4
        );
    }
}

#[test]
fn every_milestone_is_reached_by_each_number_of_players() {
    let easy = |help| Entrant::Bot(Level::Easy, help);
    for players in 2..=4 {
        let full = parties(players).last().unwrap();
        let mut records = balance::series(&full, [easy(Help::Off); 2], 60);
        let short = Tuning { length: 1, ..full };
        records.extend(balance::series(&short, [easy(Help::High); 2], 5));
        for (index, name) in milestones::ALL.iter().enumerate() {
            assert!(records.iter().any(|record| record.reached[index]), "{name}");
        }
    }
}

#[test]
fn in_a_party_hard_beats_easy_and_lazy_plans_lose_to_normal() {
    let [easy, normal, hard] = Level::ALL.map(|level| Entrant::Bot(level, Help::Off));
    let tuning = parties(4).last().unwrap();
    let wins = |own, rival| {
        let wins = Side::ALL.map(|side| wins_as(&tuning, side, own, rival, 4));
        (wins[0] + wins[1]) / 2.0
    };
    assert!(wins(hard, easy) >= 75.0);
    for plan in Plan::ALL {
        assert!(
            wins(Entrant::Lazy(plan, Help::Off), normal) < 50.0,
            "{}",
            plan.name()
        );
    }
}

/// A bot that thinks as long as a person is taken to.
struct Slow(Box<dyn Strategy<Trial>>);

impl Strategy<Trial> for Slow {
    fn input(&mut self, sight: &Sight<Trial>) -> Input {
        let thought = u32::from(sight.confirmed.clock_frames()) + 1;
        let input = self.0.input(sight);
        if thought < THINKING_SECONDS * FRAMES_PER_SECOND {
            Input::NEUTRAL
        } else {
            input
        }
    }
}

#[test]
fn p3_a_short_match_takes_people_at_most_four_minutes() {
    let tuning = Tuning {
        length: 1,
        help_first: 3,
        help_fourth: 1,
        ..parties(4).next().unwrap()
    };
    for seed in 0..6 {
        let mut people = Slot::ALL.map(|slot| Slow(Trial::bot(Level::Easy, slot, seed)));
        let mut people = people.each_mut().map(|it| it as &mut dyn Strategy<Trial>);
        let (mut frames, mut shown) = (0, 0);
        let end = play::<Trial>(&tuning, seed, &mut people, |_, events| {
            frames += 1;
            shown += events
                .iter()
                .map(|it| u32::from(it.show_frames(&tuning)))
                .sum::<u32>();
        });
        assert!(Trial::ranks(&end).is_some() && frames <= 240 * FRAMES_PER_SECOND);
        // This is the sum that `balance` prints.
        let turns = u32::from(end.turn()) - 1;
        assert_eq!(frames, shown + turns * THINKING_SECONDS * FRAMES_PER_SECOND);
    }
}

/// The positions of a match between Easy bots, at the start of each turn.
fn positions(tuning: &Tuning, seed: u64) -> Vec<Board> {
    let mut bots = PerSlot::from_fn(Trial::players(tuning), |it| {
        Trial::bot(Level::Easy, it, seed)
    });
    let mut bots = PerSlot::from_iter(bots.iter_mut().map(|it| it.as_mut() as _));
    let mut boards = vec![Trial::start(tuning, seed).board()];
    play::<Trial>(tuning, seed, &mut bots, |state, events| {
        boards.extend((!events.is_empty()).then(|| state.board()));
    });
    boards
}

#[test]
fn t32_a_legal_move_is_always_on_offer_and_two_choices_reach_every_command() {
    let helped = Tuning {
        help_first: 2,
        help_second: 3,
        ..Tuning::default()
    };
    let tunings = [Tuning::default(), helped]
        .into_iter()
        .chain((2..=4).flat_map(parties));
    for (tuning, seed) in tunings.zip(0..) {
        for board in positions(&tuning, seed) {
            let is_legal = |command| check(&tuning, &board, command).is_ok();
            assert_eq!(
                suggest(&tuning, &board).is_some_and(is_legal),
                board.winner().is_none()
            );
            let mut offered = Vec::new();
            for unit in Unit::ALL {
                let may_play = is_legal(Command::in_place(unit, Action::Wait));
                let offer = suggest_for(&tuning, &board, unit);
                assert_eq!(
                    offer.map(|it| (it.unit, is_legal(it))),
                    may_play.then_some((unit, true))
                );
                for aim in aims(&tuning, &board, unit) {
                    offered.extend(plans(&tuning, &board, unit, aim));
                }
            }
            if board.round() > 0 && board.winner().is_none() {
                let mut legal = Vec::new();
                each_command(&tuning, &board, |command| legal.push(command));
                assert_eq!(offered.len(), legal.len());
                assert!(legal.iter().all(|command| offered.contains(command)));
            }
        }
    }
}

#[test]
fn t32_the_route_and_card_are_filled_in_with_the_other_card_as_an_alternative() {
    let tuning = Tuning {
        format: 1,
        ..Tuning::default()
    };
    let board = Board::new(&tuning, Map::Woods);
    let [mill, shack, _] = Map::Woods.generators();
    let plans = |aim| plans(&tuning, &board, Unit::Leader, aim);

    let repairs = plans(Aim::Generator(mill));
    assert!(
        repairs
            .iter()
            .map(|it| it.card)
            .eq([Card::Sprint, Card::Crouch])
    );
    assert!(
        repairs
            .iter()
            .all(|it| it.action == Action::Repair && it.route.zones().eq([mill]))
    );
    assert_eq!(suggest(&tuning, &board), Some(repairs[0]));

    // The Shack is three paths away, so the Leader goes two of them.
    let towards = plans(Aim::Generator(shack));
    let is_near = |it: &Command| {
        Map::Woods
            .path_between(it.destination(&board), shack)
            .is_some()
    };
    assert!(!towards.is_empty() && towards.iter().all(is_near));
    assert_eq!(plans(Aim::Unit(Unit::Entity)), []);
}

#[test]
fn t32_the_suggestion_never_runs_into_a_trap_that_would_catch_the_unit() {
    let tuning = Tuning {
        format: 1,
        ..Tuning::default()
    };
    let [mill, shack, greenhouse] = Map::Woods.generators();
    let offer = |damage| {
        let mut board = Board::new(&tuning, Map::Woods);
        for zone in [mill, greenhouse] {
            board.apply(&tuning, Event::Repaired(zone, board.points(zone) as u8));
        }
        board.apply(&tuning, Event::Moved(Unit::Leader, mill));
        board.apply(&tuning, Event::TrapSet(shack));
        board.apply(&tuning, Event::Hurt(Unit::Leader, damage, Cause::Trap));
        let offer = suggest_for(&tuning, &board, Unit::Leader).unwrap();
        offer.destination(&board) == shack
    };
    // The last generator is two paths away, so only a sprint reaches it.
    assert_eq!([1, 10].map(offer), [true, false]);
}

#[test]
fn t36_help_steers_the_suggestion_round_a_blunder() {
    let offer = |help_first| {
        let tuning = Tuning {
            format: 1,
            help_first,
            ..Tuning::default()
        };
        let mut board = Board::new(&tuning, Map::Woods);
        let [mill, _, greenhouse] = Map::Woods.generators();
        board.apply(&tuning, Event::Hurt(Unit::Leader, 10, Cause::Trap));
        board.apply(&tuning, Event::Moved(Unit::Trapper, mill));
        board.apply(&tuning, Event::Repaired(greenhouse, 8));
        let offer = suggest_for(&tuning, &board, Unit::Leader).unwrap();
        Map::Woods.zone_name(offer.destination(&board))
    };
    // Both are one path away, but the Trapper is at one and the other could be finished.
    assert_eq!([0, 1].map(offer), ["mill", "greenhouse"]);
}

#[test]
fn a_damaged_state_gets_a_suggestion_or_none_and_no_panic() {
    let mut rng = Rng::new(1);
    let tuning = parties(4).last().unwrap();
    for _ in 0..300 {
        let mut state = Trial::start(&tuning, rng.next_u64());
        for _ in 0..20 {
            let bytes = bytemuck::bytes_of_mut(&mut state);
            bytes[rng.below(bytes.len() as u32) as usize] = rng.next_u32() as u8 >> rng.below(8);
        }
        let board = state.board();
        let offer = suggest(&tuning, &board);
        assert!(offer.is_none_or(|command| check(&tuning, &board, command).is_ok()));
        let mut search = Search::new(&tuning, &board, Level::Normal, &mut rng);
        let choice = (0..50).find_map(|_| search.advance(&tuning));
        assert!(offer.is_none() || choice.is_some());
    }
}

#[test]
fn a_bot_lets_each_turn_be_shown_and_never_runs_out_of_time() {
    let tuning = Tuning {
        survivors: 1,
        turn_seconds: 2,
        ..Tuning::default()
    };
    let [mut first, mut second] = Seat::BOTH.map(|seat| Trial::bot(Level::Hard, seat.into(), 1));
    let mut before = Trial::start(&tuning, 1);
    let end = play::<Trial>(
        &tuning,
        1,
        &mut [&mut *first, &mut *second],
        |state, events| {
            assert!(events.is_empty() || before.clock_frames() >= BREATH_FRAMES);
            assert!(
                !events
                    .iter()
                    .any(|event| matches!(event, Event::TimedOut(_)))
            );
            before = *state;
        },
    );
    assert!(Trial::outcome(&end).is_some());
}

#[test]
fn a_command_is_held_until_the_confirmed_state_echoes_it() {
    let tuning = Tuning::default();
    let mut state = Trial::start(&tuning, 1);
    let mut bot = Trial::bot(Level::Normal, Seat::First.into(), 1);
    let mut ask =
        |predicted, confirmed| bot.input(&Sight::new(tuning, predicted, confirmed, Viewer::Public));
    while ask(state, state) == Input::NEUTRAL {
        Trial::step(
            &tuning,
            &mut state,
            &[Input::NEUTRAL; 2],
            &mut Events::default(),
        );
    }
    let (input, mut ahead) = (ask(state, state), state);
    assert!(Command::read(input, state.turn()).is_some());
    Trial::step(&tuning, &mut ahead, &[input; 2], &mut Events::default());
    assert_eq!(ask(ahead, state), input);
    assert_eq!(ask(ahead, ahead), Input::NEUTRAL);
}
