//! MoleHole's numbers, and those of them that players choose.

use std::mem::offset_of;

use crate::sim::{GameOption, Help, Tuning as _, TuningField, tuning};

tuning! {
    /// Every number that the rules of MoleHole read.
    pub struct Tuning {
        /// 0 is the duel of two rounds (M2), 1 the classic single round (M3), 2 the party (M30).
        format: 0, 0..=2;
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

        /// How many play. Of the fields from here on, a duel or a classic reads only the help.
        players: 2, 2..=4;
        /// Full or short.
        length: 0, 0..=1;
        /// The meadow, the beach, the factory, or one of them at random.
        board: 0, 0..=3;
        /// The first slot's helping hand: off, low, mid or high.
        help_first: 0, 0..=3;
        /// The second slot's.
        help_second: 0, 0..=3;
        /// The third slot's.
        help_third: 0, 0..=3;
        /// The fourth slot's.
        help_fourth: 0, 0..=3;
        /// What each step of help adds to Pom's reach (P5).
        help_reach_percent: 10, 0..=30;
        /// What high help for Pom adds to every commitment. Less help adds its share.
        help_time_frames: 8, 0..=120;
        /// How long a mole with high help goes without his hat. With less, it is longer by as much.
        help_hat_frames: 172, 1..=3600;
        /// In a party of two, in place of `help_time_frames`.
        party_help_time_frames: 13, 0..=120;
        /// In place of `help_hat_frames`.
        party_help_hat_frames: 480, 1..=3600;
        /// In place of `help_time_frames` in a party of three or four, where it slows every mole.
        crowd_help_time_frames: 6, 0..=120;
        /// In place of `help_hat_frames` there.
        crowd_help_hat_frames: 720, 1..=3600;

        /// One round of a party (M30).
        party_round_frames: 2400, 1..=36_000;
        /// One round of a short one.
        short_round_frames: 1200, 1..=36_000;
        /// In place of `countdown_frames`: longer, as there is a new role to read.
        party_countdown_frames: 240, 1..=600;
        /// In place of `half_time_frames`.
        party_break_frames: 90, 1..=3600;
        /// In place of `key_buffer_frames`, for Pom as well.
        party_key_buffer_frames: 12, 0..=60;
        /// In place of `hide_frames`.
        party_hide_frames: 180, 1..=3600;
        /// In place of `daze_frames`.
        party_daze_frames: 45, 0..=600;
        /// How long a bump of heads or a wave dazes a mole (M32).
        bump_daze_frames: 30, 0..=600;
        /// What a hit gives Pom (M31).
        party_hit_points: 3, 0..=100;
        /// In place of `recovery_frames`.
        party_recovery_frames: 28, 1..=600;
        /// After a miss.
        miss_recovery_frames: 50, 1..=600;

        /// The commitment on a small treat, or on none (M31).
        small_frames: 32, 1..=600;
        /// On a medium treat.
        medium_frames: 39, 1..=600;
        /// On a large treat.
        large_frames: 50, 1..=600;
        /// What a small treat gives.
        small_points: 1, 0..=100;
        /// What a medium treat gives.
        medium_points: 2, 0..=100;
        /// What a large treat gives.
        large_points: 4, 0..=100;
        /// The share of treats that are medium.
        medium_percent: 35, 0..=100;
        /// The share that are large.
        large_percent: 15, 0..=100;
        /// How long a treat is announced before it lands.
        treat_coming_frames: 60, 1..=600;
        /// How long it then lies.
        treat_frames: 300, 1..=3600;
        /// The least time from one treat to the next.
        treat_gap_frames: 12, 1..=36_000;
        /// How many treats the board is filled up to, for one mole.
        one_mole_treats: 3, 1..=9;
        /// For two.
        two_moles_treats: 5, 1..=9;
        /// For three.
        three_moles_treats: 6, 1..=9;
        /// How many more in the frenzy (M33).
        frenzy_treats: 2, 0..=8;
        /// How much of the clock is left when the frenzy begins.
        frenzy_frames: 480, 0..=36_000;
        /// How many times their points treats and hits give then.
        frenzy_factor: 2, 1..=5;

        /// In place of `box_gap_min_frames` (M34).
        party_box_gap_min_frames: 330, 1..=36_000;
        /// In place of `box_gap_max_frames`.
        party_box_gap_max_frames: 510, 1..=36_000;
        /// What a sprung trap gives its owner.
        party_trap_points: 3, 0..=100;
        /// Pom's recovery after a trap.
        trap_recovery_frames: 80, 1..=600;
        /// How long smashing a lid dazes a mole.
        lid_daze_frames: 30, 0..=600;
        /// In place of `upgrade_frames`.
        party_upgrade_frames: 300, 1..=3600;
        /// What a hit gives Pom during Upgrade.
        party_upgrade_points: 6, 0..=100;
        /// In place of `extra_time_frames`.
        party_extra_time_frames: 300, 0..=3600;

        /// On the beach, from one wave's going to the next one's warning (P4).
        tide_calm_frames: 240, 1..=36_000;
        /// From the warning to the flood.
        tide_warning_frames: 90, 1..=600;
        /// How long a row is under water.
        tide_flood_frames: 120, 1..=600;
        /// In the factory, from one move of the belt to the next.
        belt_frames: 90, 1..=3600;

        /// How much of a mole's lag is added to his commitments (M35).
        party_lag_percent: 75, 0..=200;
        /// How much of the treats' points lost to longer commitments is given back.
        lag_treat_percent: 40, 0..=200;
        /// The same for Pom's hits.
        lag_hit_percent: 15, 0..=200;
    }
}

/// Those of the first rules, whose `format` has no party.
pub(super) const FIRST_FIELDS: [TuningField; offset_of!(Tuning, players) / size_of::<i32>()] = {
    let mut fields = *Tuning::FIELDS.first_chunk().unwrap();
    fields[0].max = 1;
    fields
};

const PACES: &[&str] = &["relaxed", "normal", "frantic"];

pub(super) const OPTIONS: &[GameOption] = &[
    GameOption {
        field: "format",
        choices: &["duel", "classic", "party"],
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
    GameOption {
        field: "length",
        choices: &["full", "short"],
    },
    GameOption {
        field: "board",
        choices: &["meadow", "beach", "factory", "random"],
    },
    Help::OPTIONS[0],
    Help::OPTIONS[1],
    Help::OPTIONS[2],
    Help::OPTIONS[3],
];
