//! Makes the events of Shut the Box: rolls the dice, moves the bots, and asks the coach.

use std::sync::Arc;
use std::time::Duration;

use oddsbox_chance::{Key, Seat};
use oddsbox_shut_the_box::{Bot, Coach, Move, Solver, Stakes, Turn};

use super::state::{BoxState, Need};
use super::{SeatChange, accounts};
use crate::next_step::{Dealt, Next, Upcoming};
use crate::{Action, Ask, Coaching, Event, Level, Refusal};

#[derive(Debug)]
pub(crate) struct BoxDealer {
    key: Key,
    solver: Arc<Solver>,
    /// For the turn in progress.
    pub(super) coach: Coach,
    coached: Option<Stakes>,
}

impl BoxDealer {
    pub fn new(state: &BoxState, key: Key) -> Self {
        let solver = Arc::new(Solver::new(state.game.rules));
        let coach = Coach::new(solver.clone(), &state.now.round);
        Self { key, solver, coach, coached: state.now.round.stakes() }
    }

    /// Keeps the coach in step with the state.
    pub fn follow(&mut self, state: &BoxState) {
        let stakes = state.now.round.stakes();
        if stakes.is_some() && stakes != self.coached {
            self.coach = Coach::new(self.solver.clone(), &state.now.round);
            self.coached = stakes;
        }
    }

    pub fn better_than(&self, score: u32) -> f64 {
        self.solver.better_than(score)
    }

    pub fn next(state: &BoxState) -> Next {
        let is_person = |seat: Seat| state.players.is_person(seat);
        let pause = |milliseconds| Next::Act(Duration::from_millis(milliseconds));
        match state.need() {
            Need::Roll(seat, turn) if is_person(seat) => {
                Next::Ask(seat, Ask::Roll { open: turn.open(), dice_allowed: turn.dice_allowed() })
            }
            Need::Move(seat, turn) if is_person(seat) => {
                let total = turn.total().unwrap_or_default();
                Next::Ask(
                    seat,
                    Ask::Tiles { open: turn.open(), total, moves: turn.moves().collect() },
                )
            }
            Need::Again => {
                let asked = state.first_person_in().or(state.players.first_person());
                Next::Ask(asked.unwrap_or_default(), Ask::Again)
            }
            Need::Roll(..) => pause(450),
            Need::Move(..) => pause(800),
            Need::TurnEnd(..) => pause(500),
            Need::TurnStart(_) if state.now.round.lead().is_some() => pause(1300),
            Need::RoundStart if state.number() > 0 => pause(3000),
            Need::RoundStart
            | Need::TurnStart(_)
            | Need::RoundEnd
            | Need::Seating
            | Need::MatchEnd => pause(0),
        }
    }

    pub fn upcoming(state: &BoxState) -> Option<Upcoming> {
        match state.need() {
            Need::RoundStart => (state.number() > 0).then_some(Upcoming::Round),
            Need::TurnStart(to) => {
                let (from, _) = state.now.round.scores().last()?;
                Some(Upcoming::Turn { from, to })
            }
            Need::Roll(seat, _) | Need::Move(seat, _) | Need::TurnEnd(seat, _) => {
                (!state.players.is_person(seat)).then_some(Upcoming::BotMove)
            }
            Need::RoundEnd | Need::Seating | Need::Again | Need::MatchEnd => None,
        }
    }

    /// Does what needs no person.
    pub fn act(&self, state: &BoxState) -> Option<Dealt> {
        let bot = |seat: Seat| state.players[seat].bot().map(bot_of);
        let choice = |seat| self.step_key("box bots", state, seat);
        Some(Dealt::Event(match state.need() {
            Need::RoundStart => state.round_start(),
            Need::TurnStart(seat) => Event::TurnStart {
                player: state.players.name(seat),
                to_beat: state.now.round.lead().map(|lead| lead.score),
                value: self.coach.value(Turn::new(state.game.rules)),
            },
            Need::Roll(seat, turn) => {
                let count = bot(seat)?.dice(&self.coach, turn, choice(seat).named("dice"));
                self.rolled(state, seat, turn, self.faces(state, seat, count)).ok()?
            }
            Need::Move(seat, turn) => {
                self.shut(state, seat, turn, bot(seat)?.choose(&self.coach, turn, choice(seat))?)
            }
            Need::TurnEnd(seat, turn) => state.turn_end(seat, turn),
            Need::RoundEnd => self.round_end(state)?,
            Need::Seating => state.due_change()?.made(),
            Need::MatchEnd => return Some(Dealt::EndMatch),
            Need::Again => return None,
        }))
    }

