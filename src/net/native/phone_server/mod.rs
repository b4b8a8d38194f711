//! Serves the controller's page to phones on the local network, and gives the game a link to each
//! that knows the code in the address.

mod gate;
mod socket;
#[cfg(test)]
mod tests;

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::Duration;

use axum::Router;
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Semaphore, oneshot};

use super::{interfaces, task};
use crate::net::{Code, NetError, PageFiles, PhoneLink};
use crate::platform::{self, Shared};
use gate::Gate;

/// A phone remembers its player's name for one port, so the same is used whenever it is free.
const USUAL_PORT: u16 = 7780;
/// A browser opens up to six.
const MAX_CONNECTIONS: usize = 96;
const MAX_UNCLAIMED_LINKS: usize = 16;
/// The least that hyper takes.
const MAX_HEAD_BYTES: usize = 8192;
const REQUEST_TIME: Duration = Duration::from_secs(5);
/// Links outlast the port by this long, so that each phone can be told why it closed.
const LAST_WORDS_TIME: Duration = Duration::from_millis(200);
/// Nothing but the page's own files can run in it, whatever a name holds.
const POLICY: &str = "default-src 'self'; img-src 'self' blob:; connect-src 'self' ws:";

/// An open port. Dropping it closes the port and every connection.
pub struct PhoneServer {
    address: Ipv4Addr,
    url: String,
    links: Receiver<PhoneLink>,
    _stop: oneshot::Sender<()>,
}

/// What a request needs.
#[derive(Clone)]
struct Service {
    files: PageFiles,
    gate: Shared<Gate>,
    links: SyncSender<PhoneLink>,
}

impl PhoneServer {
    /// Listens on the local network, and on no other.
    pub fn open(files: PageFiles) -> Result<Self, NetError> {
        let address = interfaces::local_address().ok_or(NetError::NoNetwork)?;
        let opened = Self::at(address, USUAL_PORT, files).or_else(|_| Self::at(address, 0, files));
        opened.map_err(|error| NetError::CannotListen(format!("{address}: {error}")))
    }

    fn at(address: Ipv4Addr, port: u16, files: PageFiles) -> io::Result<Self> {
        let listener = std::net::TcpListener::bind((address, port))?;
        listener.set_nonblocking(true)?;
        let code = Code::from_random(platform::random_bytes());
        let url = format!("http://{}/{code}", listener.local_addr()?);
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        let listener = {
            let _within = runtime.enter();
            TcpListener::from_std(listener)?
        };
        let ((sender, links), (_stop, stopped)) =
            (sync_channel(MAX_UNCLAIMED_LINKS), oneshot::channel());
        let service = Service {
            files,
            gate: Shared::new(Gate::new(code)),
            links: sender,
        };
        task::start_thread("phones", move || {
            runtime.block_on(async {
                tokio::select! {
                    () = accept(listener, service) => {}
                    _ = stopped => {}
                }
                tokio::time::sleep(LAST_WORDS_TIME).await;
            });
        });
        Ok(Self {
            address,
            url,
            links,
            _stop,
        })
    }

    /// What a phone opens.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// Whether this machine has gone to another network since.
    pub fn has_moved(&self) -> bool {
        interfaces::local_address() != Some(self.address)
    }

    /// The next phone that has connected.
    pub fn poll(&mut self) -> Option<PhoneLink> {
        self.links.try_recv().ok()
    }
}

async fn accept(listener: TcpListener, service: Service) {
    let places = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    while let Ok(place) = places.clone().acquire_owned().await {
        match listener.accept().await {
            Ok((stream, peer)) => {
                let conversation = converse(stream, peer, service.clone());
                tokio::spawn(async move { (conversation.await, drop(place)) });
            }
            // Most likely there are no file descriptors left, and some will come free.
            Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
        }
    }
}

/// Drives hyper itself, because `axum::serve` has no timeouts.
async fn converse(stream: TcpStream, peer: SocketAddr, service: Service) {
    let _ = stream.set_nodelay(true);
    let routes = Router::new()
        .route("/socket/{code}", get(connect))
        .fallback(get(file))
        .with_state((service, peer.ip()));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(REQUEST_TIME)
        .max_buf_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes));
    // An error here is the client's, and hyper has answered it if it could.
    let _ = connection.with_upgrades().await;
}

async fn file(State((service, _)): State<(Service, IpAddr)>, uri: Uri) -> Response {
    let Some((media_type, contents)) = (service.files)(uri.path()) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let headers = [
        (header::CONTENT_TYPE, media_type),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        // The page must be of the same build as the game.
        (header::CACHE_CONTROL, "no-store"),
    ];
    (headers, contents).into_response()
}

/// Even a wrong code gets its socket, since a page can't learn why a handshake failed.
async fn connect(
    State((service, peer)): State<(Service, IpAddr)>,
    Path(code): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let verdict = service.gate.lock().admit(&code, peer, platform::now());
    socket::limited(upgrade).on_upgrade(move |websocket| async move {
        let [mut games, phones] = PhoneLink::pair();
        match verdict {
            Ok(()) => drop(service.links.try_send(games)),
            Err(refusal) => {
                let _ = games.send(serde_json::json!({"end": refusal}).to_string());
                drop(games);
            }
        }
        socket::carry(websocket, phones).await;
    })
}
