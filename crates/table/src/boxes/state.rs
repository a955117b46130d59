//! Folds the events of Shut the Box, and says what must come next.

use oddsbox_shut_the_box::{Contest, Round, Turn};

use super::{BoxRound, BoxTurn, Step};
use crate::impossible::{Impossible, require};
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
    pub contest: Contest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    BetweenRounds,
    BetweenTurns,
    InTurn,
}

impl BoxState {
    pub fn new(settings: &Settings, game: BoxSettings) -> Self {
        let contest = Contest::new(settings.players.len(), game.ante, settings.fixed_rounds());
        Self {
            players: settings.players.clone(),
            game,
            real_dice: settings.real_dice,
            now: Position {
                round: contest.next_round(),
                turn: Turn::new(game.rules),
                stage: Stage::BetweenRounds,
                contest,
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
            (Stage::BetweenRounds, _) if self.now.contest.is_over() => Need::MatchEnd,
            (Stage::BetweenRounds, _) if self.now.contest.may_stop() => Need::Again,
            (Stage::BetweenRounds, _) => Need::RoundStart,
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

    pub fn is_between_rounds(&self) -> bool {
        self.now.stage == Stage::BetweenRounds
    }

    pub(super) fn round_start(&self) -> Event {
        let order = self.players.names(self.now.contest.next_round().order());
        Event::RoundStart { round: self.number() + 1, order }
    }

    pub(super) fn turn_end(&self, seat: usize, turn: Turn) -> Event {
        let open = turn.open();
        Event::TurnEnd { player: self.players.name(seat), score: self.game.rules.score(open), open }
    }

    pub(super) fn round_end(&self) -> Event {
        let round = &self.now.round;
        let mut settled = self.now.contest.clone();
        settled.settle(round);

        let names = self.players.names(0..self.players.len());
        Event::RoundEnd {
            round: self.number(),
            scores: round.scores().map(|(seat, score)| (self.players.name(seat), score)).collect(),
            winners: self.players.names(round.leaders()),
            winnings_cents: names.into_iter().zip(settled.winnings().iter().copied()).collect(),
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
                self.now.contest.set_ante(cents);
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
        self.now.round = self.now.contest.next_round();
        self.now.turn = Turn::new(self.game.rules);
        self.now.stage = Stage::BetweenTurns;
        self.rounds.push(BoxRound {
            round,
            pot_cents: self.now.round.pot(self.now.contest.ante()),
            ..BoxRound::default()
        });
        self.before_entries.clear();
    }

    fn close_round(&mut self) -> Result<(), Impossible> {
        let payouts = self.now.contest.settle(&self.now.round);
        self.now.stage = Stage::BetweenRounds;

        let winners = self.players.names(self.now.round.leaders());
        let log = self.log()?;
        log.winners = winners;
        log.payouts_cents = payouts;
        Ok(())
    }

    fn enter(&mut self, seat: usize, after: Turn) -> Result<(), Impossible> {
        if self.real_dice && self.players.is_person(seat) {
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
