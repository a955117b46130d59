//! Line mode for programs: one JSON object a line, each with a `type`, and nothing hidden.

use anyhow::Result;
use oddsbox_app::Session;
use oddsbox_app::wording::{Section, matches};
use oddsbox_table::{Ask, Event, Opening, Prompt};
use serde::Serialize;
use serde_json::json;

use super::voice::{Message, Voice};
use crate::terminal::output::{Typed, print_json};

pub(super) struct Json;

#[derive(Serialize)]
struct Start<'a> {
    #[serde(flatten)]
    opening: &'a Opening,
    resumed: bool,
}

impl Voice for Json {
    fn say(&mut self, message: Message<'_>, session: &Session) -> Result<()> {
        let opening = session.opening();
        match message {
            Message::Opening { resumed } => print("match-start", Start { opening, resumed }),
            Message::Event(event) => {
                print_json(event)?;
                if let Event::PlayEnd { .. } = event
                    && let Some(path) = session.sheet()
                {
                    print("sheet", json!({ "path": path }))?;
                }
                Ok(())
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

fn print(kind: &str, fields: impl Serialize) -> Result<()> {
    print_json(&Typed { kind, fields })
}
