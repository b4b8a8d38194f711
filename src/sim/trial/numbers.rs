//! Every number that the rules read.
//!
//! The limits keep each amount within a byte, a route within [`Route`](super::Route), and the
//! longest match (60 rounds of six turns) within a command's sequence number.

use crate::sim::tuning;

tuning! {
    /// The Trial's numbers.
    pub struct Tuning {
        /// The seat that leads the survivors.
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
    }
}
