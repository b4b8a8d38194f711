//! Puts the server's parts together. This is the one file that knows which features are built.

use std::{
    net::IpAddr,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    Json, Router,
    extract::{Request, State},
    http::{Method, header},
    response::{IntoResponse, Response},
    routing::get,
};
use tokio::time;

use super::{Config, StartError, front_page, links};
use crate::{
    common::{
        Limit, Limits, Stop,
        client::{self, Client},
        http::{self, Answer},
        metrics::{Metrics, Page},
        quota::{MINUTE, Rate, Tally},
    },
    protocol::{self, ApiError, ErrorKind, Health, IceServers},
    rooms::{self, RoomService, Rooms, SeatKey},
};

/// How often whatever has run out is freed.
const SWEEP_EVERY: Duration = Duration::from_millis(500);

/// The parts, and what holds for every request.
pub(super) struct App {
    pub limits: Limits,
    pub metrics: Metrics,
    pub trusted_proxies: Vec<IpAddr>,
    pub requests: Rate<IpAddr>,
    pub stop: Stop,
    rooms: Rooms,
    health: Health,
    connections: Arc<Tally>,
    #[cfg(feature = "lobby")]
    lobby: Option<Arc<crate::lobby::Lobby>>,
    #[cfg(feature = "relay")]
    relay: Option<crate::relay::Relay>,
    #[cfg(feature = "web")]
    web: Option<Arc<crate::web::Site>>,
}

impl App {
    /// Must be called on the runtime.
    pub fn new(config: &Config, stop: Stop) -> Result<Self, StartError> {
        let limits = config.limits;
        let proxies = config.trusted_proxies.iter();
        let app = Self {
            limits,
            rooms: Rooms::new(&limits),
            health: Health {
                status: "ok".into(),
                version: protocol::VERSION,
                release: env!("CARGO_PKG_VERSION").into(),
                lobby: false,
                web: false,
                relay: false,
                forwarding: config.forwarding,
                stun: config.stun.clone(),
            },
            metrics: Metrics::default(),
            trusted_proxies: proxies.map(IpAddr::to_canonical).collect(),
            requests: Rate::new(&limits, Limit::RequestsPerMinute, MINUTE),
            connections: Tally::new(&limits, Limit::Connections, Limit::ConnectionsPerAddress),
            stop,
            #[cfg(feature = "lobby")]
            lobby: None,
            #[cfg(feature = "relay")]
            relay: None,
            #[cfg(feature = "web")]
            web: None,
        };
        #[cfg(feature = "web")]
        let app = app.with_web(config)?;
        #[cfg(feature = "relay")]
        let app = app.with_relay(config)?;
        #[cfg(feature = "lobby")]
        let app = app.with_lobby(config)?;
        Ok(app)
    }

    #[cfg(feature = "web")]
    fn with_web(mut self, config: &Config) -> Result<Self, StartError> {
        if let Some(folder) = &config.web {
            let site = crate::web::Site::open(folder);
            let site = site.map_err(|cause| StartError::Web(folder.clone(), cause))?;
            self.web = Some(Arc::new(site));
            self.health.web = true;
        }
        Ok(self)
    }

    #[cfg(feature = "relay")]
    fn with_relay(mut self, config: &Config) -> Result<Self, StartError> {
        if let Some(relay) = &config.relay {
            let relay = crate::relay::Relay::start(relay, &self.limits, self.rooms.clone());
            let relay = relay.map_err(|(address, cause)| StartError::Relay(address, cause))?;
            if self.health.stun.is_empty() {
                self.health.stun.extend(relay.stun_url());
            }
            self.relay = Some(relay);
            self.health.relay = true;
        }
        Ok(self)
    }

    #[cfg(feature = "lobby")]
    fn with_lobby(mut self, config: &Config) -> Result<Self, StartError> {
        if let Some(lobby) = &config.lobby {
            let lobby =
                crate::lobby::Lobby::start::<StartError>(lobby, &self.limits, self.stop.clone());
            self.lobby = Some(lobby?);
            self.health.lobby = true;
        }
        Ok(self)
    }

    pub fn routes(self: &Arc<Self>) -> Router {
        let app = self.clone();
        let service = RoomService {
            limits: self.limits,
            rooms: self.rooms.clone(),
            web: self.health.web,
            forwarding: self.health.forwarding,
            ice_servers: Box::new(move |seat| app.ice_servers(seat)),
            stop: self.stop.clone(),
        };
        let routes = rooms::routes()
            .with_state(Arc::new(service))
            .route("/health", get(health))
            .route("/metrics", get(metrics));
        #[cfg(feature = "lobby")]
        let routes = match &self.lobby {
            Some(lobby) => routes.merge(crate::lobby::routes().with_state(lobby.clone())),
            None => routes,
        };
        routes
            .method_not_allowed_fallback(http::wrong_method)
            .fallback(other)
            .with_state(self.clone())
    }

