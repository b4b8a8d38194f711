//! Bots' hands, in duels through two sessions on a simulated link.

use verbena::bots::{Bot, Level};
use verbena::internals::desync::{Conditions, SimulatedParty};
use verbena::internals::games::molehole::{Forecast, MoleHole, Pair, Phase, pair};
use verbena::internals::in_parallel;
use verbena::internals::session::{Certainty, Frontend, Party, Scene};
use verbena::replay::MatchLog;
use verbena::sim::{GameId, Input, Seat, Setup, Simulation, Slot};

use super::{Errors, state};

const MATCHES: u32 = 20;
const RTT_MS: u32 = 150;
const MAX_ERROR_RATIO: f32 = 0.5;

/// One machine: a bot, and a record of what its screen showed.
struct Machine {
    bot: Bot,
    forecast: Forecast,
    /// The frames drawn but not yet confirmed, with the mallet as forecast and as predicted.
    drawn: Vec<(u32, [Pair; 2])>,
    errors: Errors,
}

impl Frontend for Machine {
    fn begin(&mut self, _: &MatchLog, _: &Party) {}

    fn input(&mut self, slot: Slot, scene: Scene<'_>) -> Input {
        let (predicted, confirmed) = (state(scene.predicted), state(scene.confirmed));
        let tuning = scene.predicted.tuning::<MoleHole>().expect("its tuning");
        self.forecast.update(tuning, predicted, confirmed, 1.0);
        let guessing = scene.predicted.frame() > scene.confirmed.frame();
        if guessing && predicted.phase() == Phase::Play && predicted.pom() != slot {
            let shown = [self.forecast.position(1.0), pair(predicted.mallet.position)];
            self.drawn.push((scene.predicted.frame(), shown));
        }
        self.bot.input(scene.predicted, scene.confirmed)
    }

    fn stepped(&mut self, simulation: &Simulation, certainty: Certainty) {
        if certainty == Certainty::Confirmed {
            for (_, shown) in (self.drawn).extract_if(.., |(frame, _)| *frame == simulation.frame())
            {
                self.errors.add(shown, state(simulation));
            }
        }
    }
}

/// Prints their row, and says whether it meets the target.
pub fn compare() -> bool {
    let played = in_parallel(MATCHES, |index| {
        let seed = u64::from(index);
        let machines = Seat::BOTH.map(|seat| Machine {
            bot: Bot::new(GameId::MoleHole, Level::Normal, seat, !seed),
            forecast: Forecast::default(),
            drawn: Vec::new(),
            errors: Errors::default(),
        });
        let line = Conditions::new(RTT_MS, RTT_MS / 20, 0.0).into();
        let mut duel =
            SimulatedParty::duel(&Setup::new(GameId::MoleHole, seed), line, seed, machines);
        while !duel.is_over() {
            duel.tick_one_match();
        }
        Vec::from_iter(duel.members.into_iter().flat_map(|it| it.frontend.errors.0))
    });
    Errors(played.concat()).print(&format!("normal bots at {RTT_MS} ms"), MAX_ERROR_RATIO)
}
