//! Recording, and taking a recording up after a crash.

use super::*;
use crate::platform::MemoryFolder;
use crate::replay::samples;
use crate::sim::GameId;

fn recording() -> (Recorder, Arc<MemoryFolder>) {
    let folder = Arc::new(MemoryFolder::default());
    (Recorder::in_folder(folder.clone()), folder)
}

fn written(recorder: &Recorder) -> Replay {
    Replay::load(&*recorder.folder, recorder.name().unwrap()).unwrap()
}

#[test]
fn the_file_is_never_a_second_behind_and_a_cup_is_one_file() {
    let (mut recorder, folder) = recording();
    let cup = GameId::ALL.iter().map(|&it| samples::bot_match(it, 1, 130));
    let cup: Vec<_> = cup.collect();
    for log in &cup {
        for frames in [1, 59, 60, 61, 125] {
            recorder.follow(&samples::prefix(log, frames)).unwrap();
            let so_far = written(&recorder);
            assert!(so_far.is_truncated());
            assert_eq!(so_far.logs().last().unwrap().frames(), frames / 60 * 60);
        }
        recorder.follow(log).unwrap();
        recorder.follow(log).unwrap();
        assert!(!written(&recorder).is_truncated());
    }
    assert_eq!(written(&recorder).logs(), cup);
    assert_eq!(folder.list().unwrap().len(), 1);
}

#[test]
fn a_restart_with_the_same_setup_is_another_match() {
    let (mut recorder, _) = recording();
    let log = samples::bot_match(GameId::MoleHole, 1, 130);
    let [early, late] = [5, 70].map(|frames| samples::prefix(&log, frames));
    for log in [&late, &early, &log, &early, &log] {
        recorder.follow(log).unwrap();
    }
    let endings = Vec::from_iter(written(&recorder).logs().iter().flat_map(MatchLog::ending));
    assert_eq!(
        endings,
        [Ending::Abandoned, Ending::FrameLimit, Ending::FrameLimit]
    );
}

#[test]
fn a_match_that_never_began_leaves_no_file() {
    let (mut recorder, folder) = recording();
    let never_began = samples::bot_match(GameId::Trial, 1, 0);
    recorder.follow(&never_began).unwrap();
    assert_eq!((recorder.location(), folder.list()), (None, Ok(vec![])));
}

#[test]
fn a_write_error_is_given_once() {
    let (mut recorder, folder) = recording();
    let log = samples::bot_match(GameId::MoleHole, 1, 200);
    recorder.follow(&samples::prefix(&log, 10)).unwrap();
    folder.remove(recorder.name().unwrap()).unwrap();
    assert!(recorder.follow(&samples::prefix(&log, 70)).is_err());
    assert_eq!(recorder.follow(&log), Ok(()));
}

#[test]
fn a_chosen_file_replaces_only_a_replay_and_only_once_play_begins() {
    let folder = Arc::new(MemoryFolder::default());
    folder.write("thesis", b"years of work").unwrap();
    assert!(Recorder::named(folder.clone(), "thesis".into()).is_err());
    assert_eq!(folder.read("thesis", 99).unwrap(), b"years of work");

    let [old, new] = [1, 2].map(|seed| [samples::bot_match(GameId::Trial, seed, 10)]);
    folder.write("match", &Replay::encode(&old, 0)).unwrap();
    let mut recorder = Recorder::named(folder.clone(), "match".into()).unwrap();
    assert_eq!(Replay::load(&*folder, "match").unwrap().logs(), old);
    recorder.follow(&new[0]).unwrap();
    assert_eq!(written(&recorder).logs(), new);
}

/// A recorder that has taken up `file`, and the log that it found.
fn taken_up(file: &[u8]) -> Result<(Recorder, MatchLog), ReadError> {
    let folder = Arc::new(MemoryFolder::default());
    folder.write("crashed", file).unwrap();
    Recorder::take_up(folder, "crashed")
}

