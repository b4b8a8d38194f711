//! A recorded match under a viewer's control: time, speed and seeking.

use std::time::Duration;

use super::{CHUNK_FRAMES, MatchLog, Mismatch, verify};
use crate::sim::{FRAMES_PER_SECOND, PerSlot, Simulation};

/// A seek plays at most this many frames from the snapshot before its target.
const SNAPSHOT_EVERY_FRAMES: u32 = CHUNK_FRAMES;

/// A longer gap between polls is a window that was hidden, not time to catch up on.
const LONGEST_POLL_GAP: Duration = Duration::from_millis(250);

/// Progress is counted in nanoseconds × frames a second × quarters of speed, which is exact.
const ONE_FRAME: u64 = 4 * 1_000_000_000;

/// How fast a [`Playback`] runs: ¼×, ½×, 1×, 2×, 4× or 8×.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Speed {
    quarters: u8,
}

impl Speed {
    /// ¼×.
    pub const SLOWEST: Self = Self { quarters: 1 };
    /// As it was played.
    pub const NORMAL: Self = Self { quarters: 4 };
    /// 8×.
    pub const FASTEST: Self = Self { quarters: 32 };

    /// Twice this, up to [`FASTEST`](Self::FASTEST).
    #[must_use]
    pub fn faster(self) -> Self {
        let quarters = self.quarters * 2;
        Self { quarters }.min(Self::FASTEST)
    }

    /// The multiple of real time.
    pub fn factor(self) -> f32 {
        f32::from(self.quarters) / 4.0
    }
}

impl std::fmt::Display for Speed {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.quarters {
            1 => write!(formatter, "¼×"),
            2 => write!(formatter, "½×"),
            quarters => write!(formatter, "{}×", quarters / 4),
        }
    }
}

/// A frame in which a score changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The first frame that shows the new scores.
    pub frame: u32,
    /// What each slot gained, or lost if it is negative.
    pub gains: PerSlot<i32>,
}

/// One recorded match being watched. It starts at frame 0, playing at normal speed.
pub struct Playback {
    log: MatchLog,
    snapshots: Vec<Simulation>,
    moments: Vec<Moment>,
    previous: Simulation,
    current: Simulation,
    speed: Speed,
    paused: bool,
    /// How far the picture is from `previous` towards `current`, out of [`ONE_FRAME`].
    progress: u64,
    last_poll: Option<Duration>,
}

impl Playback {
    /// Plays the match through, to check it, find its moments and make every seek short.
    pub fn new(log: MatchLog) -> Result<Self, Mismatch> {
        verify(&log)?;
        let mut simulation = log.setup().start();
        let (mut snapshots, mut moments) = (vec![simulation.clone()], Vec::new());
        for inputs in log.inputs_from(0) {
            let before = simulation.slot_scores();
            simulation.step_slots(&inputs);
            let (frame, after) = (simulation.frame(), simulation.slot_scores());
            if after != before {
                let gains =
                    PerSlot::from_fn(after.len(), |slot| after[slot].saturating_sub(before[slot]));
                moments.push(Moment { frame, gains });
            }
            if frame.is_multiple_of(SNAPSHOT_EVERY_FRAMES) {
                snapshots.push(simulation.clone());
            }
        }
        Ok(Self {
            previous: snapshots[0].clone(),
            current: snapshots[0].clone(),
            log,
            snapshots,
            moments,
            speed: Speed::NORMAL,
            paused: false,
            progress: ONE_FRAME,
            last_poll: None,
        })
    }

    /// Plays the frames that are due by `now`, and shows each to `stepped`.
    pub fn poll(&mut self, now: Duration, mut stepped: impl FnMut(&Simulation)) {
        let since = self.last_poll.replace(now).unwrap_or(now);
        if self.paused {
            return;
        }
        let elapsed_ns = now.saturating_sub(since).min(LONGEST_POLL_GAP).as_nanos() as u64;
        self.progress += elapsed_ns * u64::from(FRAMES_PER_SECOND * u32::from(self.speed.quarters));
        while self.progress > ONE_FRAME && !self.is_at_end() {
            self.progress -= ONE_FRAME;
            self.advance();
            stepped(&self.current);
        }
        self.progress = self.progress.min(ONE_FRAME);
    }

    /// Goes to a frame, or to the last if there are fewer. It plays one second's frames at most.
    pub fn seek(&mut self, frame: u32) {
        let frame = frame.min(self.frames());
        // From strictly before the target, so that `previous` is right too.
        let snapshot = &self.snapshots[(frame.saturating_sub(1) / SNAPSHOT_EVERY_FRAMES) as usize];
        self.previous.clone_from(snapshot);
        self.current.clone_from(snapshot);
        while self.current.frame() < frame {
            self.advance();
        }
        self.progress = ONE_FRAME;
    }

