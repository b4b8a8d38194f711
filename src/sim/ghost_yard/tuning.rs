//! Ghost Yard's numbers. Lengths are pixels of the 1280 by 720 canvas, and speeds pixels a second.

use super::ground::BODY_RADIUS;
use super::{Hunter, PIXEL, ROUNDS};
use crate::sim::{FRAMES_PER_SECOND, Help, Slot, tuning};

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

        /// Classic or party. Of the fields from here on, a classic match reads only the help.
        format: 0, 0..=1;
        /// How many play.
        players: 2, 2..=4;
        /// Full or short.
        length: 0, 0..=1;
        /// The yard, the pond, the carousel, or one of them at random.
        board: 0, 0..=3;
        /// The first slot's helping hand: off, low, mid or high.
        help_first: 0, 0..=3;
        /// The second slot's.
        help_second: 0, 0..=3;
        /// The third slot's.
        help_third: 0, 0..=3;
        /// The fourth slot's.
        help_fourth: 0, 0..=3;
        /// The weight that each step of help adds.
        help_mass_percent: 30, 0..=200;
        /// How much further each step of help reaches sweets, rivals and platforms.
        help_reach_px: 7, 0..=16;
        /// With low help, how long a hunch follows its hunter's feet in the arena.
        help_hunch_frames: 200, 0..=600;
        /// How much longer with each further step.
        help_longer_hunch_frames: 30, 0..=600;

        /// Rounds in a short match.
        short_rounds: 2, 1..=3;
        /// The time to choose in a short match.
        short_choose_frames: 600, 1..=3600;
        /// In a party, in place of `choose_frames`.
        party_choose_frames: 1200, 1..=3600;
        /// In place of `title_frames`.
        party_title_frames: 90, 1..=600;
        /// In place of `read_frames`.
        party_read_frames: 180, 1..=1200;
        /// In place of `arena_frames`.
        party_arena_frames: 390, 1..=1800;
        /// In place of `bell_window_frames`.
        party_bell_window_frames: 60, 1..=600;
        /// In place of `reveal_frames`.
        party_reveal_frames: 150, 1..=1200;
        /// In place of `questions_per_round`.
        party_questions: 3, 1..=3;
        /// In place of `immune_frames`: longer, as there are more to be shoved by.
        party_immune_frames: 90, 0..=300;
        /// In place of `hunch_points`.
        party_hunch_points: 6, 0..=100;
        /// For the true platform, with nobody else on it.
        one_on_points: 9, 0..=100;
        /// With two on it.
        two_on_points: 7, 0..=100;
        /// With three on it.
        three_on_points: 6, 0..=100;
        /// With four on it.
        four_on_points: 5, 0..=100;
        /// For having been thrown off it.
        thrown_off_points: 4, 0..=100;

        /// For a sweet.
        sweet_points: 1, 0..=100;
        /// How many sweets a parade drops for each player.
        sweets_per_player: 2, 0..=10;
        /// How long a sweet falls before it can be taken.
        sweet_fall_frames: 40, 0..=120;
        /// On the pond, in place of `grip_percent`.
        ice_grip_percent: 5, 1..=100;
        /// On the pond, in place of `slide_percent`.
        ice_slide_percent: 5, 1..=100;
        /// How fast the carousel's platforms travel.
        carousel_speed: 66, 10..=300;
    }
}

/// How a hunter differs from an all-rounder without help, who has 100 of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Build {
    pub mass_percent: i32,
    pub speed_percent: i32,
    pub cooldown_percent: i32,
}

/// The lengths of a format's phases. A parade has its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pace {
    pub choose_frames: i32,
    pub title_frames: i32,
    pub read_frames: i32,
    pub arena_frames: i32,
    pub bell_window_frames: i32,
    pub reveal_frames: i32,
}

impl Tuning {
    /// Whether the format is `party`, which is the only one for three or four.
    pub(crate) fn is_party(&self) -> bool {
        self.format == 1
    }

    fn is_short(&self) -> bool {
        self.is_party() && self.length == 1
    }

