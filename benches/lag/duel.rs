//! The duel: how often Pom hits, and how many rounds he wins.

use verbena::bots::{Bot, Level};
use verbena::internals::desync::SimulatedParty;
use verbena::internals::games::molehole::{Event, MoleHole};
use verbena::internals::in_parallel;
use verbena::internals::session::{Certainty, Frontend, Party, Scene};
use verbena::replay::MatchLog;
use verbena::sim::{GameId, Input, Seat, Setup, Simulation, Slot};

use super::{MAX_HIT_RATE_SHIFT, line, play_out, uncompensated, verdict};

const MAX_ROUNDS_WON_SHIFT: f64 = 10.0;

/// One machine and its bot.
struct Machine {
    bot: Bot,
    /// By how much the first Pom led at the end of each round.
    leads: Vec<i32>,
}

impl Frontend for Machine {
    fn begin(&mut self, _: &MatchLog, _: &Party) {}

    fn input(&mut self, _: Slot, scene: Scene<'_>) -> Input {
        self.bot.input(scene.predicted, scene.confirmed)
    }

    fn stepped(&mut self, simulation: &Simulation, certainty: Certainty) {
        if certainty != Certainty::Confirmed {
            return;
        }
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
}

impl Figures {
    fn measure(setup: &Setup, rtt_ms: u32, matches: u32) -> Self {
        let played = in_parallel(matches, |index| {
            let seed = u64::from(index);
            let setup = setup.clone().with_seed(seed);
            let machines = Seat::BOTH.map(|seat| Machine {
                bot: Bot::new(GameId::MoleHole, Level::Normal, seat, !seed),
                leads: Vec::new(),
            });
            let mut duel = SimulatedParty::duel(&setup, line(rtt_ms), seed, machines);
            (play_out(&mut duel), duel.members[0].frontend.leads.clone())
        });
        let mut figures = Self::default();
        for (end, leads) in played {
            let [at_half_time, at_the_end] = leads[..] else {
                panic!("a match at {rtt_ms} ms did not finish");
            };
            for pom_lead in [at_half_time, at_half_time - at_the_end] {
                figures.rounds += 1;
                figures.half_rounds_won += 1 + pom_lead.signum();
            }
            for player in end.slots().map(|slot| end.player(slot)) {
                figures.hits += player.tally.hits;
                figures.appearances += player.tally.appearances;
            }
        }
        figures
    }

    fn hit_percent(&self) -> f64 {
        100.0 * f64::from(self.hits) / f64::from(self.appearances)
    }

    fn rounds_won_percent(&self) -> f64 {
        50.0 * f64::from(self.half_rounds_won) / f64::from(self.rounds)
    }
}

/// Prints the table of Pom's fortunes, and says whether those at 200 ms meet the target.
pub fn compare(matches: u32) -> bool {
    let setup = &Setup::new(GameId::MoleHole, 0);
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
        "duel, by round trip", "Pom's hit rate", "rounds Pom won"
    );
    print("0 ms", &base);
    let far = [100, 200, 300].map(|rtt_ms| {
        let figures = Figures::measure(setup, rtt_ms, matches);
        print(&format!("{rtt_ms} ms"), &figures);
        shifts(&figures)
    });
    print(
        "200 ms, not made up for",
        &Figures::measure(&uncompensated(setup), 200, matches),
    );

    let (hit_shift, round_shift) = far[1];
    let holds = hit_shift.abs() <= MAX_HIT_RATE_SHIFT && round_shift.abs() <= MAX_ROUNDS_WON_SHIFT;
    println!(
        "at 200 ms, within {MAX_HIT_RATE_SHIFT} and {MAX_ROUNDS_WON_SHIFT} points: {}\n",
        verdict(holds)
    );
    holds
}
