//! Accepts connections, and applies the limits that hold for every route.
//!
//! This drives hyper itself because `axum::serve` has no timeouts and counts nothing.

use std::{
    convert::Infallible,
    io,
    net::{IpAddr, SocketAddr},
    pin::pin,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    Router,
    http::{HeaderValue, Request, header},
    response::{IntoResponse, Response},
};
use hyper::{
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use socket2::{Domain, Socket, Type};
use tokio::{
    io::AsyncReadExt,
    net::{TcpListener, TcpStream},
    sync::Semaphore,
    time::{sleep, timeout},
};

use super::app::App;
use crate::{
    common::{
        Limit,
        client::{self, Client},
        http::Answer,
    },
    protocol::ApiError,
};

/// The most that a request's line and headers may take.
const MAX_HEAD_BYTES: usize = 16 * 1024;

/// Telling a connection that it is over the limit costs a connection, so only this many are told
/// at once, for this long each. The rest are just closed.
const MAX_REFUSALS: usize = 128;
const REFUSAL_TIME: Duration = Duration::from_secs(1);

pub(super) fn bind(address: SocketAddr) -> io::Result<std::net::TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // Lets a restart have its port back at once. On Windows it would let two servers share one.
    #[cfg(unix)]
    socket.set_reuse_address(true)?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(4096)?;
    Ok(socket.into())
}

/// Serves until the server is told to stop.
pub(super) async fn serve(listener: TcpListener, app: Arc<App>) {
    let routes = TowerToHyperService::new(app.routes());
    let refusals = Arc::new(Semaphore::new(MAX_REFUSALS));
    let mut stopping = pin!(app.stop.requested());
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = &mut stopping => return,
        };
        let (stream, peer) = match accepted {
            Ok(accepted) => accepted,
            Err(cause) => {
                // Most likely there are no file descriptors left, and some will come free.
                tracing::warn!(%cause, "can't accept a connection");
                sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        match Origin::of(&app, peer.ip().to_canonical()) {
            Ok(origin) => {
                tokio::spawn(converse(stream, origin, app.clone(), routes.clone()));
            }
            Err(refusal) => {
                app.metrics.count_response(refusal.error.status());
                if let Ok(turn) = refusals.clone().try_acquire_owned() {
                    tokio::spawn(async move {
                        let _ = timeout(REFUSAL_TIME, refuse(stream, refusal)).await;
                        drop(turn);
                    });
                }
            }
        }
    }
}

/// Where a connection comes from.
enum Origin {
    Direct(Client),
    /// A trusted proxy, whose every request counts as a connection of the client that it names.
    Proxy(IpAddr),
}

impl Origin {
    fn of(app: &App, peer: IpAddr) -> Answer<Self> {
        if app.trusted_proxies.contains(&peer) {
            Ok(Self::Proxy(peer))
        } else {
            app.admit(peer).map(Self::Direct)
        }
    }

    fn client(&self, app: &App, request: &Request<Incoming>) -> Answer<Client> {
        let client = match self {
            Self::Direct(client) => client.clone(),
            Self::Proxy(proxy) => {
                let trusted = &app.trusted_proxies;
                app.admit(client::forwarded(*proxy, request.headers(), trusted))?
            }
        };
        app.requests.take(Instant::now(), client.address)?;
        Ok(client)
    }
}

type Routes = TowerToHyperService<Router>;

/// Serves one connection, until it ends or becomes a websocket.
async fn converse(stream: TcpStream, origin: Origin, app: Arc<App>, routes: Routes) {
    let _ = stream.set_nodelay(true);
    // Ends a connection whose peer has vanished, or has stopped reading, in mid-answer.
    #[cfg(target_os = "linux")]
    let _ = socket2::SockRef::from(&stream)
        .set_tcp_user_timeout(Some(app.limits.duration(Limit::SilenceSeconds)));

    let service = service_fn(|request| async {
        Ok::<_, Infallible>(respond(request, &origin, &app, &routes).await)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(app.limits.duration(Limit::RequestSeconds))
        .max_buf_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut connection = pin!(connection);
    // An error here is the client's, and hyper has answered it if it could.
    tokio::select! {
        _ = &mut connection => {}
        () = app.stop.requested() => {
            connection.as_mut().graceful_shutdown();
            let _ = connection.await;
        }
    }
}

async fn respond(
    mut request: Request<Incoming>,
    origin: &Origin,
    app: &App,
    routes: &Routes,
) -> Response {
    let (method, uri) = (request.method().clone(), request.uri().clone());
    let mut response = match origin.client(app, &request) {
        Ok(client) => {
            request.extensions_mut().insert(client.clone());
            let Ok(response) = routes.call(request).await;
            response
        }
        Err(refusal) => refusal.into_response(),
    };
    let status = response.status().as_u16();
    app.metrics.count_response(status);
    // Never the query: a seat's token is there.
    tracing::debug!(%method, path = ?uri.path(), status, "request");
    let headers = response.headers_mut();
    let (nosniff, no_store) = ["nosniff", "no-store"].map(HeaderValue::from_static).into();
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, nosniff);
    headers.entry(header::CACHE_CONTROL).or_insert(no_store);
    response
}

/// Answers one request with `refusal`.
async fn refuse(mut stream: TcpStream, refusal: ApiError) {
    let service = service_fn(|_| async { Ok::<_, Infallible>(refusal.clone().into_response()) });
    let _ = http1::Builder::new()
        .keep_alive(false)
        .max_buf_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(&mut stream), service)
        .await;
    // Closing with bytes unread would reset the connection, and could lose the answer.
    while matches!(stream.read(&mut [0; 512]).await, Ok(1..)) {}
}
