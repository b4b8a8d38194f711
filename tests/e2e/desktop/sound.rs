//! What really comes out of the speakers during a match in a real window.

#[path = "../../../src/app/sound/hit_detector.rs"]
mod hit_detector;

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use verbena::internals::games::molehole::{Event, MoleHole, Verdict};
use verbena::replay::Replay;

use crate::display::{Display, until};
use crate::lab::{PATIENCE, Program};

const RATE_HZ: usize = 48_000;
/// A hundredth of a second of stereo floats.
const CHUNK_BYTES: usize = RATE_HZ / 100 * 8;

/// Makes ALSA's default device a pipe, and returns its configuration file and what is played.
fn microphone(folder: &Path) -> (PathBuf, Receiver<Vec<f32>>) {
    let (pipe, config) = (folder.join("speakers"), folder.join("alsa.conf"));
    let device = format!(
        "pcm.!default {{ type plug slave {{ format FLOAT_LE rate {RATE_HZ} channels 2 \
         pcm {{ type file format raw file {pipe:?} slave.pcm {{ type null }} }} }} }}"
    );
    fs::write(&config, device).unwrap();
    (config, listen_at(pipe))
}

/// Makes a pipe, and returns what is played into it.
fn listen_at(pipe: PathBuf) -> Receiver<Vec<f32>> {
    let made = Command::new("mkfifo").arg(&pipe).status();
    assert!(made.unwrap().success());
    let (sender, chunks) = channel();
    std::thread::spawn(move || {
        let mut pipe = File::open(pipe).unwrap();
        let (mut chunk, mut due) = ([0; CHUNK_BYTES], Instant::now());
        while pipe.read_exact(&mut chunk).is_ok() {
            let samples = chunk
                .as_chunks()
                .0
                .iter()
                .map(|&bytes| f32::from_le_bytes(bytes));
            let _ = sender.send(samples.collect());
            // The plugin writes as fast as it is read, so the reader is the device's clock.
            due += Duration::from_millis(10);
            std::thread::sleep(due.saturating_duration_since(Instant::now()));
        }
    });
    chunks
}

#[track_caller]
fn await_music(chunks: &Receiver<Vec<f32>>) {
    until("music", || {
        let mut samples = chunks.try_iter().flatten();
        samples.any(|sample| sample.abs() > 0.05)
    });
}

/// How many blows struck Pin in a recorded match.
fn hits_in(replay: &Path) -> usize {
    let replay = Replay::from_bytes(&fs::read(replay).unwrap()).unwrap();
    let log = &replay.logs()[0];
    let struck_pin = [
        Verdict::Hit,
        Verdict::UpgradedHit,
        Verdict::Slammed { occupied: true },
    ];
    let is_hit = |event: &&Event| matches!(event, Event::Blow { verdict, .. } if struck_pin.contains(verdict));
    let mut simulation = log.setup().start();
    let hits = log.inputs().iter().map(|&inputs| {
        simulation.step(inputs);
        simulation
            .events::<MoleHole>()
            .iter()
            .filter(is_hit)
            .count()
    });
    hits.sum()
}

