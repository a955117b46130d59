//! What the full screen does differently on each operating system: keys, signals and Ctrl-Z.

#[cfg(any(windows, test))]
mod alt_codes;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub(super) use self::unix::{events, suspend, watch_signals};
#[cfg(windows)]
pub(super) use self::windows::{events, suspend, watch_signals};
