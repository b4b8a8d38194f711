//! The browser's websocket, polled.

use verbena_signaling::protocol::MAX_MESSAGE_BYTES;
use wasm_bindgen::prelude::wasm_bindgen;

use super::Trust;
use crate::net::websocket::{Destination, Loss, Message};

#[wasm_bindgen(raw_module = "./network.js")]
extern "C" {
    type Socket;
    #[wasm_bindgen(constructor)]
    fn new(url: &str, subprotocol: Option<&str>, limit: usize) -> Socket;
    #[wasm_bindgen(method, getter, js_name = isOpen)]
    fn is_open(this: &Socket) -> bool;
    #[wasm_bindgen(method, getter)]
    fn failure(this: &Socket) -> Option<String>;
    #[wasm_bindgen(method, js_name = send)]
    fn send_text(this: &Socket, text: &str);
    #[wasm_bindgen(method, js_name = send)]
    fn send_bytes(this: &Socket, bytes: &[u8]);
    #[wasm_bindgen(method, js_name = receiveText)]
    fn receive_text(this: &Socket) -> Option<String>;
    #[wasm_bindgen(method, js_name = receiveBytes)]
    fn receive_bytes(this: &Socket) -> Option<Vec<u8>>;
    #[wasm_bindgen(method)]
    fn close(this: &Socket);
}

pub struct WebSocket(Socket);

impl WebSocket {
    /// The browser chooses the kind of address.
    pub fn open(to: Destination<'_>, _: &Trust) -> Self {
        let url = to.server.socket_url(to.path);
        Self(Socket::new(&url, to.subprotocol, 2 * MAX_MESSAGE_BYTES))
    }

    pub fn is_open(&self) -> bool {
        self.0.is_open()
    }

    /// Sends `message` if the socket is open. Trouble shows in [`Self::receive`], or as silence.
    pub fn send(&mut self, message: Message) {
        match message {
            Message::Text(text) => self.0.send_text(&text),
            Message::Binary(bytes) => self.0.send_bytes(&bytes),
        }
    }

    /// The next message.
    ///
    /// A page isn't told why a socket was refused, so a seat that is gone looks like an outage.
    pub fn receive(&mut self) -> Result<Option<Message>, Loss> {
        let text = self.0.receive_text().map(Message::Text);
        let message = text.or_else(|| self.0.receive_bytes().map(Message::Binary));
        match (message, self.0.failure()) {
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
