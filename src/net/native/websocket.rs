//! A websocket that opens on a thread and is then polled without blocking.

use std::io::{self, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::time::Duration;

use rustls::{ClientConnection, StreamOwned};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Error, HandshakeError, Message};
use verbena_signaling::protocol::MAX_MESSAGE_BYTES;

use super::Trust;
use super::http::io_in_words;
use super::task::Job;
use crate::net::Server;
use crate::net::room::Loss;

/// Time for one lost packet to be sent again. Starting afresh then beats TCP's growing waits.
const CONNECT_TIMEOUT: Duration = Duration::from_millis(1600);
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(4);
const MAX_UNSENT_BYTES: usize = 16 * MAX_MESSAGE_BYTES;

/// A connection, with or without TLS.
trait Stream: Read + Write + Send {
    fn tcp(&self) -> &TcpStream;
}

impl Stream for TcpStream {
    fn tcp(&self) -> &TcpStream {
        self
    }
}

impl Stream for StreamOwned<ClientConnection, TcpStream> {
    fn tcp(&self) -> &TcpStream {
        &self.sock
    }
}

type Socket = tungstenite::WebSocket<Box<dyn Stream>>;

pub struct WebSocket {
    opening: Job<Result<Socket, Loss>>,
    socket: Option<Socket>,
}

impl WebSocket {
    pub fn open(server: &Server, trust: &Trust, path: &str) -> Self {
        let (url, server, trust) = (server.socket_url(path), server.clone(), trust.clone());
        Self {
            opening: Job::start("websocket", move || open(&server, &trust, &url)),
            socket: None,
        }
    }

    pub fn is_open(&self) -> bool {
        self.socket.is_some()
    }

    /// Sends `text` if the socket is open. Trouble shows in [`Self::receive`], or as silence.
    pub fn send(&mut self, text: String) {
        if let Some(socket) = &mut self.socket {
            let _ = socket.send(Message::text(text));
        }
    }

    /// The next message. One that isn't text comes as empty text.
    pub fn receive(&mut self) -> Result<Option<String>, Loss> {
        if let Some(opened) = self.opening.poll() {
            self.socket = Some(opened?);
        }
        let Some(socket) = &mut self.socket else {
            return Ok(None);
        };
        let _ = socket.flush();
        match socket.read() {
            Ok(Message::Text(text)) => Ok(Some(text.as_str().into())),
            Ok(_) => Ok(Some(String::new())),
            Err(Error::Io(error)) if error.kind() == io::ErrorKind::WouldBlock => Ok(None),
            Err(error) => Err(loss(error)),
        }
    }
}

impl Drop for WebSocket {
    fn drop(&mut self) {
        if let Some(socket) = &mut self.socket {
            let _ = socket.close(None);
        }
    }
}

fn open(server: &Server, trust: &Trust, url: &str) -> Result<Socket, Loss> {
    let broken = |error| loss(Error::Io(error));
    let tcp = connect(server).map_err(broken)?;
    let stream = secure(server, trust, tcp).map_err(broken)?;
    let config = WebSocketConfig::default()
        .read_buffer_size(4096)
        .write_buffer_size(0)
        .max_write_buffer_size(MAX_UNSENT_BYTES)
        .max_frame_size(Some(2 * MAX_MESSAGE_BYTES))
        .max_message_size(Some(2 * MAX_MESSAGE_BYTES));
    match tungstenite::client::client_with_config(url, stream, Some(config)) {
        Ok((socket, _)) => {
            let tcp = socket.get_ref().tcp();
            tcp.set_nonblocking(true).map_err(broken)?;
            Ok(socket)
        }
        Err(HandshakeError::Interrupted(_)) => Err(broken(io::ErrorKind::TimedOut.into())),
        Err(HandshakeError::Failure(error)) => Err(loss(error)),
    }
}

fn connect(server: &Server) -> io::Result<TcpStream> {
    let mut outcome = Err(io::ErrorKind::NotFound.into());
    for address in (server.host(), server.port()).to_socket_addrs()? {
        outcome = outcome.or_else(|_| TcpStream::connect_timeout(&address, CONNECT_TIMEOUT));
    }
    let tcp = outcome?;
    tcp.set_nodelay(true)?;
    tcp.set_read_timeout(Some(HANDSHAKE_TIMEOUT))?;
    tcp.set_write_timeout(Some(HANDSHAKE_TIMEOUT))?;
    Ok(tcp)
}

fn secure(server: &Server, trust: &Trust, tcp: TcpStream) -> io::Result<Box<dyn Stream>> {
    if !server.is_secure() {
        return Ok(Box::new(tcp));
    }
    let name = server
        .host()
        .to_owned()
        .try_into()
        .map_err(io::Error::other)?;
    let connection = trust
        .for_websocket()
        .and_then(|config| ClientConnection::new(config, name));
    Ok(Box::new(StreamOwned::new(
        connection.map_err(io::Error::other)?,
        tcp,
    )))
}

fn loss(error: Error) -> Loss {
    match error {
        Error::Http(response) if matches!(response.status().as_u16(), 401 | 404) => Loss::SeatGone,
        Error::Http(response) => Loss::Broken(format!(
            "it refused a websocket with status {}",
            response.status()
        )),
        Error::Io(error) => Loss::Broken(io_in_words(&error)),
        _ => Loss::Broken("it closed the connection".into()),
    }
}
