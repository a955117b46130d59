//! The app, on storage in memory.

mod challenges;
mod daily_and_study;
mod players;
mod rig;
mod screens;
