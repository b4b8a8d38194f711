//! Who plays test matches: bots reach deep into a game, and random inputs go where no bot would.

use super::plan::pick;
use crate::bots::{Bot, Level, Playable, Sight, Strategy};
use crate::sim::{Game, Input, Rng, Slot};

/// The longest that a random input is held, in frames.
const LONGEST_HOLD_FRAMES: u32 = 16;
/// How many of a clumsy bot's holds are random inputs.
const CLUMSY_PERCENT: i32 = 10;

/// How one slot is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Bot(Level),
    /// A bot that now and then presses anything at all.
    Clumsy(Level),
    Random,
    /// Presses nothing, which runs out every timer and ends in the rarest ties.
    Idle,
}

impl Style {
    pub fn draw(rng: &mut Rng) -> Self {
        let level = pick(rng, &Level::ALL);
        match rng.below(8) {
            0 => Self::Random,
            1 | 2 => Self::Clumsy(level),
            _ => Self::Bot(level),
        }
    }

    pub fn player<G: Playable>(self, slot: Slot, seed: u64) -> Bot {
        let (level, random_percent) = match self {
            Self::Bot(level) => (level, 0),
            Self::Clumsy(level) => (level, CLUMSY_PERCENT),
            Self::Random => (Level::Easy, 100),
            Self::Idle => return Bot::with_strategy::<G>(Box::new(Idler), slot),
        };
        let player = Fumbler::<G> {
            bot: G::bot(level, slot, seed),
            random_percent,
            rng: Rng::new(!seed),
            held: None,
            hold_frames: 0,
        };
        Bot::with_strategy(Box::new(player), slot)
    }
}

struct Idler;

impl<G: Game> Strategy<G> for Idler {
    fn input(&mut self, _: &Sight<G>) -> Input {
        Input::NEUTRAL
    }
}

/// A bot whose inputs are replaced by random ones for a share of the time.
struct Fumbler<G: Game> {
    bot: Box<dyn Strategy<G>>,
    random_percent: i32,
    rng: Rng,
    held: Option<Input>,
    hold_frames: u32,
}

impl<G: Game> Strategy<G> for Fumbler<G> {
    fn input(&mut self, sight: &Sight<G>) -> Input {
        let intended = self.bot.input(sight);
        if self.hold_frames == 0 {
            self.hold_frames = 1 + self.rng.below(LONGEST_HOLD_FRAMES);
            let random = self.rng.chance(self.random_percent);
            self.held = random.then(|| Input(self.rng.next_u32()));
        }
        self.hold_frames -= 1;
        self.held.unwrap_or(intended)
    }
}
