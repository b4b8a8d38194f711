//! What a game's bots must provide, and a bot for any game.

use serde::{Deserialize, Serialize};

use super::Target;
use crate::sim::{Game, GameId, Input, Seat, Simulation, Slot, Viewer, with_game};

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Level {
    /// Like a child, or someone's first match.
    Easy,
    /// Like someone who knows the game.
    Normal,
    /// Like someone who is good at it.
    Hard,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// The level's name on the command line.
    pub fn name(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }

    /// What replays and records call a bot of this level, whatever the player's language.
    pub(crate) fn bot_name(self) -> &'static str {
        ["Easy bot", "Normal bot", "Hard bot"][self as usize]
    }
}

/// What one slot's screen shows. In a local match the two states are the same.
pub struct Sight<G: Game> {
    /// The match's numbers.
    pub tuning: G::Tuning,
    /// The newest state, which a rollback may yet correct.
    pub predicted: G::State,
    /// The newest state that is certain.
    pub confirmed: G::State,
}

impl<G: Game> Sight<G> {
    /// What `viewer` may see of these two states.
    pub fn new(
        tuning: G::Tuning,
        mut predicted: G::State,
        mut confirmed: G::State,
        viewer: Viewer,
    ) -> Self {
        G::conceal(&mut predicted, viewer);
        G::conceal(&mut confirmed, viewer);
        Self {
            tuning,
            predicted,
            confirmed,
        }
    }
}

/// A way to play one slot of `G`, from any frame of a match on.
pub trait Strategy<G: Game>: Send {
    /// The input for the next frame.
    fn input(&mut self, sight: &Sight<G>) -> Input;
}

/// A game that bots can play, and be measured by.
pub trait Playable: Game {
    /// The names of all that a thorough test of this game should reach: each power-up pairing,
    /// ability, effect and ending.
    const MILESTONES: &'static [&'static str];
    /// Those of them that no match for three or four can reach.
    const DUEL_MILESTONES: &'static [&'static str] = &[];
    /// Those of them that no match for two can reach.
    const CROWD_MILESTONES: &'static [&'static str] = &[];

    /// A bot whose every choice follows from `seed` and what it sees.
    fn bot(level: Level, slot: Slot, seed: u64) -> Box<dyn Strategy<Self>>;

    /// Names the milestones of the step that gave this state and these events.
    fn milestones(
        tuning: &Self::Tuning,
        state: &Self::State,
        events: &[Self::Event],
        reach: &mut dyn FnMut(&'static str),
    );

    /// Plays `matches` matches for each of the game's balance targets for so many players, which
    /// is from 2 to 4.
    fn balance(matches: u32, players: usize) -> Vec<Target>;
}

type Decide = dyn FnMut(&Simulation, &Simulation) -> Option<Input> + Send;

/// A bot for one slot of one match of any game.
pub struct Bot(Box<Decide>);

impl Bot {
    /// The game's own bot at this level.
    pub fn new(game: GameId, level: Level, seat: Seat, seed: u64) -> Self {
        Self::for_slot(game, level, seat.into(), seed)
    }

    /// [`new`](Self::new), for any slot. It can take over in the middle of a match.
    pub fn for_slot(game: GameId, level: Level, slot: Slot, seed: u64) -> Self {
        with_game!(game, G => Self::with_strategy::<G>(G::bot(level, slot, seed), slot))
    }

    /// A bot that follows any strategy.
    pub(crate) fn with_strategy<G: Game>(mut strategy: Box<dyn Strategy<G>>, slot: Slot) -> Self {
        Self(Box::new(move |predicted, confirmed| {
            if slot.index() >= predicted.players() {
                return None;
            }
            Some(strategy.input(&Sight::new(
                *predicted.tuning::<G>()?,
                *predicted.state::<G>()?,
                *confirmed.state::<G>()?,
                Viewer::Slot(slot),
            )))
        }))
    }

    /// The input for the next frame; neutral if the match is of another game, or lacks the slot.
    pub fn input(&mut self, predicted: &Simulation, confirmed: &Simulation) -> Input {
        (self.0)(predicted, confirmed).unwrap_or(Input::NEUTRAL)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::{MAX_FRAMES, PerSlot, Setup};

    /// The last slot's lead over the first, when it idles from `left_frame` on or is taken by a new bot.
    fn lead_of_last(setup: &Setup, left_frame: u32, is_taken_over: bool) -> i32 {
        let bot = |slot: Slot| Bot::for_slot(setup.game(), Level::Hard, slot, slot.index() as u64);
        let (mut game, mut bots) = (setup.start(), PerSlot::from_fn(setup.players(), bot));
        let last = Slot::ALL[setup.players() - 1];
        while game.ranks().is_none() && game.frame() < MAX_FRAMES / 8 {
            if game.frame() == left_frame {
                bots[last] = bot(last);
            }
            let inputs = bots.iter_mut().map(|bot| bot.input(&game, &game));
            let mut inputs = PerSlot::from_iter(inputs);
            if game.frame() >= left_frame && !is_taken_over {
                inputs[last] = Input::NEUTRAL;
            }
            game.step_slots(&inputs);
        }
        game.slot_scores()[last] - game.slot_scores()[0]
    }

    #[test]
    fn a_bot_that_takes_over_in_mid_match_does_better_than_an_empty_slot() {
        for &game in GameId::ALL {
            let mut setup = Setup::new(game, 1);
            setup.set_players(crate::sim::MAX_SLOTS).unwrap();
            let [taken, empty] = [true, false].map(|it| lead_of_last(&setup, 700, it));
            assert!(taken > empty, "{game}: {taken} against {empty}");
        }
    }

    #[test]
    fn a_bot_for_a_slot_that_the_match_lacks_presses_nothing() {
        let mut game = Setup::new(GameId::MoleHole, 1).start();
        let mut bot = Bot::for_slot(GameId::MoleHole, Level::Hard, Slot::THIRD, 1);
        for _ in 0..600 {
            assert_eq!(bot.input(&game, &game), Input::NEUTRAL);
            game.step_slots(&[]);
        }
    }
}
