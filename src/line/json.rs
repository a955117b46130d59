//! Line mode for programs: one JSON object a line, each with a `type`.

use anyhow::Result;
use oddsbox_table::{Ask, Event, Table};
use serde::Serialize;
use serde_json::json;

use super::{Message, Voice};
use crate::describe;
use crate::terminal::output::print_json;

pub(super) struct Json;

impl Voice for Json {
    fn say(&mut self, message: Message<'_>, table: &Table) -> Result<()> {
        let opening = table.record().opening();
        match message {
            Message::Opening { resumed } => {
                #[derive(Serialize)]
                struct Start<T> {
                    #[serde(flatten)]
                    opening: T,
                    resumed: bool,
                }
                print("match-start", Start { opening, resumed })
            }
            Message::Event(event) => {
                print_json(event)?;
                let sheet = table.sheet().filter(|_| matches!(event, Event::PlayEnd { .. }));
                sheet.map_or(Ok(()), |path| {
                    print("sheet", json!({ "path": path.to_string_lossy() }))
                })
            }
            Message::Prompt { prompt, .. } => print("prompt", prompt),
            Message::Sure { prompt, cost } => print(
                "prompt",
                json!({ "ask": "sure", "player": prompt.player, "seat": prompt.seat, "cost": cost }),
            ),
            Message::Refusal(refusal) => print("rejected", refusal),
            Message::Help => {
                print("help", json!({ "rules": describe::how_to_play(&opening.settings) }))
            }
            Message::Cheat => match table.prompt().map(|prompt| prompt.ask) {
                Some(Ask::Tiles { moves, .. }) => print("cheat", json!({ "moves": moves })),
                _ => print("cheat", json!({ "moves": [] })),
            },
            Message::Hint => table.hint().map_or(Ok(()), |hint| print("hint", hint)),
            Message::Unfinished => {
                let resume = format!("oddsbox resume {}", opening.id);
                print(
                    "unfinished",
                    json!({ "id": opening.id, "saved": table.is_saved(), "resume": resume }),
                )
            }
        }
    }
}

fn print(kind: &str, fields: impl Serialize) -> Result<()> {
    print_json(&crate::terminal::output::Typed { kind, fields })
}
