//! Finds where two recordings part.

use super::{CHUNK_FRAMES, Difference, MatchLog, Replay, Report, differences, state_at};
use crate::sim::Setup;

/// The first way in which two files differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Divergence {
    /// Which of the files' matches it is in, from 0.
    pub index: usize,
    /// The first frame known to differ.
    pub frame: u32,
    /// What kind of difference it is, in words.
    pub cause: &'static str,
    /// What differs, with its values in the first file and in the second.
    pub fields: Vec<Difference>,
}

type Found = (u32, &'static str, Vec<Difference>);

/// Where two replays or reports first differ, if they do. Names and dates don't count.
pub fn compare(left: &Replay, right: &Replay) -> Option<Divergence> {
    let (left_logs, right_logs) = (left.logs(), right.logs());
    let mut pairs = left_logs.iter().zip(right_logs).enumerate();
    let in_a_match = pairs.find_map(|(index, (left_log, right_log))| {
        let logs = [left_log, right_log];
        let reports = [left, right].map(Replay::report);
        let found = setups(logs.map(MatchLog::setup)).or_else(|| {
            let candidates = [inputs(logs), reported(reports, logs), checksums(logs)];
            let earliest = candidates.into_iter().flatten().min_by_key(|it| it.0);
            earliest.or_else(|| lengths(logs))
        });
        Some((index, found?))
    });
    let (index, (frame, cause, fields)) = in_a_match.or_else(|| {
        let counts = [left_logs.len(), right_logs.len()];
        let fields = vec![Difference::between("matches", counts)?];
        let found = (0, "only one file has this match", fields);
        Some((counts[0].min(counts[1]), found))
    })?;
    Some(Divergence {
        index,
        frame,
        cause,
        fields,
    })
}

fn setups(setups: [&Setup; 2]) -> Option<Found> {
    let mut fields = Vec::from_iter(Difference::between("game", setups.map(Setup::game)));
    if fields.is_empty() {
        let versions = setups.map(Setup::rules_version);
        fields.extend(Difference::between("rules_version", versions));
        fields.extend(Difference::between("seed", setups.map(Setup::seed)));
        for field in setups[0].game().all_tuning_fields() {
            let values = setups.map(|setup| setup.get(field.name).unwrap_or(field.default));
            let path = format_args!("tuning.{}", field.name);
            fields.extend(Difference::between(path, values));
        }
    }
    (!fields.is_empty()).then_some((0, "the setups differ", fields))
}

fn inputs(logs: [&MatchLog; 2]) -> Option<Found> {
    let pairs = logs[0].inputs_from(0).zip(logs[1].inputs_from(0));
    let (frame, (left, right)) = (1..).zip(pairs).find(|(_, (left, right))| left != right)?;
    let mut fields = Difference::of_inputs([&left, &right]);
    let (left, right) = (state_at(logs[0], frame)?, state_at(logs[1], frame)?);
    fields.extend(differences(&left, left.bytes(), right.bytes()));
    Some((frame, "the inputs differ", fields))
}

/// A file's state at the reported frame: its own if it kept one, or else the best account of it.
fn reported(reports: [Option<&Report>; 2], logs: [&MatchLog; 2]) -> Option<Found> {
    let earliest = reports.into_iter().flatten().min_by_key(|it| it.frame)?;
    let state = |side: usize| match reports[side] {
        Some(report) if report.frame == earliest.frame => Some(report.own().state.clone()),
        Some(report) => Some(earliest.witnesses[report.seat.index()].state.clone()),
        None => Some(state_at(logs[side], earliest.frame)?.bytes().to_vec()),
    };
    let states = [0, 1].map(|side| state(side).filter(|state| !state.is_empty()));
    let [left, right] = states;
    let fields = differences(&logs[0].setup().start(), &left?, &right?);
    (!fields.is_empty()).then_some((earliest.frame, "the states differ", fields))
}

fn checksums(logs: [&MatchLog; 2]) -> Option<Found> {
    let pairs = logs[0].checksums().iter().zip(logs[1].checksums());
    (1..).zip(pairs).find_map(|(chunks, checksums)| {
        let [frame, other] = logs.map(|log| log.frames().min(chunks * CHUNK_FRAMES));
        let field = Difference::between("checksum", checksums.into())?;
        let cause = "the same inputs led to different states during the second before";
        (frame == other).then(|| (frame, cause, vec![field]))
    })
}

fn lengths(logs: [&MatchLog; 2]) -> Option<Found> {
    let frames = logs.map(MatchLog::frames);
    let endings = logs.map(|log| match log.ending() {
        Some(ending) => format!("{ending:?}"),
        None => "truncated".into(),
    });
    let mut fields = Vec::from_iter(Difference::between("frames", frames));
    fields.extend(Difference::between("ending", endings));
    let cause = "they agree this far, and end differently";
    (!fields.is_empty()).then(|| (frames[0].min(frames[1]), cause, fields))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::{Witness, samples};
    use crate::sim::{GameId, Input, Seat};

    fn file(logs: &[MatchLog]) -> Replay {
        Replay::from_bytes(&Replay::encode(logs, 0)).unwrap()
    }

    fn first(left: &Replay, right: &Replay) -> (usize, u32, String) {
        let found = compare(left, right).unwrap();
        (found.index, found.frame, found.fields[0].path.clone())
    }

    #[test]
    fn each_kind_of_difference_is_found_at_its_first_frame() {
        let log = samples::bot_match(GameId::MoleHole, 1, 200);
        let ours = file(std::slice::from_ref(&log));
        let against = |logs: &[MatchLog]| first(&ours, &file(logs));
        assert_eq!(compare(&ours, &ours), None);

        let reseeded = samples::bot_match(GameId::MoleHole, 2, 200);
        let mut nudged = samples::prefix(&log, 99);
        let [left, right] = log.inputs()[99];
        nudged.push([left, Input(right.0 ^ 1)], log.checksums()[1]);
        nudged.end(crate::replay::Ending::Abandoned);
        let shorter = samples::bot_match(GameId::MoleHole, 1, 130);
        let (faulty, _) = samples::faulty(&log, 70);
        assert_eq!(against(&[log, reseeded.clone()]), (1, 0, "matches".into()));
        assert_eq!(against(&[reseeded]), (0, 0, "seed".into()));
        assert_eq!(against(&[nudged]), (0, 100, "inputs[1]".into()));
        assert_eq!(against(&[shorter]), (0, 130, "frames".into()));
        assert_eq!(against(&[faulty]), (0, 120, "checksum".into()));
    }

    #[test]
    fn a_difference_in_the_last_slot_is_named() {
        for setup in samples::setups(1) {
            let (last, log) = (setup.players() - 1, samples::bot_match_of(setup, 90));
            let (mut nudged, mut inputs) =
                (samples::prefix(&log, 70), log.slot_inputs(70).unwrap());
            inputs[last].0 ^= 1;
            nudged.push_slots(&inputs, log.checksums()[1]);
            nudged.end(crate::replay::Ending::Abandoned);
            let wanted = (0, 71, format!("inputs[{}]", last));
            assert_eq!(first(&file(&[log]), &file(&[nudged])), wanted);
        }
    }

    #[test]
    fn two_reports_are_explained_even_if_no_state_crossed_the_link() {
        let honest = samples::bot_match(GameId::MoleHole, 1, 200);
        let sound = state_at(&honest, 70).unwrap().bytes().to_vec();
        let report = |seat: Seat, (log, state)| {
            let mut report = Report {
                log,
                frame: 70,
                seat,
                witnesses: Default::default(),
            };
            report.witnesses[seat.index()] = Witness::here(state);
            Replay::from_bytes(&report.encode(0)).unwrap()
        };
        let guest = report(Seat::Second, samples::faulty(&honest, 70));
        let plain = file(std::slice::from_ref(&honest));
        let host = report(Seat::First, (honest, sound));
        let found = compare(&host, &guest).unwrap();
        assert_eq!((found.frame, found.cause), (70, "the states differ"));
        assert_eq!(compare(&plain, &guest), Some(found));
    }
}
