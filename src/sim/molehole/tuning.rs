//! MoleHole's numbers, and those of them that players choose.

use crate::sim::{GameOption, Seat, tuning};

tuning! {
    /// Every number that the rules of MoleHole read.
    pub struct Tuning {
        /// 0 is the duel of two rounds (M2), 1 the classic single round (M3).
        format: 0, 0..=1;
        /// The seat that is Pom in the first round.
        first_pom: 0, 0..=1;
        /// The pace while the first seat is Pom: relaxed, normal or frantic (M5).
        pace_first: 1, 0..=2;
        /// The pace while the second seat is Pom.
        pace_second: 1, 0..=2;
        /// 1 if half time waits for both players, who share a desk and must trade places (M2).
        half_time_waits: 0, 0..=1;

        /// The countdown before each round.
        countdown_frames: 180, 1..=600;
        /// One round of a duel. The classic round is as long as both.
        round_frames: 5400, 1..=36_000;
        /// The least length of half time.
        half_time_frames: 240, 1..=3600;
        /// When half time stops waiting for players who have walked away.
        ready_timeout_frames: 36_000, 1..=36_000;

        /// Pin's commitment at the relaxed pace (M5).
        relaxed_frames: 42, 1..=600;
        /// Pin's commitment at the normal pace.
        normal_frames: 37, 1..=600;
        /// Pin's commitment at the frantic pace.
        frantic_frames: 32, 1..=600;
        /// When Pin sinks by himself.
        sink_frames: 70, 1..=600;
        /// How early a key may come and still be kept.
        key_buffer_frames: 8, 0..=60;
        /// How long Pin can stay underground (M6).
        hide_frames: 90, 1..=3600;

        /// The share of its distance from the target that the mallet gains as speed each frame (M7).
        spring_percent: 20, 1..=100;
        /// The share of its speed that the mallet loses each frame.
        damping_percent: 65, 1..=100;
        /// From the click to the blow (M8).
        wind_up_frames: 6, 1..=120;
        /// From the blow to the next swing.
        recovery_frames: 20, 1..=600;
        /// How far from a hole the mallet still strikes it, as a share of the hole spacing.
        reach_percent: 40, 1..=49;

        /// What a hit moves from Pin to Pom (M9).
        hit_points: 1, 0..=100;
        /// What a miss moves from Pom to Pin.
        miss_points: 1, 0..=100;
        /// How long a hit dazes Pin.
        daze_frames: 30, 0..=600;
        /// How many appearances running without a hit earn Pin a point.
        dodges_per_point: 2, 1..=100;

        /// The least time from one box to the next (M10).
        box_gap_min_frames: 360, 1..=36_000;
        /// The greatest time from one box to the next.
        box_gap_max_frames: 600, 1..=36_000;
        /// How long a box stays.
        box_frames: 300, 1..=3600;
        /// How long after an effect its player takes no box (M12).
        cooldown_frames: 120, 1..=3600;
        /// The share of draws that are Extra Time (M13).
        extra_time_percent: 6, 0..=100;
        /// The share of other draws that repeat the player's last kind.
        repeat_percent: 20, 0..=100;

        /// How many holes Pin can trap (M14).
        max_traps: 3, 1..=9;
        /// How long he has to mark them.
        marking_frames: 90, 1..=600;
        /// What a blow on a trapped, empty hole moves from Pom to Pin (M15).
        trap_points: 2, 0..=100;
        /// The same with Pin in the hole.
        occupied_trap_points: 1, 0..=100;
        /// How long Block lasts (M17).
        block_frames: 180, 1..=3600;
        /// How often Block gives Pin a point.
        block_point_frames: 60, 1..=3600;
        /// How long Slam lasts (M18).
        slam_frames: 150, 1..=3600;
        /// What each blow on a hole gives Pom during Slam.
        slam_points: 1, 0..=100;
        /// How long Upgrade lasts (M20).
        upgrade_frames: 480, 1..=3600;
        /// What a hit moves from Pin to Pom during Upgrade.
        upgrade_points: 2, 0..=100;
        /// What Extra Time adds to the clock (M21).
        extra_time_frames: 1800, 0..=3600;
        /// How often Extra Time can be used in a match.
        max_extra_times: 3, 0..=9;

        /// The most lag that is made up for (M22).
        max_lag_frames: 20, 0..=31;
        /// The share of the lag that is prediction, not input delay. Pom's machine can foresee a
        /// move by up to that much when Pin's key came early.
        lag_foresight_percent: 67, 0..=100;
        /// How much of the dodging points lost to longer commitments is given back.
        lag_dodge_percent: 50, 0..=200;
    }
}

const PACES: &[&str] = &["relaxed", "normal", "frantic"];

pub(super) const OPTIONS: &[GameOption] = &[
    GameOption {
        field: "format",
        choices: &["duel", "classic"],
    },
    GameOption {
        field: "first_pom",
        choices: &["first", "second"],
    },
    GameOption {
        field: "pace_first",
        choices: PACES,
    },
    GameOption {
        field: "pace_second",
        choices: PACES,
    },
];

impl Tuning {
    /// How many rounds the match has.
    pub fn rounds(&self) -> i32 {
        if self.format == 0 { 2 } else { 1 }
    }

    /// The clock at the start of a round.
    pub fn clock_frames(&self) -> i32 {
        self.round_frames * 2 / self.rounds()
    }

    /// How long Pin is committed while `pom` holds the mallet, before lag is made up for.
    pub fn commitment_frames(&self, pom: Seat) -> i32 {
        match [self.pace_first, self.pace_second][pom.index()] {
            0 => self.relaxed_frames,
            1 => self.normal_frames,
            _ => self.frantic_frames,
        }
    }
}
