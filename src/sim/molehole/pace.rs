//! What the tuning comes to for a format, a slot and a treat.

use super::{Treat, Tuning, Verdict};
use crate::sim::{Help, Slot};

/// The numbers that a party has its own values of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    /// The countdown before each round.
    pub countdown_frames: i32,
    /// The least time between two rounds, before that.
    pub break_frames: i32,
    /// How early a key may come and still be kept.
    pub key_buffer_frames: i32,
    /// When a mole sinks by himself, if his commitment is over.
    pub sink_frames: i32,
    /// How long a mole can stay underground.
    pub hide_frames: i32,
    /// How long a hit dazes a mole.
    pub daze_frames: i32,
    /// What a hit gives Pom.
    pub hit_points: i32,
    /// The least time from one box to the next.
    pub box_gap_min_frames: i32,
    /// The greatest.
    pub box_gap_max_frames: i32,
    /// How long Upgrade lasts.
    pub upgrade_frames: i32,
    /// What a hit gives Pom meanwhile.
    pub upgrade_points: i32,
    /// What Extra Time adds to the clock.
    pub extra_time_frames: i32,
    /// How much of a mole's lag is added to his commitments.
    pub lag_percent: i32,
}

impl Tuning {
    /// Whether the format is `party`, which is the only one for three or four.
    pub fn is_party(&self) -> bool {
        self.format == 2
    }

    /// A number's value in a duel or a classic, or else the party's.
    fn by_format(&self, duel: i32, party: i32) -> i32 {
        if self.is_party() { party } else { duel }
    }

    /// This format's numbers.
    pub fn pace(&self) -> Pace {
        Pace {
            countdown_frames: self.by_format(self.countdown_frames, self.party_countdown_frames),
            break_frames: self.by_format(self.half_time_frames, self.party_break_frames),
            key_buffer_frames: self.by_format(self.key_buffer_frames, self.party_key_buffer_frames),
            sink_frames: self.by_format(self.sink_frames, 0),
            hide_frames: self.by_format(self.hide_frames, self.party_hide_frames),
            daze_frames: self.by_format(self.daze_frames, self.party_daze_frames),
            hit_points: self.by_format(self.hit_points, self.party_hit_points),
            box_gap_min_frames: self
                .by_format(self.box_gap_min_frames, self.party_box_gap_min_frames),
            box_gap_max_frames: self
                .by_format(self.box_gap_max_frames, self.party_box_gap_max_frames),
            upgrade_frames: self.by_format(self.upgrade_frames, self.party_upgrade_frames),
            upgrade_points: self.by_format(self.upgrade_points, self.party_upgrade_points),
            extra_time_frames: self.by_format(self.extra_time_frames, self.party_extra_time_frames),
            lag_percent: self.by_format(100, self.party_lag_percent),
        }
    }

    /// How many rounds the match has. In a party of two, each has the gavel twice (M30).
    pub fn rounds(&self) -> i32 {
        match (self.format, self.players) {
            (0, _) => 2,
            (1, _) => 1,
            (_, 2) => 4,
            (_, players) => players,
        }
    }

    /// The clock at the start of a round.
    pub fn clock_frames(&self) -> i32 {
        match (self.is_party(), self.length) {
            (false, _) => self.round_frames * 2 / self.rounds(),
            (true, 0) => self.party_round_frames,
            (true, _) => self.short_round_frames,
        }
    }

    /// Whether half time waits for both players. In a party nobody changes places (M30).
    pub fn waits_at_half_time(&self) -> bool {
        self.half_time_waits != 0 && !self.is_party()
    }

    /// How long a mole with this treat is committed while `pom` has the gavel, before lag is made
    /// up for.
    pub fn commitment_frames(&self, pom: Slot, treat: Option<Treat>) -> i32 {
        let by_pace = match [self.pace_first, self.pace_second][pom.duel_seat().index()] {
            0 => self.relaxed_frames,
            1 => self.normal_frames,
            _ => self.frantic_frames,
        };
        let by_treat = match treat {
            None | Some(Treat::Small) => self.small_frames,
            Some(Treat::Medium) => self.medium_frames,
            Some(Treat::Large) => self.large_frames,
        };
        self.by_format(by_pace, by_treat)
            + self.high_help_frames().0 * self.help(pom) as i32 / Help::High as i32
    }

    /// What a treat gives, outside the frenzy.
    pub fn treat_points(&self, treat: Treat) -> i32 {
        [self.small_points, self.medium_points, self.large_points][treat as usize]
    }

    /// How many treats the board is filled up to, outside the frenzy.
    pub(super) fn treats(&self) -> i32 {
        match self.players {
            2 => self.one_mole_treats,
            3 => self.two_moles_treats,
            _ => self.three_moles_treats,
        }
    }

    /// From a blow to the next swing.
    pub(super) fn recovery_after(&self, verdict: Verdict) -> i32 {
        match verdict {
            Verdict::Miss if self.is_party() => self.miss_recovery_frames,
            Verdict::Trapped { .. } if self.is_party() => self.trap_recovery_frames,
            _ => self.by_format(self.recovery_frames, self.party_recovery_frames),
        }
    }

    /// A slot's helping hand (P5).
    pub fn help(&self, slot: Slot) -> Help {
        let steps = [
            self.help_first,
            self.help_second,
            self.help_third,
            self.help_fourth,
        ];
        Help::from_tuning(steps[slot.index()])
    }

    /// How far from a hole a slot's mallet still strikes it, in percent of the hole spacing.
    pub fn reach(&self, slot: Slot) -> i32 {
        self.reach_percent + self.help(slot) as i32 * self.help_reach_percent
    }

    /// How long a helped mole goes without his hat.
    pub fn hat_frames(&self, slot: Slot) -> i32 {
        self.high_help_frames().1 * Help::High as i32 / (self.help(slot) as i32).max(1)
    }

    /// With high help, the time that Pom gains and the time that a mole goes without his hat.
    fn high_help_frames(&self) -> (i32, i32) {
        match (self.is_party(), self.players) {
            (false, _) => (self.help_time_frames, self.help_hat_frames),
            (true, 2) => (self.party_help_time_frames, self.party_help_hat_frames),
            (true, _) => (self.crowd_help_time_frames, self.crowd_help_hat_frames),
        }
    }
}
