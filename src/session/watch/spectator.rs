//! The spectator's side: checks the host's inputs as they come, and shows them a little later.

use std::collections::VecDeque;
use std::time::Duration;

use super::feed::{EarlierMatch, Feed, MAX_STRETCHES, Stretch};
use crate::net::{NetError, PeerId, Room, RoomEvent};
use crate::replay::{CHUNK_FRAMES, Ending};
use crate::session::connection::{Connection, HELLO_WITHIN, INTERRUPTED_AFTER, LOST_AFTER, decode};
use crate::session::ledger::{Ledger, ledger_methods};
use crate::session::plain::PlainRun;
use crate::session::text::{MAX_NAME_CHARS, tidy};
use crate::session::{
    LinkReport, MatchResult, Notice, Phase, Programme, Recording, Request, Role, Scene, Session,
    Stage,
};
use crate::sim::{Input, MAX_FRAMES, Simulation};

/// Frames kept in hand, so that late batches don't stutter. The rate bends to hold this many.
const CUSHION_FRAMES: f64 = 15.0;
/// With more in hand than this, the spectator jumps ahead.
const JUMP_BEYOND_FRAMES: usize = 90;

/// One match being watched.
struct Viewing {
    /// The newest frame received, which checks the host's checksums.
    head: Simulation,
    /// The inputs that lead from `shown` to `head`.
    queue: VecDeque<[Input; 2]>,
    shown: PlainRun,
    ending: Option<Ending>,
    is_closed: bool,
}

impl Viewing {
    fn extend(&mut self, stretch: &Stretch) -> Option<()> {
        let [first, second] = stretch
            .inputs
            .each_ref()
            .map(|packed| packed.unpack(CHUNK_FRAMES as usize));
        for inputs in first?.into_iter().zip(second?) {
            self.head.step(inputs.into());
            self.queue.push_back(inputs.into());
        }
        (self.head.frame() <= MAX_FRAMES && self.head.checksum() == stretch.checksum).then_some(())
    }

    fn jump_to_head(&mut self, stage: &mut dyn Stage) {
        if !self.queue.is_empty() {
            self.queue.clear();
            self.shown = PlainRun::new(self.head.clone());
            stage.jumped();
        }
    }

    fn show(&mut self, now: Duration, stage: &mut dyn Stage) {
        if self.queue.len() > JUMP_BEYOND_FRAMES {
            self.jump_to_head(stage);
        }
        let rate = match self.queue.len() as f64 {
            0.0 => 0.0,
            in_hand => (1.0 + (in_hand - CUSHION_FRAMES) / 100.0).min(1.25),
        };
        self.shown.metronome.run(now, rate);
        while self.shown.metronome.take_step()
            && let Some(inputs) = self.queue.pop_front()
        {
            self.shown.step(inputs, stage);
        }
    }
}

/// A session that follows other people's matches. It records nothing, since a replay of a running
/// match would show its secrets.
pub struct SpectatorSession {
    ledger: Ledger,
    /// Given up when the session is over.
    room: Option<Box<dyn Room>>,
    host: Option<Connection>,
    viewing: Option<Viewing>,
    has_host_left: bool,
    silence: Duration,
}

impl SpectatorSession {
    /// Watches the players of a room.
    pub fn new(room: Box<dyn Room>) -> Self {
        Self {
            ledger: Ledger::new(None, Default::default(), Recording::Off),
            room: Some(room),
            host: None,
            viewing: None,
            has_host_left: false,
            silence: Duration::ZERO,
        }
    }

    fn listen(&mut self, now: Duration, stage: &mut dyn Stage) -> Result<(), NetError> {
        while let Some(event) = self.room.as_mut().and_then(|room| room.poll(now)) {
            match (event, &mut self.host) {
                (RoomEvent::Linked(_, link), Some(host)) => host.attach(now, link),
                (RoomEvent::Linked(_, link), None) => self.host = Some(Connection::new(now, link)),
                (RoomEvent::Failed(error), None) => return Err(error),
                _ => {}
            }
        }
        let Some(host) = &mut self.host else {
            return Ok(());
        };
        let had_met = host.has_met();
        let messages = host.receive(now)?.messages;
        host.keep_alive(now);
        if let Some(room) = &mut self.room {
            room.redial(PeerId::HOST, host.need(now));
        }
        let (has_met, is_closed) = (host.has_met(), host.is_closed());
        self.silence = host.silence(now);
        if has_met && !had_met {
            self.ledger.tell(Notice::Met);
        }
        for message in messages {
            self.hear(decode(&message)?, stage)?;
        }
        match (self.has_host_left, has_met) {
            (true, _) if self.is_watching() => Ok(()),
            (true, _) => Err(NetError::PeerLeft),
            (_, false) if self.silence >= HELLO_WITHIN => Err(NetError::NoRoute),
            _ if is_closed || self.silence >= LOST_AFTER => Err(NetError::PeerLost),
            _ => Ok(()),
        }
    }

