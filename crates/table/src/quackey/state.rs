//! Folds the events of Quackey.

use std::collections::BTreeMap;

use oddsbox_chance::Seat;
use oddsbox_quackey::{Contest, Play, Rack, Word};

use super::PlayRecord;
use super::hand::Hand;
use crate::impossible::{Impossible, require};
use crate::{Event, Players, QuackeySettings, Settings, Sighting};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    RoundStart,
    /// Some seat has yet to finish its play of the round.
    Playing,
    Again,
    MatchEnd,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct QuackeyState {
    pub(super) players: Players,
    pub(super) game: QuackeySettings,
    pub(super) real_dice: bool,
    pub contest: Contest,
    pub(super) round: u32,
    pub plays: Vec<PlayRecord>,
    pub sighting: Option<Sighting>,
    /// By seat.
    hands: Vec<Option<Hand>>,
    /// What real dice showed, where all play the round's one throw.
    pub(super) throw: Option<Rack>,
    /// How things stood before each of the round's entries with real dice.
    before_entries: Vec<Earlier>,
    /// By seat, the time that was left when its rack of this round was taken back.
    pub(super) left_at_undo: BTreeMap<Seat, u32>,
    is_ended: bool,
}

#[derive(Clone, Debug, PartialEq)]
struct Earlier {
    /// Whose entry followed.
    seat: Seat,
    contest: Contest,
    plays: usize,
    hands: Vec<Option<Hand>>,
    throw: Option<Rack>,
    /// Whether an undo would put away letters that were dealt to somebody on a clock.
    hides_seen_rack: bool,
}

impl QuackeyState {
    pub fn new(settings: &Settings, game: QuackeySettings) -> Self {
        let rules = game.first_rules();
        let seats = settings.players.len();
        Self {
            contest: Contest::new(rules, seats, game.target, settings.fixed_rounds()),
            players: settings.players.clone(),
            game,
            real_dice: settings.real_dice,
            round: 0,
            plays: Vec::new(),
            sighting: None,
            hands: vec![None; seats],
            throw: None,
            before_entries: Vec::new(),
            left_at_undo: BTreeMap::new(),
            is_ended: false,
        }
    }

    pub(super) fn phase(&self) -> Phase {
        if self.round == self.contest.round() {
            Phase::Playing
        } else if self.contest.is_over() {
            Phase::MatchEnd
        } else if self.contest.is_open_ended() && self.round > 0 {
            Phase::Again
        } else {
            Phase::RoundStart
        }
    }

    pub fn is_between_rounds(&self) -> bool {
        self.phase() != Phase::Playing
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        self.players.seats()
    }

    /// A seat's latest play, of any round.
    pub(super) fn hand(&self, seat: Seat) -> Option<&Hand> {
        self.hands.get(seat.0)?.as_ref()
    }

    pub(super) fn open_hand(&self, seat: Seat) -> Option<&Hand> {
        self.hand(seat).filter(|hand| hand.is_open)
    }

    pub fn is_playing(&self, seat: Seat) -> bool {
        self.open_hand(seat).is_some()
    }

    pub(super) fn has_begun(&self, seat: Seat) -> bool {
        self.hand(seat).map_or(0, |hand| hand.round) == self.round
    }

    pub(super) fn has_finished(&self, seat: Seat) -> bool {
        self.has_begun(seat) && !self.is_playing(seat)
    }

    pub fn sheet_in_play(&self, seat: Seat) -> Option<&Play> {
        self.open_hand(seat).map(|hand| &hand.sheet)
    }

    /// The refused word that the table could allow in this seat's play.
    pub fn disputed(&self, seat: Seat) -> Option<Word> {
        if self.game.daily.is_some() {
            return None;
        }
        self.open_hand(seat)?.disputed
    }

    /// Whether a person is playing against a clock in this seat.
    pub fn is_timed(&self, seat: Seat) -> bool {
        let has_clock = self.open_hand(seat).is_some_and(|hand| hand.left_ms.is_some());
        has_clock && self.players.is_person(seat)
    }

