//! The relay's ports, and the one rule of where a packet may go.
//!
//! A packet passes only between the host of a room and another seat of it. Its far end is either
//! that seat's own relay port, in which case it never leaves this process, or the very address
//! from which that seat allocated. Nothing else is ever sent to, so the relay can't be turned on
//! the network that it stands in. Since that rule is stricter than TURN's permissions, none are kept.

use std::{
    collections::HashMap,
    net::{IpAddr, SocketAddr},
    ops::RangeInclusive,
    sync::Arc,
    time::{Duration, Instant},
};

use stun::error_code::*;
use tokio::{net::UdpSocket, task::AbortHandle};

use super::{
    bind,
    requests::{LIFETIME, wrap},
    send,
};
use crate::{
    common::{
        Limit, Limits,
        client::limit_key,
        metrics::Page,
        quota::{Bucket, Pace},
    },
    protocol::SeatId,
    rooms::SeatKey,
};

/// How long a port outlives its seat, so that a leaving player's goodbye still gets through.
const LINGER: Duration = Duration::from_secs(3);

/// A port that has carried nothing for this long may be taken for a new allocation when a limit is
/// reached. Every dial allocates, most then go direct, and few clients give their port back.
const IDLE: Duration = Duration::from_secs(20);

const MAX_CHANNELS: usize = 32;

/// A host may have a link to each of nine others, so it gets this many seats' share of ports.
const HOST_SHARES: usize = 3;

struct Allocation {
    seat: SeatKey,
    relayed: SocketAddr,
    socket: Arc<UdpSocket>,
    reader: AbortHandle,
    channels: Vec<(u16, SocketAddr)>,
    allowance: Bucket,
    used_at: Instant,
    expires_at: Instant,
}

/// All allocations, by the address of the client that made each.
pub(super) struct Allocations {
    socket: Arc<UdpSocket>,
    local_ip: IpAddr,
    public_ip: IpAddr,
    ports: RangeInclusive<u16>,
    limits: Limits,
    by_client: HashMap<SocketAddr, Allocation>,
    client_by_relayed: HashMap<SocketAddr, SocketAddr>,
    allowance: Bucket,
    relayed_bytes: u64,
    dropped_packets: u64,
}

fn are_linked(a: SeatKey, b: SeatKey) -> bool {
    a.room_serial == b.room_serial && (a.seat == SeatId::HOST) != (b.seat == SeatId::HOST)
}

impl Allocations {
    pub fn new(
        socket: Arc<UdpSocket>,
        local_ip: IpAddr,
        public_ip: IpAddr,
        ports: RangeInclusive<u16>,
        limits: &Limits,
    ) -> Self {
        Self {
            socket,
            local_ip,
            public_ip,
            ports,
            limits: *limits,
            by_client: HashMap::new(),
            client_by_relayed: HashMap::new(),
            allowance: Bucket::full(Instant::now()),
            relayed_bytes: 0,
            dropped_packets: 0,
        }
    }

    /// Gives `client` a port, on which `read` starts a task. Asking again gives the same one, since
    /// the first answer may have been lost.
    pub fn allocate(
        &mut self,
        now: Instant,
        client: SocketAddr,
        seat: SeatKey,
        read: impl FnOnce(Arc<UdpSocket>) -> AbortHandle,
    ) -> Result<SocketAddr, ErrorCode> {
        match self.by_client.get_mut(&client) {
            Some(known) if known.seat == seat => {
                (known.used_at, known.expires_at) = (now, now + LIFETIME);
                return Ok(known.relayed);
            }
            // The router has given this address to someone new.
            _ => self.free(client),
        }
        self.make_room(now, client, seat)?;
        let (relayed, socket) = self.open_port().ok_or(CODE_INSUFFICIENT_CAPACITY)?;
        let allocation = Allocation {
            seat,
            relayed,
            reader: read(socket.clone()),
            socket,
            channels: Vec::new(),
            allowance: Bucket::full(now),
            used_at: now,
            expires_at: now + LIFETIME,
        };
        self.by_client.insert(client, allocation);
        self.client_by_relayed.insert(relayed, client);
        Ok(relayed)
    }

