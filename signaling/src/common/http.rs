//! Extractors that refuse with an [`ApiError`], where axum's own would answer in plain text.

use std::sync::Arc;

use axum::{
    Json,
    body::Bytes,
    extract::{self, FromRequest, FromRequestParts, Request},
    http::{HeaderValue, StatusCode, header, request::Parts},
    response::{IntoResponse, Response},
};
use futures_util::StreamExt;
use serde::de::DeserializeOwned;

use super::{Limit, Limits};
use crate::protocol::{ApiError, ErrorKind, Secret};

/// What a route gives.
pub(crate) type Answer<T> = Result<T, ApiError>;

/// A 201 with a body.
pub(crate) type Created<T> = (StatusCode, Json<T>);

pub(crate) fn created<T>(body: T) -> Created<T> {
    (StatusCode::CREATED, Json(body))
}

pub(crate) fn bad_request(why: impl ToString) -> ApiError {
    ApiError::new(ErrorKind::BadRequest, why.to_string())
}

pub(crate) fn not_found(what: &str) -> ApiError {
    ApiError::new(ErrorKind::NotFound, format!("there is no such {what}"))
}

pub(crate) async fn wrong_method() -> ApiError {
    let why = "this route doesn't take that method";
    ApiError::new(ErrorKind::MethodNotAllowed, why)
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.error.status());
        let status = status.unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let mut response = (status, Json(&self)).into_response();
        let headers = response.headers_mut();
        if let Some(seconds) = self.retry_after_s {
            headers.insert(header::RETRY_AFTER, seconds.into());
        }
        if status == StatusCode::UNAUTHORIZED {
            headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}

/// A whole body that came within the limits of size and time, whatever its content type.
pub(crate) struct Body(pub Bytes);

impl Body {
    pub fn json<T: DeserializeOwned>(&self) -> Answer<T> {
        serde_json::from_slice(&self.0)
            .map_err(|cause| bad_request(format!("the body isn't what this route takes: {cause}")))
    }
}

impl<S: AsRef<Limits> + Send + Sync> FromRequest<Arc<S>> for Body {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &Arc<S>) -> Answer<Self> {
        let limits = S::as_ref(state);
        let most = limits.count(Limit::MessageBytes);
        let too_large = || limits.refusal(ErrorKind::TooLarge, Limit::MessageBytes);
        let body = request.into_body();
        if axum::body::HttpBody::size_hint(&body).lower() > most as u64 {
            return Err(too_large());
        }
        let read = async {
            let mut chunks = body.into_data_stream();
            let mut whole = Vec::new();
            while let Some(chunk) = chunks.next().await {
                whole.extend_from_slice(&chunk.map_err(bad_request)?);
                if whole.len() > most {
                    return Err(too_large());
                }
            }
            Ok(Self(whole.into()))
        };
        tokio::time::timeout(limits.duration(Limit::RequestSeconds), read)
            .await
            .map_err(|_| limits.refusal(ErrorKind::Timeout, Limit::RequestSeconds))?
    }
}

/// The token of an `Authorization: Bearer` header, not yet checked.
pub(crate) struct Bearer(pub Secret);

impl<S: Sync> FromRequestParts<S> for Bearer {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Answer<Self> {
        let value = parts.headers.get(header::AUTHORIZATION);
        match value.and_then(|value| value.to_str().ok()?.split_once(' ')) {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
                Ok(Self(Secret::new(token.trim())))
            }
            _ => Err(ApiError::new(
                ErrorKind::Unauthorized,
                "this route needs the header `Authorization: Bearer TOKEN`",
            )),
        }
    }
}

/// The variable part of a path.
pub(crate) struct Path<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for Path<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Answer<Self> {
        let path = extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Self(path.0)).map_err(bad_request)
    }
}

/// A query string.
pub(crate) struct Query<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Query<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Answer<Self> {
        let query = extract::Query::try_from_uri(&parts.uri);
        query.map(|query| Self(query.0)).map_err(bad_request)
    }
}
