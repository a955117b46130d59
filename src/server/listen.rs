//! Connections: how many there may be, and how long a silent one is kept.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

const MAX_CONNECTIONS: usize = 512;
/// So that one device cannot use up the others' room. The host's own machine is not held to it.
const MAX_FROM_A_DEVICE: usize = 32;
/// A browser opens six connections to a server for all of its tabs, and moves need some of them.
const MAX_WAITING_FROM_A_DEVICE: usize = 3;
const MAX_HEAD_BYTES: usize = 16 << 10;
const HEAD_TIME: Duration = Duration::from_secs(15);
/// Ends a connection whose reader has vanished in mid-answer. Browsers reconnect by themselves.
const LIFETIME: Duration = Duration::from_secs(600);

/// What a request knows of the connection that it came on.
#[derive(Clone)]
pub(super) struct Connection {
    /// This machine's address on it.
    pub local: SocketAddr,
    waiting: Arc<Semaphore>,
}

impl Connection {
    /// The right to keep this connection waiting, unless too many of the device's are.
    pub fn place_to_wait(&self) -> Option<OwnedSemaphorePermit> {
        self.waiting.clone().try_acquire_owned().ok()
    }
}

struct Device {
    connections: Arc<Semaphore>,
    waiting: Arc<Semaphore>,
}

impl Device {
    fn new(address: IpAddr) -> Self {
        let is_own = address.to_canonical().is_loopback();
        let most = if is_own { MAX_CONNECTIONS } else { MAX_FROM_A_DEVICE };
        Self {
            connections: Semaphore::new(most).into(),
            waiting: Semaphore::new(MAX_WAITING_FROM_A_DEVICE).into(),
        }
    }

    /// Each connection's permit holds a reference to the semaphore.
    fn is_connected(&self) -> bool {
        Arc::strong_count(&self.connections) > 1
    }
}

pub(super) async fn accept(listener: std::net::TcpListener, routes: Router) -> anyhow::Result<()> {
    listener.set_nonblocking(true)?;
    let listener = TcpListener::from_std(listener)?;
    let all = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    let mut devices: HashMap<IpAddr, Device> = HashMap::new();
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Most likely out of file handles, which passes as connections close.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        devices.retain(|_, device| device.is_connected());
        let device = devices.entry(peer.ip()).or_insert_with(|| Device::new(peer.ip()));

        let Ok(place) = all.clone().try_acquire_owned() else { continue };
        let Ok(devices_place) = device.connections.clone().try_acquire_owned() else { continue };
        let Ok(local) = stream.set_nodelay(true).and(stream.local_addr()) else { continue };

        let connection = Connection { local, waiting: device.waiting.clone() };
        let routes = routes.clone().layer(Extension(connection));
        tokio::spawn(async move {
            converse(stream, routes).await;
            drop((place, devices_place));
        });
    }
}

async fn converse(stream: TcpStream, routes: Router) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEAD_TIME).max_buf_size(MAX_HEAD_BYTES);
    let conversation =
        http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes));
    // However a connection ends, that is its own browser's affair.
    let _ = tokio::time::timeout(LIFETIME, conversation).await;
}
