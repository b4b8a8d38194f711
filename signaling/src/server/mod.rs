//! The server as a whole: what it is told, and how it starts and stops.

mod app;
mod front_page;
mod links;
mod listener;

use std::{
    io,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    sync::Arc,
    thread::{self, JoinHandle},
    time::Duration,
};

use tokio::runtime;

use crate::common::{Limits, Stop};
use app::App;

/// How long requests under way may take to finish once the server is told to stop.
const STOP_GRACE: Duration = Duration::from_secs(2);

/// What a [`Server`] serves, and where.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// The TCP address. Port 0 takes any free one, and `[::]` takes IPv4 too.
    pub listen: SocketAddr,
    /// How many threads serve requests.
    pub threads: usize,
    /// The limits on all that comes from outside.
    pub limits: Limits,
    /// The proxies whose `X-Forwarded-For` header is believed.
    pub trusted_proxies: Vec<IpAddr>,
    /// The `stun:` URLs that clients are told, in place of the built-in relay's.
    pub stun: Vec<String>,
    /// Whether seats may play through their websockets.
    pub forwarding: bool,
    /// The relay, if there is one.
    #[cfg(feature = "relay")]
    pub relay: Option<crate::RelayConfig>,
    /// The lobby, if there is one.
    #[cfg(feature = "lobby")]
    pub lobby: Option<crate::LobbyConfig>,
    /// The folder of the browser client, if it is served.
    #[cfg(feature = "web")]
    pub web: Option<std::path::PathBuf>,
}

impl Config {
    /// Rooms and nothing else, on one thread.
    pub fn new(listen: SocketAddr) -> Self {
        Self {
            listen,
            threads: 1,
            limits: Limits::default(),
            trusted_proxies: Vec::new(),
            stun: Vec::new(),
            forwarding: true,
            #[cfg(feature = "relay")]
            relay: None,
            #[cfg(feature = "lobby")]
            lobby: None,
            #[cfg(feature = "web")]
            web: None,
        }
    }

    /// The same on `port` of every address: IPv4, and IPv6 too if this machine has it.
    pub fn on_every_address(port: u16) -> Self {
        let has_ipv6 = std::net::UdpSocket::bind((Ipv6Addr::UNSPECIFIED, 0)).is_ok();
        Self::new(if has_ipv6 {
            (Ipv6Addr::UNSPECIFIED, port).into()
        } else {
            (Ipv4Addr::UNSPECIFIED, port).into()
        })
    }
}

/// Why a [`Server`] didn't start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The TCP address can't be used.
    #[error("can't listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    /// The relay's UDP address can't be used.
    #[error("can't serve STUN and the relay on UDP {0}: {1}")]
    Relay(SocketAddr, io::Error),
    /// The browser client's folder can't be used.
    #[error("can't serve the browser client from {0}: {1}")]
    Web(std::path::PathBuf, io::Error),
    /// The lobby's database can't be used.
    #[cfg(feature = "lobby")]
    #[error(transparent)]
    Store(#[from] crate::StoreError),
    /// The system refused a thread or the like.
    #[error("can't start the server: {0}")]
    System(#[from] io::Error),
}

/// A running server, on threads of its own. It needs no async runtime from its caller.
///
/// Dropping it tells every seat, and frees the port. That takes a moment, and two seconds at most
/// while a request is still arriving.
///
/// ```
/// use verbena_signaling::{Config, Server};
///
/// let server = Server::start(Config::new("127.0.0.1:0".parse()?))?;
/// assert_ne!(server.address().port(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Server {
    address: SocketAddr,
    stop: Stop,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    /// Binds every address and opens every file, so that a server that is returned is ready.
    pub fn start(config: Config) -> Result<Self, StartError> {
        let socket = listener::bind(config.listen)
            .map_err(|cause| StartError::Listen(config.listen, cause))?;
        let address = socket.local_addr()?;
        let stop = Stop::default();
        let (report, started) = std::sync::mpsc::channel();
        let stopping = stop.clone();
        let thread = thread::Builder::new()
            .name("signaling".into())
            .spawn(move || {
                let ready = || drop(report.send(Ok(())));
                if let Err(error) = run(&config, socket, stopping, ready) {
                    drop(report.send(Err(error)));
                }
            })?;
        started.recv().map_err(io::Error::other)??;
        Ok(Self {
            address,
            stop,
            thread: Some(thread),
        })
    }

    /// The TCP address that it listens on.
    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop.request();
        if self.thread.take().is_some_and(|t| t.join().is_err()) {
            tracing::error!("the server's thread panicked");
        }
    }
}

/// The whole life of the server's thread.
fn run(
    config: &Config,
    socket: std::net::TcpListener,
    stop: Stop,
    ready: impl FnOnce(),
) -> Result<(), StartError> {
    let mut builder = runtime::Builder::new_current_thread();
    if config.threads > 1 {
        builder = runtime::Builder::new_multi_thread();
        builder.worker_threads(config.threads);
    }
    builder.enable_all().build()?.block_on(async {
        let socket = tokio::net::TcpListener::from_std(socket)?;
        let app = Arc::new(App::new(config, stop)?);
        tokio::spawn(app.clone().run_cleanup());
        ready();
        // On a worker, so that a new connection needn't be handed between threads.
        let accepting = tokio::spawn(listener::serve(socket, app.clone()));
        accepting.await.map_err(io::Error::other)?;
        app.finish(STOP_GRACE).await;
        Ok(())
    })
}
