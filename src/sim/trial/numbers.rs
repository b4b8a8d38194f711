//! Every number that the rules read.
//!
//! The limits keep each amount within a byte, a route within [`Route`](super::Route), and the
//! longest match (68 rounds of six turns) within a command's sequence number.

use super::{Map, Side, Unit};
use crate::sim::{Help, Slot, tuning};

tuning! {
    /// The Trial's numbers.
    pub struct Tuning {
        /// Of two players, the one who leads the survivors.
        survivors: 0, 0..=1;
        /// Whether turns are timed.
        timer: 1, 0..=1;
        /// The time for a turn, from when the one before has been shown.
        turn_seconds: 20, 1..=120;
        /// The repair points that each generator needs.
        generator_points: 13, 1..=60;
        /// The first round at whose end the ground collapses.
        collapse_round: 11, 1..=30;
        /// The paths that a sprint covers.
        sprint_paths: 2, 0..=3;
        /// What a sprint adds to attacks and repairs.
        sprint_bonus: 1, 0..=9;
        /// What the cleaver and traps deal a sprinter besides.
        sprint_exposure: 1, 0..=9;
        /// The paths that a crouch covers.
        crouch_paths: 1, 0..=3;
        /// The least roll that evades when crouching.
        crouch_evasion: 5, 2..=7;
        /// What a crouch takes from attacks, repairs and healing.
        crouch_penalty: 1, 0..=9;
        /// The points that bare hands repair.
        hands_repair: 2, 1..=9;
        /// The damage of a failed skill check.
        explosion_damage: 2, 0..=9;
        /// The points that a generator regains when it explodes.
        explosion_regain: 2, 0..=9;
        /// The Leader's full health.
        leader_health: 12, 1..=30;
        /// What the Leader adds to repairs.
        leader_repair: 1, 0..=9;
        /// The Runner's full health.
        runner_health: 8, 1..=30;
        /// The paths that the Runner adds to either card.
        runner_paths: 1, 0..=1;
        /// The least roll with which the Runner evades when crouching.
        runner_crouch_evasion: 4, 2..=7;
        /// The least roll with which the Runner evades when sprinting.
        runner_sprint_evasion: 6, 2..=7;
        /// The Botanist's full health.
        botanist_health: 9, 1..=30;
        /// What the Botanist heals with no item.
        tend_heal: 2, 1..=9;
        /// What the Botanist adds to a medkit.
        botanist_medkit: 1, 0..=9;
        /// The traps that may be set at once.
        traps: 2, 1..=4;
        /// A trap's damage.
        trap_damage: 2, 0..=9;
        /// How long a path stays blocked.
        block_rounds: 2, 1..=4;
        /// The points that cleanse the Totem.
        totem_points: 6, 1..=60;
        /// The points that Ruin gives back to an unattended generator.
        ruin_regain: 1, 0..=9;
        /// What the toolbox adds to repairs.
        toolbox_repair: 1, 0..=9;
        /// The cleaver's damage.
        cleaver_damage: 3, 1..=9;
        /// The flashlight's uses.
        flashlight_charges: 3, 0..=9;
        /// The medkit's uses.
        medkit_charges: 2, 0..=9;
        /// What the medkit heals.
        medkit_heal: 3, 1..=9;
        /// Haemorrhage's damage each round.
        haemorrhage_damage: 1, 0..=9;
        /// How long Haemorrhage lasts.
        haemorrhage_rounds: 2, 1..=9;
        /// What Adrenaline heals each round.
        adrenaline_heal: 1, 0..=9;
        /// How long Adrenaline lasts.
        adrenaline_rounds: 2, 1..=9;
        /// What Madness takes from repairs, healing and the evasion die.
        madness_penalty: 1, 0..=5;
        /// How long Madness lasts.
        madness_rounds: 2, 1..=9;

        /// Classic or party. This and what follows came with the second version of the rules.
        format: 0, 0..=1;
        /// How many play.
        players: 2, 2..=4;
        /// A party's length: full or short.
        length: 0, 0..=1;
        /// A party's map, or one past the last for any.
        board: 0, 0..=3;
        /// How four split: three against one, neighbours together, or across.
        teams: 0, 0..=2;
        /// Of three or four, who leads the horrors: the last slot, or the first, second or third.
        horrors: 0, 0..=3;
        /// The first slot's help.
        help_first: 0, 0..=3;
        /// The second slot's help.
        help_second: 0, 0..=3;
        /// The third slot's help.
        help_third: 0, 0..=3;
        /// The fourth slot's help.
        help_fourth: 0, 0..=3;
        /// The second tries that help gives, and `high` twice over. Helped teammates split theirs.
        help_clovers: 1, 0..=9;
        /// The health that help of `mid` or more gives a survivor.
        help_health: 1, 0..=9;
        /// The time that each step of help adds to a turn.
        help_seconds: 10, 0..=60;
        /// The paths that a helped Trapper's stride adds.
        stride_paths: 1, 0..=1;
        /// The damage that a helped Trapper's might adds.
        might_damage: 1, 0..=9;
        /// The same in a party, where a catch is worth less.
        party_might_damage: 2, 0..=9;
        /// The time for a newcomer's turn in the first round.
        newcomer_seconds: 120, 1..=600;
        /// The points that the three generators need together in the woods, in a full party.
        woods_points: 40, 3..=180;
        /// The same at the lake.
        lake_points: 38, 3..=180;
        /// The same in the mine.
        mine_points: 42, 3..=180;
        /// The points that the three generators need together in the woods, in a short party.
        short_woods_points: 17, 3..=180;
        /// The same at the lake.
        short_lake_points: 15, 3..=180;
        /// The same in the mine.
        short_mine_points: 20, 3..=180;
        /// The points fewer in a full party against a lone horror, who alone can choose freely
        /// which unit goes next.
        lone_points: 4, 0..=9;
        /// The points more in a short party of four, whose survivors would win too often.
        short_four_points: 1, 0..=9;
        /// The first round at whose end the ground collapses in a full party.
        party_collapse_round: 9, 1..=30;
        /// The round at whose end a short party's collapse catches everybody.
        short_rounds: 5, 1..=30;
        /// The share of their health that the survivors and the Totem have in a short party.
        short_health_percent: 75, 1..=100;
        /// The share of its usual time for which a short party shows each event.
        short_show_percent: 70, 1..=100;
        /// What the campfire heals at the end of a party's round.
        campfire_heal: 2, 0..=9;
        /// The points that a ghost mends.
        ghost_mend: 1, 1..=9;
        /// The points that the wisp drains.
        wisp_drain: 1, 1..=9;
    }
}

