//! `watch`: an invasion on its map.

mod aliens;
mod camera;
mod census;
mod chronicle;
mod density;
mod draw;
mod keys;
mod map_view;
mod screen;
mod state;
mod streets;
mod timeline;

pub(super) use self::state::WatchScreen;
