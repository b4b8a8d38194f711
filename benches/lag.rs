//! Does ping pick the winner of MoleHole? Bots that see the predicted screen play over the
//! simulated link, beside the same matches with no lag. It also measures how far from the truth
//! the rival's mallet is drawn.
//!
//! `cargo bench --bench lag [-- MATCHES]`. Time is simulated, so the figures
//! don't depend on the machine.

use std::process::ExitCode;

use verbena::bots::{Bot, Level};
use verbena::internals::desync::{Conditions, SimulatedParty};
use verbena::internals::games::molehole::{
    Event, Forecast, MoleHole, Pair, Phase, Point, Role, State, pair,
};
use verbena::internals::in_parallel;
use verbena::internals::session::{Certainty, Party, Scene, Stage};
use verbena::replay::MatchLog;
use verbena::sim::{GameId, Input, Seat, Setup, Simulation, Slot};

const DEFAULT_MATCHES: u32 = 200;
const MAX_HIT_RATE_SHIFT: f64 = 3.0;
const MAX_ROUNDS_WON_SHIFT: f64 = 10.0;
const MAX_ERROR_RATIO: f32 = 0.5;

/// One machine: a bot, and a record of what its screen showed.
struct Machine {
    seat: Seat,
    bot: Bot,
    forecast: Forecast,
    /// The frames drawn but not yet confirmed, with the mallet as forecast and as predicted.
    drawn: Vec<(u32, [Pair; 2])>,
    /// How far each of the two was from the truth, in hole spacings.
    errors: Vec<[f32; 2]>,
    /// By how much the first Pom led at the end of each round.
    leads: Vec<i32>,
}

impl Machine {
    fn new(seat: Seat, seed: u64) -> Self {
        Self {
            seat,
            bot: Bot::new(GameId::MoleHole, Level::Normal, seat, !seed),
            forecast: Forecast::default(),
            drawn: Vec::new(),
            errors: Vec::new(),
            leads: Vec::new(),
        }
    }
}

fn state(simulation: &Simulation) -> &State {
    simulation.state::<MoleHole>().expect("a match of MoleHole")
}

impl Stage for Machine {
    fn begin(&mut self, _: &MatchLog, _: &Party) {}

    fn input(&mut self, _: Slot, scene: Scene<'_>) -> Input {
        let (predicted, confirmed) = (state(scene.predicted), state(scene.confirmed));
        let tuning = scene.predicted.tuning::<MoleHole>().expect("its tuning");
        self.forecast.update(tuning, predicted, confirmed, 1.0);
        let guessing = scene.predicted.frame() > scene.confirmed.frame();
        if guessing && predicted.phase() == Phase::Play && predicted.role(self.seat) == Role::Pin {
            let shown = [self.forecast.position(1.0), pair(predicted.mallet.position)];
            self.drawn.push((scene.predicted.frame(), shown));
        }
        self.bot.input(scene.predicted, scene.confirmed)
    }

    fn stepped(&mut self, simulation: &Simulation, certainty: Certainty) {
        if certainty != Certainty::Confirmed {
            return;
        }
        let [x, y] = pair(state(simulation).mallet.position);
        let error = |shown: Pair| (shown[0] - x).hypot(shown[1] - y) / Point::SPACING as f32;
        let settled = (self.drawn).extract_if(.., |(frame, _)| *frame == simulation.frame());
        self.errors
            .extend(settled.map(|(_, shown)| shown.map(error)));

        let is_bell = |event: &Event| matches!(event, Event::HalfTime | Event::MatchEnded);
        if simulation.events::<MoleHole>().iter().any(is_bell) {
            let [first, second] = simulation.scores();
            self.leads.push(first - second);
        }
    }
}

/// What a run of matches came to.
#[derive(Default)]
struct Figures {
    hits: i32,
    appearances: i32,
    rounds: i32,
    /// Two for each round that Pom won, and one for each draw.
    half_rounds_won: i32,
    errors: Vec<[f32; 2]>,
}

