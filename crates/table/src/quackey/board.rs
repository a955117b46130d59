//! Quackey as a front end draws it.

use std::collections::BTreeMap;

use oddsbox_chance::Seat;
use oddsbox_quackey::{Bonus, Column, Play, Word};
use serde::Serialize;
use web_time::Instant;

use super::{PlayRecord, QuackeyDealer, QuackeyState};
use crate::Sight;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct QuackeyBoard {
    pub round: u32,
    /// The play in progress, or the one just ended. One that is paused, or that would
    /// give away the next player's answers, is hidden.
    pub play: Option<PlayRecord>,
    /// Its sheet by length.
    pub columns: Vec<Column>,
    pub bonuses: Vec<Bonus>,
    pub score: i32,
    /// The points under which it loses that many instead, where the rules have that.
    pub minimum: Option<i32>,
    /// Its time left, unless the clock is off.
    pub left_ms: Option<u32>,
    /// Whether that is running down.
    pub running: bool,
    /// The time that it will go on with, if it is waiting for its player after a resume.
    pub paused_ms: Option<u32>,
    /// By seat, the time that was left when its rack was taken back.
    #[serde(skip)]
    pub left_at_undo: BTreeMap<Seat, u32>,
    /// Its last refused word, if the table could allow that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub disputed: Option<Word>,
    /// The seats, in playing order.
    pub seats: Vec<QuackeySeat>,
    /// The last finished play by a person, or else by a bot, so that bots do not push a review
    /// off the screen.
    pub review: Option<PlayRecord>,
    /// Where all play one rack, the finished plays of that play's round.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub same_rack: Vec<PlayRecord>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct QuackeySeat {
    pub name: String,
    /// The total of finished plays.
    pub total: i64,
    pub last_score: Option<i32>,
    /// Whether the next play is vulnerable.
    pub vulnerable: bool,
    /// The points so far of a play in progress.
    pub score: Option<i32>,
    pub finished: bool,
    /// Whether the player is waiting for the others, to start together.
    pub ready: bool,
    /// Whether the play in progress has a refused word that the table could allow.
    pub disputed: bool,
}

impl QuackeyDealer {
    pub fn board(&self, state: &QuackeyState, sight: Sight<'_>, now: Instant) -> QuackeyBoard {
        let seat = self.seat_in_view(state, sight.own_seat());
        let hand = state.hand(seat);
        let left_at_last_entry = hand.and_then(|hand| hand.left_ms);
        let running_ms = self.left_ms(seat, now);

        // Letters and words come only from these three.
        let shown = hand.filter(|hand| sight.shows(&state.plays[hand.play]));
        let latest = play_to_review(state, sight.own_seat());
        let same_rack = latest.map_or(Vec::new(), |play| plays_on_same_rack(state, play, sight));

        let sheet = shown.map(|hand| &hand.sheet);
        QuackeyBoard {
            round: state.round,
            play: shown.map(|hand| state.plays[hand.play].clone()),
            columns: sheet.map_or(Vec::new(), Play::columns),
            bonuses: sheet.map_or(Vec::new(), Play::bonuses),
            score: hand.map_or(0, |hand| hand.sheet.score()),
            minimum: sheet.and_then(|sheet| sheet.rules().minimum()),
            left_ms: running_ms.or(left_at_last_entry),
            running: running_ms.is_some(),
            paused_ms: if self.is_paused(state, seat) { left_at_last_entry } else { None },
            left_at_undo: state.left_at_undo.clone(),
            disputed: shown.and(state.disputed(seat)),
            seats: state.seats().map(|seat| self.scoreboard_line(state, seat)).collect(),
            review: latest.filter(|play| sight.shows(play)).cloned(),
            same_rack,
        }
    }

    /// Of the plays in progress the screen's own, or else any. With none, the latest play.
    fn seat_in_view(&self, state: &QuackeyState, own_seat: Option<Seat>) -> Seat {
        let mut likeliest_first = own_seat.into_iter().chain(self.turns.active(state));
        let playing = likeliest_first.find(|&seat| state.is_playing(seat));
        let latest = || state.players.seat(&state.plays.last()?.player);
        playing.or_else(latest).unwrap_or_default()
    }

    fn scoreboard_line(&self, state: &QuackeyState, seat: Seat) -> QuackeySeat {
        let name = state.players.name(seat);
        let last_result = latest_finished(state).find(|play| play.player == name);
        QuackeySeat {
            last_score: last_result.and_then(|play| Some(play.result.as_ref()?.score)),
            name,
            total: state.contest.standings()[seat].total,
            vulnerable: state.contest.rules(seat).vulnerable,
            score: state.sheet_in_play(seat).map(Play::score),
            finished: state.round > 0 && state.has_finished(seat),
            ready: self.turns.is_ready(seat) && !state.has_begun(seat),
            disputed: state.disputed(seat).is_some(),
        }
    }
}

fn play_to_review(state: &QuackeyState, own_seat: Option<Seat>) -> Option<&PlayRecord> {
    let players = &state.players;
    let is_by_person = |play: &&PlayRecord| players.has_person(&play.player);
    let by_person = latest_finished(state).take(players.len()).find(is_by_person);
    let latest = by_person.or(latest_finished(state).next())?;

    let is_own = |play: &&PlayRecord| players.seat(&play.player) == own_seat;
    let own = round_of(state, latest).find(is_own).filter(|_| state.game.shares_rack());
    own.or(Some(latest))
}

fn plays_on_same_rack(
    state: &QuackeyState,
    play: &PlayRecord,
    sight: Sight<'_>,
) -> Vec<PlayRecord> {
    if !state.game.shares_rack() || state.players.len() == 1 {
        return Vec::new();
    }
    let mut plays: Vec<PlayRecord> =
        round_of(state, play).filter(|play| sight.shows(play)).cloned().collect();
    plays.sort_by_key(|play| state.players.seat(&play.player));
    plays
}

fn round_of<'a>(
    state: &'a QuackeyState,
    play: &PlayRecord,
) -> impl Iterator<Item = &'a PlayRecord> {
    let round = play.round;
    let from_its_end = latest_finished(state).skip_while(move |play| play.round > round);
    from_its_end.take_while(move |play| play.round == round)
}

fn latest_finished(state: &QuackeyState) -> impl Iterator<Item = &PlayRecord> {
    state.plays.iter().rev().filter(|play| play.result.is_some())
}
