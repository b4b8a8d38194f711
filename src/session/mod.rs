//! Runs a party's matches in time: on one machine, under rollback with others, or for a spectator.
//!
//! A [`Session`] is polled with the time and a [`Frontend`], and never blocks. So a window, a headless
//! client and a test on simulated links drive the same code.
//!
//! Start at `driver`. A session is the `host` of its party or a `guest` in one, and the two talk by
//! `message`s over a `connection`. Each keeps its own copy of the match in `rollback`.

mod api;
mod bot_match;
mod connection;
mod desync_exchange;
mod driver;
mod frontend;
mod guest;
mod host;
mod looks;
mod machine;
mod message;
mod metronome;
mod night;
mod packing;
mod party;
mod patience;
mod pause;
mod person;
mod playlist;
mod recording;
mod results;
mod rollback;
mod room;
mod rules;
mod running;
mod seed;
mod served;
mod side;
mod stand_in;
#[cfg(test)]
mod tests;
mod text;
mod ticket;

pub use api::{LinkReport, Notice, Phase, Profile, Request, Role, Status};
pub use bot_match::{bot_match, bot_match_of};
pub use driver::Session;
pub use frontend::{Certainty, Frontend, NoFrontend, Scene};
pub use looks::{Colour, Hat, Looks};
pub use machine::{HandoverFault, Overrides};
#[cfg(not(target_arch = "wasm32"))]
pub use night::night_balance;
pub use night::{Award, Fixture, MAX_PEOPLE, Merit, Night, Terms};
pub use party::Party;
pub use person::{Device, MemberId, Person, PersonId, Player};
pub use playlist::Playlist;
pub use recording::Recording;
pub use results::{MatchResult, Standings};
pub(crate) use rollback::GgrsConfig;
pub use rollback::{Fault, MAX_INPUT_DELAY};
pub use served::ServedSession;
pub use text::{MAX_CHAT_CHARS, MAX_NAME_CHARS, cut_to, is_same_name, tidy_name, without_piles};
pub use ticket::RejoinTicket;
