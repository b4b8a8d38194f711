//! A plain HTTP and websocket client that sends exactly what a test says, odd paths included.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    net::{SocketAddr, TcpStream},
    ops::Deref,
    sync::Arc,
};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use tungstenite::{HandshakeError, Message, WebSocket, protocol::WebSocketConfig};
use verbena_signaling::protocol::{
    ApiError, Seat, SeatEvent, SeatMessage, Secret,
    lobby::{ChatPage, Login, Updates, UserPage},
};

use super::PATIENCE;

pub const PASSWORD: &str = "churros con chocolate";

pub trait Stream: Read + Write + Send {}
impl<T: Read + Write + Send> Stream for T {}

#[derive(Clone)]
pub struct Client {
    pub address: SocketAddr,
    /// With this, it speaks TLS to `localhost`.
    pub tls: Option<Arc<rustls::ClientConfig>>,
    headers: String,
}

impl Client {
    pub fn new(address: SocketAddr) -> Self {
        let headers = String::new();
        Self {
            address,
            tls: None,
            headers,
        }
    }

    pub fn with_header(&self, name: &str, value: &str) -> Self {
        let headers = format!("{}{name}: {value}\r\n", self.headers);
        Self {
            headers,
            ..self.clone()
        }
    }

    pub fn with_token(&self, token: &Secret) -> Self {
        self.with_header("Authorization", &token.bearer())
    }

    pub fn connect(&self) -> io::Result<Box<dyn Stream>> {
        let stream = TcpStream::connect(self.address)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.set_nodelay(true)?;
        let Some(tls) = self.tls.clone() else {
            return Ok(Box::new(stream));
        };
        let tls = rustls::ClientConnection::new(tls, "localhost".try_into().unwrap()).unwrap();
        Ok(Box::new(rustls::StreamOwned::new(tls, stream)))
    }

    /// Sends `request`, which is a method and a path.
    pub fn try_send(&self, request: &str, body: &str) -> io::Result<Reply> {
        let (host, headers, length) = (self.address, &self.headers, body.len());
        self.raw(&format!(
            "{request} HTTP/1.1\r\nHost: {host}\r\n{headers}Content-Length: {length}\r\n\r\n{body}"
        ))
    }

    pub fn raw(&self, bytes: &str) -> io::Result<Reply> {
        let mut stream = self.connect()?;
        stream.write_all(bytes.as_bytes())?;
        Reply::read(stream)
    }

    pub fn call(&self, request: &str) -> Reply {
        self.try_send(request, "").unwrap()
    }

    pub fn send(&self, request: &str, body: impl Serialize) -> Reply {
        self.try_send(request, &serde_json::to_string(&body).unwrap())
            .unwrap()
    }

    pub fn metric(&self, name: &str) -> u64 {
        let page = self.call("GET /metrics").text();
        let prefix = format!("verbena_{name} ");
        let value = page.lines().find_map(|line| line.strip_prefix(&prefix));
        value
            .unwrap_or_else(|| panic!("no {name} in {page}"))
            .parse()
            .unwrap()
    }

    pub fn host(&self, code: &str) -> Seat {
        self.call(&format!("PUT /rooms/{code}")).json(201)
    }

    pub fn join(&self, code: &str) -> Seat {
        self.call(&format!("POST /rooms/{code}/seats")).json(201)
    }

    pub fn watch(&self, code: &str) -> Reply {
        self.send(
            &format!("POST /rooms/{code}/seats"),
            json!({"spectator": true}),
        )
    }

    /// Opens a websocket, or gives the status that refused it.
    pub fn upgrade(&self, path: &str) -> Result<Socket, u16> {
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let (url, stream) = (
            format!("ws://{}{path}", self.address),
            self.connect().unwrap(),
        );
        match tungstenite::client::client_with_config(url, stream, Some(config)) {
            Ok((socket, _)) => Ok(Socket(socket)),
            Err(HandshakeError::Failure(tungstenite::Error::Http(refusal))) => {
                Err(refusal.status().as_u16())
            }
            Err(other) => panic!("{other}"),
        }
    }

    pub fn open(&self, seat: &Seat) -> Result<Socket, u16> {
        self.upgrade(&seat.code.socket_path(&seat.token))
    }

    /// Opens the socket of `seat`, and reads its welcome.
    pub fn sit(&self, seat: &Seat) -> Socket {
        let mut socket = self.open(seat).unwrap();
        assert!(matches!(socket.event(), SeatEvent::Welcome { .. }));
        socket
    }

    pub fn register(&self, name: &str) -> Reply {
        self.send("POST /users", json!({"name": name, "password": PASSWORD}))
    }

