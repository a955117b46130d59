//! The replies that are no screen.

use serde::Serialize;

use super::Caller;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hello {
    pub caller: Caller,
    pub has_server: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Started {
    pub id: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Invitation {
    /// One for each way to reach the server, the likeliest first.
    pub links: Vec<Link>,
    /// Whether any of them works from another device.
    pub is_reachable: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Link {
    /// Which network it is on.
    pub label: String,
    pub url: String,
    /// Its QR code, as SVG.
    pub qr: String,
}
