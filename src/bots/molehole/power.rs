//! When a bot uses the power-up that it holds.

use super::body::{Body, Noticed};
use crate::sim::Slot;
use crate::sim::molehole::{Power, State};

/// The longest that a bot saves a power-up for a better moment.
const PATIENCE_FRAMES: i32 = 420;
/// With this little on the clock, a power-up is used or lost.
const LAST_CALL_FRAMES: i32 = 240;
/// With this little on a duel's clock, Slam and Block are saved to have the last word.
const ENDGAME_FRAMES: i32 = 900;

#[derive(Default)]
pub struct PowerSense {
    held: Noticed<Option<Power>>,
    urgent: Noticed<bool>,
    use_at: i32,
}

impl PowerSense {
    /// Whether to press the button in this frame.
    pub fn presses(&mut self, body: &mut Body, state: &State, slot: Slot) -> bool {
        let held = state.player(slot).hand.held.get();
        if self.held.watch(body, held) {
            self.use_at = body.now + body.rng.between(0, PATIENCE_FRAMES);
        }
        let pin_is_busy = state.is_running(Power::Trap) || state.is_running(Power::Block);
        let urgent = state.clock_frames < LAST_CALL_FRAMES
            || match held {
                Some(Power::Slam) => pin_is_busy,
                Some(Power::Block) => state.is_running(Power::Upgrade),
                _ => false,
            };
        if self.urgent.watch(body, urgent) && urgent {
            self.use_at = body.now;
        }
        let saving = matches!(held, Some(Power::Slam | Power::Block))
            && state.board().is_none()
            && state.clock_frames < ENDGAME_FRAMES
            && !self.urgent.get();
        let presses =
            !saving && held.is_some() && held == self.held.get() && body.now >= self.use_at;
        if presses {
            // If Slam refuses it, the bot tries again in a while.
            self.use_at = body.now + body.rng.between(40, 90);
        }
        presses
    }
}
