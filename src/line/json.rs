//! Line mode for programs: one JSON object a line, each with a `type`, and nothing hidden.

use anyhow::Result;
use oddsbox_app::Session;
use oddsbox_app::wording::{Section, matches};
use oddsbox_table::{Ask, Event, Opening, Prompt};
use serde::Serialize;
use serde_json::{Value, json};

use super::voice::{Message, Voice};
use crate::terminal::output::{Typed, print_json};

pub(super) struct Json;

#[derive(Serialize)]
struct Start<'a> {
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
            Message::Opening { resumed } => print("match-start", Start { opening, resumed }),
            Message::Event(event @ Event::PlayEnd { player, .. }) => {
                print_json(&PlayEnd { event, lesson: lesson(player, session) })?;
                session.sheet().map_or(Ok(()), |path| print("sheet", json!({ "path": path })))
            }
            Message::Event(event) => print_json(event),
            Message::Meaning { word, definition } => {
                print("definition", json!({ "word": word, "definition": definition }))
            }
            Message::Prompt { .. } => print("prompt", session.prompt()),
            Message::Sure { cost, .. } => {
                let Some(Prompt { player, seat, .. }) = session.prompt() else { return Ok(()) };
                print(
                    "prompt",
                    json!({ "ask": "sure", "player": player, "seat": seat, "cost": cost }),
                )
            }
            Message::Refusal(failure) => print("rejected", failure),
            Message::Help { .. } => {
                let sections = matches::how_to_play(&opening.settings);
                let rules: Vec<_> = sections.iter().flat_map(Section::sentences).collect();
                print("help", json!({ "rules": rules, "sections": sections }))
            }
            Message::Cheat => match session.prompt().map(|prompt| prompt.ask) {
                Some(Ask::Tiles { moves, .. }) => print("cheat", json!({ "moves": moves })),
                _ => print("cheat", json!({ "moves": [] })),
            },
            Message::Hint => session.hint().map_or(Ok(()), |hint| print("hint", hint)),
            Message::Daily(result) => print("daily", result),
            Message::Unfinished => {
                let id = &opening.id;
                let resume = format!("oddsbox resume {id}");
                print(
                    "unfinished",
                    json!({ "id": id, "saved": session.is_saved(), "resume": resume }),
                )
            }
        }
    }
}

/// Only a person has anything to learn.
fn lesson(player: &str, session: &Session) -> Option<Value> {
    let players = session.record().players();
    if !players.is_person(players.seat(player)?) {
        return None;
    }

    let lesson = session.lesson_of(player)?.lesson;
    let words: Vec<_> = lesson.words.iter().map(|entry| entry.word()).collect();
    Some(json!({ "best": lesson.best.words(), "near_misses": lesson.near_misses, "words": words }))
}

fn print(kind: &str, fields: impl Serialize) -> Result<()> {
    print_json(&Typed { kind, fields })
}
