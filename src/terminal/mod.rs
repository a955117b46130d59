//! What the one-shot commands, line mode and the full screen share.

pub(crate) mod art;
pub(crate) mod block;
pub(crate) mod exit;
pub(crate) mod layout;
pub(crate) mod output;
pub(crate) mod scores;
pub(crate) mod words;
