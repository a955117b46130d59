//! Study, line by line or in JSON.

use std::io::Write;

use anyhow::Result;
use oddsbox_app::quackey::meaning;
use oddsbox_app::quackey::study::{DueWord, Sitting, Studied};
use serde_json::json;

use super::input::{Heard, Input};
use crate::terminal::exit;
use crate::terminal::output::{self, BAD, BOLD, DIM, GOOD, Look, Typed, print_json, wrap};

const HOW: &str = "Type the word that uses all the letters. Enter alone shows it, /hint gives its \
                   first letter, and /quit stops.";

pub(crate) fn study(mut sitting: Sitting, look: Look) -> Result<()> {
    sitting.warnings().iter().for_each(output::warn);
    if !look.json && sitting.question().is_some() {
        writeln!(
            output::stdout(),
            "{BOLD}Study for {}{BOLD:#}\n{DIM}{}{DIM:#}",
            sitting.player(),
            wrap(HOW).trim_end()
        )?;
    }

    let mut input = Input::new()?;
    while let Some(question) = sitting.question() {
        ask(&question, sitting.player(), look)?;
        let typed = match input.hear(None)? {
            Heard::Line(line) if line.eq_ignore_ascii_case("/quit") => return Ok(()),
            Heard::Line(line) if line.eq_ignore_ascii_case("/hint") => {
                give_clue(&question.clue, look)?;
                continue;
            }
            Heard::Line(line) if !line.starts_with('/') => line,
            Heard::Line(_) | Heard::TooLong => {
                explain(look)?;
                continue;
            }
            Heard::TimeUp | Heard::End => return Ok(()),
        };
        let studied = sitting.answer(&question.letters, question.language, &typed, None);
        tell(&studied.map_err(exit::failure)?, look)?;
    }

    if look.json {
        return print_json(&json!({ "type": "study-end", "player": sitting.player() }));
    }
    Ok(write!(output::stdout(), "{}", wrap(Sitting::ALL_DONE))?)
}

fn ask(question: &DueWord, player: &str, look: Look) -> Result<()> {
    let DueWord { letters, language, points, due, .. } = question;
    if look.json {
        let fields = json!({
            "ask": "study",
            "player": player,
            "letters": letters,
            "language": language,
            "points": points,
            "due": due,
        });
        return print_json(&Typed { kind: "prompt", fields });
    }

    let kind =
        if language.is_english() { String::new() } else { format!("{}, ", language.label()) };
    let mut out = output::stdout();
    write!(
        out,
        "\n{BOLD}{}{BOLD:#}  {DIM}{kind}worth {points} points, {due} due{DIM:#} > ",
        letters.to_uppercase()
    )?;
    if !look.terminal {
        writeln!(out)?;
    }
    Ok(out.flush()?)
}

fn give_clue(clue: &str, look: Look) -> Result<()> {
    if look.json {
        return print_json(&json!({ "type": "clue", "clue": clue }));
    }
    Ok(writeln!(output::stdout(), "{clue}")?)
}

fn explain(look: Look) -> Result<()> {
    if look.json {
        return print_json(&json!({ "type": "help", "rules": [HOW] }));
    }
    Ok(write!(output::stdout(), "{}", wrap(HOW))?)
}

fn tell(studied: &Studied, look: Look) -> Result<()> {
    if look.json {
        return print_json(&Typed { kind: "studied", fields: studied });
    }

    let style = if studied.correct { GOOD } else { BAD };
    let meant = wrap(&meaning(&studied.word, studied.definition.as_deref()));
    Ok(write!(output::stdout(), "{style}{}{style:#}{meant}", wrap(&studied.message))?)
}
