//! The ggrs session: it guesses the inputs that are late, and says when to save, load and step.
//!
//! To ggrs every slot is a remote player, ours too. So a slot can change hands without ggrs
//! knowing, which has no safe way to drop or add a player.

use ggrs::{GgrsRequest, P2PSession, PlayerType, SessionBuilder, SessionState};
use std::time::Duration;

use super::Streams;
use super::adapter::Adapter;
use super::snapshots::Snapshots;
use crate::session::{Certainty, Stage};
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
    /// The match's frame that is ggrs's frame 0.
    base_frame: u32,
}

impl Predictor {
    pub fn new(players: usize, base_frame: u32) -> Self {
        // ggrs can panic when it times a peer out, so silence is judged elsewhere.
        let never = Duration::from_secs(u32::MAX.into());
        let adapter = Adapter::default();
        let builder = SessionBuilder::<GgrsConfig>::new()
            // Wider than ours, so that ggrs never stalls.
            .with_max_prediction_window(WINDOW_FRAMES as usize + 2)
            .with_disconnect_timeout(never)
            .with_disconnect_notify_delay(never)
            .with_num_players(players);
        let add = |builder: SessionBuilder<GgrsConfig>, slot: Slot| {
            builder.add_player(PlayerType::Remote(slot), slot.index())
        };
        let mut session = builder
            .and_then(|builder| Slot::up_to(players).try_fold(builder, add))
            .and_then(|builder| builder.start_p2p_session(adapter.clone()))
            .expect("two to four slots make a valid session");
        while session.current_state() != SessionState::Running {
            session.poll_remote_clients();
        }
        adapter.stop_answering();
        Self {
            session,
            adapter,
            base_frame,
        }
    }

    /// Plays one new frame, after replaying any that `streams` show to have been guessed wrongly.
    /// Gives the number of frames replayed.
    pub fn advance(
        &mut self,
        streams: &Streams,
        snapshots: &mut Snapshots,
        stage: &mut dyn Stage,
    ) -> u32 {
        let newest = snapshots.newest();
        for slot in streams.slots() {
            // ggrs queues only 128 frames, so it gets no input before it can use it.
            let usable =
                self.base_frame as usize..streams.len(slot).min(newest.frame() + 1) as usize;
            let inputs = streams.of(slot).get(usable).unwrap_or_default();
            self.adapter.deliver(slot, inputs, newest.players());
        }
        let requests = self.session.advance_frame();
        let mut steps = 0;
        for request in requests.expect("a running session with no local player can advance") {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => cell.save(frame, None, None),
                GgrsRequest::LoadGameState { frame, .. } => {
                    snapshots.rewind(self.base_frame + frame as u32);
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    snapshots.step(&PerSlot::from_iter(inputs.iter().map(|&(input, _)| input)));
                    stage.stepped(snapshots.newest(), Certainty::Predicted);
                    steps += 1;
                }
            }
        }
        steps - 1
    }
}
