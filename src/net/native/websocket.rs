//! A websocket that opens on a thread and is then polled without blocking.

use std::io::{self, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::time::Duration;

use rustls::{ClientConnection, StreamOwned};
use socket2::{SockRef, TcpKeepalive};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{ClientRequestBuilder, Error, HandshakeError};
use verbena_signaling::protocol::MAX_MESSAGE_BYTES;

use super::Trust;
use super::http::io_in_words;
use super::task::Job;
use crate::net::Server;
use crate::net::websocket::{Destination, Family, Loss, Message};

/// Time for one lost packet to be sent again. Starting afresh then beats TCP's growing waits.
const CONNECT_TIMEOUT: Duration = Duration::from_millis(1600);
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(4);
/// Ends a quiet connection within 16 s of a sleep or a change of address, at no cost to its server.
const KEEP_ALIVE: TcpKeepalive = TcpKeepalive::new()
    .with_time(Duration::from_secs(10))
    .with_interval(Duration::from_secs(2))
    .with_retries(3);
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
    pub fn open(to: Destination<'_>, trust: &Trust) -> Self {
        let (url, subprotocol, family) = (to.server.socket_url(to.path), to.subprotocol, to.family);
        let (server, trust) = (to.server.clone(), trust.clone());
        Self {
            opening: Job::start("websocket", move || {
                let stream = connect(&server, family).and_then(|tcp| secure(&server, &trust, tcp));
                upgrade(stream.map_err(broken)?, &url, subprotocol)
            }),
            socket: None,
        }
    }

    pub fn is_open(&self) -> bool {
        self.socket.is_some()
    }

    /// Sends `message` if the socket is open. Trouble shows in [`Self::receive`], or as silence.
    pub fn send(&mut self, message: Message) {
        if let Some(socket) = &mut self.socket {
            let _ = socket.send(match message {
                Message::Text(text) => text.into(),
                Message::Binary(bytes) => bytes.into(),
            });
        }
    }

    /// The next message. A ping or the like comes as `None`, so poll again later.
    pub fn receive(&mut self) -> Result<Option<Message>, Loss> {
        if let Some(opened) = self.opening.poll() {
            self.socket = Some(opened?);
        }
        let Some(socket) = &mut self.socket else {
            return Ok(None);
        };
        let _ = socket.flush();
        match socket.read() {
            Ok(tungstenite::Message::Text(text)) => Ok(Some(Message::Text(text.as_str().into()))),
            Ok(tungstenite::Message::Binary(bytes)) => Ok(Some(Message::Binary(bytes.into()))),
            Ok(_) => Ok(None),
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

fn upgrade(stream: Box<dyn Stream>, url: &str, subprotocol: Option<&str>) -> Result<Socket, Loss> {
    let url = url
        .parse()
        .map_err(|error| broken(io::Error::other(error)))?;
    let request = (subprotocol.into_iter()).fold(
        ClientRequestBuilder::new(url),
        ClientRequestBuilder::with_sub_protocol,
    );
    let config = WebSocketConfig::default()
        .read_buffer_size(4096)
        .write_buffer_size(0)
        .max_write_buffer_size(MAX_UNSENT_BYTES)
        // Bounds what a server or a broker can make us hold.
        .max_frame_size(Some(2 * MAX_MESSAGE_BYTES))
        .max_message_size(Some(2 * MAX_MESSAGE_BYTES));
    match tungstenite::client::client_with_config(request, stream, Some(config)) {
        Ok((socket, _)) => {
            let tcp = socket.get_ref().tcp();
            tcp.set_nonblocking(true).map_err(broken)?;
            Ok(socket)
        }
        Err(HandshakeError::Interrupted(_)) => Err(broken(io::ErrorKind::TimedOut.into())),
        Err(HandshakeError::Failure(error)) => Err(loss(error)),
    }
}

fn connect(server: &Server, family: Option<Family>) -> io::Result<TcpStream> {
    let mut outcome = Err(io::Error::other("it has no address of this kind"));
    let addresses = (server.host(), server.port()).to_socket_addrs()?;
    for address in
        addresses.filter(|at| family.is_none_or(|only| at.is_ipv6() == (only == Family::Ipv6)))
    {
        outcome = outcome.or_else(|_| TcpStream::connect_timeout(&address, CONNECT_TIMEOUT));
    }
    let tcp = outcome?;
    tcp.set_nodelay(true)?;
    // Where the system lacks this, the slower pings of whoever uses the socket still work.
    let _ = SockRef::from(&tcp).set_tcp_keepalive(&KEEP_ALIVE);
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

fn broken(error: io::Error) -> Loss {
    Loss::Broken(io_in_words(&error))
}

fn loss(error: Error) -> Loss {
    match error {
        Error::Http(response) => Loss::Refused(response.status().as_u16()),
        Error::Io(error) => broken(error),
        _ => Loss::Broken("it closed the connection".into()),
    }
}
