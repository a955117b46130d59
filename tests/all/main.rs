//! The programs, run as users run them.

mod compatibility;
mod faults;
mod golden;
mod invasion;
mod laboratory;
mod manual;
mod playing;
mod program;
mod saved;
mod server;
mod solving;
mod terminal;