    /// Whether all play one rack in this round, and a person has still to finish on it.
    pub fn shares_unfinished_rack(&self) -> bool {
        let is_awaited = |seat| self.players.is_person(seat) && !self.has_finished(seat);
        self.game.shares_rack() && !self.is_ended && self.seats().any(is_awaited)
    }

    /// Whether this play's words would help somebody who has yet to finish.
    pub fn is_secret(&self, play: &PlayRecord) -> bool {
        play.round == self.round && self.shares_unfinished_rack()
    }

    /// Whether a person must type what real dice show before anybody can play them.
    pub(super) fn needs_throw(&self) -> bool {
        let is_thrown_by_hand = self.real_dice && self.players.first_person().is_some();
        let is_shared = self.game.same_rack && self.game.letters.is_none();
        is_thrown_by_hand && is_shared && self.throw.is_none()
    }

    /// Whether an undo would put a finished play back in progress.
    pub fn undo_reopens_play(&self) -> bool {
        let Some(earlier) = self.before_entries.last() else { return false };
        let was_playing = earlier.hands[earlier.seat].as_ref().is_some_and(|hand| hand.is_open);
        was_playing && !self.is_playing(earlier.seat)
    }

    pub(super) fn round_start(&self) -> Event {
        Event::RoundStart { round: self.round + 1, order: self.players.names(self.seats()) }
    }

    pub(super) fn full_clock_ms(&self, seat: Seat) -> Option<u32> {
        self.game.seconds_of(seat).map(|seconds| seconds * 1000)
    }

    /// Whose entry an undo would take back.
    pub fn last_entry(&self) -> Option<Seat> {
        let earlier = self.before_entries.last()?;
        (!earlier.hides_seen_rack).then_some(earlier.seat)
    }

    /// Whether the last entry is kept because it showed a rack, whose clock runs for good.
    pub(super) fn is_undo_barred(&self) -> bool {
        self.before_entries.last().is_some_and(|earlier| earlier.hides_seen_rack)
    }

    pub fn apply(&mut self, event: &Event) -> Result<(), Impossible> {
        let Some(player) = event.player() else { return self.apply_between_rounds(event) };
        let seat = self.players.seat(player).ok_or(Impossible)?;
        if let Event::Undo { left_ms, .. } = event {
            return self.undo(seat, *left_ms);
        }

        let before = self.is_entry(seat, event).then(|| self.remember(seat));
        let is_dealt = matches!(event, Event::Rack { .. }) && !self.is_rack_typed(before.is_some());
        match event {
            Event::Rack { letters, vulnerable, throw, .. } => {
                self.begin_play(seat, letters, *vulnerable)?;
                if self.needs_throw() {
                    self.throw = Some(throw.as_ref().unwrap_or(letters).clone());
                }
            }
            _ => self.apply_to_play(seat, event)?,
        }
        self.before_entries.extend(before);

        if is_dealt
            && self.is_timed(seat)
            && let Some(earlier) = self.before_entries.last_mut()
        {
            earlier.hides_seen_rack = true;
        }

        // Time that has run out is not given back.
        if matches!(event, Event::PlayEnd { result, .. } if result.timed_out) {
            self.before_entries.clear();
        }
        Ok(())
    }

    fn apply_between_rounds(&mut self, event: &Event) -> Result<(), Impossible> {
        match (self.phase(), event) {
            (Phase::RoundStart | Phase::Again, _) if *event == self.round_start() => {
                self.round += 1;
                self.throw = None;
                self.left_at_undo.clear();
            }
            (_, Event::MatchEnd { .. }) => {
                self.is_ended = true;
                self.contest.end();
                self.hands.iter_mut().flatten().for_each(|hand| hand.is_open = false);
            }
            (Phase::Playing, Event::Seen(sighting)) if self.plays.is_empty() => {
                self.sighting = Some(*sighting);
            }
            _ => return Err(Impossible),
        }
        self.before_entries.clear();
        Ok(())
    }

