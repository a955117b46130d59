//! Folds the events of Shut the Box, and says what must come next.

use oddsbox_shut_the_box::{Ante, Money, Round, Turn};

use super::{BoxRound, BoxTurn, Step};
use crate::record::{Impossible, require};
use crate::{BoxSettings, Event, Players, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Need {
    RoundStart,
    TurnStart(usize),
    Roll(usize, Turn),
    Move(usize, Turn),
    TurnEnd(usize, Turn),
    RoundEnd,
    Again,
    MatchEnd,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BoxState {
    pub(super) players: Players,
    pub(super) game: BoxSettings,
    pub(super) real_dice: bool,
    round_limit: Option<u32>,
    pub(super) ante: Ante,
    pub now: Position,
    pub rounds: Vec<BoxRound>,
    /// How things stood before each of the round's entries with real dice.
    before_entries: Vec<(Position, BoxRound)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Position {
    pub(super) round: Round,
    /// The turn in progress, or the one just ended.
    pub(super) turn: Turn,
    stage: Stage,
    pub wins: Vec<i64>,
    pub(super) winnings: Vec<Money>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    BetweenRounds,
    BetweenTurns,
    InTurn,
}

impl BoxState {
    pub fn new(settings: &Settings, game: BoxSettings) -> Self {
        let (players, seats) = (settings.players.clone(), settings.players.len());
        Self {
            round_limit: settings.rounds.or(players.first_person().is_none().then_some(1)),
            players,
            game,
            real_dice: settings.real_dice,
            ante: game.ante,
            now: Position {
                round: Round::new(seats, 1),
                turn: Turn::new(game.rules),
                stage: Stage::BetweenRounds,
                wins: vec![0; seats],
                winnings: vec![Money(0); seats],
            },
            rounds: Vec::new(),
            before_entries: Vec::new(),
        }
    }

    pub(super) fn number(&self) -> u32 {
        self.rounds.len() as u32
    }

    pub(super) fn need(&self) -> Need {
        let turn = self.now.turn;
        match (self.now.stage, self.now.round.to_play()) {
            (Stage::BetweenRounds, _) => match self.round_limit {
                Some(limit) if self.number() >= limit => Need::MatchEnd,
                None if self.number() > 0 => Need::Again,
                _ => Need::RoundStart,
            },
            (_, None) => Need::RoundEnd,
            (Stage::BetweenTurns, Some(seat)) => Need::TurnStart(seat),
            (Stage::InTurn, Some(seat)) if turn.score().is_some() => Need::TurnEnd(seat, turn),
            (Stage::InTurn, Some(seat)) if turn.total().is_some() => Need::Move(seat, turn),
            (Stage::InTurn, Some(seat)) => Need::Roll(seat, turn),
        }
    }

    /// Whose entry an undo would take back.
    pub fn last_entry(&self) -> Option<usize> {
        self.before_entries.last()?.0.round.to_play()
    }

    pub(super) fn round_start(&self) -> Event {
        let round = self.number() + 1;
        Event::RoundStart {
            round,
            order: self.players.names(Round::new(self.players.len(), round).order()),
        }
    }

    pub(super) fn turn_end(&self, seat: usize, turn: Turn) -> Event {
        let open = turn.open();
        Event::TurnEnd { player: self.players.name(seat), score: self.game.rules.score(open), open }
    }

    pub(super) fn round_end(&self) -> Event {
        let Position { round, winnings, .. } = &self.now;
        let net = |(seat, payout): (usize, Money)| {
            (self.players.name(seat), Money(winnings[seat].0 + payout.0))
        };
        Event::RoundEnd {
            round: self.number(),
            scores: round.scores().map(|(seat, score)| (self.players.name(seat), score)).collect(),
            winners: self.players.names(round.leaders()),
            winnings_cents: round.payouts(self.ante).into_iter().enumerate().map(net).collect(),
        }
    }

    pub fn apply(&mut self, event: &Event) -> Result<(), Impossible> {
        let actor = if matches!(event, Event::Undo { .. }) {
            self.last_entry()
        } else {
            self.now.round.to_play()
        };
        require(
            event.player().is_none_or(|name| actor.is_some() && self.players.seat(name) == actor),
        )?;
        match (self.need(), event) {
            (Need::RoundStart | Need::Again, _) if *event == self.round_start() => {
                self.open_round()
            }
            (Need::TurnStart(_), Event::TurnStart { player, value, .. }) => {
                self.now.turn = Turn::new(self.game.rules);
                self.now.stage = Stage::InTurn;
                let turn = BoxTurn {
                    player: player.clone(),
                    value: *value,
                    steps: Vec::new(),
                    score: None,
                };
                self.log()?.turns.push(turn);
            }
            (Need::Roll(seat, turn), &Event::Rolled { ref dice, luck, decision, .. }) => {
                self.enter(seat, turn.roll(dice).map_err(|_| Impossible)?)?;
                let (open, dice) = (turn.open(), dice.clone());
                let step =
                    Step { open, dice, luck, dice_decision: decision, tiles: None, decision: None };
                self.turn_log()?.steps.push(step);
            }
            (Need::Move(seat, turn), &Event::Shut { tiles, decision, .. }) => {
                self.enter(seat, turn.shut(&tiles.numbers()).map_err(|_| Impossible)?)?;
                let step = self.turn_log()?.steps.last_mut().ok_or(Impossible)?;
                step.tiles = Some(tiles);
                step.decision = decision;
            }
            (Need::TurnEnd(seat, turn), &Event::TurnEnd { score, .. })
                if *event == self.turn_end(seat, turn) =>
            {
                self.now.round.record(score);
                self.now.stage = Stage::BetweenTurns;
                self.turn_log()?.score = Some(score);
            }
            (Need::RoundEnd, _) if *event == self.round_end() => self.close_round()?,
            (_, Event::Undo { .. }) => {
                (self.now, *self.log()?) = self.before_entries.pop().ok_or(Impossible)?
            }
            (Need::Again, &Event::Ante { cents }) => {
                self.ante = cents;
                // The round that is over was played for the old ante.
                self.before_entries.clear();
            }
            (Need::Again | Need::MatchEnd, Event::MatchEnd { .. }) => self.before_entries.clear(),
            _ => return Err(Impossible),
        }
        Ok(())
    }

    fn open_round(&mut self) {
        let round = self.number() + 1;
        self.now.round = Round::new(self.players.len(), round);
        self.now.turn = Turn::new(self.game.rules);
        self.now.stage = Stage::BetweenTurns;
        self.rounds.push(BoxRound {
            round,
            pot_cents: self.now.round.pot(self.ante),
            ..BoxRound::default()
        });
        self.before_entries.clear();
    }

    fn close_round(&mut self) -> Result<(), Impossible> {
        let (winners, payouts) = (self.now.round.leaders(), self.now.round.payouts(self.ante));
        winners.iter().for_each(|&seat| self.now.wins[seat] += 1);
        self.now.winnings.iter_mut().zip(&payouts).for_each(|(net, payout)| net.0 += payout.0);
        self.now.stage = Stage::BetweenRounds;
        let winners = self.players.names(winners);
        let log = self.log()?;
        log.winners = winners;
        log.payouts_cents = payouts;
        Ok(())
    }

    fn enter(&mut self, seat: usize, after: Turn) -> Result<(), Impossible> {
        if self.real_dice && self.players[seat].bot().is_none() {
            let before = (self.now.clone(), self.log()?.clone());
            self.before_entries.push(before);
        }
        self.now.turn = after;
        Ok(())
    }

    fn log(&mut self) -> Result<&mut BoxRound, Impossible> {
        self.rounds.last_mut().ok_or(Impossible)
    }

    fn turn_log(&mut self) -> Result<&mut BoxTurn, Impossible> {
        self.log()?.turns.last_mut().ok_or(Impossible)
    }
}
