//! Plays a match between real sessions, and holds every member's confirmed frames against a plain
//! run of the inputs that were confirmed first.
//!
//! Peers can be wrong together, so agreeing with each other is not enough.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::churn::{Churn, Trouble};
use super::finding::{Between, Finding};
use super::plan::Plan;
use super::recording_frontend::{KEPT_FRAMES, RecordingFrontend};
use super::ring::Ring;
use super::{SimulatedParty, sync_test};
use crate::bots::Playable;
use crate::replay::CHUNK_FRAMES;
use crate::session::{Device, Notice, Party, Person, Playlist, Profile, Session};
use crate::sim::{Checksum, GameId, Input, PerSlot, Setup, Simulation};

/// What came of one test match.
#[derive(Debug, Default)]
pub struct Played {
    /// The confirmed inputs.
    pub inputs: Vec<PerSlot<Input>>,
    /// By all members.
    pub rollbacks: u32,
    /// How often a slot went to a bot or back.
    pub handovers: u32,
    /// How often a member's game was started again.
    pub restarts: u32,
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
    let (shared, plain) = (start(), start());
    let mut referee = Referee {
        party: gather::<G>(&shared, plan),
        plain_frames: Ring::new(&plain, KEPT_FRAMES),
        checksums: vec![plain.checksum()],
        plain,
        played: Played::default(),
    };
    let finding = match guarded(|| referee.watch::<G>(&shared, plan)) {
        Ok(result) => result.err(),
        Err(problem) => Some(referee.post_mortem(problem)),
    };
    let members = &referee.party.members;
    let reports = members
        .iter()
        .filter_map(|it| it.session.as_ref()?.link_report());
    let is_handover = |it: &&Notice| matches!(it, Notice::Left { .. } | Notice::Returned { .. });
    Played {
        rollbacks: reports.map(|report| report.rollbacks).sum(),
        handovers: members[0].notices.iter().filter(is_handover).count() as u32,
        finding,
        ..referee.played
    }
}

/// The plan's machines, whose matches all begin at `start`.
fn gather<G: Playable>(start: &Simulation, plan: &Plan) -> SimulatedParty<RecordingFrontend> {
    let mut party = SimulatedParty::new(plan.party_seed);
    let players = start.players();
    // Only its number of slots matters, and which bots take over.
    let listed = Setup::new(GameId::named(start.name()).unwrap_or(GameId::GhostYard), 0);
    let playlist = Playlist::single(listed).with_frame_limit(Some(plan.frame_limit));
    for (index, machine) in plan.machines.iter().enumerate() {
        let bots = PerSlot::from_fn(players, |it| {
            plan.styles[it].player::<G>(it, plan.player_seeds[it])
        });
        let people = (0..machine.people)
            .map(|id| Person::new(id, Device::Keys))
            .collect();
        let line = (index > 0).then(|| machine.line.clone());
        party.add(
            RecordingFrontend::new(bots, start),
            line,
            false,
            |room, profile| {
                let profile = adjusted(profile, index, start, plan);
                match index {
                    0 => {
                        Session::host(room, Party::new(playlist.clone(), people, players), profile)
                    }
                    _ => Session::join(room, people, profile),
                }
            },
        );
        party.members[index].clock_rate = machine.clock_rate;
        party.members[index].poll_interval = machine.poll_interval;
    }
    party
}

fn adjusted(mut profile: Profile, member: usize, start: &Simulation, plan: &Plan) -> Profile {
    let fault = plan.fault.filter(|_| member == 1);
    (profile.fault, profile.overrides.fault_byte) =
        (fault.map(|it| it.frame), fault.and_then(|it| it.byte));
    profile.overrides.handover_fault = plan.handover_fault;
    profile.overrides.start = Some(start.clone());
    profile.tickets.take_if(|_| plan.mishaps.is_empty());
    profile
}

