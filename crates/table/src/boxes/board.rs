//! Shut the Box as a front end draws it.

use oddsbox_chance::Seat;
use oddsbox_shut_the_box::{
    Money, Presence, RatedDice, RatedMove, Standing, Tiles, Turn, Yardstick,
};
use serde::Serialize;

use super::state::Need;
use super::{BoxDealer, BoxRound, BoxState, SeatChange};
use crate::Players;

/// A board is made after every event, so it holds no more rounds than an evening has.
const RECENT_ROUNDS: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BoxBoard {
    pub tiles: Tiles,
    pub open: Tiles,
    /// The faces last rolled in this turn.
    pub dice: Vec<u32>,
    /// Whose turn it is, or just was.
    pub player: Option<String>,
    /// The best score so far in the round.
    pub to_beat: Option<u32>,
    pub ante_cents: Money,
    pub seats: Vec<BoxSeat>,
    /// The round in progress, or the one just ended.
    pub round: BoxRound,
    pub yardstick: Yardstick,
    /// The scores of the latest rounds, with this one last.
    pub recent: Vec<RoundScores>,
    /// The round before this one, until this one's first roll.
    pub previous: Option<BoxRound>,
    /// Who is to join or leave once this round is over.
    pub waiting: Vec<SeatChange>,
}

impl BoxBoard {
    /// The round whose result is on show: the last to end, until the next roll.
    pub fn result(&self) -> Option<&BoxRound> {
        if self.round.is_over() { Some(&self.round) } else { self.previous.as_ref() }
    }

    /// Whether the ante has been changed since the last round began.
    pub fn has_new_ante(&self) -> bool {
        self.ante_cents.0 * self.round.players.len() as i64 != self.round.pot_cents.0
    }

    /// Whether there is money to show: an ante, or winnings from an earlier one.
    pub fn is_wagered(&self) -> bool {
        self.ante_cents != Money(0) || self.seats.iter().any(|seat| seat.winnings_cents != Money(0))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BoxSeat {
    pub name: String,
    /// The score this round, once played.
    pub score: Option<u32>,
    /// Rounds won against others.
    pub wins: i64,
    pub winnings_cents: Money,
    /// The expected share of this pot with perfect play from here, where it is played for.
    pub chance: Option<f64>,
    /// The running total, in a match that keeps them.
    pub points: Option<u64>,
    pub presence: Presence,
}

/// One column of the scoreboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct RoundScores {
    pub round: u32,
    /// By seat, where the seat has had a turn.
    pub scores: Vec<Option<u32>>,
}

impl RoundScores {
    /// The scores of the latest of these rounds, oldest first.
    pub fn recent(rounds: &[BoxRound], players: &Players) -> Vec<Self> {
        let column = |round: &BoxRound| {
            let score_of = |name| round.turns.iter().find(|turn| turn.player == name)?.score;
            let scores = players.iter().map(|player| score_of(player.name())).collect();
            Self { round: round.round, scores }
        };
        rounds[rounds.len().saturating_sub(RECENT_ROUNDS)..].iter().map(column).collect()
    }
}

/// The choices of the moment, best first. One of the two lists is empty.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Hint {
    /// Whether the values are shares of the pot or expected scores.
    pub goal: Yardstick,
    /// After a roll.
    pub moves: Vec<RatedMove>,
    /// Before a roll.
    pub dice: Vec<RatedDice>,
}

impl BoxState {
    /// The scoreboard's lines, without the chances that only a solver knows.
    pub fn seats(&self) -> Vec<BoxSeat> {
        let contest = &self.now.contest;
        let line = |(seat, own): (Seat, &Standing)| BoxSeat {
            name: self.players.name(seat),
            score: self.now.round.score_of(seat),
            wins: own.wins,
            winnings_cents: own.winnings,
            chance: None,
            points: contest.is_by_total().then_some(own.points),
            presence: own.presence,
        };
        self.players.seats().zip(contest.standings()).map(line).collect()
    }
}

impl BoxDealer {
    pub fn board(&self, state: &BoxState) -> BoxBoard {
        let mut seats = state.seats();
        for (seat, chance) in seats.iter_mut().zip(self.chances(state).unwrap_or_default()) {
            seat.chance = Some(chance);
        }

        let round = state.rounds.last().cloned().unwrap_or_default();
        let turn = round.turns.last();
        let has_roll = round.turns.iter().any(|turn| !turn.steps.is_empty());
        let previous = if has_roll { None } else { state.rounds.iter().nth_back(1) };
        let has_lapsed = state.is_between_rounds() && state.need() != Need::Seating;
        BoxBoard {
            tiles: state.game.rules.all_tiles(),
            open: state.now.turn.open(),
            dice: turn
                .and_then(|turn| turn.steps.last())
                .map_or(Vec::new(), |step| step.dice.clone()),
            player: turn.map(|turn| turn.player.clone()),
            to_beat: state.now.round.lead().map(|lead| lead.score),
            ante_cents: state.now.contest.ante().money(),
            seats,
            yardstick: state.now.round.yardstick(),
            recent: RoundScores::recent(&state.rounds, &state.players),
            previous: previous.cloned(),
            waiting: if has_lapsed { Vec::new() } else { state.waiting.clone() },
            round,
        }
    }

    pub fn hint(&self, state: &BoxState) -> Option<Hint> {
        let strategy = self.coach.strategy();
        let (moves, dice) = match state.need() {
            Need::Roll(_, turn) => (Vec::new(), strategy.dice(turn.open())),
            Need::Move(_, turn) => (strategy.moves(turn.open(), turn.total()?), Vec::new()),
            _ => return None,
        };
        Some(Hint { goal: state.now.round.yardstick(), moves, dice })
    }

    /// By seat.
    fn chances(&self, state: &BoxState) -> Option<Vec<f64>> {
        let round = &state.now.round;
        if round.yardstick() != Yardstick::Win {
            return None;
        }

        let mut chances = vec![0.0; state.players.len()];
        if round.to_play().is_none() {
            let winners = round.leaders();
            for &seat in &winners {
                chances[seat] = 1.0 / winners.len() as f64;
            }
            return Some(chances);
        }

        let shares = self.coach.shares(match state.need() {
            Need::Roll(_, turn) | Need::Move(_, turn) | Need::TurnEnd(_, turn) => turn,
            _ => Turn::new(state.game.rules),
        })?;
        for (seat, share) in round.order().zip(shares.in_order(round)) {
            // A sum of floats can end just under zero, which would be shown as "-0%".
            chances[seat] = if share > 0.0 { share } else { 0.0 };
        }
        Some(chances)
    }
}