    fn make_room(
        &mut self,
        now: Instant,
        from: SocketAddr,
        seat: SeatKey,
    ) -> Result<(), ErrorCode> {
        let shares = if seat.seat == SeatId::HOST {
            HOST_SHARES
        } else {
            1
        };
        let per_seat = self.limits.count(Limit::AllocationsPerSeat) * shares;
        let per_address = self.limits.count(Limit::AllocationsPerAddress);
        let address = limit_key(from.ip());
        if !self.keep_below(now, per_seat, |_, other| other == seat)
            || !self.keep_below(now, per_address, |client, _| {
                limit_key(client.ip()) == address
            })
        {
            return Err(CODE_ALLOC_QUOTA_REACHED);
        }
        // A freed port closes only once its task has ended, so one is freed ahead of need.
        self.keep_below(now, self.ports.len().saturating_sub(1), |_, _| true);
        Ok(())
    }

    /// Whether fewer than `most` allocations are `in_group`, after freeing an idle one if need be.
    fn keep_below(
        &mut self,
        now: Instant,
        most: usize,
        in_group: impl Fn(SocketAddr, SeatKey) -> bool,
    ) -> bool {
        let all = self.by_client.iter();
        let group = all.filter(|(client, allocation)| in_group(**client, allocation.seat));
        if group.clone().count() < most {
            return true;
        }
        let idlest = group.map(|(client, a)| (a.used_at, *client)).min();
        let idlest = idlest.filter(|&(used_at, _)| now - used_at >= IDLE);
        idlest.map(|(_, client)| self.free(client)).is_some()
    }

    fn open_port(&self) -> Option<(SocketAddr, Arc<UdpSocket>)> {
        // From a random place, so that a port that was just freed is seldom the next one given.
        let random = u32::from_le_bytes(crate::common::token::random()) as usize;
        let count = self.ports.len();
        let ports = self.ports.clone().cycle().skip(random.checked_rem(count)?);
        ports.take(count).find_map(|port| {
            let relayed = SocketAddr::new(self.public_ip, port);
            if self.client_by_relayed.contains_key(&relayed) {
                return None;
            }
            Some((relayed, bind(SocketAddr::new(self.local_ip, port)).ok()?))
        })
    }

    pub fn check_owner(&self, client: SocketAddr, seat: SeatKey) -> Result<(), ErrorCode> {
        match self.by_client.get(&client) {
            Some(allocation) if allocation.seat == seat => Ok(()),
            Some(_) => Err(CODE_WRONG_CREDENTIALS),
            None => Err(CODE_ALLOC_MISMATCH),
        }
    }

    /// Refuses an `ip` at which `seat` can reach nobody, so that its client stops trying.
    pub fn check_reachable(&self, seat: SeatKey, ip: IpAddr) -> Result<(), ErrorCode> {
        let mut all = self.by_client.iter();
        let is_rivals = all.any(|(client, a)| client.ip() == ip && are_linked(seat, a.seat));
        (ip == self.public_ip || is_rivals)
            .then_some(())
            .ok_or(CODE_FORBIDDEN)
    }

    pub fn refresh(&mut self, now: Instant, client: SocketAddr) {
        if let Some(allocation) = self.by_client.get_mut(&client) {
            allocation.expires_at = now + LIFETIME;
        }
    }

    pub fn free(&mut self, client: SocketAddr) {
        if let Some(allocation) = self.by_client.remove(&client) {
            allocation.reader.abort();
            self.client_by_relayed.remove(&allocation.relayed);
        }
    }

    pub fn bind_channel(
        &mut self,
        client: SocketAddr,
        channel: u16,
        peer: SocketAddr,
    ) -> Result<(), ErrorCode> {
        let allocation = self.by_client.get_mut(&client);
        let channels = &mut allocation.ok_or(CODE_ALLOC_MISMATCH)?.channels;
        channels.retain(|bound| bound.0 != channel && bound.1 != peer);
        if channels.len() >= MAX_CHANNELS {
            return Err(CODE_INSUFFICIENT_CAPACITY);
        }
        channels.push((channel, peer));
        Ok(())
    }

    pub fn send_on_channel(&mut self, now: Instant, client: SocketAddr, on: u16, payload: &[u8]) {
        let channels = self.by_client.get(&client).map(|a| &a.channels);
        if let Some(&(_, peer)) = channels.and_then(|all| all.iter().find(|bound| bound.0 == on)) {
            self.send(now, client, peer, payload);
        }
    }

    /// Relays what `client` sent for `peer`.
    pub fn send(&mut self, now: Instant, client: SocketAddr, peer: SocketAddr, payload: &[u8]) {
        let inside = self.client_by_relayed.get(&peer).copied();
        if !self.admit(now, client, inside.unwrap_or(peer), payload) {
            return;
        }
        let sender = &self.by_client[&client];
        match inside {
            Some(receiver) => self.deliver(receiver, sender.relayed, payload),
            None => send(&sender.socket, payload, peer),
        }
    }

