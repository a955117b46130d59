//! Runs a match of Quackey: asks each seat, deals racks, plays for bots, and keeps the clocks.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::{Date, date};
use oddsbox_chance::{Key, Seat};
use oddsbox_quackey::{Bot, Day, Rack, WordList};
use web_time::Instant;

use super::entry::Judge;
use super::state::{Phase, QuackeyState};
use super::turns::Turns;
use crate::next_step::{Dealt, Next};
use crate::{Action, Ask, Event, Level, Refusal};

const BEFORE_BOT_PLAY: Duration = Duration::from_millis(2500);
const BEFORE_BOT_WORD: Duration = Duration::from_millis(180);
/// The most that leaving, a reload or a kill can give back.
const MOST_UNRECORDED_MS: u32 = 1500;

#[derive(Debug)]
pub(crate) struct QuackeyDealer {
    key: Key,
    pub words: Arc<WordList>,
    pub turns: Turns,
    /// By seat, when each clock that is running runs out.
    deadlines: BTreeMap<Seat, Instant>,
    /// By seat, what has been typed and not yet entered.
    typed: BTreeMap<Seat, String>,
}

impl QuackeyDealer {
    pub fn new(words: Arc<WordList>, key: Key) -> Self {
        let turns = Turns::default();
        Self { key, words, turns, deadlines: BTreeMap::new(), typed: BTreeMap::new() }
    }

    /// Sets the clocks by the state, after this event.
    pub fn follow(&mut self, state: &QuackeyState, event: &Event, now: Instant) {
        self.deadlines.retain(|&seat, _| state.is_timed(seat));
        match event {
            Event::RoundStart { .. } | Event::Undo { .. } => self.turns.forget_ready(),
            Event::Rack { .. } if state.throw.is_some() => self.turns.note_throw(state),
            _ => {}
        }

        let Some(seat) = event.player().and_then(|name| state.players.seat(name)) else { return };
        self.start_clock(state, seat, now);
        let leaves_entry = matches!(
            event,
            Event::Shuffled { .. } | Event::Dropped { .. } | Event::Accepted { allowed: true, .. }
        );
        if !leaves_entry {
            self.typed.remove(&seat);
        }
    }

    /// Whether a resumed play is waiting for its player before the clock runs again.
    pub fn is_paused(&self, state: &QuackeyState, seat: Seat) -> bool {
        state.is_timed(seat) && !self.deadlines.contains_key(&seat)
    }

    /// When the first clock runs out.
    pub fn deadline(&self) -> Option<Instant> {
        self.deadlines.values().min().copied()
    }

    /// When a running clock next gets too far ahead of the journal.
    pub fn clock_note_due(&self, state: &QuackeyState) -> Option<Instant> {
        let due = |(&seat, &deadline): (&Seat, &Instant)| {
            let left_then = state.open_hand(seat)?.left_ms?.checked_sub(MOST_UNRECORDED_MS)?;
            deadline.checked_sub(Duration::from_millis(left_then.into()))
        };
        self.deadlines.iter().filter_map(due).min()
    }

    /// What each running clock shows.
    pub fn clock_notes(&self, state: &QuackeyState, now: Instant) -> Vec<Event> {
        let note = |seat| {
            let left_ms = self.left_ms(seat, now)?;
            Some(Event::Clock { player: state.players.name(seat), left_ms })
        };
        state.seats().filter_map(note).collect()
    }

    /// The time on a running clock, rounded up so that it shows 0 only when it has run out.
    pub(super) fn left_ms(&self, seat: Seat, now: Instant) -> Option<u32> {
        let left = self.deadlines.get(&seat)?.saturating_duration_since(now);
        Some(left.as_nanos().div_ceil(1_000_000) as u32)
    }

    pub fn next(&self, state: &QuackeyState) -> Next {
        match state.phase() {
            Phase::Playing => {}
            Phase::Again => return Next::Ask(Seat::FIRST, Ask::Again),
            Phase::RoundStart | Phase::MatchEnd => return Next::Act(Duration::ZERO),
        }
        if self.turns.starter(state).is_some() {
            return Next::Act(Duration::ZERO);
        }

        let active = self.turns.active(state);
        let asked = active.iter().find_map(|&seat| Some((seat, self.ask(state, seat)?)));
        match asked {
            Some((seat, ask)) => Next::Ask(seat, ask),
            None if active.iter().any(|&seat| state.is_playing(seat)) => Next::Act(BEFORE_BOT_WORD),
            None if state.plays.is_empty() => Next::Act(Duration::ZERO),
            None => Next::Act(BEFORE_BOT_PLAY),
        }
    }