    fn hear(&mut self, feed: Feed, stage: &mut dyn Stage) -> Result<(), NetError> {
        match (
            feed,
            self.viewing
                .as_mut()
                .filter(|viewing| viewing.ending.is_none()),
        ) {
            (
                Feed::Match {
                    programme,
                    earlier,
                    names,
                    seed,
                },
                None,
            ) => {
                self.close_viewing(stage);
                self.ledger.names = names.map(|name| tidy(&name, MAX_NAME_CHARS));
                self.begin(programme.check()?, earlier, seed, stage);
            }
            (Feed::Frames(stretches), Some(viewing)) if stretches.len() <= MAX_STRETCHES => {
                let checked = stretches
                    .iter()
                    .try_for_each(|stretch| viewing.extend(stretch));
                checked
                    .ok_or_else(|| NetError::BadPeer("its match plays differently here".into()))?;
            }
            (Feed::End(ending), Some(viewing)) => viewing.ending = Some(ending),
            (Feed::Bye, None) => self.has_host_left = true,
            _ => return Err(NetError::BadPeer("its match came out of order".into())),
        }
        Ok(())
    }

    fn begin(
        &mut self,
        programme: Programme,
        earlier: Vec<EarlierMatch>,
        seed: u64,
        stage: &mut dyn Stage,
    ) {
        let results = programme
            .setups()
            .iter()
            .zip(earlier)
            .map(|(setup, earlier)| {
                let EarlierMatch {
                    frames,
                    scores,
                    outcome,
                    ending,
                    checksum,
                } = earlier;
                MatchResult {
                    game: setup.game(),
                    frames,
                    scores,
                    outcome,
                    ending,
                    checksum,
                    link: None,
                }
            });
        self.ledger.results = results.collect();
        self.ledger.switch(programme, self.ledger.results.len());
        self.viewing = self
            .ledger
            .begin(seed, None, stage)
            .map(|(start, _)| Viewing {
                shown: PlainRun::new(start.clone()),
                head: start,
                queue: VecDeque::new(),
                ending: None,
                is_closed: false,
            });
    }

    /// Gives the result of a match that the host has ended, even if it isn't all shown.
    fn close_viewing(&mut self, stage: &mut dyn Stage) {
        let Some(viewing) = self.viewing.as_mut().filter(|viewing| !viewing.is_closed) else {
            return;
        };
        viewing.jump_to_head(stage);
        viewing.is_closed = true;
        if let (
            Some(ending @ (Ending::Played | Ending::FrameLimit | Ending::Forfeit(_))),
            Some(setup),
        ) = (viewing.ending, self.ledger.upcoming())
        {
            self.ledger
                .finish(MatchResult::new(setup.game(), &viewing.head, ending));
        }
    }

    fn is_watching(&self) -> bool {
        self.viewing
            .as_ref()
            .is_some_and(|viewing| !viewing.is_closed)
    }
}

impl Session for SpectatorSession {
    ledger_methods!();

    fn poll(&mut self, now: Duration, stage: &mut dyn Stage) {
        if let Err(cause) = self.listen(now, stage) {
            self.ledger.tell(Notice::Failed(cause));
            self.request(Request::Leave);
        }
        if let Some(viewing) = self.viewing.as_mut().filter(|_| self.room.is_some()) {
            viewing.show(now, stage);
            if viewing.ending.is_some() && viewing.queue.is_empty() {
                self.close_viewing(stage);
            }
        }
    }

    fn request(&mut self, request: Request) {
        if request == Request::Leave {
            (self.host, self.room) = (None, None);
        }
    }

    fn phase(&self) -> Phase {
        if self.room.is_none() {
            Phase::Over
        } else if !self.host.as_ref().is_some_and(Connection::has_met) {
            Phase::Connecting
        } else if self.silence >= INTERRUPTED_AFTER && !self.has_host_left {
            Phase::Interrupted {
                left: LOST_AFTER.saturating_sub(self.silence),
            }
        } else if self.is_watching() {
            Phase::Playing {
                pause_asked_by: None,
            }
        } else {
            Phase::Waiting {
                ready: true,
                rival_ready: false,
            }
        }
    }

    fn role(&self) -> Role {
        Role::Spectator
    }

    fn scene(&self) -> Option<Scene<'_>> {
        Some(self.viewing.as_ref()?.shown.scene())
    }

    fn link_report(&self) -> Option<LinkReport> {
        self.host.as_ref().map(Connection::report)
    }
}
