//! What can be typed at each prompt, for a front end that takes whole lines.

use oddsbox_table::{Game, Observer};
use web_time::Instant;

use super::{BoardScreen, MatchScreen, Question, Session};
use crate::quackey::wording::time_left;
use crate::text::join;

/// What to type, and what it does.
pub type HelpLine = (&'static str, &'static str);

/// The question, and in a few words how to answer it.
pub fn prompt(screen: &MatchScreen) -> (String, String) {
    let asked = &screen.asked;
    let how = match (&asked.question, &screen.board) {
        (Question::Word, BoardScreen::Quackey(board)) => {
            let Some(play) = &board.play else { return Default::default() };
            let left =
                play.clock.as_ref().map(|clock| format!(", {} left", time_left(clock.left_ms)));
            let standing =
                format!("{}, {} points{}", play.player, play.score, left.unwrap_or_default());
            return (standing, String::new());
        }
        (Question::Roll { dice }, _) if dice.len() > 1 => "Enter for two, or 1".into(),
        (Question::Faces { dice }, _) if dice[..] == [1] => "type the face".into(),
        (Question::Faces { .. }, _) => "type the faces, as in 3 4".into(),
        (Question::Tiles { moves, .. }, BoardScreen::Box(board)) if moves.len() > 1 => {
            format!("from {}", join(&board.open, " "))
        }
        (Question::Roll { .. } | Question::Tiles { .. }, _) => "press Enter".into(),
        (Question::Ready, _) => "Enter shows the letters and starts the clock".into(),
        (Question::Again, BoardScreen::Box(board)) if board.ante.is_some() => {
            "y/n, or ante 5, join NAME, leave NAME".into()
        }
        (Question::Again, BoardScreen::Box(_)) => "y/n, or join NAME".into(),
        (Question::Again, BoardScreen::Quackey(_)) => "y/n".into(),
        (Question::Rack { .. } | Question::Word | Question::Finish, _)
        | (Question::Wait | Question::Close | Question::Over, _) => String::new(),
    };
    (asked.sentence.clone().unwrap_or_default(), how)
}

/// Everything that works at the present prompt.
pub fn entries(session: &Session, tutor_is_asking: bool, now: Instant) -> Vec<HelpLine> {
    let screen = session.screen(Observer::Host, None, now);
    let question = &screen.asked.question;
    let mut entries = if tutor_is_asking {
        vec![("y or n", "keep your choice, or choose again")]
    } else {
        answers(question, session)
    };

    match &screen.board {
        BoardScreen::Box(board) => {
            if matches!(question, Question::Tiles { .. }) {
                entries.push(("cheat or ?", "list every move that fits"));
            }
            if board.can_hint {
                entries.push(("hint", "rank the choices by their odds, and say why"));
            }
            entries.extend([
                ("/join NAME", "seat somebody, or a bot such as bot:casual, from the next round"),
                ("/leave NAME", "let a player go from the next round, with their winnings"),
            ]);
        }
        BoardScreen::Quackey(board) => {
            entries.push((
                "/define WORD",
                "give a word's meaning; during a turn, only one that you have played",
            ));
            if board.has_begun {
                entries.push(("/words", "show the last turn beside a perfect one, and every word"));
            }
        }
    }

    if !tutor_is_asking && screen.undo.is_some() {
        entries.push(("/undo", "take back the last entry"));
    }
    entries.push(("/end", "end the match for good, with what has been finished"));
    if session.table().is_saved() {
        entries.push(("/quit", "stop; the match is kept for `oddsbox resume`"));
    } else {
        entries.push(("/quit", "stop"));
    }
    entries
}

fn answers(question: &Question, session: &Session) -> Vec<HelpLine> {
    const AGAIN: HelpLine = ("y or n", "play on, or end the match");
    const ROLL: HelpLine = ("Enter", "roll");

    match (question, &session.opening().settings.game) {
        (Question::Faces { .. }, _) => vec![("3 4", "enter the faces that you rolled")],
        (Question::Roll { dice }, _) if dice.len() == 1 => vec![ROLL],
        (Question::Roll { .. }, _) => vec![ROLL, ("1 or 2", "roll that many dice")],
        (Question::Tiles { .. }, _) => vec![("7 3", "shut tiles 7 and 3 (also 7+3 or 7,3)")],
        (Question::Again, Game::Box(_)) if session.record().players().len() > 1 => {
            vec![AGAIN, ("ante 5", "set what each seat stakes on a round")]
        }
        (Question::Again, _) => vec![AGAIN],
        (Question::Ready, _) => vec![("Enter", "see the letters and start the clock")],
        (Question::Rack { .. }, _) => vec![("LETTERS", "enter the letters that you rolled")],
        (Question::Word, Game::Quackey(game)) => {
            let mut entries = vec![("WORD", "play a word"), ("/shuffle", "reorder the rack")];
            entries.push(("/sheet", "show the sheet, the bonuses and the rack again"));
            if game.daily.is_none() {
                entries.push(("/accept", "allow the last word refused as unknown or as a plural"));
            }
            if game.rules.allows_drop() {
                entries.push(("/drop WORD", "take a word back"));
            }
            if game.rules.ends_on_empty_entry() {
                entries.push(("/done", "end your turn, as does an empty line"));
            } else {
                entries.push(("/done", "end your turn"));
            }
            entries
        }
        (Question::Word | Question::Finish, _)
        | (Question::Wait | Question::Close | Question::Over, _) => Vec::new(),
    }
}