/// Turns a panic into its message, so that the run can still say which match it was in.
pub fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let owned = panic.downcast_ref::<String>().map(String::as_str);
        let message = owned.or(panic.downcast_ref::<&str>().copied());
        format!("it panicked: {}", message.unwrap_or("with no message"))
    })
}

struct Referee {
    party: SimulatedParty<RecordingFrontend>,
    /// Never rolled back, and at the newest frame that any member has confirmed.
    plain: Simulation,
    plain_frames: Ring,
    /// The plain run's, by frame.
    checksums: Vec<Checksum>,
    played: Played,
}

impl Referee {
    fn watch<G: Playable>(&mut self, start: &Simulation, plan: &Plan) -> Result<(), Finding> {
        let mut churn = Churn::new(&plan.mishaps);
        let mut heard = vec![0; self.party.members.len()];
        let mut finished = 0;
        while finished < heard.len() {
            let member = self.party.tick_one_match();
            self.judge::<G>(member)?;
            let notices = &self.party.members[member].notices;
            for notice in &notices[std::mem::replace(&mut heard[member], notices.len())..] {
                finished += usize::from(self.check(member, notice)?);
            }
            if self.party.is_stuck() {
                return Err(self.broken("play stalled for good".into()));
            }
            let mishap = churn.act(&mut self.party, |it, profile| {
                adjusted(profile, it, start, plan)
            });
            let mishap =
                mishap.map_err(|it| self.broken(format!("member {it} had no way back")))?;
            if let Some(mishap) =
                mishap.filter(|it| matches!(it.trouble, Trouble::Crash | Trouble::Leave))
            {
                self.played.restarts += 1;
                if start.players() == 2 {
                    self.forget_what_only(mishap.member);
                }
            }
        }
        Ok(())
    }

    /// Fails on anything that shouldn't happen, and says whether it is the end of the match.
    fn check(&self, member: usize, notice: &Notice) -> Result<bool, Finding> {
        let problem = match notice {
            Notice::Finished(result) if result.frames == self.plain.frame() => return Ok(true),
            Notice::Finished(_) => "the peers finished on different frames".into(),
            Notice::Desync { .. } => "a peer reported a desync, though every state agreed".into(),
            Notice::Failed(error) | Notice::Abandoned(error) => {
                format!("play stalled for good at member {member}: {error}")
            }
            _ => return Ok(false),
        };
        Err(self.broken(problem))
    }

    /// Checks the frames that `member`'s log has gained.
    fn judge<G: Playable>(&mut self, member: usize) -> Result<(), Finding> {
        if let Some(frame) = self.party.members[member].frontend.out_of_turn {
            return Err(self.broken(format!(
                "member {member} confirmed frame {frame} out of turn"
            )));
        }
        while self.party.members[member].frontend.judged < self.party.members[member].frame() {
            self.party.members[member].frontend.judged += 1;
            let frame = self.party.members[member].frontend.judged;
            let log = self.party.members[member]
                .session
                .as_ref()
                .and_then(Session::log);
            let Some((log, inputs)) = log.and_then(|log| Some((log, log.slot_inputs(frame - 1)?)))
            else {
                break;
            };
            // Of frames that a member caught up on unseen, its log keeps one checksum a second.
            let is_kept = frame.is_multiple_of(CHUNK_FRAMES) || frame == log.frames();
            let logged = is_kept.then(|| log.checksums()[((frame - 1) / CHUNK_FRAMES) as usize]);
            if frame > self.plain.frame() {
                self.step_plain::<G>(inputs);
            }
            let shown = self.party.members[member].frontend.confirmed_frame(frame);
            let checksum = logged.or_else(|| shown.map(Simulation::checksum));
            if inputs != self.played.inputs[frame as usize - 1] {
                return Err(self.taken_back(member, frame));
            } else if checksum.is_some_and(|it| it != self.checksums[frame as usize]) {
                return Err(self.desync(member, frame));
            }
        }
        Ok(())
    }

