//! Two games on the same dice or rack, side by side.

use std::cmp::Ordering;

use oddsbox_table::{Match, Seat, is_same_player};
use serde::Serialize;

use super::attempt::{Attempt, Moves};
use super::box_attempt::{self, Side};
use super::{Rivalry, link, quackey_attempt};
use crate::forms::{Fields, MatchDraft, TableGame, fields_of};
use crate::records::changes::Rival;
use crate::text::Section;
use crate::{App, Failure};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Duel {
    player: String,
    #[cfg_attr(test, ts(type = "number"))]
    score: i64,
    rival: String,
    #[cfg_attr(test, ts(type = "number"))]
    rival_score: i64,
    /// Whether the player did better, unless it is a draw.
    won: Option<bool>,
    round: u32,
    title: String,
    running_score: Option<String>,
    sections: Vec<Section>,
    #[serde(skip)]
    pub code: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct VersusScreen {
    /// The latest first.
    comparisons: Vec<Duel>,
    /// With the fields, what starts a round on fresh dice to send back.
    game: TableGame,
    fields: Fields,
}

impl Duel {
    /// With its title as the first.
    pub fn sections(&self) -> Vec<Section> {
        let mut sections = vec![Section::new(&self.title, self.running_score.clone())];
        sections.extend(self.sections.iter().cloned());
        sections
    }
}

impl VersusScreen {
    pub(crate) fn of(app: &App, record: &Match) -> Result<Self, Failure> {
        let comparisons = app.comparisons(record);
        if comparisons.is_empty() {
            let message = "there is nothing to compare until you and a friend have both played";
            return Err(Failure::invalid(message));
        }
        let draft = MatchDraft { rounds: None, ..MatchDraft::rematch_of(record) };
        Ok(Self { comparisons, game: draft.game, fields: fields_of(&draft) })
    }
}

impl App {
    /// With each friend whose round the match has also played to its end, the latest first.
    pub fn comparisons(&self, record: &Match) -> Vec<Duel> {
        let changes = self.changes().unwrap_or_default();
        let rivals = Vec::from_iter(changes.rivals_in(&record.opening().id));
        if rivals.is_empty() {
            return Vec::new();
        }

        let rivalries = self.records().rivalries();
        rivals.into_iter().rev().filter_map(|rival| compare(record, rival, &rivalries)).collect()
    }
}

/// An import may have brought anything, so the code is checked again.
fn compare(record: &Match, rival: &Rival, rivalries: &[Rivalry]) -> Option<Duel> {
    let own = Attempt::of(record, rival.round)?;
    let theirs = link::open(&rival.code).ok().filter(|theirs| theirs.is_same_game(&own))?;
    let (score, rival_score) = (own.score(None).ok()?, theirs.score(None).ok()?);

    let player = record.players().name(Seat::FIRST);
    let name = theirs.name();
    let (outcome, sections) = match (&own.moves, &theirs.moves) {
        (Moves::Box(one), Moves::Box(other)) => {
            let one = Side { name: &player, attempt: one, turn: one.replay(&own.seed).ok()? };
            let other = Side { name, attempt: other, turn: other.replay(&own.seed).ok()? };
            (rival_score.cmp(&score), box_attempt::side_by_side([one, other]))
        }
        (Moves::Quackey(one), Moves::Quackey(other)) => {
            let sections = quackey_attempt::side_by_side([(&player, one), (name, other)]);
            (score.cmp(&rival_score), sections.ok()?)
        }
        (Moves::Box(_) | Moves::Quackey(_), _) => return None,
    };

    let is_theirs =
        |one: &&Rivalry| is_same_player(&one.player, &player) && is_same_player(&one.rival, name);
    Some(Duel {
        title: match outcome {
            Ordering::Greater => format!("{player} beats {name}, {score} to {rival_score}"),
            Ordering::Less => format!("{name} beats {player}, {rival_score} to {score}"),
            Ordering::Equal => format!("{player} and {name} draw at {score}"),
        },
        running_score: rivalries.iter().find(is_theirs).map(Rivalry::sentence),
        won: outcome.is_ne().then_some(outcome.is_gt()),
        player,
        score,
        rival: name.into(),
        rival_score,
        round: rival.round,
        sections,
        code: rival.code.clone(),
    })
}
