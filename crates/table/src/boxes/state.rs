//! Folds the events of Shut the Box, and says what must come next.

use std::collections::BTreeMap;

use oddsbox_chance::Seat;
use oddsbox_shut_the_box::{Account, Contest, Round, Standing, Turn};

use super::aids::Aids;
use super::seating::Seats;
use super::{BoxRound, BoxTurn, RollRecord, SeatChange};
use crate::impossible::{Impossible, require};
use crate::{BoxSettings, Event, Players, Refusal, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Need {
    RoundStart,
    TurnStart(Seat),
    Roll(Seat, Turn),
    Move(Seat, Turn),
    TurnEnd(Seat, Turn),
    RoundEnd,
    /// A change of seats that was announced in the round is due.
    Seating,
    Again,
    MatchEnd,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BoxState {
    /// All who have had a seat.
    pub players: Players,
    pub(super) game: BoxSettings,
    pub(super) real_dice: bool,
    pub now: Position,
    pub rounds: Vec<BoxRound>,
    length: Option<u32>,
    /// The changes of seats that have been announced for the next round.
    pub(super) waiting: Vec<SeatChange>,
    pub(super) aids: Aids,
    /// How things stood before each of the round's entries with real dice.
    before_entries: Vec<(Position, BoxRound)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Position {
    pub(super) round: Round,
    /// The turn in progress, or the one just ended.
    pub(super) turn: Turn,
    stage: RoundStage,
    pub contest: Contest,
    /// Whether the last round ended the match, so that no change of seats can prolong it.
    is_decided: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum RoundStage {
    BetweenRounds,
    BetweenTurns,
    InTurn,
}

impl BoxState {
    pub fn new(settings: &Settings, game: BoxSettings) -> Self {
        let length = settings.fixed_rounds();
        let contest =
            Contest::new(settings.players.len(), game.ante, length).won_by(game.victory());
        Self {
            players: settings.players.clone(),
            game,
            real_dice: settings.real_dice,
            now: Position {
                round: contest.next_round(),
                turn: Turn::new(game.rules),
                stage: RoundStage::BetweenRounds,
                contest,
                is_decided: false,
            },
            rounds: Vec::new(),
            length,
            waiting: Vec::new(),
            aids: Aids::default(),
            before_entries: Vec::new(),
        }
    }

    pub(super) fn number(&self) -> u32 {
        self.rounds.len() as u32
    }

    pub(super) fn need(&self) -> Need {
        let turn = self.now.turn;
        match (self.now.stage, self.now.round.to_play()) {
            (RoundStage::BetweenRounds, _) if self.due_change().is_some() => Need::Seating,
            (RoundStage::BetweenRounds, _) if self.now.contest.is_over() => Need::MatchEnd,
            (RoundStage::BetweenRounds, _) if self.asks_to_go_on() => Need::Again,
            (RoundStage::BetweenRounds, _) => Need::RoundStart,
            (_, None) => Need::RoundEnd,
            (RoundStage::BetweenTurns, Some(seat)) => Need::TurnStart(seat),
            (RoundStage::InTurn, Some(seat)) if turn.score().is_some() => Need::TurnEnd(seat, turn),
            (RoundStage::InTurn, Some(seat)) if turn.total().is_some() => Need::Move(seat, turn),
            (RoundStage::InTurn, Some(seat)) => Need::Roll(seat, turn),
        }
    }

    /// The first seat of a person who plays the next round.
    pub(super) fn first_person_in(&self) -> Option<Seat> {
        self.now.contest.seats_in().find(|&seat| self.players.is_person(seat))
    }

    /// Bots who are left to themselves play an elimination to its end.
    fn asks_to_go_on(&self) -> bool {
        let plays_itself_out = self.game.out_at.is_some() && self.first_person_in().is_none();
        self.now.contest.may_stop() && !plays_itself_out
    }

    /// The next change of seats to make, now that the round is over.
    pub(super) fn due_change(&self) -> Option<SeatChange> {
        if self.waiting.is_empty() || self.now.is_decided {
            return None;
        }
        self.lineup().make_first(&mut self.waiting.clone())
    }

    /// The event that makes a change of seats, or in a round announces it for the next.
    pub(super) fn change_seats(&self, change: &SeatChange) -> Result<Event, Refusal> {
        let is_last_round = self.length.is_some_and(|length| self.number() >= length);
        if is_last_round || self.now.is_decided || self.need() == Need::MatchEnd {
            let message = "the match has no further round, so its players cannot change";
            return Err(Refusal::new("no-next-round", message));
        }

        let mut lineup = self.lineup();
        if matches!(self.need(), Need::RoundStart | Need::Again) {
            return Ok(lineup.make(change)?.made());
        }

        let mut waiting = self.waiting.clone();
        while lineup.make_first(&mut waiting).is_some() {}
        Ok(lineup.make(change)?.announced())
    }

    fn lineup(&self) -> Seats {
        Seats { players: self.players.clone(), contest: self.now.contest.clone() }
    }

    /// Each player's running total, in a match that keeps them.
    pub fn points(&self) -> Option<BTreeMap<String, u64>> {
        self.points_in(&self.now.contest)
    }

    fn points_in(&self, contest: &Contest) -> Option<BTreeMap<String, u64>> {
        contest.is_by_total().then(|| self.by_name(contest, |own| own.points))
    }

    fn by_name<T>(&self, contest: &Contest, figure: fn(&Standing) -> T) -> BTreeMap<String, T> {
        let names = self.players.names(self.players.seats());
        names.into_iter().zip(contest.standings().iter().map(figure)).collect()
    }

    /// Whose entry an undo would take back.
    pub fn last_entry(&self) -> Option<Seat> {
        self.before_entries.last()?.0.round.to_play()
    }

    pub fn is_between_rounds(&self) -> bool {
        self.now.stage == RoundStage::BetweenRounds
    }

    pub(super) fn round_start(&self) -> Event {
        let order = self.players.names(self.now.contest.next_round().order());
        Event::RoundStart { round: self.number() + 1, order }
    }

    /// The mark on the choice that is due, if that is a person's and has none yet.
    pub fn aid(&self) -> Option<Event> {
        let (Need::Roll(seat, turn) | Need::Move(seat, turn)) = self.need() else { return None };
        let is_new = self.players.is_person(seat) && !self.aids.covers(seat, turn);
        is_new.then(|| Event::Aided { player: self.players.name(seat) })
    }

    pub fn is_aided(&self) -> bool {
        let (Need::Roll(seat, turn) | Need::Move(seat, turn)) = self.need() else { return false };
        self.aids.covers(seat, turn)
    }

    pub(super) fn turn_end(&self, seat: Seat, turn: Turn) -> Event {
        let open = turn.open();
        Event::TurnEnd { player: self.players.name(seat), score: self.game.rules.score(open), open }
    }

    /// The coach's figures are taken on trust, as they are in every other event.
    pub(super) fn round_end(
        &self,
        accounts: BTreeMap<String, Account>,
        better_than: Option<f64>,
    ) -> Event {
        let round = &self.now.round;
        let mut settled = self.now.contest.clone();
        settled.settle(round);

        let points = self.points_in(&settled);
        Event::RoundEnd {
            round: self.number(),
            scores: round.scores().map(|(seat, score)| (self.players.name(seat), score)).collect(),
            winners: self.players.names(round.leaders()),
            winnings_cents: self.by_name(&settled, |own| own.winnings),
            out: points.is_some().then(|| self.players.names(settled.just_out())),
            points,
            accounts,
            better_than,
        }
    }

    pub fn apply(&mut self, event: &Event) -> Result<(), Impossible> {
        if let Some(change) = SeatChange::of(event) {
            return self.apply_change(event, change);
        }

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
                self.now.stage = RoundStage::InTurn;
                let turn = BoxTurn {
                    player: player.clone(),
                    value: *value,
                    steps: Vec::new(),
                    score: None,
                };
                self.log()?.turns.push(turn);
            }
            (Need::Roll(seat, turn) | Need::Move(seat, turn), Event::Aided { .. }) => {
                self.aids.note(seat, turn);
            }
            (Need::Roll(seat, turn), &Event::Rolled { ref dice, luck, decision, aided, .. }) => {
                self.enter(seat, turn.roll(dice).map_err(|_| Impossible)?, aided)?;
                let (open, dice) = (turn.open(), dice.clone());
                let step = RollRecord {
                    open,
                    dice,
                    luck,
                    dice_decision: decision,
                    dice_aided: aided,
                    tiles: None,
                    decision: None,
                    aided: false,
                };
                self.turn_log()?.steps.push(step);
            }
            (Need::Move(seat, turn), &Event::Shut { tiles, decision, aided, .. }) => {
                self.enter(seat, turn.shut(&tiles.numbers()).map_err(|_| Impossible)?, aided)?;
                let step = self.turn_log()?.steps.last_mut().ok_or(Impossible)?;
                step.tiles = Some(tiles);
                step.decision = decision;
                step.aided = aided;
            }
            (Need::TurnEnd(seat, turn), &Event::TurnEnd { score, .. })
                if *event == self.turn_end(seat, turn) =>
            {
                self.now.round.record(score);
                self.now.stage = RoundStage::BetweenTurns;
                self.turn_log()?.score = Some(score);
            }
            (Need::RoundEnd, Event::RoundEnd { accounts, better_than, .. })
                if *event == self.round_end(accounts.clone(), *better_than) =>
            {
                self.close_round()?;
                let log = self.log()?;
                log.accounts = accounts.clone();
                log.better_than = *better_than;
            }
            (_, Event::Undo { .. }) => {
                (self.now, *self.log()?) = self.before_entries.pop().ok_or(Impossible)?
            }
            (Need::Again, &Event::Ante { cents }) => {
                self.now.contest.set_ante(cents);
                // The round that is over was played for the old ante.
                self.before_entries.clear();
            }
            (_, Event::MatchEnd { .. }) => self.before_entries.clear(),
            _ => return Err(Impossible),
        }
        Ok(())
    }

    fn apply_change(&mut self, event: &Event, change: SeatChange) -> Result<(), Impossible> {
        let mut lineup = self.lineup();
        match event {
            Event::Joining { .. } | Event::Leaving { .. } => {
                require(self.change_seats(&change).as_ref() == Ok(event))?;
                // Somebody who thinks better of it has never left, or never joined.
                match self.waiting.iter().position(|other| *other == change.opposite()) {
                    Some(place) => drop(self.waiting.remove(place)),
                    None => self.waiting.push(change),
                }
                return Ok(());
            }
            _ if self.need() == Need::Seating => {
                require(self.due_change() == Some(change))?;
                lineup.make_first(&mut self.waiting);
            }
            _ => {
                require(self.change_seats(&change).as_ref() == Ok(event))?;
                lineup.make(&change).map_err(|_| Impossible)?;
                // Whatever could not be made when the round ended has lapsed.
                self.waiting.clear();
            }
        }

        self.players = lineup.players;
        self.now.contest = lineup.contest;
        // The round that is over was played by the old seats.
        self.before_entries.clear();
        Ok(())
    }

    fn open_round(&mut self) {
        let round = self.number() + 1;
        self.now.round = self.now.contest.next_round();
        self.now.turn = Turn::new(self.game.rules);
        self.now.stage = RoundStage::BetweenTurns;
        self.rounds.push(BoxRound {
            round,
            pot_cents: self.now.round.pot(self.now.contest.ante()),
            players: self.players.names(self.now.round.order()),
            yardstick: self.now.round.yardstick(),
            ..BoxRound::default()
        });
        self.waiting.clear();
        self.aids = Aids::default();
        self.before_entries.clear();
    }

    fn close_round(&mut self) -> Result<(), Impossible> {
        let payouts = self.now.contest.settle(&self.now.round);
        self.now.stage = RoundStage::BetweenRounds;
        self.now.is_decided = self.now.contest.is_over();

        let winners = self.players.names(self.now.round.leaders());
        let out = self.players.names(self.now.contest.just_out());
        let log = self.log()?;
        log.winners = winners;
        log.out = out;
        log.payouts_cents = payouts;
        Ok(())
    }

    fn enter(&mut self, seat: Seat, after: Turn, is_aided: bool) -> Result<(), Impossible> {
        // In a journal of format 1, only the entry itself bears the mark.
        if is_aided {
            self.aids.note(seat, self.now.turn);
        }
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