    fn step_plain<G: Playable>(&mut self, inputs: PerSlot<Input>) {
        self.played.inputs.push(inputs);
        self.plain.step_slots(&inputs);
        self.plain_frames.keep(&self.plain);
        self.checksums.push(self.plain.checksum());
        if let Some((tuning, state)) = self.plain.tuning::<G>().zip(self.plain.state::<G>()) {
            G::milestones(tuning, state, self.plain.events::<G>(), &mut |name| {
                self.played.reached.insert(name);
            });
        }
    }

    /// In a duel a machine counts its own inputs at once, so its last few frames die with it.
    fn forget_what_only(&mut self, crashed: usize) {
        let frame = self.party.members[1 - crashed].frontend.judged;
        if let Some(kept) = self.plain_frames.get(frame) {
            self.plain.clone_from(kept);
            self.played.inputs.truncate(frame as usize);
            self.checksums.truncate(frame as usize + 1);
        }
    }

    fn taken_back(&self, member: usize, frame: u32) -> Finding {
        let shown = self.party.members[member].frontend.confirmed_frame(frame);
        let both = self.plain_frames.get(frame).zip(shown);
        let named = both.and_then(|(first, later)| Between::TakenBack.compare(first, later).err());
        let problem = format!("member {member} took back frame {frame}, which had been confirmed");
        named.unwrap_or_else(|| self.broken(problem))
    }

    /// Plays on until a second member has confirmed the frame, to say who differs from whom.
    fn desync(&mut self, member: usize, frame: u32) -> Finding {
        let shown = self.party.members[member]
            .frontend
            .confirmed_frame(frame)
            .cloned();
        let Some((plain, shown)) = self.plain_frames.get(frame).cloned().zip(shown) else {
            return self.broken(format!(
                "member {member} caught up to a wrong frame {frame}"
            ));
        };
        let other = usize::from(member == 0);
        let played_on = guarded(|| {
            while self.party.members[other].frame() < frame && !self.party.is_stuck() {
                self.party.tick();
            }
        });
        if played_on.is_err()
            && let Err(finding) = Between::PlainAndPanicked.compare(&plain, &shown)
        {
            return finding;
        }
        let others = self.party.members[other]
            .frontend
            .confirmed_frame(frame)
            .unwrap_or(&plain);
        let mut sides = [
            (self.first_slot(member), &shown),
            (self.first_slot(other), others),
        ];
        sides.sort_by_key(|&(slot, _)| slot);
        let [(left_slot, left), (right_slot, right)] = sides;
        let found = Between::Peers([left_slot, right_slot]).compare(left, right);
        let found = found.and_then(|()| Between::PlainAndPeers.compare(&plain, &shown));
        found
            .err()
            .unwrap_or_else(|| self.broken(format!("member {member} logged a wrong checksum")))
    }

    fn first_slot(&self, member: usize) -> usize {
        let mut notices = self.party.members[member].notices.iter();
        let own = notices.find_map(|notice| match notice {
            Notice::Started { own, .. } => own.as_ref()?.first().copied(),
            _ => None,
        });
        own.map_or(member, |slot| slot.index())
    }

    /// A damaged state may panic before it is judged. So each member's later frames are played
    /// again on the inputs that it used, to look for the damage.
    fn post_mortem(&self, problem: String) -> Finding {
        let audit = |witness: &RecordingFrontend| {
            let Some(mut plain) = self.plain_frames.get(witness.judged).cloned() else {
                return Ok(());
            };
            let later =
                (witness.judged + 1..=witness.newest).map_while(|it| witness.frames.get(it));
            later.into_iter().try_for_each(|shown| {
                plain.step_slots(&shown.slot_inputs());
                Between::PlainAndPanicked.compare(&plain, shown)
            })
        };
        match guarded(|| {
            self.party
                .members
                .iter()
                .try_for_each(|it| audit(&it.frontend))
        }) {
            Ok(Err(desync)) => desync,
            _ => self.broken(problem),
        }
    }

    fn broken(&self, problem: String) -> Finding {
        let frame = self.plain.frame();
        Finding::Broken { frame, problem }
    }
}