    /// Relays what `peer` sent to the port of `client`.
    pub fn receive(&mut self, now: Instant, client: SocketAddr, peer: SocketAddr, payload: &[u8]) {
        if self.admit(now, peer, client, payload) {
            self.deliver(client, peer, payload);
        }
    }

    fn deliver(&self, client: SocketAddr, peer: SocketAddr, payload: &[u8]) {
        let channels = &self.by_client[&client].channels;
        let channel = channels.iter().find(|bound| bound.1 == peer);
        let packet = wrap(peer, channel.map(|bound| bound.0), payload);
        send(&self.socket, &packet, client);
    }

    /// Whether `payload` may pass between these two clients. If so, the sender is charged for it.
    fn admit(&mut self, now: Instant, from: SocketAddr, to: SocketAddr, payload: &[u8]) -> bool {
        /// IP and UDP headers count too, or empty packets would be free.
        const HEADER_BYTES: u32 = 28;

        let bytes = payload.len() as u32 + HEADER_BYTES;
        let pay = |bucket: &mut Bucket, limit| {
            let (amount, period) = (self.limits.get(limit), Duration::from_secs(1));
            bucket.take(now, Pace { amount, period }, bytes).is_ok()
        };
        if from != to
            && let [Some(sender), Some(receiver)] = self.by_client.get_disjoint_mut([&from, &to])
            && are_linked(sender.seat, receiver.seat)
            && pay(&mut sender.allowance, Limit::AllocationBytesPerSecond)
            && pay(&mut self.allowance, Limit::RelayBytesPerSecond)
        {
            (sender.used_at, receiver.used_at) = (now, now);
            self.relayed_bytes += u64::from(bytes);
            return true;
        }
        self.dropped_packets += 1;
        false
    }

    /// Frees the allocations that weren't refreshed, or whose seats are no longer `held`.
    pub fn sweep(&mut self, now: Instant, held: impl Fn(SeatKey) -> bool) {
        let mut ended = Vec::new();
        for (client, allocation) in &mut self.by_client {
            if !held(allocation.seat) {
                allocation.expires_at = allocation.expires_at.min(now + LINGER);
            }
            ended.extend((allocation.expires_at <= now).then_some(*client));
        }
        ended.into_iter().for_each(|client| self.free(client));
    }

    pub fn report(&self, page: &mut Page) {
        page.gauge(
            "relay_allocations",
            "Relay ports in use.",
            self.by_client.len(),
        );
        page.counter("relay_bytes_total", "Bytes relayed.", self.relayed_bytes);
        let help = "Packets that the relay dropped, for their address or for a limit.";
        page.counter("relay_dropped_total", help, self.dropped_packets);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn idle_ports_are_taken_back_only_when_needed_and_unrefreshed_ones_expire() {
        let local = SocketAddr::from(([127, 0, 0, 1], 0));
        let mut limits = Limits::default();
        limits.set(Limit::AllocationsPerSeat, 1);
        let socket = bind(local).unwrap();
        let mut all = Allocations::new(socket, local.ip(), local.ip(), 23000..=23099, &limits);
        let seat = SeatKey {
            code: "BCD234".parse().unwrap(),
            room_serial: 1,
            seat: SeatId(1),
        };
        let [old, new] = [1, 2].map(|port| SocketAddr::new(local.ip(), port));
        let no_reader = |_| tokio::spawn(async {}).abort_handle();

        let start = Instant::now();
        assert!(all.allocate(start, old, seat, no_reader).is_ok());
        assert!(
            all.allocate(start + IDLE / 2, new, seat, no_reader)
                .is_err()
        );
        all.sweep(start + IDLE, |_| true);
        assert!(all.check_owner(old, seat).is_ok());
        assert!(all.allocate(start + IDLE, new, seat, no_reader).is_ok());
        assert!(all.check_owner(old, seat).is_err());

        all.refresh(start + LIFETIME, new);
        all.sweep(start + LIFETIME + IDLE, |_| true);
        assert!(all.check_owner(new, seat).is_ok());
        all.sweep(start + 2 * LIFETIME, |_| true);
        assert!(all.by_client.is_empty() && all.client_by_relayed.is_empty());
    }
}
