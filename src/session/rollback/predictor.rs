//! The ggrs session: it predicts the rival, and says when to save, load and step.

use ggrs::{GgrsRequest, P2PSession, PlayerType, SessionBuilder, SessionState};
use std::time::Duration;

use super::adapter::Adapter;
use super::snapshots::Snapshots;
use crate::session::{Certainty, Stage};
use crate::sim::{Input, Seat};

/// The furthest that play runs ahead of the rival's inputs: half a second. A window this wide
/// only helps because packets are paced.
pub(super) const WINDOW_FRAMES: u32 = 30;

/// The types that ggrs works with, in play and in the desync test alike.
pub(crate) struct GgrsConfig;

impl ggrs::Config for GgrsConfig {
    type Input = Input;
    type InputPredictor = ggrs::PredictRepeatLast;
    /// The caller keeps the states, for longer than ggrs would.
    type State = ();
    type Address = ();
}

pub(super) struct Predictor {
    session: P2PSession<GgrsConfig>,
    adapter: Adapter,
    seat: Seat,
}

impl Predictor {
    pub fn new(seat: Seat, delay_frames: u32) -> Self {
        // ggrs can panic when it times a peer out, so silence is judged elsewhere.
        let never = Duration::from_secs(u32::MAX.into());
        let adapter = Adapter::default();
        let mut session = SessionBuilder::<GgrsConfig>::new()
            // Wider than ours, so that ggrs never stalls: it would take an input and not use it.
            .with_max_prediction_window(WINDOW_FRAMES as usize + 2)
            .with_input_delay(delay_frames as usize)
            .with_disconnect_timeout(never)
            .with_disconnect_notify_delay(never)
            .add_player(PlayerType::Local, seat.index())
            .and_then(|builder| builder.add_player(PlayerType::Remote(()), seat.rival().index()))
            .and_then(|builder| builder.start_p2p_session(adapter.clone()))
            .expect("two seats make a valid session");
        while session.current_state() != SessionState::Running {
            session.poll_remote_clients();
        }
        Self {
            session,
            adapter,
            seat,
        }
    }

    /// Plays one new frame, after replaying any that `rival_inputs` show to have been guessed
    /// wrongly. Gives the number of frames replayed.
    pub fn advance(
        &mut self,
        input: Input,
        rival_inputs: &[Input],
        snapshots: &mut Snapshots,
        stage: &mut dyn Stage,
    ) -> u32 {
        // ggrs queues only 128 frames, so it gets no input before it can use it.
        let usable = rival_inputs
            .len()
            .min(snapshots.newest().frame() as usize + 1);
        self.adapter.deliver(&rival_inputs[..usable]);
        let requests = (self.session.add_local_input(self.seat.index(), input))
            .and_then(|()| self.session.advance_frame())
            .expect("a running session takes its local player's input");
        self.adapter.acknowledge();

        let mut steps = 0;
        for request in requests {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => cell.save(frame, None, None),
                GgrsRequest::LoadGameState { frame, .. } => snapshots.rewind(frame as u32),
                GgrsRequest::AdvanceFrame { inputs } => {
                    snapshots.step([inputs[0].0, inputs[1].0]);
                    stage.stepped(snapshots.newest(), Certainty::Predicted);
                    steps += 1;
                }
            }
        }
        steps - 1
    }
}
