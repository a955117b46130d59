//! A refused request: its status, and `{"reason": …, "message": …}`.

use std::fmt::Display;

use axum::Json;
use axum::extract::rejection::{BytesRejection, JsonRejection, QueryRejection};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use oddsbox_app::{Failure, FailureKind};

pub(super) type Answer<T> = Result<T, Rejection>;

#[derive(Debug)]
pub(super) struct Rejection {
    status: StatusCode,
    failure: Failure,
}

impl Rejection {
    pub fn new(status: StatusCode, reason: &'static str, message: impl Display) -> Self {
        Self { status, failure: Failure::new(FailureKind::Invalid, reason, message) }
    }

    pub fn busy(message: impl Display) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, "busy", message)
    }

    pub fn internal(message: impl Display) -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "internal", message)
    }

    /// For a route whose body has at most `limit` bytes.
    pub fn of_json(rejection: &JsonRejection, limit: usize) -> Self {
        Self::unreadable(rejection.status(), rejection.body_text(), limit)
    }

    pub fn of_bytes(rejection: &BytesRejection, limit: usize) -> Self {
        Self::unreadable(rejection.status(), rejection.body_text(), limit)
    }

    fn unreadable(status: StatusCode, cause: String, limit: usize) -> Self {
        if status == StatusCode::PAYLOAD_TOO_LARGE {
            let message = format!("the body is past the limit of {limit} bytes");
            return Self::new(status, "too-large", message);
        }
        Self::new(status, "unreadable", cause)
    }
}

impl IntoResponse for Rejection {
    fn into_response(self) -> Response {
        (self.status, Json(self.failure)).into_response()
    }
}

impl From<Failure> for Rejection {
    fn from(failure: Failure) -> Self {
        let status = match failure.kind {
            FailureKind::Invalid => StatusCode::BAD_REQUEST,
            FailureKind::Forbidden => StatusCode::FORBIDDEN,
            FailureKind::NotFound => StatusCode::NOT_FOUND,
            FailureKind::Conflict => StatusCode::CONFLICT,
        };
        Self { status, failure }
    }
}

impl From<QueryRejection> for Rejection {
    fn from(rejection: QueryRejection) -> Self {
        Self::new(rejection.status(), "unreadable", rejection.body_text())
    }
}
