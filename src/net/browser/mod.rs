//! The twin of `native` for a page, whose script is `web/page/network.js`.
//!
//! A page can't listen or send UDP of its own, and may make requests only of the server that it
//! came from. Its websockets may go anywhere.

mod absent;
mod http;
mod websocket;

use std::future::poll_fn;
use std::pin::pin;

use wasm_bindgen::prelude::wasm_bindgen;

use super::{NetError, Page, Server};
pub use absent::{
    Checkup, EmbeddedServer, PhoneServer, PortMapping, Search, Trust, is_key_to_invite,
    open_invite, reopen_invite, routable_addresses,
};
pub use http::{Exchange, Http};
pub use websocket::WebSocket;

#[wasm_bindgen(raw_module = "./network.js")]
extern "C" {
    #[wasm_bindgen(js_name = siteAddress)]
    fn site_address() -> String;
    #[wasm_bindgen(js_name = siteHasServer)]
    fn site_has_server() -> bool;

    type Connections;
    #[wasm_bindgen(constructor)]
    fn new() -> Connections;
    #[wasm_bindgen(method, js_name = adoptNew)]
    fn adopt_new(this: &Connections);
    #[wasm_bindgen(method)]
    fn close(this: &Connections);
}

/// Whether the game runs in a browser, where it can't listen, search a LAN or choose a server.
pub const IN_PAGE: bool = true;

/// The server of ours that served the page, if one did and not a static host.
pub fn page_server() -> Option<Server> {
    site_address().parse().ok().filter(|_| site_has_server())
}

/// Where the page is.
pub fn page_address() -> Option<Page> {
    site_address().parse().ok()
}

/// A result that takes long to work out. A page has one thread, so it just takes that long.
pub struct Job<T>(Option<T>);

impl<T> Job<T> {
    pub fn start(_name: &str, work: impl FnOnce() -> T) -> Self {
        Self(Some(work()))
    }

    /// The result, once.
    pub fn poll(&mut self) -> Option<T> {
        self.0.take()
    }
}

/// Runs `task` to its end, and then closes the WebRTC connections that it made.
///
/// matchbox leaves them open, and panics if one of them connects after its socket is gone.
pub fn spawn(task: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(async move {
        let (mut task, connections) = (pin!(task), Connections::new());
        poll_fn(|context| {
            let progress = task.as_mut().poll(context);
            connections.adopt_new();
            progress
        })
        .await;
        connections.close();
    });
}

/// Returns at once: a page can't wait, and its browser delivers what has been sent.
pub fn settle() {}

/// A browser's WebRTC starts on any network.
pub fn check_webrtc() -> Result<(), NetError> {
    Ok(())
}
