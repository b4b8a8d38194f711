//! Tries each thing that online play needs, the way that a match would.

mod long_code;
mod udp;

use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::time::Duration;

use verbena_signaling::protocol::{Health, IceServers};

use super::native::task::start_thread;
use super::native::{EmbeddedServer, Search, interfaces};
use crate::net::api::{Api, Request, printable};
use crate::net::peer::Ice;
use crate::net::room::{CALM, Claim, Entered, Entry, SeatSocket, WantedSeat, draw_code};
use crate::net::{Finding, NetError, Options, Server};
use crate::platform;

const POLL_GAP: Duration = Duration::from_millis(5);
/// More would be those of containers.
const MAX_ADDRESSES: usize = 3;
const SOCKET_PATIENCE: Duration = Duration::from_secs(5);

/// A check of the network, running in the background. It asks only the servers that its options
/// name, and the ones that those name in turn.
pub struct Checkup {
    findings: Receiver<Finding>,
    done: bool,
}

impl Checkup {
    /// Starts one. It takes a moment when all is well, and some seconds when packets go missing.
    /// With `long_codes` it also tries all that those use, public servers included.
    pub fn start(options: &Options, long_codes: bool) -> Self {
        let (options, (sender, findings)) = (options.clone(), channel());
        start_thread("checkup", move || examine(&options, long_codes, &sender));
        Self {
            findings,
            done: false,
        }
    }

    /// The next finding, if it is in. They come in the order of [`Finding::subject`].
    pub fn poll(&mut self) -> Option<Finding> {
        let next = self.findings.try_recv();
        self.done = next == Err(TryRecvError::Disconnected);
        next.ok()
    }

    /// Whether [`Self::poll`] has given every finding.
    pub fn is_done(&self) -> bool {
        self.done
    }
}

fn examine(options: &Options, long_codes: bool, findings: &Sender<Finding>) {
    let report = |finding| drop(findings.send(finding));
    let mut addresses = interfaces::addresses();
    if addresses.is_empty() {
        return report(Finding::NoNetwork);
    }
    addresses.truncate(MAX_ADDRESSES);
    let first_address = addresses[0];
    report(Finding::OnNetwork(addresses));
    report(try_lan());

    // The room stays open to the end, since its relay credentials last only as long as its seat.
    let room = match options
        .server
        .as_ref()
        .map(|server| try_server(server, options))
    {
        Some(Ok(room)) => Some(room),
        failure => {
            report(failure.and_then(Result::err).unwrap_or(Finding::NoServer));
            None
        }
    };
    let of_server = room.iter().map(|room| room.ice.clone());
    let mut ways: Vec<_> = of_server
        .chain(long_codes.then(|| Ice::own(options)))
        .collect();
    if ways.is_empty() {
        ways.push(Ice::offered(&IceServers::default(), None, &options.stun));
    }
    room.iter().for_each(|room| report(room.finding.clone()));
    for (index, ice) in ways.iter().enumerate() {
        let is_the_servers = index == 0 && room.is_some();
        report(udp::try_stun(&ice.stun, is_the_servers));
    }
    let relays: Vec<_> = ways.iter().map(udp::try_relay).collect();
    drop(room);
    relays.into_iter().for_each(report);
    if long_codes {
        report(long_code::try_router(first_address, options));
        long_code::try_brokers(options).into_iter().for_each(report);
    }
}

fn wait_for<T>(mut poll: impl FnMut(Duration) -> Option<T>) -> T {
    loop {
        if let Some(result) = poll(platform::now()) {
            return result;
        }
        std::thread::sleep(POLL_GAP);
    }
}

fn try_lan() -> Finding {
    let code = draw_code();
    let _host = EmbeddedServer::start(None, code);
    let mut search = Search::start(code);
    wait_for(|_| search.poll()).map_or(Finding::LanSilent, |_| Finding::LanWorks)
}

struct TrialRoom {
    finding: Finding,
    ice: Ice,
    _socket: SeatSocket,
}

fn try_server(server: &Server, options: &Options) -> Result<TrialRoom, Finding> {
    let asked = platform::now();
    let mut call = Api::new(server, &options.trust).call::<Health>(Request::new("GET", "/health"));
    let health = wait_for(|_| call.poll())
        .map_err(NetError::from)
        .map_err(Finding::ServerFails)?;
    let answer_ms = (platform::now() - asked).as_millis() as u32;

    let wish = WantedSeat::Host {
        guests: 1,
        spectators: false,
    };
    let mut entry = Entry::new(Some(server), &options.trust, &Claim::on_any_code(wish));
    let Entered {
        seat, mut socket, ..
    } = wait_for(|now| entry.poll(now)).map_err(Finding::ServerFails)?;
    let works = Finding::ServerWorks {
        release: printable(&health.release),
        answer_ms,
        lobby: health.lobby,
    };
    let finding = wait_for(|now| {
        socket.poll(now, &CALM);
        let trouble = socket
            .trouble(now, SOCKET_PATIENCE)
            .map(Finding::WebSocketFails);
        trouble.or_else(|| socket.is_up().then(|| works.clone()))
    });
    Ok(TrialRoom {
        finding,
        ice: Ice::offered(&seat.ice, Some(server), &options.stun),
        _socket: socket,
    })
}
