//! What makes a bot human: reaction time, a hand that obeys Fitts's law, and imperfect timing.

use crate::bots::Level;
use crate::sim::molehole::{Controls, Point};
use crate::sim::{FRAMES_PER_SECOND, Rng};

/// The figures that set one level apart from another.
#[derive(Clone, Copy)]
pub struct Skill {
    /// The mean time to react to something on the screen.
    pub reaction_ms: f32,
    /// Fitts's law: a reach takes `reach_ms + ms_per_bit * log2(distance / width + 1)`.
    pub reach_ms: f32,
    pub ms_per_bit: f32,
    /// The standard deviation of where a reach ends, in hole spacings.
    pub aim_error: f32,
    /// The standard deviation of an act that is timed by rhythm.
    pub timing_error_frames: f32,
    /// As Pom: how long after Pin's release a blow still seems worth trying.
    pub daring_frames: f32,
    /// As Pin: how long after his release he means to press the next key.
    pub dawdle_frames: f32,
    /// As Pin: how many holes he weighs before he moves.
    pub holes_weighed: u32,
    /// How often a chance to go for a box is taken.
    pub greed_percent: i32,
    /// As a party's mole: how much of the risk from the gavel he heeds, from 0 to 1.
    pub caution: f32,
    /// The standard deviation of what a treat seems to be worth, as a share of its worth.
    pub judgement_error: f32,
}

impl Skill {
    fn of(level: Level) -> Self {
        match level {
            Level::Easy => Self {
                reaction_ms: 300.0,
                reach_ms: 125.0,
                ms_per_bit: 135.0,
                aim_error: 0.16,
                timing_error_frames: 5.0,
                daring_frames: 2.0,
                dawdle_frames: 1.0,
                holes_weighed: 1,
                greed_percent: 20,
                caution: 0.6,
                judgement_error: 0.5,
            },
            Level::Normal => Self {
                reaction_ms: 250.0,
                reach_ms: 89.0,
                ms_per_bit: 105.0,
                aim_error: 0.13,
                timing_error_frames: 4.0,
                daring_frames: 1.0,
                dawdle_frames: -1.0,
                holes_weighed: 3,
                greed_percent: 30,
                caution: 0.9,
                judgement_error: 0.35,
            },
            Level::Hard => Self {
                reaction_ms: 210.0,
                reach_ms: 70.0,
                ms_per_bit: 85.0,
                aim_error: 0.11,
                timing_error_frames: 3.0,
                daring_frames: 0.0,
                dawdle_frames: -3.0,
                holes_weighed: 4,
                greed_percent: 40,
                caution: 1.0,
                judgement_error: 0.25,
            },
        }
    }
}

/// How much a reaction or a reach varies from try to try, as a share of its mean.
const VARIATION: f32 = 0.16;
/// The width of the target in Fitts's law, in hole spacings.
const HOLE_WIDTH: f32 = 0.8;
/// A press that takes longer than this to show was lost in a pause, not delayed.
const MAX_INPUT_DELAY_FRAMES: i32 = 12;

/// A bot's sense of time and its source of error.
pub struct Body {
    pub skill: Skill,
    pub rng: Rng,
    /// Frames since the bot was made.
    pub now: i32,
    /// How late its own presses show on the screen. People learn this, and lead by it.
    pub input_delay_frames: i32,
    /// When a press was made that the screen has yet to show.
    pressed_at: Option<i32>,
}

impl Body {
    pub fn new(level: Level, seed: u64) -> Self {
        Self {
            skill: Skill::of(level),
            rng: Rng::new(seed),
            now: 0,
            input_delay_frames: 0,
            pressed_at: None,
        }
    }

    /// `shown` is the bot's own input as the screen has it.
    pub fn begin_frame(&mut self, shown: Controls) {
        if let Some(delay_frames) = self.pressed_at.map(|then| self.now - then) {
            if is_press(shown) {
                self.input_delay_frames = delay_frames;
            }
            if is_press(shown) || delay_frames >= MAX_INPUT_DELAY_FRAMES {
                self.pressed_at = None;
            }
        }
        self.now += 1;
    }

    pub fn end_frame(&mut self, sent: Controls) {
        if is_press(sent) {
            self.pressed_at.get_or_insert(self.now);
        }
    }

    /// The frame at which something that appears now will have been noticed.
    pub fn reacts_at(&mut self) -> i32 {
        self.now + self.varied_frames(self.skill.reaction_ms)
    }

    /// `mean_frames`, give or take the bot's sense of rhythm.
    pub fn timed(&mut self, mean_frames: f32) -> i32 {
        (mean_frames + self.normal() * self.skill.timing_error_frames).round() as i32
    }

