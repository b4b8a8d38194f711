//! Bytes that no honest peer would send.

use super::*;
use crate::net::{Channel, Link, Path};
use crate::sim::Rng;

/// Damages some of what it receives, which reaches far deeper than pure noise would.
struct Vandal {
    link: Box<dyn Link>,
    rng: Rng,
    /// By channel.
    percent: [i32; 2],
}

impl Link for Vandal {
    fn send(&mut self, now: Duration, channel: Channel, message: &[u8]) {
        self.link.send(now, channel, message);
    }

    fn receive(&mut self, now: Duration, channel: Channel) -> Option<Vec<u8>> {
        let mut message = self.link.receive(now, channel)?;
        if self.rng.chance(self.percent[channel as usize]) {
            let at = self.rng.below(message.len() as u32) as usize;
            match self.rng.below(3) {
                0 => message[at] = self.rng.next_u32() as u8,
                1 => message.truncate(at),
                _ => drop(message.splice(at..at, [0xff, 0xff, 0xff, 0xff, 0x0f])),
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

#[test]
fn damaged_bytes_on_either_channel_never_panic_or_hang_a_session() {
    let mut failures = 0;
    for seed in 0..60 {
        let (guests, percent) = (
            1 + seed as usize % 2,
            [[0, 5], [10, 0], [3, 30]][seed as usize % 3],
        );
        let mut world = World::hosting(yard(120), 1 + guests);
        for _ in 0..guests {
            let guest = world.approach(someone("Bo"), None, |it| it);
            let rng = Rng::new(seed);
            let damaged = |link| Box::new(Vandal { link, rng, percent }) as Box<dyn Link>;
            world
                .network
                .link(guest, simulated_link(&lossy().into(), seed).map(damaged));
        }
        world.wait(seconds(1));
        world.ready();
        // Waiting for the others to be ready is the one thing that may last for ever.
        let is_at_rest = |client: &Client| client.phase() == Phase::Gathering;
        world.until(|world| world.all(is_at_rest) && world.now() > seconds(5));
        failures += u32::from(!world.members.iter().all(Client::has_finished));
    }
    assert!(failures > 10, "the damage is too mild to prove anything");
}
