//! HTTP requests, through `fetch`.

use wasm_bindgen::prelude::wasm_bindgen;

use super::Trust;
use crate::net::Server;
use crate::net::api::{MAX_ANSWER_BYTES, Request, Response};

#[wasm_bindgen(raw_module = "./network.js")]
extern "C" {
    type Fetch;
    #[wasm_bindgen(constructor)]
    fn new(
        method: &str,
        url: &str,
        authorization: Option<String>,
        body: &str,
        timeout_ms: f64,
        limit_bytes: f64,
    ) -> Fetch;
    #[wasm_bindgen(method, getter)]
    fn done(this: &Fetch) -> bool;
    #[wasm_bindgen(method, getter)]
    fn failure(this: &Fetch) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn status(this: &Fetch) -> u16;
    #[wasm_bindgen(method, getter)]
    fn body(this: &Fetch) -> Vec<u8>;
}

/// A request under way. It ends in a response, or in words for why there is none.
pub struct Exchange(Option<Fetch>);

impl Exchange {
    /// The result, once.
    pub fn poll(&mut self) -> Option<Result<Response, String>> {
        let fetch = self.0.take_if(|fetch| fetch.done())?;
        Some(match fetch.failure() {
            Some(why) => Err(why),
            None => Ok(Response {
                status: fetch.status(),
                body: fetch.body(),
            }),
        })
    }
}

#[derive(Clone)]
pub struct Http;

impl Http {
    pub fn new(_: &Trust) -> Self {
        Self
    }

    pub fn send(&self, server: &Server, request: Request) -> Exchange {
        Exchange(Some(Fetch::new(
            request.method,
            &format!("{server}{}", request.path),
            request.authorization,
            &request.body,
            request.timeout.as_millis() as f64,
            MAX_ANSWER_BYTES as f64,
        )))
    }

    /// Sends a request that should get out even if the page is about to close, as all of them do.
    pub fn send_last(&self, server: &Server, request: Request) {
        self.send(server, request);
    }
}