impl Tuning {
    /// Whether the format is `party`.
    pub fn is_party(&self) -> bool {
        self.format == 1
    }

    /// Whether this is a short party. The format `classic` has one length.
    pub fn is_short(&self) -> bool {
        self.is_party() && self.length == 1
    }

    /// The round at whose end the survivors have lost, if there is such a limit.
    pub fn last_round(&self) -> Option<i32> {
        self.is_short().then_some(self.short_rounds)
    }

    /// The first round at whose end the ground collapses.
    pub fn first_collapse(&self) -> i32 {
        let full = if self.is_party() {
            self.party_collapse_round
        } else {
            self.collapse_round
        };
        self.last_round().unwrap_or(full)
    }

    /// The map, unless the seed is to draw it.
    pub fn map(&self) -> Option<Map> {
        let board = if self.is_party() { self.board } else { 0 };
        Map::ALL.get(board as usize).copied()
    }

    /// The help that `slot` gets.
    pub fn help(&self, slot: Slot) -> Help {
        let all = [
            self.help_first,
            self.help_second,
            self.help_third,
            self.help_fourth,
        ];
        Help::from_tuning(all[slot.index()])
    }

    /// The points that each of a map's generators needs.
    pub(super) fn full_points(&self, map: Map) -> [i32; 3] {
        if !self.is_party() {
            return [self.generator_points; 3];
        }
        let total = if self.is_short() {
            let totals = [
                self.short_woods_points,
                self.short_lake_points,
                self.short_mine_points,
            ];
            totals[map as usize] + i32::from(self.players == 4) * self.short_four_points
        } else {
            let is_uneven = self.people(Side::Survivors) > self.people(Side::Horrors);
            let totals = [self.woods_points, self.lake_points, self.mine_points];
            totals[map as usize] - i32::from(is_uneven) * self.lone_points
        };
        [2, 0, 1].map(|share| ((total + share) / 3).max(1))
    }

    /// The health of a unit whose player gets `help`.
    pub(super) fn full_health(&self, unit: Unit, help: Help) -> i32 {
        let percent = if self.is_short() {
            self.short_health_percent
        } else {
            100
        };
        let health = (((unit.row().health)(self) * percent + 50) / 100).max(1);
        match unit.row().side {
            Side::Survivors => health + i32::from(help >= Help::Mid) * self.help_health,
            Side::Horrors => health,
        }
    }
}
