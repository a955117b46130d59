//! Connections: how many there may be, and how long a silent one is kept.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;

use super::guard::Reached;
use super::locked;

const MAX_CONNECTIONS: usize = 512;
/// So that one device cannot use up the others' room. The host's own machine is not held to it.
const MAX_FROM_A_DEVICE: usize = 32;
const MAX_HEAD_BYTES: usize = 16 << 10;
const HEAD_TIME: Duration = Duration::from_secs(15);
/// Ends a connection whose reader has vanished in mid-answer. Browsers reconnect by themselves.
const LIFETIME: Duration = Duration::from_secs(600);

/// Where the host, and then guests, reach a server that is bound to this address.
pub(super) fn addresses(bound: SocketAddr) -> (SocketAddr, SocketAddr) {
    if !bound.ip().is_unspecified() {
        return (bound, bound);
    }
    let loopback: IpAddr =
        if bound.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() };
    let own = if_addrs::get_if_addrs()
        .unwrap_or_default()
        .into_iter()
        .filter(|card| !card.is_loopback() && !card.is_link_local());
    // Home networks are nearly always 192.168, and a container's bridge seldom is.
    let public = own
        .map(|card| card.ip())
        .filter(|ip| ip.is_ipv4() == bound.is_ipv4())
        .min_by_key(|ip| !ip.to_string().starts_with("192.168."));
    ((loopback, bound.port()).into(), (public.unwrap_or(loopback), bound.port()).into())
}

pub(super) async fn accept(listener: std::net::TcpListener, routes: Router) -> anyhow::Result<()> {
    listener.set_nonblocking(true)?;
    let (listener, open) = (TcpListener::from_std(listener)?, Arc::new(Mutex::new(HashMap::new())));
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Most likely out of file handles, which passes as connections close.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let (Some(place), Ok(local), Ok(())) =
            (Place::take(&open, peer.ip()), stream.local_addr(), stream.set_nodelay(true))
        else {
            continue;
        };
        let service = TowerToHyperService::new(routes.clone().layer(Extension(Reached(local))));
        tokio::spawn(async move {
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new())
                .header_read_timeout(HEAD_TIME)
                .max_buf_size(MAX_HEAD_BYTES);
            // However a connection ends, that is its own browser's affair.
            let _ = tokio::time::timeout(
                LIFETIME,
                http.serve_connection(TokioIo::new(stream), service),
            )
            .await;
            drop(place);
        });
    }
}

/// One connection's share of the limits.
struct Place(Arc<Mutex<HashMap<IpAddr, usize>>>, IpAddr);

impl Place {
    fn take(open: &Arc<Mutex<HashMap<IpAddr, usize>>>, peer: IpAddr) -> Option<Self> {
        let mut counts = locked(open);
        counts.retain(|_, count| *count > 0);
        let full = counts.values().sum::<usize>() >= MAX_CONNECTIONS;
        let own = counts.entry(peer).or_default();
        (!full && (peer.to_canonical().is_loopback() || *own < MAX_FROM_A_DEVICE)).then(|| {
            *own += 1;
            Self(open.clone(), peer)
        })
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        locked(&self.0).entry(self.1).and_modify(|count| *count -= 1);
    }
}