    /// The classic value of a number, or the party's.
    fn by_format(&self, classic: i32, party: i32) -> i32 {
        if self.is_party() { party } else { classic }
    }

    pub(crate) fn pace(&self) -> Pace {
        let party_choose_frames = if self.is_short() {
            self.short_choose_frames
        } else {
            self.party_choose_frames
        };
        Pace {
            choose_frames: self.by_format(self.choose_frames, party_choose_frames),
            title_frames: self.by_format(self.title_frames, self.party_title_frames),
            read_frames: self.by_format(self.read_frames, self.party_read_frames),
            arena_frames: self.by_format(self.arena_frames, self.party_arena_frames),
            bell_window_frames: self
                .by_format(self.bell_window_frames, self.party_bell_window_frames),
            reveal_frames: self.by_format(self.reveal_frames, self.party_reveal_frames),
        }
    }

    /// The frame of the arena at which the bell's window is announced.
    pub(crate) fn last_call_frame(&self) -> i32 {
        let pace = self.pace();
        (pace.arena_frames - pace.bell_window_frames).max(0)
    }

    /// How many rounds are played, besides those of a tie (P3).
    pub(crate) fn rounds(&self) -> u8 {
        if self.is_short() {
            self.short_rounds as u8
        } else {
            ROUNDS
        }
    }

    /// The most rounds that a tie can add. A party's ties stand (P2).
    pub(crate) fn tie_rounds(&self) -> u8 {
        self.by_format(self.extra_questions, 0) as u8
    }

    /// How many questions are asked about a round's parade.
    pub(crate) fn questions_in(&self, round: u8) -> i32 {
        if round < ROUNDS {
            self.by_format(self.questions_per_round, self.party_questions)
        } else {
            1
        }
    }

    /// What the true platform pays each of a `crowd` on it (G16, G32).
    pub(crate) fn platform_points(&self, crowd: usize) -> i32 {
        match crowd {
            ..=1 => self.by_format(self.alone_points, self.one_on_points),
            2 => self.by_format(self.shared_points, self.two_on_points),
            3 => self.three_on_points,
            _ => self.four_on_points,
        }
    }

    pub(crate) fn right_hunch_points(&self) -> i32 {
        self.by_format(self.hunch_points, self.party_hunch_points)
    }

    /// How long a hunter is safe after reeling.
    pub(crate) fn safe_frames(&self) -> i32 {
        self.by_format(self.immune_frames, self.party_immune_frames)
    }

    pub(crate) fn platform_radius(&self) -> i32 {
        BODY_RADIUS * self.platform_radius_percent / 100
    }

    /// A slot's helping hand (P5).
    pub(crate) fn help(&self, slot: Slot) -> Help {
        Help::from_tuning(self.help_steps(slot))
    }

    /// How much further than others a slot's hunter reaches sweets, rivals and platforms.
    pub(crate) fn extra_reach(&self, slot: Slot) -> i32 {
        self.help_steps(slot) * self.help_reach_px * PIXEL
    }

    /// The frame of the arena up to which a slot's hunch is the platform that its hunter stops on.
    pub(crate) fn late_hunch_frame(&self, slot: Slot) -> i32 {
        match self.help_steps(slot) {
            0 => 0,
            steps => self.help_hunch_frames + (steps - 1) * self.help_longer_hunch_frames,
        }
    }

    fn help_steps(&self, slot: Slot) -> i32 {
        let steps = [
            self.help_first,
            self.help_second,
            self.help_third,
            self.help_fourth,
        ];
        steps[slot.index()]
    }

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

    /// A hunter's mass, with its slot's help.
    pub(super) fn mass_percent(&self, hunter: Hunter, slot: Slot) -> i32 {
        let helped_percent = 100 + self.help_steps(slot) * self.help_mass_percent;
        self.build(hunter).mass_percent * helped_percent / 100
    }
}

/// A tuned speed in the units of a velocity.
pub(super) fn per_frame(px_per_second: i32) -> i32 {
    px_per_second * PIXEL / FRAMES_PER_SECOND as i32
}
