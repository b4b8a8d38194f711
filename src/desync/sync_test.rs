//! Runs confirmed inputs through ggrs's SyncTest, which rolls back on every single frame.
//!
//! Peers only roll back after a wrong guess, so a frame in which nobody moves is rarely played
//! twice by them. Here every frame is.

use ggrs::{GgrsError, GgrsRequest, SessionBuilder};

use super::finding::{Between, Finding};
use super::referee::guarded;
use super::ring::Ring;
use crate::session::GgrsConfig;
use crate::sim::{Input, PerSlot, Simulation};

/// ggrs compares each replay of a frame with its first play, and we compare that with a plain run.
pub fn run(
    start: &dyn Fn() -> Simulation,
    inputs: &[PerSlot<Input>],
    check_frames: usize,
) -> Result<(), Finding> {
    let (plain, rolled) = (start(), start());
    let mut test = SyncTest {
        plain_frames: Ring::new(&plain, check_frames + 2),
        saved_frames: Ring::new(&rolled, check_frames + 2),
        plain,
        rolled,
    };
    guarded(|| test.play(inputs, check_frames)).unwrap_or_else(|panic| Err(test.broken(panic)))
}

struct SyncTest {
    plain: Simulation,
    plain_frames: Ring,
    rolled: Simulation,
    saved_frames: Ring,
}

impl SyncTest {
    fn play(&mut self, inputs: &[PerSlot<Input>], check_frames: usize) -> Result<(), Finding> {
        let builder = SessionBuilder::<GgrsConfig>::new().with_check_distance(check_frames);
        let builder = builder.with_num_players(self.plain.players());
        let session = builder.and_then(SessionBuilder::start_synctest_session);
        let mut session = session.map_err(|error| self.explain(&error))?;
        for inputs in inputs {
            let requests = (inputs.iter().enumerate())
                .try_for_each(|(slot, &input)| session.add_local_input(slot, input))
                .and_then(|()| session.advance_frame())
                .map_err(|error| self.explain(&error))?;
            requests.into_iter().for_each(|it| self.fulfil(it));
            self.plain.step_slots(inputs);
            self.plain_frames.keep(&self.plain);
            if let Err(newest) = Between::PlainAndSyncTest.compare(&self.plain, &self.rolled) {
                return Err(self.first_wrong_save(check_frames).unwrap_or(newest));
            }
        }
        Ok(())
    }

    fn fulfil(&mut self, request: GgrsRequest<GgrsConfig>) {
        match request {
            GgrsRequest::SaveGameState { cell, frame } => {
                self.saved_frames.keep(&self.rolled);
                cell.save(frame, None, Some(self.rolled.checksum().0.into()));
            }
            GgrsRequest::LoadGameState { frame, .. } => {
                self.rolled.clone_from(self.saved_frames.at(frame as u32));
            }
            GgrsRequest::AdvanceFrame { inputs } => {
                let inputs = PerSlot::from_iter(inputs.iter().map(|&(input, _)| input));
                self.rolled.step_slots(&inputs);
            }
        }
    }

    /// The newest frame may only have inherited its difference from one replayed before it.
    fn first_wrong_save(&self, check_frames: usize) -> Option<Finding> {
        let newest = self.plain.frame();
        (newest.saturating_sub(check_frames as u32)..newest).find_map(|frame| self.at(frame))
    }

    fn at(&self, frame: u32) -> Option<Finding> {
        let (plain, saved) = (self.plain_frames.at(frame), self.saved_frames.at(frame));
        Between::PlainAndSyncTest.compare(plain, saved).err()
    }

    fn explain(&self, error: &GgrsError) -> Finding {
        let frames = match error {
            GgrsError::MismatchedChecksum {
                mismatched_frames, ..
            } => &mismatched_frames[..],
            _ => &[],
        };
        let named = frames.iter().find_map(|&frame| self.at(frame as u32));
        named.unwrap_or_else(|| self.broken(format!("ggrs's SyncTest failed: {error}")))
    }

    fn broken(&self, problem: String) -> Finding {
        let frame = self.plain.frame();
        Finding::Broken { frame, problem }
    }
}