fn bytes(recorder: &Recorder) -> Vec<u8> {
    recorder.folder.read("crashed", usize::MAX).unwrap()
}

#[test]
fn a_file_torn_at_any_byte_ends_as_if_nothing_had_happened() {
    let earlier = samples::bot_match(GameId::Trial, 1, 70);
    for setup in samples::setups(2) {
        let logs = [earlier.clone(), samples::bot_match_of(setup, 130)];
        let whole = Replay::encode(&logs, 77);
        let begun = Replay::encode(&[earlier.clone(), samples::prefix(&logs[1], 0)], 77).len();
        for length in begun..whole.len() {
            let (mut recorder, log) = taken_up(&whole[..length]).unwrap();
            assert_eq!(log, samples::prefix(&logs[1], log.frames() / 60 * 60));
            recorder.follow(&log).unwrap();
            recorder.follow(&logs[1]).unwrap();
            assert_eq!(bytes(&recorder), whole, "torn at {length}");
        }
    }
}

#[test]
fn a_file_is_left_alone_while_the_match_is_rebuilt_from_its_start() {
    let log = samples::bot_match(GameId::MoleHole, 1, 200);
    let torn = [
        Replay::encode(&[samples::prefix(&log, 120)], 77),
        vec![0; 50],
    ]
    .concat();
    let (mut recorder, _) = taken_up(&torn).unwrap();
    for frames in [1, 60, 119] {
        recorder.follow(&samples::prefix(&log, frames)).unwrap();
        assert_eq!(bytes(&recorder), torn);
    }
    recorder.follow(&log).unwrap();
    assert_eq!(bytes(&recorder), Replay::encode(&[log], 77));
}

#[test]
fn a_match_that_is_not_gone_back_to_is_kept_as_abandoned() {
    let mut interrupted = samples::prefix(&samples::bot_match(GameId::MoleHole, 1, 200), 120);
    let file = Replay::encode(std::slice::from_ref(&interrupted), 77);
    interrupted.end(Ending::Abandoned);
    let left_early = samples::bot_match(GameId::MoleHole, 1, 30);
    let next = samples::bot_match(GameId::MoleHole, 2, 10);
    for followed in [vec![&next], vec![&left_early, &left_early, &next]] {
        let (mut recorder, _) = taken_up(&file).unwrap();
        followed
            .into_iter()
            .for_each(|log| recorder.follow(log).unwrap());
        assert_eq!(
            written(&recorder).logs(),
            [interrupted.clone(), next.clone()]
        );
    }
}

#[test]
fn a_file_that_ended_between_matches_takes_the_next() {
    let logs = [1, 2].map(|seed| samples::bot_match(GameId::MoleHole, seed, 70));
    let (mut recorder, last) = taken_up(&Replay::encode(&logs[..1], 77)).unwrap();
    assert_eq!(last, logs[0]);
    recorder.follow(&logs[1]).unwrap();
    assert_eq!(written(&recorder).logs(), logs);
}

#[test]
fn only_a_sound_replay_is_taken_up() {
    let log = samples::bot_match(GameId::MoleHole, 1, 70);
    let mut altered = Replay::encode(std::slice::from_ref(&log), 0);
    altered[30] ^= 1;
    let report = crate::replay::Report {
        log,
        frame: 1,
        seat: crate::sim::Seat::First,
        witnesses: Default::default(),
    };
    let cause = |file: &[u8]| taken_up(file).err().unwrap().to_string();
    assert!(cause(b"years of work").contains("not a Verbena replay"));
    assert!(cause(&altered).contains("altered"));
    assert!(cause(&report.encode(0)).contains("desync report"));
}

#[test]
fn a_recorder_writes_from_a_worker() {
    let worker = platform::Worker::new(recording().0);
    let logs = [samples::bot_match(GameId::MoleHole, 1, 70)];
    let log = logs[0].clone();
    worker.run(move |recorder| recorder.follow(&log).unwrap());
    assert_eq!(worker.wait(|recorder| written(recorder)).logs(), logs);
}
