//! The format against honest, damaged and forged files.

use proptest::prelude::{ProptestConfig, any, prop, prop_assert, prop_assert_eq, proptest};
use serde::Serialize;

use super::framing::{Chain, Records};
use super::records::{CHUNK, Chunk, END, End, START, Start};
use super::*;
use crate::replay::{Ending, MatchLog, Mismatch, Report, Witness, samples};
use crate::sim::{FRAMES_PER_SECOND, GameId, Input, Rng, Seat, Setup};

const THREE_MINUTES: u32 = 180 * FRAMES_PER_SECOND;

fn cup() -> Vec<MatchLog> {
    let matches = GameId::ALL.iter().zip([130, 60, 7]);
    Vec::from_iter(matches.map(|(&game, frames)| samples::bot_match(game, 9, frames)))
}

/// A match with as many players as any game takes.
fn fullest() -> MatchLog {
    let setup = samples::setups(9).into_iter().max_by_key(Setup::players);
    samples::bot_match_of(setup.unwrap(), 70)
}

fn report() -> Vec<u8> {
    let log = samples::bot_match(GameId::MoleHole, 9, 70);
    let witness = Witness::here(log.setup().start().bytes().to_vec());
    let report = Report {
        log,
        frame: 0,
        seat: Seat::First,
        witnesses: [witness.clone(), witness],
    };
    report.encode(0)
}

/// A file of any records at all, with checks that pass.
fn forged(records: &[(u8, Vec<u8>)]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut chain = Chain::begin(VERSION, &mut file);
    for (tag, payload) in records {
        chain.record(*tag, payload, &mut file);
    }
    file
}

fn unpacked(file: &[u8]) -> Vec<(u8, Vec<u8>)> {
    let mut records = Records::of(file).unwrap();
    let records = std::iter::from_fn(|| records.next().unwrap());
    Vec::from_iter(records.map(|record| (record.tag, record.payload.to_vec())))
}

fn record(tag: u8, value: impl Serialize) -> (u8, Vec<u8>) {
    (tag, postcard::to_stdvec(&value).unwrap())
}

fn start(change: impl FnOnce(&mut Start)) -> (u8, Vec<u8>) {
    let honest = unpacked(&Replay::encode(&cup()[..1], 0));
    let mut start: Start = postcard::from_bytes(&honest[0].1).unwrap();
    change(&mut start);
    record(START, start)
}

fn chunk(frames: u8) -> (u8, Vec<u8>) {
    let (scores, checksum) = ([0; 2].into(), [0; 8]);
    record(
        CHUNK,
        Chunk {
            frames,
            scores,
            checksum,
        },
    )
}

fn end(frames: u32) -> (u8, Vec<u8>) {
    let ending = Ending::Abandoned;
    record(END, End { frames, ending })
}

