//! The desktop's threads and sockets, behind a polled interface. What is exported here is all that
//! the rest of `net` asks of a system.

mod checkup;
mod http;
mod interfaces;
mod invite;
mod lan;
mod stun;
mod task;
mod trust;
mod websocket;

pub use checkup::Checkup;
pub use http::{Exchange, Http};
pub use interfaces::check_network;
pub use invite::open_invite;
pub use lan::{EmbeddedServer, Search};
pub use task::{settle, spawn};
pub use trust::Trust;
pub use websocket::WebSocket;

/// The only server that can be used, as in a browser. A desktop may use any, or none.
pub fn fixed_server() -> Option<super::Server> {
    None
}
