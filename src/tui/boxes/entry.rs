//! A line that is being typed under the box: an ante, or who joins or leaves.

use oddsbox_app::boxes::{Lineup, LineupPlace};
use oddsbox_table::Action;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Topic {
    Ante,
    Join,
    Leave,
}

pub(super) struct TypedLine {
    pub topic: Topic,
    pub typed: String,
}

impl TypedLine {
    pub fn about(topic: Topic) -> Self {
        Self { topic, typed: String::new() }
    }

    pub fn label(&self) -> &'static str {
        match self.topic {
            Topic::Ante => "The new ante: ",
            Topic::Join => "Who joins from the next round? ",
            Topic::Leave => "Who leaves before the next round? ",
        }
    }

    /// What Enter does.
    pub fn verb(&self) -> &'static str {
        match self.topic {
            Topic::Ante => "set the ante",
            Topic::Join => "join",
            Topic::Leave => "leave",
        }
    }

    /// Puts the next of the likely answers in place of what is typed.
    pub fn suggest(&mut self, lineup: &Lineup) {
        let names_of = |place: LineupPlace| {
            let players = lineup.players.iter().filter(move |player| player.place == place);
            players.map(|player| player.name.clone())
        };
        let bots = lineup.bots.iter().map(|bot| bot.value.clone());
        let answers: Vec<String> = match self.topic {
            Topic::Ante => Vec::new(),
            Topic::Leave => names_of(LineupPlace::Playing).collect(),
            Topic::Join => names_of(LineupPlace::Left)
                .filter(|name| !name.starts_with("bot:"))
                .chain(bots)
                .collect(),
        };

        let next = answers.iter().position(|answer| *answer == self.typed).map_or(0, |at| at + 1);
        if let Some(answer) = answers.get(next).or(answers.first()) {
            self.typed.clone_from(answer);
        }
    }

    pub fn action(self) -> Action {
        match self.topic {
            Topic::Ante => Action::Ante { amount: self.typed },
            Topic::Join => Action::Join { name: self.typed },
            Topic::Leave => Action::Leave { name: self.typed },
        }
    }
}