#[track_caller]
fn assert_refused(file: &[u8], cause: &str) {
    let message = Replay::from_bytes(file).map(drop).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn a_cup_comes_back_as_it_was_played() {
    let replay = Replay::from_bytes(&Replay::encode(&cup(), 1234)).unwrap();
    assert_eq!(replay.logs(), cup());
    assert_eq!(replay.summaries()[2].started_unix_seconds, 1234);
    assert_eq!(replay.verify().flatten().count(), 3);
    assert!(!replay.is_truncated() && replay.report().is_none());
}

#[test]
fn endings_keep_their_numbers() {
    use Ending::*;
    let endings = (
        Played,
        FrameLimit,
        Forfeit(Seat::Second),
        Abandoned,
        PeerLost,
        Desync,
    );
    assert_eq!(record(END, endings).1, [0, 1, 2, 1, 3, 4, 5]);
}

#[test]
fn three_minutes_of_bots_fit_in_40_kb() {
    for &game in GameId::ALL {
        let bytes = Replay::encode(&[samples::bot_match(game, 5, THREE_MINUTES)], 0).len();
        assert!(bytes < 40_000, "{game}: {bytes}");
    }
}

#[test]
fn three_minutes_of_two_mice_that_never_rest_fit_in_40_kb() {
    let (mut rng, mut mice) = (Rng::new(1), [[2048; 2]; 2]);
    let mut log = MatchLog::new(Setup::new(GameId::MoleHole, 1), Default::default());
    for frame in 0..THREE_MINUTES {
        let inputs = mice.each_mut().map(|mouse| {
            *mouse = mouse.map(|axis| (axis + rng.between(-8, 8)).clamp(0, 4095));
            let clicking = Input(u32::from(frame % 30 < 5));
            let aimed = clicking.with_field(8, 12, mouse[0] as u32);
            aimed.with_field(20, 12, mouse[1] as u32)
        });
        log.push(inputs, crate::sim::Checksum(rng.next_u64()));
    }
    let bytes = Replay::encode(&[log], 0).len();
    assert!(bytes < 40_000, "{bytes}");
}

#[test]
fn a_file_cut_anywhere_plays_as_far_as_it_goes_and_says_so() {
    let logs = &cup()[..1];
    let (file, mut most_frames) = (Replay::encode(logs, 0), 0);
    for length in 1..file.len() {
        let Ok(replay) = Replay::from_bytes(&file[..length]) else {
            assert_refused(&file[..length], "truncated");
            assert_eq!(most_frames, 0);
            continue;
        };
        assert!(replay.is_truncated());
        assert!(replay.verify().all(|result| result.is_ok()));
        assert!(logs[0].inputs().starts_with(replay.logs()[0].inputs()));
        most_frames = replay.logs()[0].frames();
    }
    assert_eq!(most_frames, logs[0].frames());
}

#[test]
fn zeroes_left_by_a_power_cut_count_as_a_cut() {
    let mut file = forged(&[start(|_| ()), chunk(60)]);
    file.extend([0; 100]);
    assert!(Replay::from_bytes(&file).unwrap().is_truncated());
}

#[test]
fn a_change_to_any_byte_is_called_a_change() {
    for honest in [Replay::encode(&cup(), 0), report()] {
        for at in 0..honest.len() {
            let mut file = honest.clone();
            file[at] ^= 1 << (at % 8);
            assert_refused(
                &file,
                if at < MAGIC.len() {
                    "not a Verbena"
                } else {
                    "altered"
                },
            );
        }
    }
}

#[test]
fn a_record_can_not_be_dropped_unnoticed() {
    let honest = Replay::encode(&cup(), 0);
    let records = unpacked(&honest);
    let [from, to] = [1, 2].map(|count| forged(&records[..count]).len());
    assert_refused(&[&honest[..from], &honest[to..]].concat(), "altered");
}

#[test]
fn each_kind_of_wrong_file_has_its_own_message() {
    assert_refused(b"", "empty");
    assert_refused(b"\x89PNG\r\n\x1a\n and so on", "not a Verbena replay");
    let mut newer = Vec::new();
    Chain::begin(VERSION + 1, &mut newer);
    assert_refused(&newer, "format version 2, and this build reads version 1");

    let refused = |change: fn(&mut Start), cause| assert_refused(&forged(&[start(change)]), cause);
    refused(
        |start| start.game = "chess".into(),
        "no game called \"chess\"",
    );
    refused(|start| start.rules_version = 999, "rules version 999");
    refused(|start| start.tuning[0] = i32::MAX, "is 2147483647, outside");
    refused(|start| start.tuning = vec![0; 60_000], "not 60000");
    refused(|start| start.names.push("Eva".into()), "3 seats");
}

#[test]
fn absurd_lengths_are_refused() {
    let start = start(|_| ());
    let refused = |rest: &[_], cause| {
        assert_refused(
            &forged(&[std::slice::from_ref(&start), rest].concat()),
            cause,
        );
    };
    refused(&[chunk(255)], "impossible length");
    refused(&[chunk(0)], "impossible length");
    refused(&[chunk(59), chunk(60)], "follows a match's last");
    refused(&[chunk(60), end(u32::MAX)], "claims a length");
    refused(&vec![chunk(60); 7201], "longer than two hours");

    let endless_tuning = record(START, ("trial", 1_u16, 0_u64, 0_u64, u64::MAX));
    assert_refused(&forged(&[endless_tuning]), "impossible length");
    let longest = [
        vec![start.clone()],
        vec![chunk(60); 7200],
        vec![end(MAX_FRAMES)],
    ]
    .concat();
    assert_refused(
        &forged(&vec![longest; 5].concat()),
        "longer than eight hours",
    );
    let shortest = vec![vec![start, end(0)]; MAX_MATCHES + 1];
    assert_refused(&forged(&shortest.concat()), "too many matches");
}

#[test]
fn forged_scores_do_not_verify() {
    let mut records = unpacked(&Replay::encode(&cup()[2..], 0));
    records[1].1[1] ^= 2;
    let replay = Replay::from_bytes(&forged(&records)).unwrap();
    let result = replay.verify().next().unwrap();
    assert!(matches!(result, Err(Mismatch::Scores { .. })));
}

#[test]
fn a_forged_score_of_the_last_slot_does_not_verify() {
    let log = fullest();
    let mut records = unpacked(&Replay::encode(std::slice::from_ref(&log), 0));
    records[2].1[log.players()] ^= 2;
    let replay = Replay::from_bytes(&forged(&records)).unwrap();
    let message = replay.verify().next().unwrap().unwrap_err().to_string();
    let recorded = replay.summaries()[0].slot_scores;
    assert!(
        message.contains(&format!("recorded scores are {recorded:?}")),
        "{message}"
    );
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(32))]

    #[test]
    fn any_inputs_of_any_number_of_players_come_back_and_verify(
        setup in prop::sample::select(samples::setups(3)),
        runs in prop::collection::vec((any::<[u32; 4]>(), 1..30_usize), 0..20),
    ) {
        let mut game = setup.start();
        let mut log = MatchLog::for_slots(setup, ["Ana", "", "Cy"].map(String::from).into());
        for bits in runs.into_iter().flat_map(|(bits, held)| vec![bits; held]) {
            game.step_slots(&bits.map(Input));
            log.push_slots(&bits.map(Input), game.checksum());
            prop_assert_eq!(log.slot_inputs(log.frames() - 1), Some(game.slot_inputs()));
        }
        log.end(Ending::Abandoned);
        let logs = [log];
        let replay = Replay::from_bytes(&Replay::encode(&logs, 0)).unwrap();
        prop_assert_eq!(replay.logs(), logs);
        prop_assert_eq!(replay.summaries()[0].slot_scores, game.slot_scores());
        prop_assert!(replay.verify().all(|last| last.is_ok_and(|last| last.bytes() == game.bytes())));
    }
}