    /// What is asked of this seat in a round, if anything.
    pub fn ask(&self, state: &QuackeyState, seat: Seat) -> Option<Ask> {
        if !state.players.is_person(seat) || !self.turns.active(state).contains(&seat) {
            return None;
        }
        match state.open_hand(seat) {
            Some(_) if self.is_paused(state, seat) => Some(Ask::Ready),
            Some(hand) => {
                Some(Ask::Word { letters: hand.lying.to_string(), score: hand.sheet.score() })
            }
            None if self.turns.is_ready(seat) => None,
            None => Some(dice_to_type(state, seat).map_or(Ask::Ready, |size| Ask::Rack { size })),
        }
    }

    /// Does what needs no person: a deal, a bot's entry, or the end of a play whose time is up.
    pub fn act(&self, state: &QuackeyState, now: Instant) -> Option<Dealt> {
        let event = match state.phase() {
            Phase::RoundStart => state.round_start(),
            Phase::Playing => self.act_in_round(state, now)?,
            Phase::MatchEnd => return Some(Dealt::EndMatch),
            Phase::Again => return None,
        };
        Some(Dealt::Event(event))
    }

    fn act_in_round(&self, state: &QuackeyState, now: Instant) -> Option<Event> {
        if let Some(seat) = self.turns.starter(state) {
            return Some(self.deal(state, seat));
        }
        if let Some(seat) = state.seats().find(|&seat| self.left_ms(seat, now) == Some(0)) {
            return Some(self.time_up(&self.judge(state, seat, now)?));
        }

        let seat = *self.turns.active(state).first()?;
        let bot = bot_of(state.players[seat].bot()?);
        Some(match self.judge(state, seat, now) {
            Some(judge) => judge.bot_entry(bot, self.play_key("quackey bots", state, seat)),
            None => self.deal(state, seat),
        })
    }

    pub fn answer(
        &mut self,
        state: &QuackeyState,
        seat: Seat,
        action: &Action,
        now: Instant,
    ) -> Result<Dealt, Refusal> {
        // Whatever comes after time is up finds the play over.
        let late = state.seats().find(|&other| self.left_ms(other, now) == Some(0));
        let late = late.filter(|&late| late == seat || *action == Action::Undo);
        if let Some(judge) = late.and_then(|late| self.judge(state, late, now)) {
            return Ok(Dealt::Event(self.time_up(&judge)));
        }

        if *action == Action::Undo {
            if state.is_undo_barred() {
                let message = "the letters have been seen, so their clock cannot be taken back";
                return Err(Refusal::new("nothing-to-undo", message));
            }
            let seat = state.last_entry().ok_or(Refusal::nothing_to_undo(state.real_dice))?;
            let player = state.players.name(seat);
            return Ok(Dealt::Event(Event::Undo { player, left_ms: self.left_ms(seat, now) }));
        }

        if *action == Action::End {
            let daily = self.judge(state, seat, now).filter(|_| state.game.daily.is_some());
            return Ok(daily.map_or(Dealt::EndMatch, |judge| Dealt::Event(judge.end(false))));
        }

        match (self.ask(state, seat), action) {
            (Some(Ask::Ready), Action::Ready) => Ok(self.begin(state, seat, now)),
            (Some(Ask::Rack { size }), Action::Rack { letters }) => {
                Ok(Dealt::Event(typed_rack(state, seat, letters, size)?))
            }
            (Some(Ask::Word { .. }), Action::Typing { word }) => {
                self.typed.insert(seat, word.clone());
                Ok(Dealt::NoMove)
            }
            (Some(Ask::Word { .. }), _) => {
                let judge = self.judge(state, seat, now).ok_or_else(Refusal::out_of_order)?;
                self.entry(&judge, action)
            }
            (_, Action::Again { yes }) if state.phase() == Phase::Again => {
                Ok(if *yes { Dealt::Event(state.round_start()) } else { Dealt::EndMatch })
            }
            _ => Err(Refusal::out_of_order()),
        }
    }

