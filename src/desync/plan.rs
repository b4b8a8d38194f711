//! What one test match is like: its options, players, link and clocks, all drawn from one seed.

use std::time::Duration;

use super::churn::{self, Mishap};
use super::players::Style;
use super::{Conditions, SimulatedPath};
use crate::session::{Fault, HandoverFault};
use crate::sim::{FRAMES_PER_SECOND, PerSlot, Rng, Setup, SetupError};

/// Far longer than bots need to finish any game.
const BOT_FRAMES: u32 = 30 * 60 * FRAMES_PER_SECOND;
/// Random inputs may never make the move that a game waits for.
const RANDOM_FRAMES: u32 = 6 * 60 * FRAMES_PER_SECOND;
/// How many matches are played with other numbers than the game ships with.
const RETUNED_PERCENT: i32 = 33;
/// How many matches have nobody at the controls.
const IDLE_PERCENT: i32 = 2;
/// With three or more, how many of those after the second share a machine with someone.
const SOFA_PERCENT: i32 = 25;
/// How often screens are drawn, and so how often a peer is polled.
const REFRESH_HERTZ: [u32; 5] = [30, 60, 60, 75, 144];

/// What the command line fixes for every match. The seed decides the rest.
#[derive(Clone, Copy, Debug)]
pub struct Fixed {
    pub players: usize,
    /// Whether members leave, crash and return.
    pub has_churn: bool,
    pub rtt_ms: Option<u32>,
    pub jitter_ms: Option<u32>,
    pub loss_percent: Option<f64>,
    pub frame_limit: Option<u32>,
    /// In the first guest's state.
    pub fault: Option<Fault>,
    pub handover_fault: Option<HandoverFault>,
}

impl Default for Fixed {
    fn default() -> Self {
        Self {
            players: 2,
            has_churn: false,
            rtt_ms: None,
            jitter_ms: None,
            loss_percent: None,
            frame_limit: None,
            fault: None,
            handover_fault: None,
        }
    }
}

/// One member of a test match.
#[derive(Clone, Debug)]
pub struct Machine {
    pub people: u32,
    /// A guest's, to the host.
    pub line: SimulatedPath,
    pub clock_rate: f64,
    pub poll_interval: Duration,
}

/// Everything about a test match but its game.
#[derive(Clone, Debug)]
pub struct Plan {
    pub styles: PerSlot<Style>,
    pub player_seeds: PerSlot<u64>,
    /// The host's is the first.
    pub machines: Vec<Machine>,
    pub party_seed: u64,
    pub mishaps: Vec<Mishap>,
    /// How far ggrs's SyncTest rolls back on every frame.
    pub check_frames: usize,
    pub frame_limit: u32,
    pub fault: Option<Fault>,
    pub handover_fault: Option<HandoverFault>,
}

/// A game to test, and what the command line chose for it.
#[derive(Clone, Debug)]
pub struct Choices {
    pub setup: Setup,
    /// The fields of `setup` that every match keeps.
    pub fields: Vec<String>,
}

impl Choices {
    /// The game with a random choice for each of its other options, such as its format and paces.
    pub fn draw_setup(&self, players: usize, rng: &mut Rng) -> Setup {
        let game = self.setup.game();
        let mut setup = Setup::new(game, rng.next_u64());
        for option in game.options() {
            // A value that the game refuses beside an earlier one just keeps its default.
            let _ = setup.choose(option.field, pick(rng, option.choices));
        }
        if rng.chance(RETUNED_PERCENT) {
            retune(&mut setup, rng);
        }
        // The numbers that were drawn may not suit these players or what was chosen.
        if self.impose(&mut setup, players).is_err() {
            setup = self.setup.clone().with_seed(setup.seed());
            (setup.set_players(players)).expect("every game takes two to four");
        }
        setup
    }

    fn impose(&self, setup: &mut Setup, players: usize) -> Result<(), SetupError> {
        setup.set_players(players)?;
        let values = (self.fields.iter()).filter_map(|it| Some((it, self.setup.get(it)?)));
        for (field, value) in values {
            setup.set(field, value)?;
        }
        Ok(())
    }
}

/// Changes about half of the game's numbers, mostly downwards. Short rounds and quick timers make
/// the rare common, such as a draw or two power-ups in one frame; and a replay or a peer may bring
/// any value within the limits.
fn retune(setup: &mut Setup, rng: &mut Rng) {
    let game = setup.game();
    for field in game.all_tuning_fields() {
        let is_option = game.options().iter().any(|it| it.field == field.name);
        let value = match rng.below(16) {
            _ if is_option => continue,
            0 => rng.between(field.min, field.max),
            1..8 => (field.default / rng.between(2, 12)).clamp(field.min, field.max),
            _ => continue,
        };
        let _ = setup.set(field.name, value);
    }
}

impl Plan {
    /// Every value is drawn even if it is then overridden, so fixing one changes no other.
    pub fn draw(rng: &mut Rng, fixed: &Fixed) -> Self {
        let styles = PerSlot::from_fn(fixed.players, |_| Style::draw(rng));
        let styles = if rng.chance(IDLE_PERCENT) {
            styles.map(|_| Style::Idle)
        } else {
            styles
        };
        let frame_limit = match styles.contains(&Style::Random) || styles[0] == Style::Idle {
            true => RANDOM_FRAMES,
            false => BOT_FRAMES,
        };
        let mut machines = draw_machines(rng, fixed);
        let mut mishaps = churn::draw(
            &mut Rng::new(rng.next_u64()),
            machines.len(),
            fixed.players == 2,
        );
        if fixed.has_churn {
            let lines = machines
                .iter_mut()
                .map(|machine| &mut machine.line)
                .enumerate();
            lines.for_each(|(member, line)| churn::cut(line, member, &mishaps));
        } else {
            mishaps.clear();
        }
        Self {
            styles,
            player_seeds: PerSlot::from_fn(fixed.players, |_| rng.next_u64()),
            machines,
            party_seed: rng.next_u64(),
            mishaps,
            // With less than 2, ggrs never sees a frame saved twice.
            check_frames: rng.between(2, 7) as usize,
            frame_limit: fixed.frame_limit.unwrap_or(frame_limit),
            fault: fixed.fault,
            handover_fault: fixed.handover_fault,
        }
    }
}