/// The fuzzer's job in brief. Checks are made to pass, so that the damage gets past them.
#[test]
fn seeded_forgeries_never_panic() {
    let seeds = [
        Replay::encode(&cup(), 0),
        report(),
        Replay::encode(&[fullest()], 0),
    ]
    .map(|file| unpacked(&file));
    let (mut rng, mut accepted) = (Rng::new(1), 0);
    for round in 0..2000 {
        let mut records = seeds[round % seeds.len()].clone();
        for _ in 0..rng.between(1, 3) {
            let [chosen, other] = [(); 2].map(|()| rng.below(records.len() as u32) as usize);
            let (tag, payload) = &mut records[chosen];
            let at = rng.below(payload.len() as u32) as usize;
            match rng.below(8) {
                0 => payload.truncate(at),
                1 => drop(payload.splice(at..at, [0xff; 9])),
                2 => *tag = b"MCED?"[at % 5],
                3 => records.swap(chosen, other),
                _ if payload.is_empty() => {}
                _ => payload[at] = rng.next_u32() as u8,
            }
        }
        if let Ok(replay) = Replay::from_bytes(&forged(&records)) {
            accepted += 1;
            replay.verify().for_each(drop);
            replay.report().map(Report::differences);
        }
    }
    assert!((100..1900).contains(&accepted), "{accepted}");
}

#[test]
fn matches_with_one_setup_stay_apart() {
    let logs = [70, 70, 130].map(|frames| samples::bot_match(GameId::MoleHole, 9, frames));
    let replay = Replay::from_bytes(&Replay::encode(&logs, 0)).unwrap();
    assert_eq!(replay.logs(), logs);
}
