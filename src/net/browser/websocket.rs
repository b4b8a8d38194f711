//! The browser's websocket, polled.

use verbena_signaling::protocol::MAX_MESSAGE_BYTES;
use wasm_bindgen::prelude::wasm_bindgen;

use super::Trust;
use crate::net::Server;
use crate::net::room::Loss;

#[wasm_bindgen(raw_module = "./network.js")]
extern "C" {
    type Socket;
    #[wasm_bindgen(constructor)]
    fn new(url: &str, limit_chars: usize) -> Socket;
    #[wasm_bindgen(method, getter, js_name = isOpen)]
    fn is_open(this: &Socket) -> bool;
    #[wasm_bindgen(method, getter)]
    fn failure(this: &Socket) -> Option<String>;
    #[wasm_bindgen(method)]
    fn send(this: &Socket, text: &str);
    #[wasm_bindgen(method)]
    fn receive(this: &Socket) -> Option<String>;
    #[wasm_bindgen(method)]
    fn close(this: &Socket);
}

pub struct WebSocket(Socket);

impl WebSocket {
    pub fn open(server: &Server, _: &Trust, path: &str) -> Self {
        Self(Socket::new(&server.socket_url(path), 2 * MAX_MESSAGE_BYTES))
    }

    pub fn is_open(&self) -> bool {
        self.0.is_open()
    }

    /// Sends `text` if the socket is open. Trouble shows in [`Self::receive`], or as silence.
    pub fn send(&mut self, text: String) {
        self.0.send(&text);
    }

    /// The next message. One that isn't text comes as empty text.
    ///
    /// A page isn't told why a socket was refused, so a seat that is gone looks like an outage.
    pub fn receive(&mut self) -> Result<Option<String>, Loss> {
        match (self.0.receive(), self.0.failure()) {
            (None, Some(why)) => Err(Loss::Broken(why)),
            (message, _) => Ok(message),
        }
    }
}

impl Drop for WebSocket {
    fn drop(&mut self) {
        self.0.close();
    }
}
