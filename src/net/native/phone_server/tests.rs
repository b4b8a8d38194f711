//! The real server, on loopback.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Instant;

use tungstenite::{Message, WebSocket};

use super::socket::{MAX_MESSAGE_BYTES, MESSAGES_A_SECOND};
use super::*;
use crate::net::HungUp;

const PATIENCE: Duration = Duration::from_secs(60);

fn server() -> PhoneServer {
    let files: PageFiles = |path| (path == "/page").then_some(("text/html", b"Hello"));
    PhoneServer::at(Ipv4Addr::LOCALHOST, 0, files).unwrap()
}

/// The address and the code.
fn parts(server: &PhoneServer) -> (String, String) {
    let (address, code) = server.url()["http://".len()..].split_once('/').unwrap();
    (address.to_owned(), code.to_owned())
}

fn dial(address: &str, code: &str) -> WebSocket<TcpStream> {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let url = format!("ws://{address}/socket/{code}");
    tungstenite::client(url, stream).unwrap().0
}

fn eventually<T>(mut ask: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(answer) = ask() {
            return answer;
        }
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(1));
    }
}

fn linked() -> (PhoneServer, WebSocket<TcpStream>, PhoneLink) {
    let mut server = server();
    let (address, code) = parts(&server);
    let phone = dial(&address, &code);
    let link = eventually(|| server.poll());
    (server, phone, link)
}

#[test]
fn only_the_code_gives_a_link() {
    let mut server = server();
    let (address, _) = parts(&server);
    let mut stranger = dial(&address, "nonsense");
    assert_eq!(
        stranger.read().unwrap(),
        Message::text(r#"{"end":"wrong-address"}"#)
    );
    assert!(stranger.read().unwrap().is_close());
    assert!(server.poll().is_none());
}

#[test]
fn it_serves_the_pages_files_and_nothing_else_until_it_is_dropped() {
    let server = server();
    let (address, _) = parts(&server);
    let get = |path| {
        let (mut stream, mut answer) = (TcpStream::connect(&address).unwrap(), String::new());
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer
    };
    assert!(get("/page").ends_with("Hello") && get("/page").contains(POLICY));
    assert!(get("/../Cargo.toml").starts_with("HTTP/1.0 404"));
    drop(server);
    eventually(|| TcpStream::connect(&address).err());
}

#[test]
fn more_messages_than_the_limits_allow_come_late_but_all_and_in_order() {
    let (_server, mut phone, mut link) = linked();
    let numbers = || (0..MESSAGES_A_SECOND + 50).map(|number| number.to_string());
    numbers().for_each(|number| phone.send(Message::text(number)).unwrap());
    for number in numbers() {
        assert_eq!(eventually(|| link.receive().unwrap()), number);
    }
    link.send("Goodbye".into()).unwrap();
    drop(link);
    assert_eq!(phone.read().unwrap(), Message::text("Goodbye"));
}

#[test]
fn a_message_that_no_page_sends_ends_the_link() {
    let too_long = Message::text("x".repeat(MAX_MESSAGE_BYTES + 1));
    for message in [too_long, Message::binary(vec![0])] {
        let (_server, mut phone, mut link) = linked();
        phone.send(message).unwrap();
        assert_eq!(eventually(|| link.receive().transpose()), Err(HungUp));
    }
}
