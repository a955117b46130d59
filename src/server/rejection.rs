//! A refused request: its status, and `{"reason": …, "message": …}`.

use std::fmt::Display;

use axum::Json;
use axum::extract::rejection::{BytesRejection, JsonRejection, QueryRejection};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use oddsbox_table::{Refusal, StoreError};

pub(super) type Answer<T> = Result<T, Failure>;

#[derive(Debug, serde::Serialize)]
pub(super) struct Failure {
    #[serde(skip)]
    status: StatusCode,
    reason: &'static str,
    message: String,
}

impl Failure {
    pub fn new(status: StatusCode, reason: &'static str, message: impl Display) -> Self {
        Self { status, reason, message: format!("{message:#}") }
    }

    pub fn invalid(message: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "invalid", message)
    }

    pub fn forbidden(message: impl Display) -> Self {
        Self::new(StatusCode::FORBIDDEN, "forbidden", message)
    }

    pub fn busy(message: impl Display) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, "busy", message)
    }

    pub fn internal(message: impl Display) -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "internal", message)
    }

    /// A match that cannot be opened. Only the host is told why, as that names the host's files.
    pub fn unavailable(error: &anyhow::Error, to_host: bool) -> Self {
        let missing = matches!(error.downcast_ref(), Some(StoreError::NotFound(_)));
        let (status, reason) = if missing {
            (StatusCode::NOT_FOUND, "not-found")
        } else {
            (StatusCode::CONFLICT, "unavailable")
        };
        if to_host {
            Self::new(status, reason, error)
        } else {
            Self::new(status, reason, "this match cannot be opened now; ask the host")
        }
    }

    fn unreadable(status: StatusCode, cause: String, limit: usize) -> Self {
        match status {
            StatusCode::PAYLOAD_TOO_LARGE => Self::new(
                status,
                "too-large",
                format!("the body is past the limit of {limit} bytes"),
            ),
            _ => Self::new(status, "unreadable", cause),
        }
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.status, Json(self)).into_response()
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::new(StatusCode::CONFLICT, refusal.reason, refusal.message)
    }
}

impl From<JsonRejection> for Failure {
    fn from(rejection: JsonRejection) -> Self {
        Self::unreadable(rejection.status(), rejection.body_text(), super::MAX_JSON_BYTES)
    }
}

impl From<BytesRejection> for Failure {
    fn from(rejection: BytesRejection) -> Self {
        Self::unreadable(rejection.status(), rejection.body_text(), super::invasion::MAX_MAP_BYTES)
    }
}

impl From<QueryRejection> for Failure {
    fn from(rejection: QueryRejection) -> Self {
        Self::new(rejection.status(), "unreadable", rejection.body_text())
    }
}
