//! The limits of a script's request.

use axum::Json;
use axum::extract::rejection::JsonRejection;

use crate::server::rejection::{Answer, Rejection};

pub(super) const MAX_JSON_BYTES: usize = 16 << 10;
pub(super) const MAX_MAP_BYTES: usize = 1 << 20;

pub(super) type Body<T> = Result<Json<T>, JsonRejection>;

pub(super) fn read<T>(body: Body<T>) -> Answer<T> {
    body.map(|Json(value)| value).map_err(|error| Rejection::of_json(&error, MAX_JSON_BYTES))
}
