//! Verbena's server, and the protocol that its clients speak.
//!
//! The server pairs players by room code and passes on their WebRTC handshake. It never sees or
//! simulates a match.
//!
//! | feature | adds |
//! | --- | --- |
//! | none | [`protocol`], which builds for every target |
//! | `rooms` | `Server`, with rooms only: what the game embeds |
//! | `lobby` | accounts, presence, chat and challenges |
//! | `relay` | STUN and the fallback relay |
//! | `server` (default) | all of those, and the `verbena-signaling` binary |

pub mod protocol;
