//! How two peers settle the next match: its programme by proposal, and its seed by commit and
//! reveal, so that neither can choose it.

use sha2::{Digest, Sha256};

use super::message::Agreeing;
use crate::net::NetError;
use crate::platform;
use crate::session::ledger::Ledger;
use crate::session::{Notice, Programme};
use crate::sim::Seat;

type Half = [u8; 16];

enum Seeding {
    Idle,
    /// The host has committed to this half.
    Committed(Half),
    /// The guest has sent its half, in answer to this commitment.
    Answered {
        half: Half,
        commitment: [u8; 32],
    },
}

pub(super) struct Agreement {
    seat: Seat,
    /// The number of the standing proposal.
    number: u32,
    pub ready: bool,
    pub rival_ready: bool,
    /// Whether we have been ready for any proposal since the last match.
    consented: bool,
    seeding: Seeding,
    /// What we have to say.
    pub outbox: Vec<Agreeing>,
}

impl Agreement {
    pub fn new(seat: Seat) -> Self {
        Self {
            seat,
            number: 0,
            ready: false,
            rival_ready: false,
            consented: false,
            seeding: Seeding::Idle,
            outbox: Vec::new(),
        }
    }

    pub fn is_seeding(&self) -> bool {
        !matches!(self.seeding, Seeding::Idle)
    }

    pub fn propose(&mut self, programme: Programme, ledger: &mut Ledger) {
        if !self.is_seeding() {
            self.number = self.number.saturating_add(1);
            (self.ready, self.rival_ready) = (false, false);
            self.outbox.push(Agreeing::Propose {
                number: self.number,
                programme: (&programme).into(),
            });
            ledger.switch(programme, 0);
        }
    }

    pub fn set_ready(&mut self) {
        if !self.ready {
            (self.ready, self.consented) = (true, true);
            self.outbox.push(Agreeing::Ready {
                number: self.number,
            });
        }
    }

    /// As the host, starts on the seed once both sides are ready.
    pub fn begin_if_ready(&mut self, ledger: &Ledger) {
        let due = self.seat == Seat::First && self.ready && self.rival_ready && !self.is_seeding();
        if let Some(programme) = ledger.programme.as_ref().filter(|_| due) {
            let half = platform::random_bytes();
            self.seeding = Seeding::Committed(half);
            self.outbox.push(Agreeing::Begin {
                number: self.number,
                programme: programme.into(),
                leg: ledger.leg as u8,
                commitment: Sha256::digest(half).into(),
            });
        }
    }

    /// Takes the rival's message, and gives the seed when the match can start.
    pub fn hear(
        &mut self,
        message: Agreeing,
        ledger: &mut Ledger,
    ) -> Result<Option<u64>, NetError> {
        let is_guest = self.seat == Seat::Second;
        match (message, &self.seeding) {
            (Agreeing::Propose { number, programme }, Seeding::Idle)
                if number > self.number || (number == self.number && is_guest) =>
            {
                if ledger.programme.is_some() {
                    ledger.tell(Notice::Proposed);
                }
                ledger.switch(programme.check()?, 0);
                (self.number, self.ready, self.rival_ready) = (number, false, false);
            }
            // Overtaken by a proposal of ours, or by the start of the match.
            (Agreeing::Propose { .. }, _) => {}
            (Agreeing::Ready { number }, _) => self.rival_ready |= number == self.number,
            (
                Agreeing::Begin {
                    number,
                    programme,
                    leg,
                    commitment,
                },
                Seeding::Idle,
            ) if is_guest && self.consented => {
                // This may cross a newer proposal of ours, which then comes too late.
                ledger.switch(programme.check()?, leg.into());
                (self.number, self.ready, self.rival_ready) = (number, true, true);
                let half = platform::random_bytes();
                self.seeding = Seeding::Answered { half, commitment };
                self.outbox.push(Agreeing::SeedHalf(half));
            }
            (Agreeing::SeedHalf(guests), &Seeding::Committed(hosts)) => {
                self.outbox.push(Agreeing::SeedHalf(hosts));
                return Ok(Some(self.conclude(hosts, guests)));
            }
            (Agreeing::SeedHalf(hosts), &Seeding::Answered { half, commitment }) => {
                if Sha256::digest(hosts)[..] != commitment {
                    return Err(NetError::BadPeer("it changed its half of the seed".into()));
                }
                return Ok(Some(self.conclude(hosts, half)));
            }
            _ => return Err(NetError::BadPeer("it began a match out of turn".into())),
        }
        Ok(None)
    }

    fn conclude(&mut self, hosts: Half, guests: Half) -> u64 {
        (self.ready, self.rival_ready, self.consented) = (false, false, false);
        self.seeding = Seeding::Idle;
        let digest = Sha256::digest([hosts, guests].concat());
        bytemuck::pod_read_unaligned(&digest[..8])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::Recording;
    use crate::sim::{GameId, Setup};

    fn guest_asked_to_begin(ready: bool) -> (Agreement, Ledger, Result<Option<u64>, NetError>) {
        let mut ledger = Ledger::new(None, Default::default(), Recording::Off);
        let mut guest = Agreement::new(Seat::Second);
        if ready {
            guest.set_ready();
        }
        let programme = (&Programme::single(Setup::new(GameId::Trial, 0))).into();
        let begin = Agreeing::Begin {
            number: 1,
            programme,
            leg: 0,
            commitment: Sha256::digest([7; 16]).into(),
        };
        let answer = guest.hear(begin, &mut ledger);
        (guest, ledger, answer)
    }

    #[test]
    fn the_host_cannot_choose_the_seed() {
        let reveal = |half| {
            let (mut guest, mut ledger, _) = guest_asked_to_begin(true);
            guest.hear(Agreeing::SeedHalf(half), &mut ledger)
        };
        assert_ne!(
            reveal([7; 16]).unwrap().unwrap(),
            reveal([7; 16]).unwrap().unwrap()
        );
        assert!(
            reveal([8; 16])
                .unwrap_err()
                .to_string()
                .contains("half of the seed")
        );
    }

    #[test]
    fn the_host_cannot_start_before_the_guest_is_ready() {
        assert!(guest_asked_to_begin(false).2.is_err());
    }
}
