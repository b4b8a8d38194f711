//! The twin of `native` for a page, whose script is `web/page/network.js`.
//!
//! A page can't listen or send UDP of its own, and may only ask the server that it came from.

mod absent;
mod http;
mod websocket;

use std::future::poll_fn;
use std::pin::pin;

use wasm_bindgen::prelude::wasm_bindgen;

use super::{NetError, Server};
pub use absent::{Checkup, EmbeddedServer, Search, Trust, open_invite};
pub use http::{Exchange, Http};
pub use websocket::WebSocket;

#[wasm_bindgen(raw_module = "./network.js")]
extern "C" {
    #[wasm_bindgen(js_name = serverAddress)]
    fn server_address() -> String;

    type Connections;
    #[wasm_bindgen(constructor)]
    fn new() -> Connections;
    #[wasm_bindgen(method, js_name = adoptNew)]
    fn adopt_new(this: &Connections);
    #[wasm_bindgen(method)]
    fn close(this: &Connections);
}

/// The only server that can be used: the one that the page came from.
pub fn fixed_server() -> Option<Server> {
    server_address().parse().ok()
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

/// A page isn't told about network interfaces, so trouble shows only when a request fails.
pub fn check_network() -> Result<(), NetError> {
    Ok(())
}
