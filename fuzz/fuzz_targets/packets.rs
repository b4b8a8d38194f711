//! Datagrams from a hostile guest, into the packet check and the real ggrs session behind it.

#![no_main]

use std::time::Duration;

use verbena::internals::Shared;
use verbena::internals::desync::{SimulatedParty, SimulatedPath, simulated_link};
use verbena::internals::net::{Channel, Link, Path};
use verbena::internals::session::{Device, NoFrontend, Party, Person, Playlist, Session};
use verbena::sim::{GameId, Setup};

/// The host's end, which also delivers the datagrams that are put in `forged`.
struct Exposed {
    link: Box<dyn Link>,
    forged: Shared<Vec<Vec<u8>>>,
}

impl Link for Exposed {
    fn send(&mut self, now: Duration, channel: Channel, message: &[u8]) {
        self.link.send(now, channel, message);
    }

    fn receive(&mut self, now: Duration, channel: Channel) -> Option<Vec<u8>> {
        let forged = (channel == Channel::Unreliable).then(|| self.forged.lock().pop());
        forged.flatten().or_else(|| self.link.receive(now, channel))
    }

    fn is_closed(&mut self) -> bool {
        false
    }

    fn path(&self) -> Path {
        Path::Direct
    }
}

// The input is a count of players, and then a run of datagrams, each after a byte for the wait
// before it and one for its length.
libfuzzer_sys::fuzz_target!(|script: &[u8]| {
    let Some((players, mut rest)) = script.split_first() else {
        return;
    };
    let players = 2 + u32::from(players % 3);
    let people = |count| Vec::from_iter((0..count).map(|id| Person::new(id, Device::Keys)));
    let playlist = Playlist::single(Setup::new(GameId::GhostYard, 0));
    let hosts = Party::new(playlist, people(players - 1), players as usize);
    let mut party = SimulatedParty::new(0);
    party.add(NoFrontend, None, false, |room, it| {
        Session::host(room, hosts, it)
    });
    party.add(NoFrontend, None, false, |room, it| {
        Session::join(room, people(1), it)
    });
    let ([link, guests], forged) = (
        simulated_link(&SimulatedPath::default(), 0),
        Shared::default(),
    );
    let exposed = Exposed {
        link,
        forged: forged.clone(),
    };
    party.network.link(1, [Box::new(exposed), guests]);
    while party.members[0].frame() == 0 {
        party.tick_one_match();
    }
    party.kill(1);

    while let [wait_ms, length, after @ ..] = rest {
        let datagram;
        (datagram, rest) = after.split_at(after.len().min(usize::from(*length)));
        forged.lock().push(datagram.to_vec());
        let until = party.now() + Duration::from_millis(u64::from(*wait_ms));
        while party.now() < until {
            party.tick();
        }
        let scene = party.members[0].session.as_ref().and_then(Session::scene);
        assert!(scene.is_some_and(|it| it.confirmed.frame() <= it.predicted.frame()));
    }
});
