//! HTTP requests, each on a thread of its own.

use std::io;

use ureq::Agent;

use super::Trust;
use super::task::{Job, start_awaited};
use crate::net::Server;
use crate::net::api::{MAX_ANSWER_BYTES, Request, Response};

/// A request under way. It ends in a response, or in words for why there is none.
pub type Exchange = Job<Result<Response, String>>;

#[derive(Clone)]
pub struct Http(Agent);

impl Http {
    pub fn new(trust: &Trust) -> Self {
        let config = Agent::config_builder()
            .http_status_as_error(false)
            // A redirect could carry a password or a token to a place that the player never chose.
            .max_redirects(0)
            // The websocket can't go through the environment's proxy, so nothing does.
            .proxy(None)
            // A kept connection may have been closed by the server just as it is used again.
            .max_idle_connections(0)
            .user_agent(concat!("verbena/", env!("CARGO_PKG_VERSION")))
            .tls_config(trust.for_http());
        Self(config.build().new_agent())
    }

    pub fn send(&self, server: &Server, request: Request) -> Exchange {
        let (agent, url) = (self.0.clone(), format!("{server}{}", request.path));
        Job::start("http", move || {
            exchange(&agent, &url, request).map_err(in_words)
        })
    }

    /// Sends a request that should get out even if the program is about to end.
    pub fn send_last(&self, server: &Server, request: Request) {
        let (agent, url) = (self.0.clone(), format!("{server}{}", request.path));
        start_awaited("http", move || drop(exchange(&agent, &url, request)));
    }
}

fn exchange(agent: &Agent, url: &str, request: Request) -> Result<Response, ureq::Error> {
    let mut message = ureq::http::Request::builder()
        .method(request.method)
        .uri(url);
    if let Some(authorization) = request.authorization {
        message = message.header("authorization", authorization);
    }
    if !request.body.is_empty() {
        message = message.header("content-type", "application/json");
    }
    let message = agent.configure_request(message.body(request.body)?);
    let mut response = agent.run(message.timeout_global(Some(request.timeout)).build())?;
    let body = response
        .body_mut()
        .with_config()
        .limit(MAX_ANSWER_BYTES)
        .read_to_vec()?;
    Ok(Response {
        status: response.status().as_u16(),
        body,
    })
}

fn in_words(error: ureq::Error) -> String {
    match error {
        ureq::Error::Timeout(_) => "no answer in time".into(),
        ureq::Error::HostNotFound => "no machine has that name".into(),
        ureq::Error::Io(error) => io_in_words(&error),
        other => other.to_string(),
    }
}

pub fn io_in_words(error: &io::Error) -> String {
    let tls = error
        .get_ref()
        .and_then(|cause| cause.downcast_ref::<rustls::Error>());
    match (error.kind(), tls) {
        (_, Some(rustls::Error::InvalidCertificate(why))) => {
            format!("its certificate isn't trusted: {why}; name a private authority with --ca")
        }
        (io::ErrorKind::ConnectionRefused, _) => "nothing is listening there".into(),
        (io::ErrorKind::TimedOut | io::ErrorKind::WouldBlock, _) => "no answer in time".into(),
        _ => error.to_string(),
    }
}