    pub fn answer(&self, state: &BoxState, action: &Action) -> Result<Dealt, Refusal> {
        Ok(Dealt::Event(match (state.need(), action) {
            (Need::Roll(seat, turn), &Action::Roll { dice }) if !state.real_dice => {
                let most = turn.dice_allowed().last().map_or(2, |&count| count.into());
                let count = turn.check_dice(dice.unwrap_or(most) as usize)?;
                self.rolled(state, seat, turn, self.faces(state, seat, count))?
            }
            (Need::Roll(seat, turn), Action::Faces { faces }) if state.real_dice => {
                self.rolled(state, seat, turn, faces.clone())?
            }
            (Need::Move(seat, turn), Action::Shut { tiles }) => {
                self.shut(state, seat, turn, turn.check_move(tiles)?)
            }
            (_, Action::Undo) => {
                let seat = state.last_entry().ok_or(Refusal::nothing_to_undo(state.real_dice))?;
                Event::Undo { player: state.players.name(seat), left_ms: None }
            }
            (_, Action::Join { name }) => state.change_seats(&SeatChange::Join(name.clone()))?,
            (_, Action::Leave { name }) => state.change_seats(&SeatChange::Leave(name.clone()))?,
            (Need::Again, Action::Ante { amount }) => {
                Event::Ante { cents: amount.parse().map_err(Refusal::unreadable)? }
            }
            (Need::Again, Action::Again { yes: true }) => state.round_start(),
            (Need::Again, Action::Again { yes: false }) | (_, Action::End) => {
                return Ok(Dealt::EndMatch);
            }
            _ => return Err(Refusal::out_of_order()),
        }))
    }

    /// The cost of an action that the tutor would question.
    pub fn doubt(&self, state: &BoxState, action: &Action) -> Option<f64> {
        let cost = match self.answer(state, action).ok()? {
            // Real dice have fallen already, so it is too late to ask.
            Dealt::Event(Event::Rolled { decision, .. }) if !state.real_dice => decision?.cost,
            Dealt::Event(Event::Shut { decision, .. }) => decision?.cost,
            _ => return None,
        };
        (state.game.coach == Coaching::Tutor && self.coach.is_costly(state.now.turn, cost))
            .then_some(cost)
    }

    fn round_end(&self, state: &BoxState) -> Option<Event> {
        let log = state.rounds.last()?;
        let accounts =
            accounts::accounts(&self.solver, state.game.rules, state.game.victory(), log);
        Some(state.round_end(accounts, accounts::better_than(&self.solver, log)))
    }

    fn rolled(
        &self,
        state: &BoxState,
        seat: Seat,
        turn: Turn,
        dice: Vec<u32>,
    ) -> Result<Event, Refusal> {
        let (after, count) = (turn.roll(&dice)?, dice.len() as u8);
        let (luck, decision) = (self.coach.luck(after, count), self.coach.judge_dice(turn, count));
        let aided = state.aids.covers(seat, turn) && decision.is_some();
        Ok(Event::Rolled { player: state.players.name(seat), dice, luck, decision, aided })
    }

    fn shut(&self, state: &BoxState, seat: Seat, turn: Turn, tiles: Move) -> Event {
        let decision = self.coach.judge_move(turn, tiles);
        let aided = state.aids.covers(seat, turn) && decision.is_some();
        Event::Shut { player: state.players.name(seat), tiles, decision, aided }
    }

    fn faces(&self, state: &BoxState, seat: Seat, count: u8) -> Vec<u32> {
        let key = self.step_key("box dice", state, seat);
        (0..count).map(|die| key.at(die.into()).die().into()).collect()
    }

    /// Depends on the round, the seat and the rolls so far in the turn, and on nothing else.
    fn step_key(&self, purpose: &str, state: &BoxState, seat: Seat) -> Key {
        let rolls = state
            .rounds
            .last()
            .and_then(|round| round.turns.last())
            .map_or(0, |turn| turn.steps.len());
        let round = state.game.dice_in(state.number());
        self.key.named(purpose).at(round.into()).at(seat.0 as u64).at(rolls as u64)
    }
}

fn bot_of(level: Level) -> Bot {
    match level {
        Level::Novice => Bot::Novice,
        Level::Casual => Bot::Casual,
        Level::Expert => Bot::Expert,
        Level::Perfect => Bot::Perfect,
    }
}
