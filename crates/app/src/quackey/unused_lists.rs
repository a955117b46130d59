//! Lets go of the word lists that were chosen on the page, and that no match has come to use.

use oddsbox_table::Game;

use super::ListCopy;
use crate::{App, Failure, Shelf};

impl App {
    /// `chosen` names a list that a form is about to use. A failure only puts the tidying off.
    pub fn drop_unused_lists(&self, chosen: Option<&str>) {
        let kept = self.storage().and_then(|storage| storage.names(Shelf::Lists));
        let _ = kept.and_then(|ids| self.drop_unused_among(ids, chosen));
    }

    /// The same for a platform that has lists of which the storage knows nothing. It gives the ids
    /// of those that are to go.
    pub fn drop_unused_among(
        &self,
        mut ids: Vec<String>,
        chosen: Option<&str>,
    ) -> Result<Vec<String>, Failure> {
        let id_in = |name| ListCopy::named(name).map(|copy| copy.id.to_owned());
        ids.retain(|id| ListCopy::is_id(id) && chosen.and_then(id_in).as_ref() != Some(id));
        if ids.is_empty() {
            return Ok(ids);
        }

        for summary in self.records().matches {
            if let Game::Quackey(game) = &summary.opening.settings.game
                && let Some(copy) = game.word_list.path.as_deref().and_then(ListCopy::named)
            {
                ids.retain(|id| id != copy.id);
            }
        }

        // A journal that is damaged, newer or kept apart has no summary, and may yet be played.
        let storage = self.storage()?;
        for shelf in [Shelf::Matches, Shelf::Apart, Shelf::Damaged] {
            for name in storage.names(shelf)? {
                if ids.is_empty() {
                    return Ok(ids);
                }
                let journal = storage.get(shelf, &name)?;
                let text = String::from_utf8_lossy(&journal);
                ids.retain(|id| !text.contains(id.as_str()));
            }
        }

        ids.iter().try_for_each(|id| storage.remove(Shelf::Lists, id))?;
        Ok(ids)
    }
}
