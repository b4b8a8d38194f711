//! Replays and desync reports: as they are, and with their checks forged so that damage gets in.

#![no_main]

use verbena::internals::replay::{Playback, compare, report_in};
use verbena::replay::Replay;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// Longer files are read but not played, to keep each try short.
const MOST_PLAYED_FRAMES: u32 = 2000;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    read(file);
    let mut forged = file.to_vec();
    let _ = seal(&mut forged);
    read(&forged);
});

fn read(file: &[u8]) {
    let replay = match Replay::from_bytes(file) {
        Ok(replay) => replay,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    if replay.summaries().iter().map(|it| it.frames).sum::<u32>() > MOST_PLAYED_FRAMES {
        return;
    }
    replay.verify().for_each(drop);
    if let Ok(mut playback) = Playback::new(replay.logs()[0].clone()) {
        playback.seek(playback.frames() / 2);
    }
    if let Some(report) = report_in(&replay) {
        report.differences();
        report.reproduces(report.own());
    }
    assert_eq!(compare(&replay, &replay), None);

    let log = &replay.logs()[..1];
    let players = log[0].setup().players();
    assert_eq!(replay.summaries()[0].slot_scores.len(), players);
    assert!(log[0].inputs_from(0).all(|inputs| inputs.len() == players));
    if log[0].ending().is_some() {
        let again = Replay::from_bytes(&Replay::encode(log, 0)).unwrap();
        assert_eq!(again.logs(), log);
    }
}

/// Rewrites every guard and check as `docs/replays.md` specifies, as far as the records are whole.
fn seal(file: &mut [u8]) -> Option<()> {
    let (mut start, mut end, mut check) = (0, 10, 0_u32);
    loop {
        check = xxh3_64_with_seed(file.get(start..end)?, check.into()) as u32;
        start = end + 4;
        file.get_mut(end..start)?
            .copy_from_slice(&check.to_le_bytes());
        let [tag, low, high, guard] = file.get_mut(start..start + 4)? else {
            return None;
        };
        *guard = !(*tag ^ *low ^ *high);
        end = start + 4 + usize::from(u16::from_le_bytes([*low, *high]));
    }
}
