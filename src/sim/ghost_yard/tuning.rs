//! Ghost Yard's numbers. Lengths are pixels of the 1280 by 720 canvas, and speeds pixels a second.

use super::{Hunter, PIXEL, ROUNDS};
use crate::sim::{FRAMES_PER_SECOND, tuning};

tuning! {
    /// Everything in the rules that is a matter of taste or balance.
    pub struct Tuning {
        /// Easy, normal or hard: which length, crowd and variety the parades have.
        difficulty: 1, 0..=2;
        /// The time to choose a hunter, and again to order the abilities.
        choose_frames: 1200, 1..=3600;
        /// The pause once both players have chosen.
        chosen_frames: 40, 1..=300;
        /// The title before each parade.
        title_frames: 150, 1..=600;
        /// The time to read a question and lock in a hunch.
        read_frames: 300, 1..=1200;
        /// The longest that the hunters can move before the bell.
        arena_frames: 420, 1..=1800;
        /// The announced end of that time, somewhere in which the bell comes.
        bell_window_frames: 90, 1..=600;
        /// How long the truth and its proof are shown.
        reveal_frames: 360, 1..=1200;
        /// Questions about each round's parade.
        questions_per_round: 2, 1..=2;
        /// The most questions that a tie can add.
        extra_questions: 3, 0..=3;
        /// For sharing the true platform.
        shared_points: 2, 0..=100;
        /// For being alone on the true platform.
        alone_points: 3, 0..=100;
        /// For a right hunch.
        hunch_points: 1, 0..=100;

        /// The length of an easy parade.
        easy_parade_frames: 730, 300..=1800;
        /// The length of a normal parade.
        normal_parade_frames: 860, 300..=1800;
        /// The length of a hard parade.
        hard_parade_frames: 1020, 300..=1800;
        /// Ghosts in the first easy parade, and in a tie's short ones.
        fewest_ghosts: 5, 5..=8;
        /// More ghosts in the first parade for each step of difficulty.
        ghosts_per_difficulty: 3, 0..=3;
        /// The least time for which each ghost is in full view.
        clear_view_frames: 45, 20..=120;

        /// An all-rounder's top speed.
        run_speed: 300, 60..=900;
        /// How much of the way to the stick's speed a hunter gets in a frame.
        grip_percent: 14, 1..=100;
        /// How much of its speed a thrown hunter loses in a frame.
        slide_percent: 8, 1..=100;
        /// How much of the speed of an impact comes back as a bounce.
        bounce_percent: 35, 0..=100;
        /// A platform's radius, against a body's.
        platform_radius_percent: 200, 100..=220;
        /// The heavy hunter's mass, against an all-rounder's.
        heavy_mass_percent: 120, 25..=400;
        /// The heavy hunter's speed.
        heavy_speed_percent: 80, 25..=200;
        /// The quick hunter's mass.
        quick_mass_percent: 86, 25..=400;
        /// The quick hunter's speed.
        quick_speed_percent: 122, 25..=200;
        /// The tinkerer's mass.
        tinkerer_mass_percent: 96, 25..=400;
        /// The tinkerer's cooldowns.
        tinkerer_cooldown_percent: 75, 10..=100;

        /// From pressing shove to the lunge.
        shove_wind_up_frames: 5, 1..=60;
        /// From one shove to the next.
        shove_cooldown_frames: 45, 1..=600;
        /// How long a lunge lasts.
        lunge_frames: 8, 1..=30;
        /// How fast a lunge is.
        lunge_speed: 560, 60..=3000;
        /// How fast a shove throws an all-rounder.
        shove_speed: 760, 60..=6000;
        /// How long a shoved hunter is out of control.
        reel_frames: 20, 1..=120;
        /// How long a hunter is safe from shoves and Blasts after that.
        immune_frames: 30, 0..=300;

        /// From pressing the ability to its effect.
        ability_wind_up_frames: 18, 1..=120;
        /// From that effect until it can be used again.
        ability_cooldown_frames: 180, 1..=1800;
        /// How far a Blast reaches.
        blast_range_px: 230, 60..=600;
        /// Half the width of a Blast's cone, against the distance ahead.
        blast_spread_percent: 60, 10..=200;
        /// How fast a Blast throws an all-rounder.
        blast_speed: 1400, 60..=6000;
        /// How long a Blast leaves the rival out of control.
        blast_reel_frames: 55, 1..=120;
        /// How fast a Snare flies.
        snare_speed: 720, 60..=1500;
        /// How long it flies.
        snare_flight_frames: 20, 1..=60;
        /// How long it then lies in wait.
        snare_wait_frames: 150, 0..=600;
        /// How long it roots the rival.
        root_frames: 60, 1..=300;
        /// An Ecto-wall's length.
        wall_length_px: 120, 20..=300;
        /// How long it stands.
        wall_frames: 90, 1..=600;
    }
}

/// How a hunter differs from the all-rounder, who has 100 of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Build {
    pub mass_percent: i32,
    pub speed_percent: i32,
    pub cooldown_percent: i32,
}

impl Tuning {
    pub(crate) fn build(&self, hunter: Hunter) -> Build {
        let (mass_percent, speed_percent, cooldown_percent) = match hunter {
            Hunter::AllRounder => (100, 100, 100),
            Hunter::Heavy => (self.heavy_mass_percent, self.heavy_speed_percent, 100),
            Hunter::Quick => (self.quick_mass_percent, self.quick_speed_percent, 100),
            Hunter::Tinkerer => (
                self.tinkerer_mass_percent,
                100,
                self.tinkerer_cooldown_percent,
            ),
        };
        Build {
            mass_percent,
            speed_percent,
            cooldown_percent,
        }
    }

    /// How many questions are asked about a round's parade.
    pub(crate) fn questions_in(&self, round: u8) -> i32 {
        if round < ROUNDS {
            self.questions_per_round
        } else {
            1
        }
    }

    /// The frame of the arena at which the bell's window is announced.
    pub(crate) fn last_call_frame(&self) -> i32 {
        (self.arena_frames - self.bell_window_frames).max(0)
    }
}

/// A tuned speed in the units of a velocity.
pub(super) fn per_frame(px_per_second: i32) -> i32 {
    px_per_second * PIXEL / FRAMES_PER_SECOND as i32
}
