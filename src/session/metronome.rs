//! Turns elapsed time into steps, so that a game runs at one speed however often it is drawn.

use std::time::Duration;

use crate::sim::FRAMES_PER_SECOND;

/// The most steps owed after a hitch. Beyond a quarter of a second, catching up would look worse
/// than having waited.
const MAX_OWED_FRAMES: f64 = 15.0;

/// How many frames `time` lasts, at the usual speed.
pub(super) fn frames_in(time: Duration) -> f64 {
    time.as_secs_f64() * f64::from(FRAMES_PER_SECOND)
}

/// Counts the steps that are due.
#[derive(Default)]
pub(super) struct Metronome {
    read_at: Option<Duration>,
    owed_frames: f64,
}

impl Metronome {
    /// Lets the time up to `now` pass at `rate` times the usual speed; at 0 it is a pause.
    pub fn run(&mut self, now: Duration, rate: f64) {
        let elapsed = now.saturating_sub(self.read_at.replace(now).unwrap_or(now));
        self.owed_frames = (self.owed_frames + frames_in(elapsed) * rate).min(MAX_OWED_FRAMES);
    }

    /// Takes one step, if one is due.
    pub fn take_step(&mut self) -> bool {
        let due = self.owed_frames >= 1.0;
        self.owed_frames -= f64::from(due);
        due
    }

    /// How far time has gone towards the next step, in frames.
    pub fn owed_frames(&self) -> f64 {
        self.owed_frames
    }

    /// Where to draw between the last two steps.
    pub fn blend(&self) -> f32 {
        self.owed_frames.min(1.0) as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps_until(metronome: &mut Metronome, now: Duration, rate: f64) -> usize {
        metronome.run(now, rate);
        std::iter::from_fn(|| metronome.take_step().then_some(())).count()
    }

    #[test]
    fn a_long_hitch_is_not_made_up_and_a_pause_owes_nothing() {
        let mut metronome = Metronome::default();
        assert_eq!(steps_until(&mut metronome, Duration::from_secs(5), 1.0), 0);
        assert_eq!(steps_until(&mut metronome, Duration::from_secs(9), 1.0), 15);
        assert_eq!(steps_until(&mut metronome, Duration::from_secs(20), 0.0), 0);
        assert_eq!(
            steps_until(&mut metronome, Duration::from_millis(20_110), 1.0),
            6
        );
    }
}
