//! Turns a way of passing short messages to a peer into a WebRTC [`Link`](super::Link).
//!
//! [`Peers`] is everyone whom a room must reach, each with a [`Negotiator`] that decides when to
//! dial. Each dial is a handshake on a matchbox socket of its own, run by a pump on its own task, so
//! that no peer's trouble reaches another's link. How the [`NumberedSignal`]s travel is the caller's
//! business: through a server, through brokers, or through an invite's tunnel.

mod candidate;
mod gathering;
mod handshake;
mod ice;
mod negotiator;
mod peers;
mod pump;
mod signal;
mod webrtc_link;

pub(super) use ice::Ice;
pub(super) use negotiator::{Negotiated, Negotiator, Side};
pub(super) use peers::{ABSENCE_PATIENCE, Peers};
pub(super) use signal::{NumberedSignal, Signal};
