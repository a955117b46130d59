//! The full-screen front end.
//!
//! The window turns input into requests, and draws the replies. Whatever could take time, from a
//! solver to a million cities, is done by the worker on another thread.

mod bars;
mod boxes;
mod canvas;
mod chart;
mod dialog;
mod ending;
mod event_loop;
mod font;
mod full_screen;
mod history;
mod input;
mod invasion_runner;
mod menu;
mod messages;
mod players;
mod prompt;
mod quackey;
mod records_question;
mod review;
mod screen;
mod scrolling;
mod seating;
mod setup;
mod stats;
mod study;
mod system;
#[cfg(test)]
mod tests;
mod watch;
mod window;
mod worker;

pub(crate) use self::event_loop::run;
pub(crate) use self::window::Start;
