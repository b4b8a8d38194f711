//! People's hands, from traces that hold a pointer at 60 Hz, one `x,y` to a line. Each trace is also
//! played as harder hands.

use verbena::internals::games::molehole::{Controls, Forecast, MoleHole, Pair, Phase, Point, pair};
use verbena::sim::{GameId, Input, Setup};

use super::{Errors, state};

/// How far the screen runs ahead of the rival's inputs, as at a round trip of 200 ms.
pub const DEPTH_FRAMES: usize = 5;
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
pub fn read(path: &str) -> Result<Vec<Pair>, String> {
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

    fn errors(&self, trace: &[Pair]) -> Errors {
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

        let (mut forecast, mut errors) = (Forecast::default(), Errors::default());
        for (known, now) in truth[DEPTH_FRAMES..].iter().enumerate() {
            let confirmed = &truth[known.next_multiple_of(self.burst)];
            let mut predicted = confirmed.clone();
            while predicted.frame() < now.frame() {
                predicted.step([Input::NEUTRAL; 2]);
            }
            forecast.update(tuning, state(&predicted), state(confirmed), 1.0);
            let repeated = pair(state(&predicted).mallet.position);
            errors.add([forecast.position(1.0), repeated], state(now));
        }
        errors
    }
}

/// Prints a row for each hand, and says whether all meet the target.
pub fn compare(trace: &[Pair]) -> bool {
    let held = HANDS.map(|hand| hand.errors(trace).print(hand.name, MAX_ERROR_RATIO));
    !held.contains(&false)
}
