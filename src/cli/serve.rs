//! `oddsbox serve`.

use std::net::{IpAddr, SocketAddr};

use anyhow::Result;
use clap::Args;

use crate::platform;
use crate::server::{self, Options, PublicUrl};
use crate::storage::home;
use crate::terminal::output::Look;

/// The same each time, so that links outlast a restart.
const PORT: u16 = 7337;

#[derive(Args, Debug)]
#[command(after_help = "Examples:
  oddsbox serve
  oddsbox serve --listen 0.0.0.0     so that phones on this network can join
  oddsbox serve --public-url https://games.example.org     behind a proxy")]
pub(super) struct ServeArgs {
    /// The address to serve on, with or without a port (7337)
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1", value_parser = address)]
    listen: SocketAddr,
    /// The address that guests really use: a forwarded port, a container, laptop.local, a proxy
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// Print the address, and open no browser
    #[arg(long)]
    no_open: bool,
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let text = text.trim().to_lowercase().replacen("localhost", "127.0.0.1", 1);
    let whole = text.parse().or_else(|_| text.parse().map(|ip: IpAddr| (ip, PORT).into()));
    whole.map_err(|_| "it takes an address such as 0.0.0.0 or 127.0.0.1:8000")
}

pub(super) fn run(args: &ServeArgs, paced: bool, look: Look) -> Result<()> {
    let folder = home::data_folder()?;
    let options = Options {
        listen: args.listen,
        public_url: args.public_url.clone(),
        opens_browser: !args.no_open,
        paced,
    };
    server::serve(platform::app(Some(folder.clone())), folder.path(), options, look)
}
