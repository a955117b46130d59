//! Turns a typed line into what the player means. Whether that is allowed is the table's to say.

use oddsbox_table::{Action, Refusal};

use super::Question;

#[derive(Debug, PartialEq, Eq)]
pub enum Answer {
    Act(Action),
    Help,
    Quit,
    Cheat,
    Hint,
    Sheet,
    Words,
    Define(String),
}

pub fn read(line: &str, question: &Question) -> Result<Answer, Refusal> {
    let line = line.trim();
    let (slashed, text) = line.strip_prefix('/').map_or((false, line), |rest| (true, rest.trim()));
    let (verb, rest) =
        text.split_once(char::is_whitespace).map_or((text, ""), |(verb, rest)| (verb, rest.trim()));
    let at_box =
        matches!(question, Question::Roll { .. } | Question::Faces { .. } | Question::Tiles { .. });
    let takes_letters = matches!(question, Question::Word | Question::Rack { .. });
    let action = match (verb.to_lowercase().as_str(), rest) {
        _ if takes_letters && !slashed => plain(line, question)?,
        ("help", "") => return Ok(Answer::Help),
        ("quit" | "exit", "") => return Ok(Answer::Quit),
        ("cheat" | "?", "") if at_box => return Ok(Answer::Cheat),
        ("hint", "") if at_box => return Ok(Answer::Hint),
        ("undo", "") => Action::Undo,
        ("end", "") if slashed => Action::End,
        ("join" | "leave", "") => {
            return Err(Refusal::unreadable(format!("name the player, as in /{verb} Ann")));
        }
        ("join", name) => Action::Join { name: name.into() },
        ("leave", name) => Action::Leave { name: name.into() },
        ("ante", amount) if *question == Question::Again => Action::Ante { amount: amount.into() },
        ("define", "") if !at_box => {
            return Err(Refusal::unreadable("name the word, as in /define cat"));
        }
        ("define", word) if !at_box => return Ok(Answer::Define(word.into())),
        ("words", "") if !at_box => return Ok(Answer::Words),
        ("sheet", "") if takes_letters => return Ok(Answer::Sheet),
        ("accept", "") if takes_letters => Action::Accept,
        ("done", "") if slashed && takes_letters => Action::Done,
        ("shuffle", "") if slashed && takes_letters => Action::Shuffle,
        ("drop", word) if slashed && takes_letters && !word.is_empty() => {
            Action::Drop { word: word.into() }
        }
        ("drop", _) if slashed && takes_letters => {
            return Err(Refusal::unreadable("name the word, as in /drop cat"));
        }
        _ if slashed => return Err(unreadable(line, "/help lists the commands")),
        _ => plain(line, question)?,
    };
    Ok(Answer::Act(action))
}

pub fn yes_or_no(line: &str) -> Result<bool, Refusal> {
    match line.trim().to_lowercase().as_str() {
        "y" | "yes" => Ok(true),
        "n" | "no" => Ok(false),
        _ => Err(unreadable(line, "answer y or n")),
    }
}

fn plain(line: &str, question: &Question) -> Result<Action, Refusal> {
    let numbers = numbers(line).filter(|numbers| !numbers.is_empty());
    match question {
        Question::Faces { .. } => match numbers {
            Some(faces) => Ok(Action::Faces { faces }),
            None => Err(unreadable(line, "type the faces, as in 3 4")),
        },
        Question::Roll { .. } => match numbers.as_deref() {
            None if line.is_empty() => Ok(Action::Roll { dice: None }),
            Some(&[count]) => Ok(Action::Roll { dice: Some(count) }),
            _ => Err(unreadable(line, "press Enter to roll, or type 1 or 2 for that many dice")),
        },
        Question::Tiles { .. } => match (numbers, question.only_move()) {
            (Some(tiles), _) => Ok(Action::Shut { tiles }),
            (None, Some(only)) if line.is_empty() => Ok(Action::Shut { tiles: only.into() }),
            _ => Err(unreadable(line, "type the tiles to shut, as in 7 3, or ? to list the moves")),
        },
        Question::Again => Ok(Action::Again { yes: yes_or_no(line)? }),
        Question::Rack { .. } => Ok(Action::Rack { letters: line.into() }),
        Question::Word => Ok(Action::Word { word: line.into() }),
        // A word that was half typed when time ran out must not start the next player's clock.
        Question::Ready if line.is_empty() => Ok(Action::Ready),
        Question::Ready => Err(unreadable(line, "press Enter alone when you are ready")),
        Question::Wait | Question::Finish | Question::Close | Question::Over => {
            Err(unreadable(line, "nothing is asked of you now"))
        }
    }
}

fn numbers(line: &str) -> Option<Vec<u32>> {
    let parts = line
        .split(|c: char| c.is_whitespace() || c == '+' || c == ',')
        .filter(|part| !part.is_empty());
    parts
        .map(|part| {
            part.bytes().all(|b| b.is_ascii_digit()).then(|| part.parse().unwrap_or(u32::MAX))
        })
        .collect()
}

fn unreadable(line: &str, fix: &str) -> Refusal {
    match line.chars().take(40).collect::<String>() {
        start if start.is_empty() => Refusal::unreadable(fix),
        start => Refusal::unreadable(format!("{start:?} is not an answer here; {fix}")),
    }
}
