//! The desktop's threads and sockets, behind a polled interface. What is exported here is all that
//! the rest of `net` asks of a system. Only `checkup` and `invite`, which a page lacks, ask more.

mod http;
pub(super) mod interfaces;
mod lan;
mod phone_server;
mod port_mapping;
pub(super) mod stun;
pub(super) mod task;
mod trust;
mod websocket;

use super::{Page, Server};
pub use http::{Exchange, Http};
pub use interfaces::{check_webrtc, routable_addresses};
pub use lan::{EmbeddedServer, Search};
pub use phone_server::PhoneServer;
pub use port_mapping::PortMapping;
pub use task::{Job, settle, spawn};
pub use trust::Trust;
pub use websocket::WebSocket;

/// Whether the game runs in a browser, where it can't listen, search a LAN or choose a server.
pub const IN_PAGE: bool = false;

/// The server of ours that served the page, if there is a page and one did.
pub fn page_server() -> Option<Server> {
    None
}

/// Where the page is, if there is one.
pub fn page_address() -> Option<Page> {
    None
}
