//! Shut the Box as a front end draws it.

use oddsbox_shut_the_box::{Money, RatedDice, RatedMove, Tiles, Turn, Yardstick};
use serde::Serialize;

use super::state::Need;
use super::{BoxDealer, BoxRound, BoxState};

/// The box, the dice and the scoreboard.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BoxBoard {
    /// Every tile of the box.
    pub tiles: Tiles,
    /// Those that are open.
    pub open: Tiles,
    /// The faces last rolled in this turn.
    pub dice: Vec<u32>,
    /// Whose turn it is, or just was.
    pub player: Option<String>,
    /// The best score so far in the round.
    pub to_beat: Option<u32>,
    /// What each seat stakes on a round.
    pub ante_cents: Money,
    /// The seats, in their fixed order.
    pub seats: Vec<BoxSeat>,
    /// The round in progress, or the one just ended.
    pub round: BoxRound,
    /// What the coach measures by.
    pub yardstick: Yardstick,
}

impl BoxBoard {
    /// Whether there is money to show: an ante, or winnings from an earlier one.
    pub fn is_wagered(&self) -> bool {
        self.ante_cents != Money(0) || self.seats.iter().any(|seat| seat.winnings_cents != Money(0))
    }
}

/// One line of the scoreboard.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BoxSeat {
    /// The player.
    pub name: String,
    /// The score this round, once played.
    pub score: Option<u32>,
    /// Rounds won.
    pub wins: i64,
    /// The running net.
    pub winnings_cents: Money,
    /// The expected share of this pot with perfect play from here, unless play is solo.
    pub chance: Option<f64>,
}

/// The choices of the moment, best first. One of the two lists is empty.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// Whether the values are shares of the pot or expected scores.
    pub goal: Yardstick,
    /// After a roll.
    pub moves: Vec<RatedMove>,
    /// Before a roll.
    pub dice: Vec<RatedDice>,
}

impl BoxDealer {
    pub fn board(&self, state: &BoxState) -> BoxBoard {
        let round = state.rounds.last().cloned().unwrap_or_default();
        let turn = round.turns.last();
        let chances = self.chances(state);
        let seat = |seat: usize| BoxSeat {
            name: state.players.name(seat),
            score: state
                .now
                .round
                .scores()
                .find(|&(played, _)| played == seat)
                .map(|(_, score)| score),
            wins: state.now.contest.wins()[seat],
            winnings_cents: state.now.contest.winnings()[seat],
            chance: chances.as_ref().map(|chances| chances[seat]),
        };
        BoxBoard {
            tiles: state.game.rules.all_tiles(),
            open: state.now.turn.open(),
            dice: turn
                .and_then(|turn| turn.steps.last())
                .map_or(Vec::new(), |step| step.dice.clone()),
            player: turn.map(|turn| turn.player.clone()),
            to_beat: state.now.round.lead().map(|lead| lead.score),
            ante_cents: state.now.contest.ante().money(),
            seats: (0..state.players.len()).map(seat).collect(),
            yardstick: Yardstick::for_seats(state.players.len()),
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
        Some(Hint { goal: Yardstick::for_seats(state.players.len()), moves, dice })
    }

    fn chances(&self, state: &BoxState) -> Option<Vec<f64>> {
        let round = &state.now.round;
        let seats = state.players.len();
        let leaders = round.leaders();
        let mut chances = vec![0.0; seats];
        let mut each_leader = 1.0 / leaders.len() as f64;
        if round.to_play().is_some() {
            let shares = self.coach.shares(match state.need() {
                Need::Roll(_, turn) | Need::Move(_, turn) | Need::TurnEnd(_, turn) => turn,
                _ => Turn::new(state.game.rules),
            })?;
            let waiting = round.order().skip(round.scores().count());
            for (seat, share) in waiting.zip(shares.to_play) {
                // An empty sum of floats is a negative zero, which would be shown as "-0%".
                chances[seat] = share + 0.0;
            }
            each_leader = shares.leader;
        }
        for seat in leaders {
            chances[seat] = each_leader + 0.0;
        }
        (seats > 1).then_some(chances)
    }
}
