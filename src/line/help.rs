//! `/help`: the rules, and what can be typed at the present prompt.

use oddsbox_app::Session;
use oddsbox_app::wording::{Part, Section, matches};
use oddsbox_table::{Ask, Game};

use crate::terminal::layout::{WORDS_WIDTH, table_lines};
use crate::terminal::output::{BOLD, indented, wrap};
use crate::terminal::words::word_lines;

/// What to type, and what it does.
type Entry = (&'static str, &'static str);

const HINT: Entry = ("hint", "rank the choices by their odds, and say why");
const CHEAT: Entry = ("cheat or ?", "list every move that fits");

pub(super) fn help(session: &Session, tutor_is_asking: bool) -> String {
    let rules = matches::how_to_play(&session.opening().settings);
    let rules: String = rules.iter().map(section).collect();

    let entries = entries(session, tutor_is_asking);
    let lines = entries.iter().map(|(typed, effect)| format!("{typed:<14}{effect}"));
    format!("{rules}\n{BOLD}Here you can type{BOLD:#}\n{}\n", indented(lines))
}

/// A section after a blank line, fitted to a narrow terminal.
pub(super) fn section(section: &Section) -> String {
    let mut text = format!("\n{BOLD}{}{BOLD:#}\n", section.title);
    for part in &section.parts {
        text += &match part {
            Part::Sentence(sentence) => wrap(sentence),
            Part::Table(table) => indented(table_lines(table)),
            Part::Words(words) => indented(word_lines(words, WORDS_WIDTH)),
        };
    }
    text
}

fn entries(session: &Session, tutor_is_asking: bool) -> Vec<Entry> {
    let Some(prompt) = session.prompt() else { return Vec::new() };
    let mut entries = Vec::new();

    if tutor_is_asking {
        entries.push(("y or n", "keep your choice, or choose again"));
    } else {
        entries.extend(answers(&prompt.ask, session));
    }

    if let Ask::Tiles { .. } = prompt.ask {
        entries.push(CHEAT);
    }
    if session.hint().is_some() {
        entries.push(HINT);
    }
    if let Game::Box(_) = session.opening().settings.game {
        entries.push((
            "/join NAME",
            "seat somebody, or a bot such as bot:casual, from the next round",
        ));
        entries.push(("/leave NAME", "let a player go from the next round, with their winnings"));
    }
    if let Game::Quackey(_) = session.opening().settings.game {
        entries.push(("/define WORD", "give a word's meaning; during a play, one on the sheet"));
    }
    if !tutor_is_asking && session.record().last_entry().is_some() {
        entries.push(("/undo", "take back the last entry"));
    }

    if session.is_saved() {
        entries.push(("/quit", "stop; the match is kept for `oddsbox resume`"));
    } else {
        entries.push(("/quit", "stop"));
    }
    entries
}

fn answers(ask: &Ask, session: &Session) -> Vec<Entry> {
    const AGAIN: Entry = ("y or n", "play on, or end the match");
    const ROLL: Entry = ("Enter", "roll");

    let settings = &session.opening().settings;
    match (ask, &settings.game) {
        (Ask::Roll { .. }, _) if settings.real_dice => {
            vec![("3 4", "enter the faces that you rolled")]
        }
        (Ask::Roll { dice_allowed: [_], .. }, _) => vec![ROLL],
        (Ask::Roll { .. }, _) => vec![ROLL, ("1 or 2", "roll that many dice")],
        (Ask::Tiles { .. }, _) => vec![("7 3", "shut tiles 7 and 3 (also 7+3 or 7,3)")],
        (Ask::Again, Game::Box(_)) if session.record().players().len() > 1 => {
            vec![AGAIN, ("ante 5", "set what each seat stakes on a round")]
        }
        (Ask::Again, _) => vec![AGAIN],
        (Ask::Ready, _) => vec![("Enter", "see the letters and start the clock")],
        (Ask::Rack { .. }, _) => vec![("LETTERS", "enter the letters that you rolled")],
        (Ask::Word { .. }, Game::Quackey(game)) => {
            let mut entries = vec![("WORD", "play a word"), ("/shuffle", "reorder the rack")];
            entries.push(("/sheet", "show the sheet, the bonuses and the rack again"));
            if game.daily.is_none() {
                entries.push(("/accept", "allow the last word refused as unknown or as a plural"));
            }
            if game.rules.allows_drop() {
                entries.push(("/drop WORD", "take a word back"));
            }
            if game.rules.ends_on_empty_entry() {
                entries.push(("/done", "end the play, as does an empty line"));
            } else {
                entries.push(("/done", "end the play"));
            }
            entries
        }
        _ => Vec::new(),
    }
}