    /// Counts a connection from `address`, if the limits allow one more.
    pub fn admit(&self, address: IpAddr) -> Answer<Client> {
        let address = client::limit_key(address);
        Ok(Client {
            address,
            _connection: Arc::new(self.connections.acquire(address)?),
        })
    }

    /// The STUN and relay servers for `seat`, with credentials of its own.
    #[cfg_attr(not(feature = "relay"), expect(unused_variables))]
    fn ice_servers(&self, seat: SeatKey) -> IceServers {
        let ice = IceServers {
            urls: self.health.stun.clone(),
            ..IceServers::default()
        };
        #[cfg(feature = "relay")]
        if let Some(relay) = &self.relay {
            return relay.add_to(ice, seat);
        }
        ice
    }

    /// Frees whatever has run out, for ever.
    pub async fn run_cleanup(self: Arc<Self>) {
        loop {
            time::sleep(SWEEP_EVERY).await;
            let now = Instant::now();
            self.requests.sweep(now);
            self.rooms.sweep(now);
            #[cfg(feature = "relay")]
            if let Some(relay) = &self.relay {
                relay.sweep(now);
            }
        }
    }

    /// Gives connections up to `grace` to end, then saves what is unsaved.
    pub async fn finish(&self, grace: Duration) {
        let deadline = Instant::now() + grace;
        while self.connections.total() > 0 && Instant::now() < deadline {
            time::sleep(Duration::from_millis(2)).await;
        }
        #[cfg(feature = "lobby")]
        if let Some(lobby) = &self.lobby {
            lobby.close().await;
        }
    }
}

async fn health(State(app): State<Arc<App>>) -> Json<Health> {
    Json(app.health.clone())
}

async fn metrics(State(app): State<Arc<App>>) -> impl IntoResponse {
    let mut page = Page::default();
    page.gauge("connections", "Open connections.", app.connections.total());
    app.metrics.report(&mut page);
    app.rooms.report(&mut page);
    #[cfg(feature = "relay")]
    if let Some(relay) = &app.relay {
        relay.report(&mut page);
    }
    #[cfg(feature = "lobby")]
    if let Some(lobby) = &app.lobby {
        lobby.report(&mut page).await;
    }
    let format = "text/plain; version=0.0.4; charset=utf-8";
    ([(header::CONTENT_TYPE, format)], page.0)
}

/// The first part of each of the lobby's paths.
const LOBBY_PATHS: [&str; 9] = [
    "users",
    "login",
    "logout",
    "chat",
    "mutes",
    "status",
    "challenges",
    "quick-match",
    "updates",
];

/// Whatever is no route: pages, files, and the lobby's paths when there is no lobby.
async fn other(State(app): State<Arc<App>>, request: Request) -> Answer<Response> {
    let (request, _) = request.into_parts();
    let path = request.uri.path();
    let first = path.split('/').nth(1).unwrap_or_default();
    if !app.health.lobby && LOBBY_PATHS.contains(&first) {
        let why = "this server has no lobby; room codes work without one";
        return Err(ApiError::new(ErrorKind::NoLobby, why));
    }
    if !matches!(request.method, Method::GET | Method::HEAD) {
        return Err(http::not_found("route"));
    }
    let link = path.strip_prefix("/r/");
    let code = link.and_then(|code| code.trim_end_matches('/').parse().ok());
    let (is_person, written) = (
        links::is_from_person(&request.headers),
        links::written_code(path),
    );
    // The page finds its files and its code only from an address of the plain form.
    let is_link = match is_person {
        true => link.is_some() && link == written.as_deref(),
        false => code.is_some(),
    };
    let is_page = path == "/" || is_link;
    let answer = match is_page {
        true => Ok(front_page::render(&request.headers, code, is_link)),
        false => Err(http::not_found("route")),
    };
    #[cfg(feature = "web")]
    let answer = match &app.web {
        Some(site) if is_page => return site.serve("/index.html", &request.headers).await,
        Some(site) => site.serve(path, &request.headers).await,
        None => answer,
    };
    match answer {
        Err(_) if is_person => Ok(links::redirect(path, written.as_deref())),
        answer => answer,
    }
}
