//! The ggrs session: it guesses the inputs that are late, and says when to save, load and step.
//!
//! Its players are the slots that are fed elsewhere, all of them remote. ggrs has no safe way to
//! drop or add a player, so when a slot changes hands a new session starts from a confirmed frame.

use ggrs::{GgrsRequest, P2PSession, PlayerType, SessionBuilder, SessionState};
use std::time::Duration;

use super::adapter::Adapter;
use super::snapshots::Snapshots;
use super::{Slots, Streams};
use crate::session::{Certainty, Frontend};
use crate::sim::{Input, PerSlot, Slot};

/// The furthest that play runs ahead of the slowest slot's inputs: half a second. A window this wide
/// only helps because packets are paced.
pub(in crate::session) const WINDOW_FRAMES: u32 = 30;

/// The types that ggrs works with, in play and in the desync test alike.
pub(crate) struct GgrsConfig;

impl ggrs::Config for GgrsConfig {
    type Input = Input;
    type InputPredictor = ggrs::PredictRepeatLast;
    /// The caller keeps the states, for longer than ggrs would.
    type State = ();
    type Address = Slot;
}

pub(super) struct Predictor {
    session: P2PSession<GgrsConfig>,
    adapter: Adapter,
    /// The slots that it guesses, in the order of its players.
    pub slots: Slots,
    /// The match's frame that is ggrs's frame 0.
    base_frame: u32,
}

impl Predictor {
    /// `slots` must not be empty.
    pub fn new(slots: Slots, base_frame: u32) -> Self {
        // ggrs can panic when it times a peer out, so silence is judged elsewhere.
        let never = Duration::from_secs(u32::MAX.into());
        let adapter = Adapter::default();
        let builder = SessionBuilder::<GgrsConfig>::new()
            // Wider than ours, so that ggrs never stalls.
            .with_max_prediction_window(WINDOW_FRAMES as usize + 2)
            .with_disconnect_timeout(never)
            .with_disconnect_notify_delay(never)
            .with_num_players(slots.iter().count());
        let add = |builder: SessionBuilder<GgrsConfig>, (player, slot)| {
            builder.add_player(PlayerType::Remote(slot), player)
        };
        let mut session = builder
            .and_then(|builder| slots.iter().enumerate().try_fold(builder, add))
            .and_then(|builder| builder.start_p2p_session(adapter.clone()))
            .expect("one to four slots make a valid session");
        while session.current_state() != SessionState::Running {
            session.poll_remote_clients();
        }
        adapter.stop_answering();
        Self {
            session,
            adapter,
            slots,
            base_frame,
        }
    }

    /// Plays one new frame, after replaying any that `streams` show to have been guessed wrongly.
    /// Gives the number of frames replayed.
    pub fn advance(
        &mut self,
        streams: &Streams,
        snapshots: &mut Snapshots,
        frontend: &mut dyn Frontend,
    ) -> u32 {
        self.deliver(streams, snapshots.newest().frame());
        let requests = self.session.advance_frame();
        let mut steps = 0;
        for request in requests.expect("a running session with no local player can advance") {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => cell.save(frame, None, None),
                GgrsRequest::LoadGameState { frame, .. } => {
                    snapshots.rewind(self.base_frame + frame as u32);
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    let frame = snapshots.newest().frame() as usize;
                    let mut guessed = inputs.iter().map(|&(input, _)| input);
                    let input = |slot| match self.slots.has(slot) {
                        true => guessed.next(),
                        false => streams.of(slot).get(frame).copied(),
                    };
                    snapshots.step(&PerSlot::from_iter(streams.slots().filter_map(input)));
                    frontend.stepped(snapshots.newest(), Certainty::Predicted);
                    steps += 1;
                }
            }
        }
        steps - 1
    }

    /// ggrs queues only 128 frames, so it gets no input before it can use it. And each delivery
    /// costs it more than a step, so inputs that it has guessed rightly wait until it needs room.
    fn deliver(&self, streams: &Streams, newest: u32) {
        for slot in self.slots.iter() {
            let usable = self.base_frame as usize..streams.len(slot).min(newest + 1) as usize;
            let inputs = streams.of(slot).get(usable).unwrap_or_default();
            let (delivered, fresh) = inputs.split_at(self.adapter.delivered(slot));
            let guess = delivered.last().copied().unwrap_or_default();
            let needs_room = newest >= self.base_frame + delivered.len() as u32 + WINDOW_FRAMES - 1;
            if fresh.iter().any(|&input| needs_room || input != guess) {
                (self.adapter).deliver(slot, guess, fresh, self.slots.iter().count());
            }
        }
    }
}
