//! Listens to the mixer.

use super::library::{INSTRUMENTS, Library};
use super::master::CEILING;
use super::notation::{Source, key, key_hz};
use super::score::Score;
use super::{Mixer, patch, score};
use crate::app::sound::{Sfx, Sound, Tune, Volumes};
use crate::sim::GameId;

/// Low, to keep the tests quick. The mixer works at any rate.
const RATE: f32 = 12_000.0;

fn app() -> (Sound, Mixer) {
    let sound = Sound::new();
    (sound.clone(), Mixer::new(sound).unwrap())
}

fn listen(mixer: &mut Mixer, seconds: f32) -> Vec<[f32; 2]> {
    (0..(seconds * RATE) as usize)
        .map(|_| mixer.next_frame(1.0 / RATE))
        .collect()
}

fn peak(frames: &[[f32; 2]]) -> f32 {
    assert!(
        frames
            .as_flattened()
            .iter()
            .all(|sample| sample.is_finite())
    );
    frames
        .as_flattened()
        .iter()
        .fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn read_score(text: &str) -> Result<Score, String> {
    let instruments = patch::parse(INSTRUMENTS).unwrap();
    score::parse(Source { file: "test", text }, &instruments).map_err(|error| error.to_string())
}

#[test]
fn every_effect_is_heard_and_ends() {
    let (sound, mut mixer) = app();
    for sfx in Library::read().unwrap().all_effects() {
        sound.play(sfx);
        assert!(
            peak(&listen(&mut mixer, 0.5)) > 0.02,
            "{} is too faint",
            sfx.patch
        );
        let ended = (0..24).any(|_| peak(&listen(&mut mixer, 0.25)) < 0.002);
        assert!(ended, "{} goes on", sfx.patch);
    }
}

#[test]
fn the_long_tunes_loop_and_the_stings_end() {
    let library = Library::read().unwrap();
    for tune in Tune::all() {
        let score = library.score(tune).expect("every tune has a score");
        let seconds = score.length_beats * 60.0 / score.beats_a_minute;
        let sting = matches!(
            tune,
            Tune::DrumRoll | Tune::Win | Tune::Lose | Tune::Draw | Tune::Trophy
        );
        assert_eq!(score.loop_beat.is_none(), sting, "{}", tune.name());
        let is_between_matches = matches!(tune, Tune::Wheel | Tune::Finale | Tune::Awards);
        assert!(if sting {
            seconds < 10.0
        } else {
            seconds > 45.0 && (score.hurry > 1.1 || is_between_matches)
        });
        for (index, part) in score.parts.iter().enumerate() {
            assert!(
                score.notes.iter().any(|note| note.part == index),
                "{part:?} never plays"
            );
        }
    }
}

#[test]
fn a_tune_plays_on_past_its_end_and_a_sting_does_not() {
    for (tune, plays_on) in [(Tune::Game(GameId::GhostYard), true), (Tune::Win, false)] {
        let (sound, mut mixer) = app();
        sound.tune(tune);
        assert!(peak(&listen(&mut mixer, 1.0)) > 0.05);
        let length_beats = Library::read().unwrap().score(tune).unwrap().length_beats;
        // A beat of either is under half a second, and long samples get there sooner.
        for _ in 0..(length_beats * 0.5 + 4.0) as usize * 2000 {
            mixer.next_frame(1.0 / 2000.0);
        }
        listen(&mut mixer, 2.0);
        assert_eq!(
            peak(&listen(&mut mixer, 1.0)) > 0.01,
            plays_on,
            "{}",
            tune.name()
        );
    }
}

#[test]
fn nothing_clips_however_much_is_stacked() {
    let (sound, mut mixer) = app();
    let mut loudest = 0.0_f32;
    let all = Library::read().unwrap().all_effects();
    for (tune, effects) in Tune::all().into_iter().cycle().zip(all.chunks(8)) {
        sound.tune(tune);
        sound.hurry(true);
        for &sfx in effects.iter().cycle().take(100) {
            sound.play(sfx);
        }
        loudest = loudest.max(peak(&listen(&mut mixer, 0.2)));
    }
    assert!((loudest - CEILING).abs() < 0.001, "the peak was {loudest}");
}

#[test]
fn senseless_numbers_do_no_harm() {
    let (sound, mut mixer) = app();
    for wild in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 1e30] {
        sound.set_volumes(Volumes {
            master: 1.0,
            music: wild,
            effects: 1.0,
        });
        sound.play(Sfx::MOLE_EXPLOSION.pan(wild).pitch(wild));
        sound.play(Sfx::BELL.gain(wild));
        assert!(peak(&listen(&mut mixer, 0.2)) < 1.0);
    }
}

