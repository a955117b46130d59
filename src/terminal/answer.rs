//! Turns a typed line into what the player means. Whether that is allowed is the table's to say.

use oddsbox_table::{Action, Ask, Refusal};

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Act(Action),
    Help,
    Quit,
    Cheat,
    Hint,
    Sheet,
    Define(String),
}

pub(crate) fn read(line: &str, ask: &Ask, real_dice: bool) -> Result<Answer, Refusal> {
    let line = line.trim();
    let (slashed, text) = line.strip_prefix('/').map_or((false, line), |rest| (true, rest.trim()));
    let (verb, rest) =
        text.split_once(char::is_whitespace).map_or((text, ""), |(verb, rest)| (verb, rest.trim()));
    let at_box = matches!(ask, Ask::Roll { .. } | Ask::Tiles { .. });
    let takes_letters = matches!(ask, Ask::Word { .. } | Ask::Rack { .. });
    let action = match (verb.to_lowercase().as_str(), rest) {
        _ if takes_letters && !slashed => plain(line, ask, real_dice)?,
        ("help", "") => return Ok(Answer::Help),
        ("quit" | "exit", "") => return Ok(Answer::Quit),
        ("cheat" | "?", "") if at_box => return Ok(Answer::Cheat),
        ("hint", "") if at_box => return Ok(Answer::Hint),
        ("undo", "") => Action::Undo,
        ("join" | "leave", "") => {
            return Err(Refusal::unreadable(format!("name the player, as in /{verb} Ann")));
        }
        ("join", name) => Action::Join { name: name.into() },
        ("leave", name) => Action::Leave { name: name.into() },
        ("ante", amount) if *ask == Ask::Again => Action::Ante { amount: amount.into() },
        ("define", "") if !at_box => {
            return Err(Refusal::unreadable("name the word, as in /define cat"));
        }
        ("define", word) if !at_box => return Ok(Answer::Define(word.into())),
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
        _ => plain(line, ask, real_dice)?,
    };
    Ok(Answer::Act(action))
}

pub(crate) fn yes_or_no(line: &str) -> Result<bool, Refusal> {
    match line.trim().to_lowercase().as_str() {
        "y" | "yes" => Ok(true),
        "n" | "no" => Ok(false),
        _ => Err(unreadable(line, "answer y or n")),
    }
}

fn plain(line: &str, ask: &Ask, real_dice: bool) -> Result<Action, Refusal> {
    let numbers = numbers(line);
    Ok(match (ask, numbers.as_deref()) {
        (Ask::Roll { .. }, Some(faces @ [_, ..])) if real_dice => {
            Action::Faces { faces: faces.to_vec() }
        }
        (Ask::Roll { .. }, _) if real_dice => {
            return Err(unreadable(line, "type the faces, as in 3 4"));
        }
        (Ask::Roll { .. }, _) if line.is_empty() => Action::Roll { dice: None },
        (Ask::Roll { .. }, Some(&[count])) => Action::Roll { dice: Some(count) },
        (Ask::Roll { .. }, _) => {
            return Err(unreadable(line, "press Enter to roll, or type 1 or 2 for that many dice"));
        }
        (Ask::Tiles { moves, .. }, _) if line.is_empty() && moves.len() == 1 => {
            Action::Shut { tiles: moves[0].numbers() }
        }
        (Ask::Tiles { .. }, Some(tiles @ [_, ..])) => Action::Shut { tiles: tiles.to_vec() },
        (Ask::Tiles { .. }, _) => {
            return Err(unreadable(
                line,
                "type the tiles to shut, as in 7 3, or ? to list the moves",
            ));
        }
        (Ask::Again, _) => Action::Again { yes: yes_or_no(line)? },
        (Ask::Rack { .. }, _) => Action::Rack { letters: line.into() },
        (Ask::Word { .. }, _) => Action::Word { word: line.into() },
        // A word that was half typed when time ran out must not start the next player's clock.
        _ if line.is_empty() => Action::Ready,
        _ => return Err(unreadable(line, "press Enter alone when you are ready")),
    })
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
