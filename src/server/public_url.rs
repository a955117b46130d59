use std::fmt;
use std::str::FromStr;

use axum::http::Uri;

/// The address that guests really use, where that is not the one that the server listens on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PublicUrl {
    scheme: String,
    host: String,
    /// Unless it is the scheme's own.
    port: Option<u16>,
    /// Empty, or with a slash at its start and none at its end.
    folder: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "it takes an address such as https://games.example.org or \
                            http://laptop.local:7337";
        let uri: Uri = text.trim().parse().map_err(|_| FORM)?;
        let scheme = uri.scheme_str().unwrap_or("http").to_lowercase();
        let usual_port = match scheme.as_str() {
            "http" => 80,
            "https" => 443,
            _ => return Err(FORM),
        };

        let authority = uri.authority().ok_or(FORM)?;
        let host = authority.host();
        let is_plain = authority.as_str() == host
            || authority.port_u16().is_some_and(|port| *authority == *format!("{host}:{port}"));
        if host.is_empty() || !is_plain || uri.query().is_some() {
            return Err(FORM);
        }

        Ok(Self {
            scheme,
            host: host.to_lowercase(),
            port: authority.port_u16().filter(|&port| port != usual_port),
            folder: uri.path().trim_end_matches('/').into(),
        })
    }
}

impl PublicUrl {
    /// As a browser sends it.
    pub(super) fn origin(&self) -> String {
        match self.port {
            Some(port) => format!("{}://{}:{port}", self.scheme, self.host),
            None => format!("{}://{}", self.scheme, self.host),
        }
    }

    /// Proxies differ on whether they pass on the port, so the name alone decides.
    pub(super) fn is_host(&self, header: &str) -> bool {
        let name = match header.rsplit_once(':') {
            Some((name, port)) if port.parse::<u16>().is_ok() => name,
            _ => header,
        };
        name.eq_ignore_ascii_case(&self.host)
    }

    pub(super) fn folder(&self) -> &str {
        &self.folder
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.origin(), self.folder)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_addresses_as_people_type_them() {
        for (typed, meant) in [
            ("laptop.local:7337", "http://laptop.local:7337"),
            (" HTTPS://Games.Example.org:443/dice/ ", "https://games.example.org/dice"),
            ("http://[::1]:8000", "http://[::1]:8000"),
        ] {
            assert_eq!(typed.parse::<PublicUrl>().unwrap().to_string(), meant);
        }
        for typed in ["", "/dice", "ftp://a.example", "http://a:99999", "http://u@a", "http://a/?b"]
        {
            assert!(typed.parse::<PublicUrl>().is_err(), "{typed}");
        }
    }
}
