//! Quackey as a front end draws it.

use std::time::Instant;

use oddsbox_quackey::{Bonus, Column, Play};
use serde::Serialize;

use super::state::Need;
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
    pub fn board(&self, state: &QuackeyState, now: Instant) -> QuackeyBoard {
        // On letters that all share, one player's sheet and missed words are the next one's answers.
        let spoils = state.game.letters.is_some() && !state.contest.is_over();
        let between_plays = !matches!(state.need(), Need::Word(_));
        let shown = !(self.is_paused(state) || spoils && between_plays);
        let sheet = state.sheet.as_ref().filter(|_| shown);
        let finished = || state.plays.iter().rev().filter(|play| play.result.is_some());
        let by_person = |play: &&PlayRecord| {
            state.players.seat(&play.player).is_some_and(|seat| state.players[seat].bot().is_none())
        };
        let seat = |(seat, &total): (usize, &i64)| {
            let name = state.players.name(seat);
            let last_score = finished()
                .find(|play| play.player == name)
                .and_then(|play| Some(play.result.as_ref()?.score));
            QuackeySeat {
                name,
                total,
                last_score,
                vulnerable: state.contest.rules(seat).vulnerable,
            }
        };
        QuackeyBoard {
            round: state.round,
            play: state.plays.last().filter(|_| shown).cloned(),
            columns: sheet.map_or(Vec::new(), Play::columns),
            bonuses: sheet.map_or(Vec::new(), Play::bonuses),
            score: sheet.map_or(0, Play::score),
            minimum: sheet.and_then(|sheet| sheet.rules().minimum()),
            left_ms: self.left_ms(now).or(state.left_ms),
            running: self.deadline().is_some(),
            seats: state.contest.totals().iter().enumerate().map(seat).collect(),
            review: finished()
                .take(state.players.len())
                .find(by_person)
                .or(finished().next())
                .filter(|_| !spoils)
                .cloned(),
        }
    }
}
