//! What one test match is like: its options, players, link and clocks, all drawn from one seed.

use std::time::Duration;

use super::Conditions;
use super::players::Style;
use crate::sim::{FRAMES_PER_SECOND, GameId, Rng, Setup};

/// Far longer than bots need to finish any game.
const BOT_FRAMES: u32 = 30 * 60 * FRAMES_PER_SECOND;
/// Random inputs may never make the move that a game waits for.
const RANDOM_FRAMES: u32 = 6 * 60 * FRAMES_PER_SECOND;
/// How many matches are played with other numbers than the game ships with.
const RETUNED_PERCENT: i32 = 33;
/// How many matches have nobody at the controls.
const IDLE_PERCENT: i32 = 2;
/// How often screens are drawn, and so how often a peer is polled.
const REFRESH_HERTZ: [u32; 5] = [30, 60, 60, 75, 144];

/// What the command line fixes for every match. The seed decides the rest.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fixed {
    pub rtt_ms: Option<u32>,
    pub jitter_ms: Option<u32>,
    pub loss_percent: Option<f64>,
    pub frame_limit: Option<u32>,
    pub fault: Option<Fault>,
}

/// A bit to flip in the second seat's state, each time that one frame is simulated.
#[derive(Clone, Copy, Debug)]
pub struct Fault {
    pub frame: u32,
    /// With none, the game's safe byte.
    pub byte: Option<usize>,
}

/// Everything about a test match but its game.
#[derive(Clone, Debug)]
pub struct Plan {
    pub styles: [Style; 2],
    pub player_seeds: [u64; 2],
    pub conditions: Conditions,
    pub link_seed: u64,
    pub clock_rates: [f64; 2],
    pub poll_intervals: [Duration; 2],
    /// How far ggrs's SyncTest rolls back on every frame.
    pub check_frames: usize,
    pub frame_limit: u32,
    pub fault: Option<Fault>,
}

/// The game with a random choice for each of its options, such as its format and paces.
pub fn draw_setup(game: GameId, rng: &mut Rng) -> Setup {
    let mut setup = Setup::new(game, rng.next_u64());
    for option in game.options() {
        // A value that the game refuses beside an earlier one just keeps its default.
        let _ = setup.choose(option.field, pick(rng, option.choices));
    }
    if rng.chance(RETUNED_PERCENT) {
        retune(&mut setup, rng);
    }
    setup
}

/// Changes about half of the game's numbers, mostly downwards. Short rounds and quick timers make
/// the rare common, such as a draw or two power-ups in one frame; and a replay or a peer may bring
/// any value within the limits.
fn retune(setup: &mut Setup, rng: &mut Rng) {
    let game = setup.game();
    for field in game.tuning_fields() {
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
        let styles = [(); 2].map(|()| Style::draw(rng));
        let styles = if rng.chance(IDLE_PERCENT) {
            [Style::Idle; 2]
        } else {
            styles
        };
        let frame_limit = match styles.contains(&Style::Random) || styles[0] == Style::Idle {
            true => RANDOM_FRAMES,
            false => BOT_FRAMES,
        };
        Self {
            styles,
            player_seeds: [(); 2].map(|()| rng.next_u64()),
            conditions: draw_conditions(rng, fixed),
            link_seed: rng.next_u64(),
            clock_rates: [(); 2].map(|()| 1.0 + f64::from(rng.between(-100, 100)) / 10_000.0),
            poll_intervals: [(); 2].map(|()| Duration::from_secs(1) / pick(rng, &REFRESH_HERTZ)),
            // With less than 2, ggrs never sees a frame saved twice.
            check_frames: rng.between(2, 7) as usize,
            frame_limit: fixed.frame_limit.unwrap_or(frame_limit),
            fault: fixed.fault,
        }
    }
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

    #[test]
    fn seeds_reach_every_choice_of_every_option() {
        for &game in GameId::ALL {
            let setups = Vec::from_iter((0..60).map(|seed| draw_setup(game, &mut Rng::new(seed))));
            for option in game.options() {
                let seen = BTreeSet::from_iter(setups.iter().map(|setup| setup.get(option.field)));
                assert_eq!(seen.len(), option.choices.len(), "{game} {}", option.field);
            }
        }
    }

    #[test]
    fn some_matches_are_retuned_and_most_are_not() {
        let setups = (0..90).map(|seed| draw_setup(GameId::MoleHole, &mut Rng::new(seed)));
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
            |plan| plan.conditions.rtt > Duration::from_millis(250),
            |plan| plan.conditions.jitter > Duration::from_millis(30),
            |plan| plan.conditions.loss_percent > 0.0,
            |plan| plan.conditions.burst_percent > 0.0,
            |plan| plan.conditions.duplicate_percent > 0.0,
            |plan| plan.conditions.reorder_percent > 0.0,
            |plan| !plan.conditions.cuts.is_empty(),
            |plan| plan.clock_rates[0] - plan.clock_rates[1] > 0.005,
            |plan| plan.styles.contains(&Style::Random),
        ];
        for (index, trouble) in troubles.iter().enumerate() {
            assert!(plans.iter().any(trouble), "{index}");
            assert!(!plans.iter().all(trouble), "{index}");
        }
    }
}
