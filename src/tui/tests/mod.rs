mod evening;
mod keys_at_random;
mod rig;
mod screens;
mod secrets;
mod starting;
mod terminal;
mod words;
