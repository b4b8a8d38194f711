//! How far from the truth a rival's mallet is drawn when a person steers it, beside repeating the
//! last pointer.
//!
//! `cargo bench --bench forecast -- TRACE...`, where a trace holds a pointer at 60 Hz, one `x,y` to a
//! line. Each is also played as harder hands. The figures don't depend on the machine.

use std::process::ExitCode;

use verbena::internals::games::molehole::{
    Controls, Forecast, MoleHole, Pair, Phase, Point, State, pair,
};
use verbena::sim::{GameId, Input, Setup, Simulation};

/// How far the screen runs ahead of the rival's inputs, as at a round trip of 200 ms.
const DEPTH_FRAMES: usize = 5;
const MAX_ERROR_RATIO: f32 = 0.85;
/// A trace's longer side is scaled to this many hole spacings, which is the board's width.
const BOARD_SPACINGS: f32 = 3.0;

/// One way to play a trace.
struct Hand {
    name: &'static str,
    speed: f32,
    size: f32,
    /// Every so many frames the pointer repeats its place.
    repeats_every: Option<usize>,
    /// The inputs arrive so many at a time.
    burst: usize,
}

const AS_RECORDED: Hand = Hand {
    name: "as recorded",
    speed: 1.0,
    size: 1.0,
    repeats_every: None,
    burst: 1,
};

#[rustfmt::skip]
const HANDS: [Hand; 8] = [
    AS_RECORDED,
    Hand { name: "half as far", size: 0.5, ..AS_RECORDED },
    Hand { name: "1.5 times as fast", speed: 1.5, ..AS_RECORDED },
    Hand { name: "twice as fast", speed: 2.0, ..AS_RECORDED },
    Hand { name: "every third place repeated", repeats_every: Some(3), ..AS_RECORDED },
    Hand { name: "every second place repeated", repeats_every: Some(2), ..AS_RECORDED },
    Hand { name: "as fast, and every third repeated", speed: 1.5, repeats_every: Some(3), ..AS_RECORDED },
    Hand { name: "two inputs to a packet", burst: 2, ..AS_RECORDED },
];

/// A trace in hole spacings, from the middle of the board.
fn read(path: &str) -> Result<Vec<Pair>, String> {
    let text = std::fs::read_to_string(path).map_err(|error| error.to_string())?;
    let place = |(index, line): (usize, &str)| {
        let number = |text: &str| text.trim().parse().ok().filter(|it: &f32| it.is_finite());
        let place = line.split_once(',');
        let place = place.and_then(|(x, y)| Some([number(x)?, number(y)?]));
        place.ok_or(format!("line {} is not `x,y`", index + 1))
    };
    let lines = text.lines().enumerate();
    let places: Vec<Pair> = lines.map(place).collect::<Result<_, _>>()?;
    let ends = [0, 1].map(|axis| {
        let values = || places.iter().map(|place| place[axis]);
        let low = values().fold(f32::MAX, f32::min);
        (low, values().fold(f32::MIN, f32::max))
    });
    let side = ends
        .iter()
        .map(|(low, high)| high - low)
        .fold(0.0, f32::max);
    if places.len() < 120 || side == 0.0 {
        return Err("a trace needs two seconds of a moving pointer".into());
    }
    let scaled = |place: &Pair, axis: usize| {
        (place[axis] - (ends[axis].0 + ends[axis].1) / 2.0) * BOARD_SPACINGS / side
    };
    Ok(Vec::from_iter(
        places.iter().map(|it| [scaled(it, 0), scaled(it, 1)]),
    ))
}

impl Hand {
    fn inputs(&self, trace: &[Pair]) -> Vec<Input> {
        let input = |frame: usize| {
            let is_repeat = self.repeats_every.is_some_and(|it| frame % it == it - 1);
            let time = (frame - usize::from(is_repeat)) as f32 * self.speed;
            let (from, to) = (trace.get(time as usize)?, trace.get(time as usize + 1)?);
            let [x, y] = [0, 1].map(|axis| {
                let place = from[axis] + (to[axis] - from[axis]) * time.fract();
                (place * self.size * Point::SPACING as f32) as i32
            });
            let controls = Controls {
                pointer: Some(Point { x, y }),
                ..Controls::default()
            };
            Some(controls.encode())
        };
        (0..).map_while(input).collect()
    }

    /// The 95th percentile of the forecast's error and of repeat-last's, in hole spacings.
    fn p95_errors(&self, trace: &[Pair]) -> [f32; 2] {
        let mut setup = Setup::new(GameId::MoleHole, 0);
        setup.set("round_frames", 36_000).expect("in range");
        let mut simulation = setup.start();
        while state(&simulation).phase() != Phase::Play {
            simulation.step([Input::NEUTRAL; 2]);
        }
        let play = |input| {
            simulation.step([input, Input::NEUTRAL]);
            (state(&simulation).phase() == Phase::Play).then(|| simulation.clone())
        };
        let truth: Vec<_> = self.inputs(trace).into_iter().map_while(play).collect();
        let tuning = truth[0].tuning::<MoleHole>().expect("its tuning");

        let (mut forecast, mut errors) = (Forecast::default(), [Vec::new(), Vec::new()]);
        for (known, now) in truth[DEPTH_FRAMES..].iter().enumerate() {
            let confirmed = &truth[known.next_multiple_of(self.burst)];
            let mut predicted = confirmed.clone();
            while predicted.frame() < now.frame() {
                predicted.step([Input::NEUTRAL; 2]);
            }
            forecast.update(tuning, state(&predicted), state(confirmed), 1.0);
            let [x, y] = pair(state(now).mallet.position);
            let repeated = pair(state(&predicted).mallet.position);
            for (errors, shown) in errors.iter_mut().zip([forecast.position(1.0), repeated]) {
                errors.push((shown[0] - x).hypot(shown[1] - y) / Point::SPACING as f32);
            }
        }
        errors.map(|mut errors| {
            errors.sort_unstable_by(f32::total_cmp);
            errors[errors.len() * 95 / 100]
        })
    }
}

fn state(simulation: &Simulation) -> &State {
    simulation.state::<MoleHole>().expect("a match of MoleHole")
}

fn main() -> ExitCode {
    let paths = Vec::from_iter(std::env::args().skip(1).filter(|it| it != "--bench"));
    if paths.is_empty() {
        println!("nothing to measure: name traces, as in `cargo bench --bench forecast -- a.csv`");
    }
    let mut holds = true;
    for path in paths {
        let trace = match read(&path) {
            Ok(trace) => trace,
            Err(error) => {
                eprintln!("{path}: {error}");
                return ExitCode::from(2);
            }
        };
        println!("{path}: p95 error at {DEPTH_FRAMES} frames, in hole spacings");
        println!("{:<36}repeat-last  as drawn  ratio", "hand");
        for hand in &HANDS {
            let [forecast, repeat_last] = hand.p95_errors(&trace);
            let (name, ratio) = (hand.name, forecast / repeat_last);
            let is_met = ratio <= MAX_ERROR_RATIO;
            let verdict = if is_met { "ok" } else { "MISSED" };
            println!("{name:<36}{repeat_last:>11.3}{forecast:>10.3}{ratio:>7.2}  {verdict}");
            holds &= is_met;
        }
    }
    ExitCode::from(u8::from(!holds))
}
