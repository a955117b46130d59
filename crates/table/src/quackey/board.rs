//! Quackey as a front end draws it.

use oddsbox_quackey::{Bonus, Column, Play};
use serde::Serialize;
use web_time::Instant;

use super::{PlayRecord, QuackeyDealer, QuackeyState};

/// The rack, the sheet and the totals.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct QuackeyBoard {
    /// The round, from 1.
    pub round: u32,
    /// The play in progress, or the one just ended. One that is paused, or that would
    /// give away the next player's answers, is hidden.
    pub play: Option<PlayRecord>,
    /// Its sheet by length.
    pub columns: Vec<Column>,
    /// Its bonuses, earned or not.
    pub bonuses: Vec<Bonus>,
    /// Its points so far.
    pub score: i32,
    /// The points under which it loses that many instead, where the rules have that.
    pub minimum: Option<i32>,
    /// Its time left, unless the clock is off.
    pub left_ms: Option<u32>,
    /// Whether that is running down.
    pub running: bool,
    /// The time that it will go on with, if it is waiting for its player after a resume.
    pub paused_ms: Option<u32>,
    /// The seats, in playing order.
    pub seats: Vec<QuackeySeat>,
    /// The last finished play by a person, or else by a bot, so that bots do not push a review
    /// off the screen.
    pub review: Option<PlayRecord>,
}

/// One line of the scoreboard.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct QuackeySeat {
    /// The player.
    pub name: String,
    /// The total of finished plays.
    pub total: i64,
    /// The score of the last of them.
    pub last_score: Option<i32>,
    /// Whether the next play is vulnerable.
    pub vulnerable: bool,
}

impl QuackeyDealer {
    /// The board with nothing hidden.
    pub fn board(&self, state: &QuackeyState, now: Instant) -> QuackeyBoard {
        let sheet = state.sheet.as_ref();
        QuackeyBoard {
            round: state.round,
            play: state.plays.last().cloned(),
            columns: sheet.map_or(Vec::new(), Play::columns),
            bonuses: sheet.map_or(Vec::new(), Play::bonuses),
            score: sheet.map_or(0, Play::score),
            minimum: sheet.and_then(|sheet| sheet.rules().minimum()),
            left_ms: self.left_ms(now).or(state.left_ms),
            running: self.deadline().is_some(),
            paused_ms: if self.is_paused(state) { state.left_ms } else { None },
            seats: (0..state.players.len()).map(|seat| scoreboard_line(state, seat)).collect(),
            review: play_to_review(state).cloned(),
        }
    }
}

fn scoreboard_line(state: &QuackeyState, seat: usize) -> QuackeySeat {
    let name = state.players.name(seat);
    let last_result = latest_finished(state).find(|play| play.player == name);
    QuackeySeat {
        last_score: last_result.and_then(|play| Some(play.result.as_ref()?.score)),
        name,
        total: state.contest.totals()[seat],
        vulnerable: state.contest.rules(seat).vulnerable,
    }
}

fn play_to_review(state: &QuackeyState) -> Option<&PlayRecord> {
    let players = &state.players;
    let is_by_person =
        |play: &&PlayRecord| players.seat(&play.player).is_some_and(|seat| players.is_person(seat));
    let by_person = latest_finished(state).take(players.len()).find(is_by_person);
    by_person.or(latest_finished(state).next())
}

fn latest_finished(state: &QuackeyState) -> impl Iterator<Item = &PlayRecord> {
    state.plays.iter().rev().filter(|play| play.result.is_some())
}
