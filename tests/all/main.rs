//! The programs, run as users run them.

mod coaching;
mod destinations;
mod evening;
mod faults;
mod flags;
mod forms;
mod golden;
mod guests;
mod house_rules;
mod http;
mod invasion;
mod journals;
mod laboratory;
mod lessons;
mod manual;
mod playing;
mod program;
mod released;
mod routine;
mod saved;
mod secrets;
mod server;
mod solving;
mod terminal;
mod transfer;
mod words;
