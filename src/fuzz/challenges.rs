//! A stranger's challenge is refused, or can be taken up and played.

use oddsbox_app::MemoryStorage;
use oddsbox_app::challenge::seal_text;

use super::{app_on, assert_safe_to_print};

/// The text is tried as a link, and as what a whole link holds.
pub(super) fn check(text: &str) {
    for link in [text, &seal_text(text)] {
        let app = app_on(MemoryStorage::default());
        let welcome = match app.welcome(link, Some("Bob"), app.today()) {
            Ok(welcome) => welcome,
            Err(failure) => {
                assert_safe_to_print(&failure.message);
                continue;
            }
        };
        assert_safe_to_print(&(welcome.title + &welcome.sentences.concat()));

        match app.accept(link, "Bob", app.today()) {
            Ok(accepted) => assert!(app.reopen(&accepted.id).is_ok() && !accepted.is_played),
            Err(failure) => assert_safe_to_print(&failure.message),
        }
    }
}
