//! A host, a guest and a spectator, whose messages are tampered with on their way.
//!
//! Honest sessions supply the greetings, proposals, seeds, inputs and results, so the fuzzer spends
//! its time on what is nearly right, at every stage of a match.

#![no_main]

use std::sync::Arc;
use std::time::Duration;

use verbena::internals::{MemoryFolder, Shared};
use verbena::internals::desync::{Conditions, simulated_link};
use verbena::internals::net::{Channel, Link, Need, Path, PeerId, Room, RoomEvent};
use verbena::internals::session::{
    BotStage, OnlineSession, Profile, Programme, Recording, Request, Session, SpectatorSession,
};
use verbena::sim::{GameId, Setup};

const POLLS: u8 = 100;
const POLL_INTERVAL: Duration = Duration::from_millis(33);
const MATCH_FRAMES: u32 = 40;

/// One act of the script: at which poll, to whom, what, where in the message, and with which bytes.
#[derive(Clone, Copy)]
struct Act {
    poll: u8,
    victim: u8,
    kind: u8,
    offset: u8,
    bytes: [u8; 6],
}

/// The acts that are due and wait for a message.
type Due = Shared<Vec<Act>>;

struct Tampered {
    link: Box<dyn Link>,
    end: u8,
    due: Due,
}

impl Link for Tampered {
    fn send(&mut self, now: Duration, channel: Channel, message: &[u8]) {
        self.link.send(now, channel, message);
    }

    fn receive(&mut self, now: Duration, channel: Channel) -> Option<Vec<u8>> {
        let mut message = self.link.receive(now, channel)?;
        let meant = |act: &mut Act| act.victim % 4 == self.end && act.kind % 2 == channel as u8;
        for act in self.due.lock().extract_if(.., meant) {
            let at = usize::from(act.offset) % (message.len() + 1);
            let one = at..message.len().min(at + 1);
            match act.kind / 2 % 4 {
                0 => drop(message.splice(one, [act.bytes[0]])),
                // Room for the largest 32-bit varint in the place of a small one.
                1 => drop(message.splice(one, act.bytes[..5].iter().copied())),
                2 => drop(message.splice(at.., act.bytes)),
                _ => message.truncate(at),
            }
        }
        Some(message)
    }

    fn is_closed(&mut self) -> bool {
        false
    }

    fn path(&self) -> Path {
        Path::Direct
    }
}

struct Ready(Vec<RoomEvent>);

impl Room for Ready {
    fn poll(&mut self, _: Duration) -> Option<RoomEvent> {
        self.0.pop()
    }

    fn redial(&mut self, _: PeerId, _: Need) {}
}

fn sessions(due: &Due, fault: Option<u32>) -> [Box<dyn Session>; 3] {
    let links = (0..2).flat_map(|seed| simulated_link(&Conditions::default(), seed));
    let mut ends = links.zip(0..).map(|(link, end)| {
        let due = due.clone();
        Box::new(Tampered { link, end, due })
    });
    let [host, guest, audience, spectator] = [(); 4].map(|()| ends.next().unwrap());
    let room = |events| Box::new(Ready(events));
    let profile = |fault| Profile {
        recording: Recording::Off,
        reports: Some(Arc::new(MemoryFolder::default())),
        fault,
        ..Profile::default()
    };
    let cup = GameId::ALL.iter().map(|&game| Setup::new(game, 0));
    let cup = Programme::new(cup.collect()).with_frame_limit(Some(MATCH_FRAMES));
    let hosts = room(vec![
        RoomEvent::Spectator(PeerId(2), audience),
        RoomEvent::Linked(PeerId(1), host),
    ]);
    [
        Box::new(OnlineSession::host(hosts, cup, profile(None))),
        Box::new(OnlineSession::join(
            room(vec![RoomEvent::Linked(PeerId::HOST, guest)]),
            profile(fault),
        )),
        Box::new(SpectatorSession::new(room(vec![RoomEvent::Linked(
            PeerId::HOST,
            spectator,
        )]))),
    ]
}

fn request(choice: u8) -> Request {
    match choice % 6 {
        0 => Request::Pause,
        1 => Request::Resume,
        2 => Request::Forfeit,
        3 => Request::Chat("hello".into()),
        4 => Request::Propose(Programme::single(Setup::new(GameId::Trial, 0))),
        _ => Request::Leave,
    }
}

libfuzzer_sys::fuzz_target!(|script: &[u8]| {
    let [fault, script @ ..] = script else {
        return;
    };
    let acts = script.as_chunks::<10>().0.iter();
    let acts = Vec::from_iter(acts.map(|&[poll, victim, kind, offset, bytes @ ..]| Act {
        poll: poll % POLLS,
        victim,
        kind,
        offset,
        bytes,
    }));
    let due = Due::default();
    let mut sessions = sessions(&due, Some(u32::from(*fault)));
    let mut stage = BotStage::new([None; 2], 0);
    for poll in 0..POLLS {
        for act in acts.iter().filter(|act| act.poll == poll) {
            match act.kind {
                // A player's own choices lead to the messages that plain play never sends.
                192.. => sessions[usize::from(act.victim % 3)].request(request(act.offset)),
                _ => due.lock().push(*act),
            }
        }
        for session in &mut sessions {
            session.request(Request::Ready);
            session.poll(POLL_INTERVAL * poll.into(), &mut stage);
            while session.notice().is_some() {}
            session.scene();
        }
    }
});
