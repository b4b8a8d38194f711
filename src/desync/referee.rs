//! Plays a match between two peers, and holds each confirmed frame against a plain run.
//!
//! Two peers can be wrong together, so agreeing with each other is not enough.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::finding::{Between, Finding};
use super::plan::Plan;
use super::ring::Ring;
use super::{Duel, sync_test};
use crate::bots::{Bot, Playable};
use crate::replay::MatchLog;
use crate::session::{Certainty, Scene, Stage};
use crate::sim::{Input, Seat, Simulation};

/// More than one peer's newest frame can lead the other's confirmed one.
const KEPT_FRAMES: usize = 128;

/// What came of one test match.
#[derive(Debug, Default)]
pub struct Played {
    /// The confirmed inputs.
    pub inputs: Vec<[Input; 2]>,
    /// By both peers.
    pub rollbacks: u32,
    pub reached: BTreeSet<&'static str>,
    pub finding: Option<Finding>,
}

/// Puts one match through both checks. Each gets a fresh `start`, which could itself be at fault.
pub fn examine<G: Playable>(start: &dyn Fn() -> Simulation, plan: &Plan) -> Played {
    let mut played = between_peers::<G>(start, plan);
    if played.finding.is_none() {
        played.finding = sync_test::run(start, &played.inputs, plan.check_frames).err();
    }
    played
}

pub fn between_peers<G: Playable>(start: &dyn Fn() -> Simulation, plan: &Plan) -> Played {
    let shared = start();
    let mut duel = Duel::new(&shared, &plan.conditions, plan.link_seed);
    for (seat, peer) in duel.peers.iter_mut().enumerate() {
        peer.clock_rate = plan.clock_rates[seat];
        peer.poll_interval = plan.poll_intervals[seat];
        peer.rollback.set_limit(plan.frame_limit);
    }
    if let Some(fault) = plan.fault {
        duel.peers[1].rollback.set_fault(fault.frame, fault.byte);
    }
    let mut referee = Referee {
        plain: start(),
        desks: Seat::BOTH.map(|seat| Desk {
            player: plan.styles[seat.index()].player::<G>(seat, plan.player_seeds[seat.index()]),
            frames: Ring::new(&shared, KEPT_FRAMES),
            newest: 0,
            confirmed: 0,
        }),
        played: Played::default(),
    };
    let finding = match guarded(|| referee.watch::<G>(&mut duel)) {
        Ok(result) => result.err(),
        Err(problem) => Some(referee.post_mortem(problem)),
    };
    Played {
        rollbacks: duel.peers.iter().map(|peer| peer.report().rollbacks).sum(),
        finding,
        ..referee.played
    }
}

/// Turns a panic into its message, so that the run can still say which match it was in.
pub fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let owned = panic.downcast_ref::<String>().map(String::as_str);
        let message = owned.or(panic.downcast_ref::<&str>().copied());
        format!("it panicked: {}", message.unwrap_or("with no message"))
    })
}

/// One peer's player, and what that peer has shown.
struct Desk {
    player: Bot,
    frames: Ring,
    newest: u32,
    confirmed: u32,
}

impl Stage for Desk {
    fn begin(&mut self, _: &MatchLog, _: Option<Seat>) {}

    fn input(&mut self, _: Seat, scene: Scene<'_>) -> Input {
        self.player.input(scene.predicted, scene.confirmed)
    }

    fn stepped(&mut self, simulation: &Simulation, certainty: Certainty) {
        self.frames.keep(simulation);
        match certainty {
            Certainty::Predicted => self.newest = simulation.frame(),
            Certainty::Confirmed => self.confirmed = simulation.frame(),
        }
    }
}

struct Referee {
    /// Never rolled back, and at the newest frame that both peers have confirmed.
    plain: Simulation,
    desks: [Desk; 2],
    played: Played,
}

impl Referee {
    fn watch<G: Playable>(&mut self, duel: &mut Duel) -> Result<(), Finding> {
        while !duel.is_over() {
            let [first, second] = &mut self.desks;
            duel.tick([first, second]);
            while (self.desks.iter()).all(|desk| desk.confirmed > self.plain.frame()) {
                self.judge_next_frame::<G>()?;
            }
        }
        let peers = || duel.peers.iter().map(|peer| &peer.rollback);
        let problem = if peers().any(|peer| peer.diverged()) {
            "a peer reported a desync, though every state agreed"
        } else if !peers().all(|peer| peer.is_finished()) {
            "play stalled for good"
        } else if self.desks[0].confirmed != self.desks[1].confirmed {
            "the peers finished on different frames"
        } else {
            return Ok(());
        };
        Err(self.broken(problem.into()))
    }

    fn judge_next_frame<G: Playable>(&mut self) -> Result<(), Finding> {
        let frame = self.plain.frame() + 1;
        let [first, second] = self.desks.each_ref().map(|desk| desk.frames.at(frame));
        self.played.inputs.push(first.inputs());
        self.plain.step(first.inputs());
        Between::Peers.compare(first, second)?;
        Between::PlainAndPeers.compare(&self.plain, first)?;
        if let Some((tuning, state)) = self.plain.tuning::<G>().zip(self.plain.state::<G>()) {
            G::milestones(tuning, state, self.plain.events::<G>(), &mut |name| {
                self.played.reached.insert(name);
            });
        }
        Ok(())
    }

    /// A damaged state may panic before it is confirmed. So each peer's unconfirmed frames are
    /// played again on the inputs that it used, to look for the damage.
    fn post_mortem(&self, problem: String) -> Finding {
        let audit = |desk: &Desk| {
            let mut plain = self.plain.clone();
            (plain.frame() + 1..=desk.newest).try_for_each(|frame| {
                let shown = desk.frames.at(frame);
                plain.step(shown.inputs());
                Between::PlainAndPanicked.compare(&plain, shown)
            })
        };
        match guarded(|| self.desks.iter().try_for_each(audit)) {
            Ok(Err(desync)) => desync,
            _ => self.broken(problem),
        }
    }

    fn broken(&self, problem: String) -> Finding {
        let frame = self.plain.frame();
        Finding::Broken { frame, problem }
    }
}