    fn begin_play(&mut self, seat: Seat, rack: &Rack, vulnerable: bool) -> Result<(), Impossible> {
        let is_in_turn = Seat::all(seat.0).all(|earlier| self.has_finished(earlier));
        require(self.phase() == Phase::Playing && !self.has_begun(seat))?;
        require(is_in_turn || self.game.same_rack)?;

        let rules = self.contest.rules(seat);
        require(rules.vulnerable == vulnerable)?;

        let sheet = Play::new(rules, rack.clone());
        let left_ms = self.left_at_undo.get(&seat).copied().or(self.full_clock_ms(seat));
        let hand = Hand::new(self.plays.len(), self.round, sheet, left_ms);
        self.hands[seat] = Some(hand);
        self.plays.push(PlayRecord {
            round: self.round,
            player: self.players.name(seat),
            letters: rack.clone(),
            vulnerable,
            words: Vec::new(),
            refused: Vec::new(),
            allowed: Vec::new(),
            result: None,
        });
        Ok(())
    }

    fn apply_to_play(&mut self, seat: Seat, event: &Event) -> Result<(), Impossible> {
        let full_clock_ms = self.full_clock_ms(seat);
        let hand = self.hands[seat].as_mut().filter(|hand| hand.is_open).ok_or(Impossible)?;
        hand.apply(event, &mut self.plays[hand.play], full_clock_ms)?;
        if !hand.is_open {
            self.contest.record(seat, hand.sheet.final_score());
        }
        Ok(())
    }

    /// Whether an undo stops at this event, and does not take it back with an earlier one.
    fn is_entry(&self, seat: Seat, event: &Event) -> bool {
        let is_typed = match event {
            Event::Shuffled { .. } | Event::Clock { .. } => false,
            // Those who start together do so on one entry.
            Event::Rack { .. } => !self.seats().any(|other| self.is_playing(other)),
            _ => true,
        };
        is_typed && self.real_dice && self.players.is_person(seat)
    }

    /// Whether the next rack comes from typing real dice, or starts together with one that did.
    fn is_rack_typed(&self, is_entry: bool) -> bool {
        if !self.game.shares_rack() || self.needs_throw() {
            return true;
        }
        let follows_throw = self.throw.is_some()
            && self.before_entries.last().is_some_and(|earlier| earlier.throw.is_none());
        follows_throw && !is_entry
    }

    fn remember(&self, seat: Seat) -> Earlier {
        Earlier {
            seat,
            contest: self.contest.clone(),
            plays: self.plays.len(),
            hands: self.hands.clone(),
            throw: self.throw.clone(),
            hides_seen_rack: false,
        }
    }

    fn undo(&mut self, seat: Seat, left_ms: Option<u32>) -> Result<(), Impossible> {
        // A journal may hold an undo that would now be barred.
        let earlier = self.before_entries.pop_if(|earlier| earlier.seat == seat);
        let mut earlier = earlier.ok_or(Impossible)?;

        // No clock is set back, whether its play goes on or its letters are typed again.
        let since_entry = self.open_hand(seat).and_then(|hand| hand.left_ms).zip(left_ms);
        let since_entry = since_entry.map_or(0, |(then, now)| then.saturating_sub(now));
        for other in self.seats() {
            let Some(present) = self.open_hand(other) else { continue };
            let is_taken_back = present.play >= earlier.plays;
            let passed = if other == seat || is_taken_back { since_entry } else { 0 };
            let left = present.left_ms.map(|left| left.saturating_sub(passed));

            if is_taken_back {
                self.left_at_undo.extend(left.map(|left| (other, left)));
            } else if let Some(hand) = &mut earlier.hands[other] {
                hand.left_ms = left;
            }
        }

        self.plays.truncate(earlier.plays);
        for hand in earlier.hands.iter().flatten() {
            hand.write_to(&mut self.plays[hand.play]);
        }
        self.contest = earlier.contest;
        self.hands = earlier.hands;
        self.throw = earlier.throw;
        Ok(())
    }
}
