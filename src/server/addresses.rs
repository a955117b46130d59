//! Where the host and the guests reach the server.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use super::public_url::PublicUrl;

pub(super) struct Addresses {
    bound: SocketAddr,
    public_url: Option<PublicUrl>,
}

/// One way for a guest to reach the server.
pub(super) struct WayIn {
    pub label: String,
    /// With no slash at its end.
    pub url: String,
    pub is_local_only: bool,
}

impl Addresses {
    pub fn new(bound: SocketAddr, public_url: Option<PublicUrl>) -> Self {
        Self { bound, public_url }
    }

    pub fn public_url(&self) -> Option<&PublicUrl> {
        self.public_url.as_ref()
    }

    pub fn for_host(&self) -> String {
        let own = match self.bound.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
            bound => bound,
        };
        self.url_at(own)
    }

    /// At least one, the likeliest first. Networks come and go, so they are looked up each time.
    pub fn for_guests(&self) -> Vec<WayIn> {
        if let Some(public) = &self.public_url {
            return vec![WayIn {
                label: public.origin(),
                url: public.to_string(),
                is_local_only: false,
            }];
        }

        let mut ways = if self.bound.ip().is_unspecified() { self.networks() } else { Vec::new() };
        if ways.is_empty() {
            let is_local_only = self.bound.ip().is_loopback() || self.bound.ip().is_unspecified();
            ways.push(WayIn { label: self.bound.to_string(), url: self.for_host(), is_local_only });
        }
        ways
    }

    pub fn is_reachable(&self) -> bool {
        self.for_guests().iter().any(|way| !way.is_local_only)
    }

    fn networks(&self) -> Vec<WayIn> {
        let mut cards = if_addrs::get_if_addrs().unwrap_or_default();
        cards.retain(|card| {
            !card.is_loopback()
                && !card.is_link_local()
                && card.ip().is_ipv4() == self.bound.is_ipv4()
        });

        // Only Linux has this file. Elsewhere, home networks are nearly always 192.168.
        let routes = std::fs::read_to_string("/proc/net/route").unwrap_or_default();
        let default_card = card_of_default_route(&routes);
        cards.sort_by_key(|card| {
            let is_default = default_card == Some(card.name.as_str());
            (!is_default, !card.ip().to_string().starts_with("192.168."))
        });

        let way = |card: if_addrs::Interface| WayIn {
            label: format!("{} ({})", card.ip(), card.name),
            url: self.url_at(card.ip()),
            is_local_only: false,
        };
        cards.into_iter().map(way).collect()
    }

    fn url_at(&self, ip: IpAddr) -> String {
        format!("http://{}", SocketAddr::new(ip, self.bound.port()))
    }
}

/// Of several default routes, the one with the lowest metric.
fn card_of_default_route(routes: &str) -> Option<&str> {
    let defaults =
        routes.lines().filter_map(|line| match line.split_whitespace().collect::<Vec<_>>()[..] {
            [card, "00000000", _, _, _, _, metric, "00000000", ..] => {
                Some((metric.parse::<u32>().ok()?, card))
            }
            _ => None,
        });
    defaults.min().map(|(_, card)| card)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_route_with_the_lowest_metric_wins() {
        let routes = "Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT\n\
                      bridge 0000A8C0 00000000 0001 0 0 0 00FFFFFF 0 0 0\n\
                      radio 00000000 0100000A 0003 0 0 600 00000000 0 0 0\n\
                      cable 00000000 0101000A 0003 0 0 100 00000000 0 0 0\n";
        assert_eq!(card_of_default_route(routes), Some("cable"));
        assert_eq!(card_of_default_route(""), None);
    }
}
