//! Characters that are typed with Alt and the number pad, as Alt+0235 is ë.
//!
//! Windows reports such a character only with the release of Alt, and crossterm passes that on as the
//! release of the character's own key. So it is known by having had no press.

use ratatui::crossterm::event::{Event, KeyCode, KeyEventKind};

/// The key of an accent, which waits for its letter, is also released without a press.
const ACCENTS: &str = "´¨¯¸ˇ˘˙˛˝°΄";

#[derive(Default)]
pub(super) struct AltCodes {
    /// The characters whose keys are down, the earliest first.
    held: Vec<char>,
}

impl AltCodes {
    /// Turns an Alt code into a press, and leaves every other event as it is.
    pub fn as_press(&mut self, event: Event) -> Event {
        let Event::Key(mut key) = event else { return event };
        let KeyCode::Char(character) = key.code else { return event };
        let place = self.held.iter().position(|held| *held == character);

        match (key.kind, place) {
            (KeyEventKind::Release, Some(place)) => drop(self.held.remove(place)),
            // Shift or an accent can make a key's press and release two characters.
            (KeyEventKind::Release, None) if !self.held.is_empty() => drop(self.held.remove(0)),
            (KeyEventKind::Release, None) if may_be_a_code(character) => {
                key.kind = KeyEventKind::Press;
            }
            (KeyEventKind::Press, None) => self.held.push(character),
            _ => {}
        }
        Event::Key(key)
    }
}

/// A shortcut that brings the window forward, such as Win+1, leaves a lone release in ASCII.
fn may_be_a_code(character: char) -> bool {
    !character.is_ascii() && !ACCENTS.contains(character)
}

#[cfg(test)]
mod tests {
    use ratatui::crossterm::event::{KeyEvent, KeyModifiers};

    use super::*;

    /// What is typed by presses (`+a`) and releases (`-a`).
    fn typed(strokes: &str) -> String {
        let mut alt_codes = AltCodes::default();
        let events = strokes.split(' ').map(|stroke| {
            let kind =
                if stroke.starts_with('+') { KeyEventKind::Press } else { KeyEventKind::Release };
            let code = KeyCode::Char(stroke.chars().last().unwrap());
            alt_codes.as_press(Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)))
        });
        events.filter_map(|event| event.as_key_press_event()?.code.as_char()).collect()
    }

    #[test]
    fn an_alt_code_is_typed() {
        assert_eq!(typed("+Z -Z +o -o -ë"), "Zoë");
        assert_eq!(typed("-é -é -€"), "éé€");
        assert_eq!(typed("+a +a +a -a -ñ"), "aaañ");
        assert_eq!(typed("+Z -z -ë"), "Zë");
    }

    #[test]
    fn a_key_of_the_keyboard_is_typed_once() {
        assert_eq!(typed("+ö -ö"), "ö");
        assert_eq!(typed("+Ö -ö"), "Ö");
        assert_eq!(typed("+2 -é"), "2");
        assert_eq!(typed("+å +ä -å -ä"), "åä");
        assert_eq!(typed("+Å +ä -ä -å"), "Åä");
        assert_eq!(typed("-´ +é -e"), "é");
        assert_eq!(typed("-1 +a -a"), "a");
    }
}
