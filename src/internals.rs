//! What this package's own program, tests, benchmarks and fuzzers reach from outside the crate.
//!
//! It is no part of the library's interface, and may change in any release.

#[cfg(all(target_arch = "wasm32", feature = "window"))]
pub use crate::app::start_in_page;
pub use crate::bots::tournament::in_parallel;
#[cfg(not(target_arch = "wasm32"))]
pub use crate::cli::main;
pub use crate::platform::{Shared, now};
pub use crate::sim::game::Game;

#[cfg(not(target_arch = "wasm32"))]
pub mod desync {
    pub use crate::desync::{Conditions, SimulatedParty, SimulatedPath, simulated_link};
}

pub mod games {
    pub mod ghost_yard {
        pub use crate::sim::ghost_yard::{Controls, GhostYard, scrum};
    }

    pub mod molehole {
        #[cfg(feature = "window")]
        pub use crate::app::games::molehole::forecast::{Forecast, Pair, pair};
        pub use crate::sim::molehole::{Controls, Event, MoleHole, Phase, Point, State, Verdict};
    }

    pub mod trial {
        pub use crate::sim::trial::Trial;
    }
}

pub mod net {
    pub use crate::net::{Channel, Link, Need, Path, PeerId, Room, RoomEvent, RoomKey, Transport};
    #[cfg(feature = "net")]
    pub use crate::net::{
        Hosting, Options, Server, Stun, Trust, Venue, fuzz_broker, fuzz_invite, host, host_invite,
        join,
        lobby::{
            Action, ChallengeState, ErrorKind, Event, Lobby, LobbyError, Pairing, Visit, meet,
        },
        reenter, rejoin, settle, watch,
    };
}

pub mod replay {
    pub use crate::replay::compare::compare;
    pub use crate::replay::playback::Playback;
    pub use crate::replay::report::{Report, Witness};

    /// The desync report, if the file is one.
    pub fn report_in(replay: &crate::replay::Replay) -> Option<&Report> {
        replay.report()
    }
}

pub mod session {
    pub use crate::session::{
        Certainty, Device, Frontend, MemberId, NoFrontend, Party, Person, PersonId, Playlist,
        Profile, Request, Scene, Session, bot_match, bot_match_of,
    };
}