    /// Pauses, and moves this many frames on or back.
    pub fn step(&mut self, frames: i32) {
        self.paused = true;
        self.seek(self.current.frame().saturating_add_signed(frames));
    }

    /// Stops or restarts the clock.
    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
    }

    /// Whether the clock is stopped.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Changes the speed.
    pub fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
    }

    /// The speed.
    pub fn speed(&self) -> Speed {
        self.speed
    }

    /// The frame before [`current`](Self::current), or at frame 0 the same one.
    pub fn previous(&self) -> &Simulation {
        &self.previous
    }

    /// The newest frame.
    pub fn current(&self) -> &Simulation {
        &self.current
    }

    /// Where between [`previous`](Self::previous) (0) and [`current`](Self::current) (1) to draw.
    pub fn blend(&self) -> f32 {
        self.progress as f32 / ONE_FRAME as f32
    }

    /// The number of the last frame.
    pub fn frames(&self) -> u32 {
        self.log.frames()
    }

    /// Whether the last frame is showing.
    pub fn is_at_end(&self) -> bool {
        self.current.frame() == self.frames()
    }

    /// Every change of score, in order.
    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }

    /// The match.
    pub fn log(&self) -> &MatchLog {
        &self.log
    }

    fn advance(&mut self) {
        self.previous.clone_from(&self.current);
        let inputs = self.log.slot_inputs(self.current.frame());
        self.current.step_slots(&inputs.unwrap_or_default());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::{samples, state_at};
    use crate::sim::{GameId, MAX_FRAMES};

    fn playback(frames: u32) -> Playback {
        Playback::new(samples::bot_match(GameId::MoleHole, 1, frames)).unwrap()
    }

    /// Polls at `hertz` for the second after `start`, and gives the frames that were shown.
    fn watch(playback: &mut Playback, start_seconds: u32, hertz: u32) -> Vec<u32> {
        let mut shown = Vec::new();
        for tick in 0..=hertz {
            let now = Duration::from_secs(1) * (start_seconds * hertz + tick) / hertz;
            playback.poll(now, |stepped| shown.push(stepped.frame()));
            assert!((0.0..=1.0).contains(&playback.blend()));
        }
        shown
    }

    #[test]
    fn every_speed_shows_each_frame_once_at_any_refresh_rate() {
        let mut speed = Speed::SLOWEST;
        for frames in [15, 30, 60, 120, 240, 480, 480] {
            for hertz in [30, 60, 144] {
                let mut playback = playback(500);
                playback.set_speed(speed);
                assert_eq!(watch(&mut playback, 0, hertz), Vec::from_iter(1..=frames));
            }
            speed = speed.faster();
        }
    }

    #[test]
    fn it_rests_while_paused_and_at_the_end() {
        let mut playback = playback(100);
        playback.step(1);
        assert!(watch(&mut playback, 0, 60).is_empty());
        playback.step(-5);
        playback.set_paused(false);
        assert_eq!(watch(&mut playback, 1, 60), Vec::from_iter(1..=60));
        assert_eq!(watch(&mut playback, 2, 60), Vec::from_iter(61..=100));
        assert!(playback.is_at_end());
    }

    #[test]
    fn a_seek_gives_the_frames_that_plain_play_gives() {
        let mut playback = playback(300);
        for target in [300, 0, 61, 60, 59, 1, 9999, 240] {
            playback.seek(target);
            let frame = target.min(300);
            let plain = |frame| format!("{:?}", state_at(playback.log(), frame).unwrap());
            assert_eq!(format!("{:?}", playback.current()), plain(frame));
            assert_eq!(
                format!("{:?}", playback.previous()),
                plain(frame.saturating_sub(1))
            );
        }
    }

    #[test]
    fn the_moments_add_up_to_the_score() {
        for setup in samples::setups(1) {
            let mut playback = Playback::new(samples::bot_match_of(setup, MAX_FRAMES)).unwrap();
            let mut scores = playback.current().slot_scores();
            assert!(!playback.moments().is_empty());
            for Moment { frame, gains } in playback.moments().to_vec() {
                playback.seek(frame);
                assert_eq!(playback.previous().slot_scores(), scores);
                scores = PerSlot::from_fn(scores.len(), |slot| scores[slot] + gains[slot]);
            }
            playback.seek(MAX_FRAMES);
            assert_eq!(playback.current().slot_scores(), scores);
        }
    }
}