#[test]
fn a_match_is_heard_with_its_music_and_every_hit_and_never_clips() {
    let display = Display::new();
    let (config, chunks) = microphone(display.home.path());
    let replay = display.home.path().join("match.replay");
    let mut command = display.command(
        env!("CARGO_BIN_EXE_verbena"),
        "--json local --game molehole --p1 bot:hard --p2 bot:hard --seed 3 --frames 1200 --record match.replay",
    );
    command.env("ALSA_CONFIG_PATH", config);
    let mut game = Program::start(command);
    let mut stereo = chunks
        .recv_timeout(PATIENCE)
        .expect("the game opens the device");
    game.event("finished");
    stereo.extend(chunks.try_iter().flatten());
    stereo.extend(chunks.iter().take(100).flatten());
    drop(game);

    let peak = stereo
        .iter()
        .fold(0.0, |peak, sample| sample.abs().max(peak));
    assert!((0.3..0.9).contains(&peak), "the peak is {peak}");
    let mono: Vec<f32> = stereo
        .chunks_exact(2)
        .map(|frame| (frame[0] + frame[1]) / 2.0)
        .collect();

    let (heard, landed) = (hit_detector::hits(&mono, RATE_HZ as f32), hits_in(&replay));
    println!(
        "{} s, peak {peak}, {landed} hits, heard at {heard:?}",
        mono.len() / RATE_HZ
    );
    assert!(
        landed >= 2,
        "the bots must land some blows, or this shows nothing"
    );
    assert_eq!(heard.len(), landed);

    // Effects leave gaps, in the countdown above all. Only the music can fill every one.
    let first = mono.iter().position(|sample| sample.abs() > 0.05).unwrap();
    let last = (heard[landed - 1] * RATE_HZ as f32) as usize;
    let loudness = |window: &[f32]| {
        window.iter().map(|sample| sample.abs()).sum::<f32>() / window.len() as f32
    };
    let quietest = mono[first..last]
        .chunks_exact(RATE_HZ / 4)
        .map(loudness)
        .fold(1.0, f32::min);
    println!("the quietest quarter of a second is at {quietest}");
    assert!(quietest > 0.004, "the music stops");
}

#[test]
fn a_device_that_is_plugged_in_later_is_played_on() {
    let display = Display::new();
    let (config, chunks) = microphone(display.home.path());
    let missing = display.home.path().join("missing.conf");
    fs::write(&missing, "pcm.other { type null }").unwrap();
    let mut command = display.command(env!("CARGO_BIN_EXE_verbena"), "--json");
    command.env("ALSA_CONFIG_PATH", &missing);
    command.env("VERBENA_LOG", "info");
    let game = Program::start(command);
    until("silence", || {
        game.transcript().contains("playing without sound")
    });

    fs::rename(config, missing).unwrap();
    await_music(&chunks);
}

/// A sound server that shares nothing with the user's own, from a package that is only unpacked.
fn pulseaudio(display: &Display) -> Command {
    const UNPACK: &str = "apt-get -qq download pulseaudio
        dpkg -x pulseaudio_*.deb .
        mkdir -p libraries && find usr/lib -name '*.so' -exec cp -t libraries {} +";
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("pulseaudio");
    let libraries = folder.join("libraries");
    if !libraries.exists() {
        fs::create_dir_all(&folder).unwrap();
        let mut unpack = Command::new("sh");
        unpack.args(["-ec", UNPACK]).current_dir(&folder);
        assert!(unpack.status().unwrap().success());
    }
    let mut server = display.command(
        folder.join("usr/bin/pulseaudio").to_str().unwrap(),
        "-n --daemonize=no --use-pid-file=no --exit-idle-time=-1 --disable-shm",
    );
    server.arg("--dl-search-path").arg(&libraries);
    server.env("LD_LIBRARY_PATH", libraries);
    server.envs(["HOME", "XDG_RUNTIME_DIR"].map(|name| (name, display.home.path())));
    server.env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    server
}

#[test]
fn the_music_comes_back_with_a_sound_server_that_died() {
    let display = Display::new();
    let folder = display.home.path();
    let (socket, config) = (folder.join("socket"), folder.join("alsa.conf"));
    let device = format!("pcm.!default {{ type pulse server {socket:?} }}");
    fs::write(&config, device).unwrap();
    let mut command = display.command(env!("CARGO_BIN_EXE_verbena"), "--json");
    command.env("ALSA_CONFIG_PATH", config).env("HOME", folder);
    let _game = Program::start(command);

    for pipe in ["first", "second"].map(|name| folder.join(name)) {
        let mut server = pulseaudio(&display);
        server.args([
            format!("--load=module-pipe-sink file={pipe:?} format=float32le rate={RATE_HZ}"),
            format!("--load=module-native-protocol-unix socket={socket:?} auth-anonymous=1"),
        ]);
        let chunks = listen_at(pipe);
        let _server = Program::start(server);
        await_music(&chunks);
    }
}
