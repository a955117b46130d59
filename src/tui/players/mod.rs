//! Who is playing: showing it, choosing, adding and renaming.

mod badge;
mod list;
mod naming;

pub(super) use self::badge::draw_switcher;
pub(super) use self::list::PlayersScreen;
pub(super) use self::naming::NameScreen;
