//! What a host and a guest say to each other reliably and in order. The order of variants and of
//! fields is the protocol.

use serde::{Deserialize, Serialize};

use super::desync_exchange::Evidence;
use super::packing::PackedInputs;
use super::pause::{Decision, PauseVote};
use super::playlist::WireSetup;
use super::rollback::{Slots, Trail};
use super::rules::KnownRules;
use super::seed::{Commitment, Share};
use super::text::tidy;
use super::{MemberId, Party, Person, PersonId};
use crate::net::NetError;
use crate::replay::Ending;
use crate::sim::{Seat, Setup, Slot};

/// The most frames in one message, which keeps the noisiest four slots within a link's limit.
pub(super) const MAX_MESSAGE_FRAMES: u32 = 720;

/// The secret by which a host knows a guest who comes back.
pub(super) type MemberKey = [u8; 16];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum ToHost {
    /// The answer to [`ToGuest::Who`].
    Hello(Hello),
    Bye,
    Chat(String),
    Seat(Person),
    Unseat(PersonId),
    /// Ready with this share of the seed, or with none no longer ready.
    Ready(Commitment, Option<Share>),
    Pause(PauseVote),
    /// The sender gives up a duel, and sends no input from this frame on.
    Forfeit {
        frame: u32,
    },
    /// The sender has confirmed the last frame.
    Result(Progress),
    Desync(Evidence),
    /// Part of the answer to [`ToGuest::Recall`].
    Recalled(Recalled),
    /// Its end.
    RecallDone,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum ToGuest {
    /// Opens every connection, also one with a guest whom the host has forgotten.
    Who,
    Refused(Refusal),
    Bye,
    Welcome {
        member: MemberId,
        /// The seed of the match that the guest is about to be sent.
        seed: Option<u64>,
        update: PartyUpdate,
    },
    Party(PartyUpdate),
    Chat(MemberId, String),
    /// Follow this match by [`Self::Frames`], and forget any unconfirmed inputs.
    Match {
        start: MatchStart,
        /// Whether the guest's confirmed frames of it, if any, still stand.
        resumes: bool,
    },
    /// Confirmed inputs from frame `first` on, by slot, and the trail after the last.
    Frames {
        first: u32,
        inputs: Vec<PackedInputs>,
        trail: Trail,
    },
    /// Go on by packets of this epoch, feeding these slots.
    Enter {
        epoch: u8,
        feeds: Slots,
    },
    Halts(Halts),
    /// From `frame` on, a bot feeds `slot`, or its player does again.
    Handover {
        slot: Slot,
        frame: u32,
        to_bot: bool,
    },
    End(Ending, Progress),
    Desync(Evidence),
    /// The host has restarted, and asks for every input from this frame on.
    Recall {
        first: u32,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Hello {
    pub key: MemberKey,
    pub people: Vec<Person>,
    pub rules: KnownRules,
    /// The seed of a match that the guest hasn't seen end, and how much of it is held.
    pub unfinished: Option<(u64, Option<Progress>)>,
    /// The newest epoch that the guest has sent packets in.
    pub epoch: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Refusal {
    /// The guest lacks the rules of what is to be played.
    Rules,
    Full,
    Locked,
    Removed,
    /// The same player has come back from another window.
    Replaced,
}

/// The party between two changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct PartyUpdate {
    pub party: Party,
    pub commitment: Commitment,
}

/// All that a match starts from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct MatchStart {
    pub party: Party,
    pub setup: WireSetup,
    /// What its seed was made of, if guests play in it.
    pub shares: Vec<Share>,
}

impl MatchStart {
    /// One from a peer or a file as `member` sees it, with its setup.
    pub fn checked(self, member: MemberId) -> Result<(Self, Setup), NetError> {
        let refused = |cause: &str| NetError::BadPeer(tidy(cause, 200));
        let setup = self.setup.clone().check();
        let setup = setup.map_err(|error| refused(&error.to_string()))?;
        let party = self.party.checked(member);
        let party = party.filter(|party| party.players.len() == setup.players());
        let party = party.ok_or_else(|| refused("its match has the wrong players"))?;
        Ok((Self { party, ..self }, setup))
    }
}

/// How far a machine has confirmed a match, with proof of what it computed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Progress {
    pub frames: u32,
    pub trail: Trail,
}

/// What stops a match for a while, or early.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Halts {
    pub pause: Decision,
    /// The earliest forfeit's frame, and who gave up.
    pub forfeit: Option<(u32, Seat)>,
}

/// One slot's inputs from frame `first` on, as a guest holds them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Recalled {
    pub slot: Slot,
    pub first: u32,
    pub inputs: PackedInputs,
    /// False for the guest's own inputs that the host never acknowledged.
    pub is_settled: bool,
}