    pub fn log_in(&self, name: &str, password: &str) -> Reply {
        self.send("POST /login", json!({"name": name, "password": password}))
    }

    /// A new user, logged in.
    pub fn visitor(&self, name: &str) -> Visitor {
        self.register(name).expect(201);
        self.resume(self.log_in(name, PASSWORD).json(200))
    }

    pub fn resume(&self, login: Login) -> Visitor {
        let client = self.with_token(&login.token);
        Visitor { client, login }
    }
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    headers: Vec<(String, String)>,
    pub body: Vec<u8>,
}

impl Reply {
    pub fn read(stream: impl Read) -> io::Result<Self> {
        let mut stream = BufReader::new(stream);
        let mut lines = stream.by_ref().lines();
        let first = lines.next().ok_or(io::ErrorKind::UnexpectedEof)??;
        let status = first.split(' ').nth(1).unwrap().parse().unwrap();
        let mut reply = Self {
            status,
            headers: Vec::new(),
            body: Vec::new(),
        };
        for line in lines {
            let line = line?;
            let Some((name, value)) = line.split_once(": ") else {
                break;
            };
            reply.headers.push((name.to_lowercase(), value.into()));
        }
        let length = reply
            .header("content-length")
            .map_or(0, |n| n.parse().unwrap());
        reply.body.resize(length, 0);
        stream.read_exact(&mut reply.body)?;
        Ok(reply)
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        let found = self.headers.iter().find(|header| header.0 == name);
        found.map(|header| header.1.as_str())
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    #[track_caller]
    pub fn expect(&self, status: u16) -> &Self {
        assert_eq!(self.status, status, "{}", self.text());
        self
    }

    #[track_caller]
    pub fn json<T: DeserializeOwned>(&self, status: u16) -> T {
        serde_json::from_slice(&self.expect(status).body).unwrap()
    }

    #[track_caller]
    pub fn refused(&self, status: u16, kind: &str) -> ApiError {
        assert_eq!(self.json::<Value>(status)["error"], kind, "{}", self.text());
        self.json(status)
    }

    /// Checks that it is a refusal which names `limit`.
    #[track_caller]
    pub fn over(&self, status: u16, limit: &str) {
        let message = self.json::<ApiError>(status).message;
        assert!(message.contains(&format!("({limit})")), "{message}");
    }
}

pub struct Socket(pub WebSocket<Box<dyn Stream>>);

impl Socket {
    pub fn send(&mut self, message: SeatMessage) {
        self.send_text(&serde_json::to_string(&message).unwrap());
    }

    pub fn send_text(&mut self, text: &str) {
        self.0.send(Message::text(text)).unwrap();
    }

    /// The next text message, or `None` once the socket has ended.
    pub fn text(&mut self) -> Option<String> {
        let deadline = std::time::Instant::now() + PATIENCE;
        while std::time::Instant::now() < deadline {
            match self.0.read() {
                Ok(Message::Text(text)) => return Some(text.as_str().into()),
                Ok(Message::Ping(_) | Message::Pong(_)) => {}
                Err(tungstenite::Error::Io(e)) if e.kind() == io::ErrorKind::WouldBlock => {}
                _ => return None,
            }
        }
        panic!("the socket neither spoke nor ended");
    }

    #[track_caller]
    pub fn event(&mut self) -> SeatEvent {
        serde_json::from_str(&self.text().expect("the socket has ended")).unwrap()
    }

    /// Checks that the socket works and that no event waits on it.
    #[track_caller]
    pub fn expect_quiet(&mut self) {
        self.send(SeatMessage::Ping);
        assert_eq!(self.event(), SeatEvent::Pong);
    }
}

/// A client with a login's token.
pub struct Visitor {
    client: Client,
    pub login: Login,
}

impl Visitor {
    pub fn id(&self) -> i64 {
        self.login.id.0
    }

    pub fn beat(&self) -> Reply {
        self.call(&format!("GET /users/{}", self.id()))
    }

    pub fn say(&self, text: &str) -> Reply {
        self.send("POST /chat", json!({"text": text}))
    }

    /// The texts of a page of chat.
    pub fn chat(&self, query: &str) -> Vec<String> {
        let page: ChatPage = self.call(&format!("GET /chat{query}")).json(200);
        page.messages
            .into_iter()
            .map(|message| message.text)
            .collect()
    }

    pub fn users(&self, query: &str) -> UserPage {
        self.call(&format!("GET /users{query}")).json(200)
    }

    pub fn updates(&self, query: &str) -> Updates {
        self.call(&format!("GET /updates{query}")).json(200)
    }
}

impl Deref for Visitor {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}