    fn begin(&mut self, state: &QuackeyState, seat: Seat, now: Instant) -> Dealt {
        if state.is_playing(seat) {
            self.start_clock(state, seat, now);
            return Dealt::Unrecorded;
        }

        self.turns.note_ready(seat);
        match self.turns.starter(state) {
            Some(_) => Dealt::Event(self.deal(state, seat)),
            None => Dealt::Unrecorded,
        }
    }

    fn start_clock(&mut self, state: &QuackeyState, seat: Seat, now: Instant) {
        if state.is_timed(seat)
            && let Some(left) = state.open_hand(seat).and_then(|hand| hand.left_ms)
        {
            self.deadlines.insert(seat, now + Duration::from_millis(left.into()));
        }
    }

    fn entry(&self, judge: &Judge<'_>, action: &Action) -> Result<Dealt, Refusal> {
        Ok(Dealt::Event(match action {
            Action::Word { word } if !word.trim().is_empty() => judge.word(word),
            Action::Word { .. } if !judge.state.game.rules.ends_on_empty_entry() => {
                return Ok(Dealt::NoMove);
            }
            Action::Word { .. } | Action::Done => judge.end(false),
            Action::Accept => judge.allow()?,
            Action::Drop { word } => judge.take_back(word)?,
            Action::Shuffle => judge.shuffle(self.key),
            _ => return Err(Refusal::out_of_order()),
        }))
    }

    fn time_up(&self, judge: &Judge<'_>) -> Event {
        let last_word = self.typed.get(&judge.seat).and_then(|typed| judge.last_moment_word(typed));
        last_word.unwrap_or_else(|| judge.end(true))
    }

    fn judge<'a>(&'a self, state: &'a QuackeyState, seat: Seat, now: Instant) -> Option<Judge<'a>> {
        let hand = state.open_hand(seat)?;
        Some(Judge { state, seat, hand, words: &self.words, left_ms: self.left_ms(seat, now) })
    }

    fn deal(&self, state: &QuackeyState, seat: Seat) -> Event {
        if let Some(date) = state.game.daily {
            return rack_event(state, seat, daily_rack(date), None);
        }

        let rules = state.contest.rules(seat);
        let letters = match (&state.game.letters, &state.throw) {
            (Some(letters), _) => letters.clone(),
            (None, Some(throw)) => throw.share(rules),
            (None, None) if state.game.same_rack => {
                let key = self.play_key("racks", state, Seat::FIRST);
                Rack::throw_for(&self.words, rules.set, key).share(rules)
            }
            (None, None) => Rack::deal_for(&self.words, rules, self.play_key("racks", state, seat)),
        };
        rack_event(state, seat, letters, None)
    }

    fn play_key(&self, purpose: &str, state: &QuackeyState, seat: Seat) -> Key {
        self.key.named(purpose).at(state.round.into()).at(seat.0 as u64)
    }
}

pub fn daily_rack(of: Date) -> Rack {
    Day::since_1970((of - date(1970, 1, 1)).get_days()).rack()
}

/// How many real dice this seat must roll before its play, if any.
fn dice_to_type(state: &QuackeyState, seat: Seat) -> Option<usize> {
    let size_of = |seat| state.contest.rules(seat).rack_size();
    if state.needs_throw() {
        return state.seats().map(size_of).max();
    }
    let rolls_own = state.real_dice && !state.game.shares_rack();
    rolls_own.then(|| size_of(seat))
}

fn typed_rack(state: &QuackeyState, seat: Seat, text: &str, size: usize) -> Result<Event, Refusal> {
    let throw = Rack::read(text, state.game.word_list.language()).map_err(Refusal::unreadable)?;
    if throw.size() != size {
        let message = format!("type all {size} letters, not {}", throw.size());
        return Err(Refusal::new("rack-size", message));
    }

    let letters = throw.share(state.contest.rules(seat));
    let has_more_for_others = letters != throw;
    Ok(rack_event(state, seat, letters, has_more_for_others.then_some(throw)))
}

fn rack_event(state: &QuackeyState, seat: Seat, letters: Rack, throw: Option<Rack>) -> Event {
    let vulnerable = state.contest.rules(seat).vulnerable;
    Event::Rack { player: state.players.name(seat), letters, vulnerable, throw }
}

fn bot_of(level: Level) -> Bot {
    match level {
        Level::Novice => Bot::Novice,
        Level::Casual => Bot::Casual,
        Level::Expert => Bot::Expert,
        Level::Perfect => Bot::Perfect,
    }
}
