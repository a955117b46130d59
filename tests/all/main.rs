//! The programs, run as users run them.

mod destinations;
mod faults;
mod golden;
mod http;
mod invasion;
mod laboratory;
mod manual;
mod playing;
mod program;
mod released;
mod saved;
mod server;
mod solving;
mod terminal;