impl Figures {
    fn measure(setup: &Setup, rtt_ms: u32, matches: u32) -> Self {
        let played = in_parallel(matches, |index| {
            let seed = u64::from(index);
            let setup = setup.clone().with_seed(seed);
            let conditions = Conditions::new(rtt_ms, rtt_ms / 20, 0.0);
            let machines = Seat::BOTH.map(|seat| Machine::new(seat, seed));
            let mut duel = SimulatedParty::duel(&setup, conditions.into(), seed, machines);
            while !duel.is_over() {
                duel.tick_one_match();
            }
            let [host, guest] = [0, 1].map(|member| &duel.members[member]);
            let scene = host.session.as_ref().and_then(|session| session.scene());
            let end = *state(scene.expect("a match was played").confirmed);
            let errors = [&host.stage.errors[..], &guest.stage.errors].concat();
            (end, host.stage.leads.clone(), errors)
        });
        let mut figures = Self::default();
        for (end, leads, errors) in played {
            let [at_half_time, at_the_end] = leads[..] else {
                panic!("a match at {rtt_ms} ms did not finish");
            };
            for pom_lead in [at_half_time, at_half_time - at_the_end] {
                figures.rounds += 1;
                figures.half_rounds_won += 1 + pom_lead.signum();
            }
            for player in end.players {
                figures.hits += player.tally.hits;
                figures.appearances += player.tally.appearances;
            }
            figures.errors.extend(errors);
        }
        figures
    }

    fn hit_percent(&self) -> f64 {
        100.0 * f64::from(self.hits) / f64::from(self.appearances)
    }

    fn rounds_won_percent(&self) -> f64 {
        50.0 * f64::from(self.half_rounds_won) / f64::from(self.rounds)
    }

    /// The 95th percentile of the forecast's error and of repeat-last's.
    fn p95_errors(&self) -> [f32; 2] {
        [0, 1].map(|way| {
            let mut errors: Vec<f32> = self.errors.iter().map(|error| error[way]).collect();
            errors.sort_unstable_by(f32::total_cmp);
            errors[errors.len() * 95 / 100]
        })
    }
}

fn verdict(holds: bool) -> &'static str {
    if holds { "ok" } else { "MISSED" }
}

/// Prints the table of Pom's fortunes, and says whether those at 200 ms meet the target.
fn compare_fairness(setup: &Setup, matches: u32) -> bool {
    let mut uncompensated = setup.clone();
    uncompensated.set("max_lag_frames", 0).expect("in range");
    let base = Figures::measure(setup, 0, matches);
    let shifts = |figures: &Figures| {
        let hits = figures.hit_percent() - base.hit_percent();
        (
            hits,
            figures.rounds_won_percent() - base.rounds_won_percent(),
        )
    };
    let print = |label: &str, figures: &Figures| {
        let (hits, rounds) = (figures.hit_percent(), figures.rounds_won_percent());
        let (hit_shift, round_shift) = shifts(figures);
        println!("{label:<26}{hits:>8.1}% ({hit_shift:+5.1}){rounds:>10.1}% ({round_shift:+5.1})");
    };
    println!(
        "{:<26}{:>17}{:>19}",
        "round trip", "Pom's hit rate", "rounds Pom won"
    );
    print("0 ms", &base);
    let far = [100, 200, 300].map(|rtt_ms| {
        let figures = Figures::measure(setup, rtt_ms, matches);
        print(&format!("{rtt_ms} ms"), &figures);
        shifts(&figures)
    });
    print(
        "200 ms, not made up for",
        &Figures::measure(&uncompensated, 200, matches),
    );

    let (hit_shift, round_shift) = far[1];
    let holds = hit_shift.abs() <= MAX_HIT_RATE_SHIFT && round_shift.abs() <= MAX_ROUNDS_WON_SHIFT;
    println!(
        "at 200 ms, within {MAX_HIT_RATE_SHIFT} and {MAX_ROUNDS_WON_SHIFT} points: {}\n",
        verdict(holds)
    );
    holds
}

/// Prints the drawn mallet's error, and says whether it meets the target.
fn compare_mallets(setup: &Setup, matches: u32) -> bool {
    let [forecast, repeat_last] = Figures::measure(setup, 150, matches.div_ceil(10)).p95_errors();
    let ratio = forecast / repeat_last;
    let holds = ratio <= MAX_ERROR_RATIO;
    println!("p95 error of the rival's mallet at 150 ms, in hole spacings");
    println!("{:<26}{repeat_last:>9.3}", "repeat-last");
    println!("{:<26}{forecast:>9.3}", "as drawn");
    println!(
        "ratio {ratio:.2}, at most {MAX_ERROR_RATIO}: {}",
        verdict(holds)
    );
    holds
}

fn main() -> ExitCode {
    let matches = std::env::args().find_map(|argument| argument.parse().ok());
    let matches = matches.unwrap_or(DEFAULT_MATCHES).max(1);
    let setup = Setup::new(GameId::MoleHole, 0);
    println!(
        "{matches} matches between normal bots for each row; jitter is 5% of the round trip\n"
    );
    let held = [
        compare_fairness(&setup, matches),
        compare_mallets(&setup, matches),
    ];
    ExitCode::from(u8::from(held.contains(&false)))
}
