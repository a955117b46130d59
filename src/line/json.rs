//! Line mode for programs: one JSON object a line, each with a `type`, and nothing hidden.

use anyhow::Result;
use oddsbox_app::play::{Session, wording};
use oddsbox_app::quackey::Taught;
use oddsbox_app::text::Section;
use oddsbox_table::{Ask, Event, Game, Log, Opening, Prompt};
use serde::Serialize;
use serde_json::{Value, json};

use super::voice::{Message, Voice};
use crate::terminal::output::{Typed, print_json};

pub(super) struct Json;

#[derive(Serialize)]
struct MatchStart<'a> {
    #[serde(flatten)]
    opening: &'a Opening,
    resumed: bool,
}

#[derive(Serialize)]
struct PlayEnd<'a> {
    #[serde(flatten)]
    event: &'a Event,
    #[serde(skip_serializing_if = "Option::is_none")]
    lesson: Option<Value>,
}

impl Voice for Json {
    fn say(&mut self, message: Message<'_>, session: &Session) -> Result<()> {
        let opening = session.opening();
        match message {
            Message::Opening => {
                print("match-start", MatchStart { opening, resumed: session.is_resumed() })
            }
            Message::Event(event @ Event::PlayEnd { player, .. }) => {
                print_json(&PlayEnd { event, lesson: lesson(player, session) })?;
                let sheet = session.table().sheet_path().map(|path| path.to_string_lossy());
                sheet.map_or(Ok(()), |path| print("sheet", json!({ "path": path })))
            }
            Message::Event(event) => print_json(event),
            Message::Meaning { word, definition } => {
                print("definition", json!({ "word": word, "definition": definition }))
            }
            Message::Prompt { .. } => print("prompt", session.table().prompt()),
            Message::Sure { cost, .. } => {
                let Some(Prompt { player, seat, .. }) = session.table().prompt() else {
                    return Ok(());
                };
                print(
                    "prompt",
                    json!({ "ask": "sure", "player": player, "seat": seat, "cost": cost }),
                )
            }
            Message::Refusal(failure) => print("rejected", failure),
            Message::Help { .. } => {
                let sections = wording::how_to_play(&opening.settings);
                let rules: Vec<_> = sections.iter().flat_map(Section::sentences).collect();
                print("help", json!({ "rules": rules, "sections": sections }))
            }
            Message::Cheat => match session.table().prompt().map(|prompt| prompt.ask) {
                Some(Ask::Tiles { moves, .. }) => print("cheat", json!({ "moves": moves })),
                _ => print("cheat", json!({ "moves": [] })),
            },
            Message::Hint(hint) => print("hint", hint),
            Message::Lessons(lessons) => print("words", json!({ "sections": lessons.sections() })),
            Message::Daily(result) => print("daily", result),
            Message::Challenge(comparison) => print("challenge", comparison),
            Message::Unfinished => {
                let id = &opening.id;
                let resume = format!("oddsbox resume {id}");
                print(
                    "unfinished",
                    json!({ "id": id, "saved": session.table().is_saved(), "resume": resume }),
                )
            }
        }
    }
}

/// Only a person has anything to learn.
fn lesson(player: &str, session: &Session) -> Option<Value> {
    let (Game::Quackey(game), Log::Plays(plays)) =
        (&session.opening().settings.game, session.record().log())
    else {
        return None;
    };
    if !session.record().players().has_person(player) {
        return None;
    }

    let play = plays.iter().rfind(|play| play.player == player)?;
    let lesson = Taught::of(play, game.rules, session.table().words()?).lesson;
    let words: Vec<_> = lesson.words.iter().map(|entry| entry.word()).collect();
    Some(json!({ "best": lesson.best.words(), "near_misses": lesson.near_misses, "words": words }))
}

fn print(kind: &str, fields: impl Serialize) -> Result<()> {
    print_json(&Typed { kind, fields })
}