#[test]
fn each_volume_silences_its_own_share() {
    let heard = |[master, music, effects]: [f32; 3], ask: fn(&Sound)| {
        let (sound, mut mixer) = app();
        sound.set_volumes(Volumes {
            master,
            music,
            effects,
        });
        ask(&sound);
        peak(&listen(&mut mixer, 0.3)) > 0.001
    };
    for (volumes, expected) in [
        ([0.0, 1.0, 1.0], [false, false]),
        ([1.0, 0.0, 1.0], [false, true]),
        ([1.0, 1.0, 0.0], [true, false]),
    ] {
        let music = heard(volumes, |sound| sound.tune(Tune::Fair));
        assert_eq!(
            [music, heard(volumes, |sound| sound.play(Sfx::GO))],
            expected
        );
    }
}

#[test]
fn a_hurry_brings_the_notes_sooner() {
    let score =
        read_score("hurry 1.5\npart a kick\nsection s\nchords C\na x x x x\nloop s").unwrap();
    let beats_in_twenty_seconds = |hurried| {
        let mut player = super::player::Player::new();
        let (mut beats, mut was_sounding) = (0, false);
        for _ in 0..2000 {
            let mut block = super::SILENCE;
            player.advance(&score, hurried, 0.01);
            player.render(&mut block, 0.01 / super::BLOCK_FRAMES as f32, 1.0);
            let sounding = peak(&block) > 0.01;
            beats += u32::from(sounding && !was_sounding);
            was_sounding = sounding;
        }
        beats
    };
    assert!(beats_in_twenty_seconds(true) * 10 > beats_in_twenty_seconds(false) * 14);
}

#[test]
fn an_effect_is_heard_where_it_is_panned() {
    let (sound, mut mixer) = app();
    sound.play(Sfx::MOLE_POP.pan(-1.0));
    let frames = listen(&mut mixer, 0.1);
    assert!(frames.iter().any(|[left, _]| left.abs() > 0.05));
    assert!(frames.iter().all(|[_, right]| right.abs() < 0.001));
}

#[test]
fn effects_asked_for_before_the_device_opened_are_dropped() {
    let sound = Sound::new();
    sound.play(Sfx::BELL);
    assert!(peak(&listen(&mut Mixer::new(sound).unwrap(), 0.1)) < 1e-6);
}

#[test]
fn steps_follow_the_chords_and_hold_over_bar_lines() {
    let text = "beats 2\npart a tuba low=c3\nsection s\nchords Am | F G\na 1 5, | - *\nplay s";
    let notes = read_score(text).unwrap().notes;
    let found: Vec<_> = notes
        .iter()
        .map(|note| (note.beat, note.length_beats, note.hz))
        .collect();
    let written = [
        (0.0, 1.0, "a3"),
        (1.0, 2.0, "e3"),
        (3.0, 1.0, "g3"),
        (3.0, 1.0, "b3"),
        (3.0, 1.0, "d3"),
    ];
    assert_eq!(
        found,
        written.map(|(beat, length, note)| (beat, length, key_hz(key(note).unwrap())))
    );
    assert_eq!(key("a4").map(key_hz), Ok(440.0));
}

#[test]
fn mistakes_name_their_line() {
    for (line, problem) in [
        ("a c4 d4 e4", "line 4: 3 steps don't fit 4 beats"),
        ("a h4", "line 4: `h4` is not a note"),
        ("b c4", "line 4: there is no part `b`"),
        ("chords Cx", "line 4: `Cx` is not a chord"),
        (
            "a x | x | x\nplay s",
            "line 5: the 3 bars of `a` don't fill section `s`",
        ),
        ("loop", "line 4: `play` or `loop` must name a section"),
    ] {
        let text = format!("part a tuba\nsection s\nchords C | G\n{line}");
        assert_eq!(read_score(&text).unwrap_err(), format!("test, {problem}"));
    }
    let error = patch::parse(Source {
        file: "test",
        text: "[a]\nsine 440 decay=0",
    })
    .unwrap_err();
    assert_eq!(error.to_string(), "test, line 2: `0` must be above zero");
}
