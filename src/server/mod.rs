//! Carries the app over HTTP, with the page built in.
//!
//! Every path starts with a token, which says who is asking. The server owns rules, dice and
//! clock, and the page only draws.

mod addresses;
mod assets;
mod guard;
mod invitations;
mod listen;
mod page;
mod public_url;
mod rejection;
mod rooms;
mod scripts;
mod serve;
mod state;
mod tokens;

pub(crate) use self::public_url::PublicUrl;
pub(crate) use self::serve::{Options, serve};