    /// Starts to move the hand from one place to about another.
    pub fn reach(&mut self, from: Point, to: Point) -> Reach {
        let error = self.skill.aim_error * Point::SPACING as f32;
        Reach {
            from,
            to: Point {
                x: to.x + (self.normal() * error) as i32,
                y: to.y + (self.normal() * error) as i32,
            },
            start: self.now,
            frames: self.varied_frames(self.reach_ms(spacings(from, to))),
        }
    }

    /// How long a reach over so many hole spacings takes on average.
    pub fn usual_reach_frames(&self, distance: f32) -> i32 {
        frames(self.reach_ms(distance))
    }

    fn reach_ms(&self, distance: f32) -> f32 {
        self.skill.reach_ms + self.skill.ms_per_bit * (distance / HOLE_WIDTH + 1.0).log2()
    }

    /// How long it takes from seeing where to go to pressing that key.
    pub fn key_frames(&mut self) -> i32 {
        self.varied_frames(self.skill.reaction_ms + self.skill.reach_ms)
    }

    /// A factor of about 1, by which something's worth is misjudged.
    pub fn judged(&mut self) -> f32 {
        (self.normal() * self.skill.judgement_error).exp()
    }

    fn varied_frames(&mut self, mean_ms: f32) -> i32 {
        frames(mean_ms * (1.0 + VARIATION * self.normal()))
    }

    /// About normal, with mean 0 and deviation 1, and never beyond 3.5: a sum of four bytes.
    fn normal(&mut self) -> f32 {
        let bytes = self.rng.next_u32().to_le_bytes();
        (bytes.into_iter().map(f32::from).sum::<f32>() - 510.0) / 147.8
    }
}

fn frames(ms: f32) -> i32 {
    (ms * FRAMES_PER_SECOND as f32 / 1000.0).round() as i32
}

/// The distance between two points, in hole spacings.
pub fn spacings(from: Point, to: Point) -> f32 {
    (from.squared_distance(to) as f32).sqrt() / Point::SPACING as f32
}

fn is_press(controls: Controls) -> bool {
    controls.swing || controls.hole.is_some()
}

/// One movement of the hand.
#[derive(Clone, Copy, Default)]
pub struct Reach {
    from: Point,
    to: Point,
    start: i32,
    frames: i32,
}

impl Reach {
    /// A hand that stays where it is.
    pub fn resting(at: Point) -> Self {
        Self {
            to: at,
            ..Self::default()
        }
    }

    pub fn is_done(&self, now: i32) -> bool {
        now >= self.start + self.frames
    }

    /// Where the hand is, on the minimum-jerk path that people's reaches follow.
    pub fn at(&self, now: i32) -> Point {
        if self.is_done(now) {
            return self.to;
        }
        let time = (now - self.start) as f32 / self.frames as f32;
        let way = time * time * time * (10.0 + time * (6.0 * time - 15.0));
        let between = |from: i32, to: i32| from + ((to - from) as f32 * way) as i32;
        Point {
            x: between(self.from.x, self.to.x),
            y: between(self.from.y, self.to.y),
        }
    }
}

/// Something on the screen as the bot believes it to be: one reaction time behind.
#[derive(Default)]
pub struct Noticed<T> {
    believed: T,
    shown: T,
    due: Option<i32>,
}

impl<T: Copy + PartialEq> Noticed<T> {
    /// Looks at the screen, and says whether a change has just sunk in.
    pub fn watch(&mut self, body: &mut Body, shown: T) -> bool {
        if shown != self.shown {
            self.shown = shown;
            self.due = Some(body.reacts_at());
        }
        let noticed = self.due.take_if(|due| body.now >= *due).is_some();
        if noticed {
            self.believed = shown;
        }
        noticed
    }

    pub fn get(&self) -> T {
        self.believed
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::molehole::Hole;

    #[test]
    fn reactions_vary_around_each_levels_mean() {
        for (level, mean_ms) in Level::ALL.into_iter().zip([300, 250, 210]) {
            let mut body = Body::new(level, 1);
            let tries: Vec<i32> = (0..1000).map(|_| body.reacts_at()).collect();
            let measured_ms = tries.iter().sum::<i32>() / 60;
            assert!((measured_ms - mean_ms).abs() < 6, "{measured_ms}");
            assert!(tries.iter().max().unwrap() - tries.iter().min().unwrap() > 8);
        }
    }

    #[test]
    fn a_longer_reach_takes_longer_but_less_than_in_proportion() {
        let mut body = Body::new(Level::Normal, 1);
        let [near, far] = [1, 2].map(|index| {
            let (from, to) = (Hole::ALL[0].centre(), Hole::ALL[index].centre());
            (0..500).map(|_| body.reach(from, to).frames).sum::<i32>()
        });
        assert!(near * 11 / 10 < far && far < near * 3 / 2, "{near} {far}");
    }
}