fn draw_machines(rng: &mut Rng, fixed: &Fixed) -> Vec<Machine> {
    let mut machines: Vec<Machine> = Vec::new();
    for _ in 0..fixed.players {
        if machines.len() >= 2 && rng.chance(SOFA_PERCENT) {
            let sofa = rng.below(machines.len() as u32);
            machines[sofa as usize].people += 1;
        } else {
            machines.push(Machine {
                people: 1,
                line: draw_conditions(rng, fixed).into(),
                clock_rate: 1.0 + f64::from(rng.between(-100, 100)) / 10_000.0,
                poll_interval: Duration::from_secs(1) / pick(rng, &REFRESH_HERTZ),
            });
        }
    }
    machines
}

fn draw_conditions(rng: &mut Rng, fixed: &Fixed) -> Conditions {
    let plain = Conditions::new(
        fixed.rtt_ms.unwrap_or(rng.below(351)),
        fixed.jitter_ms.unwrap_or(rng.below(61)),
        fixed.loss_percent.unwrap_or(sometimes_percent(rng, 25)),
    );
    let mut time = Duration::ZERO;
    let mut later = |rng: &mut Rng, least_ms, most_ms| {
        time += Duration::from_millis(rng.between(least_ms, most_ms) as u64);
        time
    };
    Conditions {
        burst_percent: sometimes_percent(rng, 2),
        duplicate_percent: sometimes_percent(rng, 10),
        reorder_percent: sometimes_percent(rng, 10),
        cuts: Vec::from_iter(
            (0..rng.below(4)).map(|_| later(rng, 3_000, 50_000)..later(rng, 100, 8_000)),
        ),
        ..plain
    }
}

/// Nothing for a third of the matches, so that each trouble is also seen without the others.
fn sometimes_percent(rng: &mut Rng, most: i32) -> f64 {
    f64::from(rng.between(-most * 5, most * 10).max(0)) / 10.0
}

pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.below(choices.len() as u32) as usize]
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::sim::GameId;

    impl From<GameId> for Choices {
        fn from(game: GameId) -> Self {
            Self {
                setup: Setup::new(game, 0),
                fields: Vec::new(),
            }
        }
    }

    fn draw_setup(game: GameId, players: usize, rng: &mut Rng) -> Setup {
        Choices::from(game).draw_setup(players, rng)
    }

    #[test]
    fn a_chosen_option_is_in_every_match_and_the_others_still_vary() {
        let mut choices = Choices::from(GameId::GhostYard);
        choices.setup.choose("board", "pond").unwrap();
        choices.fields.push("board".into());
        let setups = Vec::from_iter((0..30).map(|it| choices.draw_setup(3, &mut Rng::new(it))));
        let seen = |field| BTreeSet::from_iter(setups.iter().map(|setup| setup.get(field)));
        assert_eq!(seen("board"), [choices.setup.get("board")].into());
        assert_eq!(seen("length").len(), 2);
    }

    #[test]
    fn seeds_reach_every_choice_of_every_option() {
        for &game in GameId::ALL {
            let setups =
                Vec::from_iter((0..60).map(|seed| draw_setup(game, 2, &mut Rng::new(seed))));
            for option in game.options() {
                let seen = BTreeSet::from_iter(setups.iter().map(|setup| setup.get(option.field)));
                assert_eq!(seen.len(), option.choices.len(), "{game} {}", option.field);
            }
        }
    }

    #[test]
    fn some_matches_are_retuned_and_most_are_not() {
        let setups = (0..90).map(|seed| draw_setup(GameId::MoleHole, 2, &mut Rng::new(seed)));
        let shipped = Setup::new(GameId::MoleHole, 0);
        let changes = |setup: &Setup| {
            let pairs = setup.tuning().iter().zip(shipped.tuning());
            pairs.filter(|(drawn, shipped)| drawn != shipped).count()
        };
        let retuned = setups.filter(|setup| changes(setup) > setup.game().options().len());
        assert!((15..45).contains(&retuned.count()));
    }

    #[test]
    fn seeds_bring_each_trouble_and_its_absence() {
        let plans = (0..60).map(|seed| Plan::draw(&mut Rng::new(seed), &Fixed::default()));
        let plans = Vec::from_iter(plans);
        let troubles: [fn(&Plan) -> bool; 9] = [
            |plan| plan.machines[1].line.up.rtt > Duration::from_millis(250),
            |plan| plan.machines[1].line.up.jitter > Duration::from_millis(30),
            |plan| plan.machines[1].line.up.loss_percent > 0.0,
            |plan| plan.machines[1].line.up.burst_percent > 0.0,
            |plan| plan.machines[1].line.up.duplicate_percent > 0.0,
            |plan| plan.machines[1].line.up.reorder_percent > 0.0,
            |plan| !plan.machines[1].line.up.cuts.is_empty(),
            |plan| plan.machines[0].clock_rate - plan.machines[1].clock_rate > 0.005,
            |plan| plan.styles.contains(&Style::Random),
        ];
        for (index, trouble) in troubles.iter().enumerate() {
            assert!(plans.iter().any(trouble), "{index}");
            assert!(!plans.iter().all(trouble), "{index}");
        }
    }
}
