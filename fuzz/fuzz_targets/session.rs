//! A host, two guests and a spectator, whose messages are tampered with on their way.
//!
//! Honest sessions supply the greetings, parties, seeds, inputs and results, so the fuzzer spends
//! its time on what is nearly right, at every stage of a match.

#![no_main]

use std::time::Duration;

use verbena::internals::Shared;
use verbena::internals::desync::{SimulatedParty, SimulatedPath, simulated_link};
use verbena::internals::net::{Channel, Link, Path};
use verbena::internals::session::{
    Device, MemberId, NoFrontend, Party, Person, PersonId, Playlist, Profile, Request, Session,
};
use verbena::sim::{GameId, Setup};

const POLLS: u8 = 100;
const POLL_INTERVAL: Duration = Duration::from_millis(50);
const MATCH_FRAMES: u32 = 40;

/// One mishap of the script: at which poll, to whom, what, where in the message, and with which bytes.
#[derive(Clone, Copy)]
struct Mishap {
    poll: u8,
    victim: u8,
    kind: u8,
    offset: u8,
    bytes: [u8; 6],
}

/// The mishaps that are due and wait for a message.
type Due = Shared<Vec<Mishap>>;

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
        let meant =
            |mishap: &mut Mishap| mishap.victim % 6 == self.end && mishap.kind % 2 == channel as u8;
        for mishap in self.due.lock().extract_if(.., meant) {
            let at = usize::from(mishap.offset) % (message.len() + 1);
            let one = at..message.len().min(at + 1);
            match mishap.kind / 2 % 4 {
                0 => drop(message.splice(one, [mishap.bytes[0]])),
                // Room for the largest 32-bit varint in the place of a small one.
                1 => drop(message.splice(one, mishap.bytes[..5].iter().copied())),
                2 => drop(message.splice(at.., mishap.bytes)),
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

fn link(party: &mut SimulatedParty<NoFrontend>, guest: usize, due: &Due) {
    let mut end = 2 * guest as u8 - 2;
    let ends = simulated_link(&SimulatedPath::default(), 0).map(|link| {
        let tampered = Tampered {
            link,
            end,
            due: due.clone(),
        };
        end += 1;
        Box::new(tampered) as Box<dyn Link>
    });
    party.network.link(guest, ends);
}

/// With two places the second guest is turned away, and the duel is a cup.
fn party(due: &Due, fault: u8) -> SimulatedParty<NoFrontend> {
    let (games, places) = match fault % 2 {
        0 => (GameId::ALL, 2),
        _ => (&[GameId::GhostYard][..], 4),
    };
    let playlist = Playlist::new(games.iter().map(|&game| Setup::new(game, 0)).collect());
    let someone = || vec![Person::new(0, Device::Keys)];
    let hosts = Party::new(
        playlist.with_frame_limit(Some(MATCH_FRAMES)),
        someone(),
        places,
    );
    let mut party = SimulatedParty::new(0);
    party.add(NoFrontend, None, false, |room, it| {
        Session::host(room, hosts, it)
    });
    for fault in [Some(u32::from(fault / 2)), None] {
        party.add(NoFrontend, None, false, |room, it| {
            Session::join(room, someone(), Profile { fault, ..it })
        });
    }
    party.add(NoFrontend, None, true, |room, _| Session::watch(room));
    (1..4).for_each(|guest| link(&mut party, guest, due));
    (party.members.iter_mut()).for_each(|member| member.poll_interval = POLL_INTERVAL);
    party
}

fn request(choice: u8) -> Request {
    match choice % 10 {
        0 => Request::Pause,
        1 => Request::Resume,
        2 => Request::Forfeit,
        3 => Request::Chat("hello".into()),
        4 => Request::Propose(Playlist::single(Setup::new(GameId::Trial, 0))),
        5 => Request::Seat(Person::new(1, Device::Pad)),
        6 => Request::Unseat(PersonId(0)),
        7 => Request::Remove(MemberId(1)),
        8 => Request::Lock(true),
        _ => Request::Leave,
    }
}

libfuzzer_sys::fuzz_target!(|script: &[u8]| {
    let [fault, script @ ..] = script else {
        return;
    };
    let mishaps = script.as_chunks::<10>().0.iter();
    let mishaps = Vec::from_iter(
        mishaps.map(|&[poll, victim, kind, offset, bytes @ ..]| Mishap {
            poll: poll % POLLS,
            victim,
            kind,
            offset,
            bytes,
        }),
    );
    let due = Due::default();
    let mut party = party(&due, *fault);
    for poll in 0..POLLS {
        for mishap in mishaps.iter().filter(|mishap| mishap.poll == poll) {
            let member = usize::from(mishap.victim % 4);
            match (mishap.kind, &mut party.members[member].session) {
                // Crashes, and a player's own choices, lead to messages that plain play never sends.
                (240.., _) => {
                    party.rejoin(member, |profile| profile);
                    let relinked = (1..4).filter(|&guest| member == 0 || member == guest);
                    relinked.for_each(|guest| link(&mut party, guest, &due));
                }
                (192.., Some(session)) => session.request(request(mishap.offset)),
                _ => due.lock().push(*mishap),
            }
        }
        for _ in 0..party.members.len() {
            let member = party.tick();
            if let Some(session) = &mut party.members[member].session {
                session.request(Request::Ready(true));
                session.scene();
            }
        }
    }
});
