//! In every language, a word list is refused or has words that can be played.

use oddsbox_chance::Key;
use oddsbox_quackey::{Language, Rack, Rules, Search, Solution, WordList};
use strum::VariantNames;

pub(super) fn check(text: &str) {
    let rack = "aabbccddeeffggiissstt".parse().unwrap();
    for language in Language::VARIANTS {
        let language = Some(language.parse().unwrap());
        let Ok(list) = WordList::parse_in(text, language, Some(&WordList::built_in())) else {
            continue;
        };
        assert_eq!(Rack::deal_for(&list, Rules::default(), Key::of(text)).size(), 10);

        let found = Search::new(&list).words(&rack).to_vec();
        assert_eq!(Solution::of(&found, Rules::default()).score > 0, !found.is_empty());
        for entry in found {
            assert_eq!(list.get(entry.word()), Some(entry));
            assert_ne!(list.definition(entry.word()), Some(""));
        }
    }
}
