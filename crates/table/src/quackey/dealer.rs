//! Makes the events of Quackey: deals racks, checks words, plays for bots, and keeps the clock.

use std::sync::Arc;
use std::time::Duration;

use oddsbox_chance::Key;
use oddsbox_quackey::{Bot, Play, Rack, Review, Word, WordList, fold};
use web_time::Instant;

use super::PlayResult;
use super::state::{Need, QuackeyState};
use crate::dealing::{Next, Reply};
use crate::{Action, Ask, Event, Level, Refusal};

/// A refused entry is kept in the journal, but not at any length.
const KEPT_CHARS: usize = 64;

#[derive(Debug)]
pub(crate) struct QuackeyDealer {
    key: Key,
    pub words: Arc<WordList>,
    /// When a person's clock runs out, while it is running.
    deadline: Option<Instant>,
}

impl QuackeyDealer {
    pub fn new(words: Arc<WordList>, key: Key) -> Self {
        Self { key, words, deadline: None }
    }

    /// Sets the clock by the state, after something has happened.
    pub fn follow(&mut self, state: &QuackeyState, now: Instant) {
        self.deadline = match state.left_ms {
            Some(left) if state.is_timed() => Some(now + Duration::from_millis(left.into())),
            _ => None,
        };
    }

    /// Whether a resumed play is waiting for its player before the clock runs again.
    pub(super) fn is_paused(&self, state: &QuackeyState) -> bool {
        state.is_timed() && self.deadline.is_none()
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    pub fn next(&self, state: &QuackeyState) -> Next {
        let is_person = |seat: usize| state.players.is_person(seat);
        let pause = |milliseconds| Next::Act(Duration::from_millis(milliseconds));
        match (state.need(), state.plays.last().zip(state.sheet.as_ref())) {
            (Need::Rack(seat), _)
                if is_person(seat) && state.real_dice && state.game.letters.is_none() =>
            {
                Next::Ask(seat, Ask::Rack { size: state.contest.rules(seat).rack_size() })
            }
            (Need::Rack(seat), _) if is_person(seat) => Next::Ask(seat, Ask::Ready),
            (Need::Word(seat), Some((record, sheet))) if is_person(seat) => {
                let word = Ask::Word { letters: record.letters.to_string(), score: sheet.score() };
                Next::Ask(seat, if self.is_paused(state) { Ask::Ready } else { word })
            }
            (Need::Again, _) => Next::Ask(0, Ask::Again),
            (Need::Rack(_), Some(_)) => pause(2500),
            (Need::Word(_), _) => pause(180),
            (Need::Rack(_) | Need::RoundStart | Need::MatchEnd, _) => pause(0),
        }
    }

    /// Does what needs no person: a bot's entry, or the end of a play whose time is up.
    pub fn act(&self, state: &QuackeyState) -> Option<Reply> {
        Some(Reply::Event(match state.need() {
            Need::RoundStart => state.round_start(),
            Need::Rack(seat) => self.deal(state, seat),
            Need::Word(seat) => match state.players[seat].bot() {
                Some(level) => self.bot_entry(state, seat, state.sheet.as_ref()?, bot_of(level)),
                None => self.play_end(state, seat, state.sheet.as_ref()?, true),
            },
            Need::MatchEnd => return Some(Reply::EndMatch),
            Need::Again => return None,
        }))
    }

    pub fn answer(
        &self,
        state: &QuackeyState,
        action: &Action,
        now: Instant,
    ) -> Result<Reply, Refusal> {
        if *action == Action::Undo && self.left_ms(now) != Some(0) {
            let seat = state.last_entry().ok_or(Refusal::nothing_to_undo(state.real_dice))?;
            return Ok(Reply::Event(Event::Undo {
                player: state.players.name(seat),
                left_ms: self.left_ms(now),
            }));
        }
        let Next::Ask(seat, ask) = self.next(state) else { return Err(Refusal::out_of_order()) };
        Ok(Reply::Event(match (ask, action, &state.sheet) {
            (Ask::Ready, Action::Ready, _) if state.need() == Need::Word(seat) => {
                return Ok(Reply::StartClock);
            }
            (Ask::Ready, Action::Ready, _) => self.deal(state, seat),
            (Ask::Rack { size }, Action::Rack { letters }, _) => {
                let rack: Rack = letters.parse().map_err(Refusal::unreadable)?;
                if rack.as_str().len() != size {
                    let message = format!("type all {size} letters, not {}", rack.as_str().len());
                    return Err(Refusal::new("rack-size", message));
                }
                rack_event(state, seat, rack)
            }
            (Ask::Word { .. }, _, Some(sheet)) if self.left_ms(now) == Some(0) => {
                self.play_end(state, seat, sheet, true)
            }
            (Ask::Word { .. }, _, Some(sheet)) => {
                return self.entry(state, seat, sheet.clone(), action, now);
            }
            (Ask::Again, Action::Again { yes: true }, _) => state.round_start(),
            (Ask::Again, Action::Again { yes: false }, _) => return Ok(Reply::EndMatch),
            _ => return Err(Refusal::out_of_order()),
        }))
    }

    /// The time on a running clock, rounded up so that it shows 0 only when it has run out.
    pub(super) fn left_ms(&self, now: Instant) -> Option<u32> {
        Some(self.deadline?.saturating_duration_since(now).as_nanos().div_ceil(1_000_000) as u32)
    }

    fn entry(
        &self,
        state: &QuackeyState,
        seat: usize,
        mut sheet: Play,
        action: &Action,
        now: Instant,
    ) -> Result<Reply, Refusal> {
        let (player, rules, left_ms) =
            (state.players.name(seat), state.game.rules, self.left_ms(now));
        Ok(Reply::Event(match action {
            Action::Word { word } if word.trim().is_empty() && !rules.ends_on_empty_entry() => {
                return Ok(Reply::Nothing);
            }
            Action::Word { word } if !word.trim().is_empty() => {
                let left_ms =
                    if rules.times_each_entry() { state.full_clock_ms() } else { left_ms };
                let before = sheet.score();
                match sheet.enter(word, &self.words) {
                    Ok(word) => Event::Accepted { player, word, score: sheet.score(), left_ms },
                    Err(refusal) => Event::Rejected {
                        player,
                        word: fold(word).chars().take(KEPT_CHARS).collect(),
                        reason: <&str>::from(refusal).into(),
                        message: match before - sheet.score() {
                            0 => refusal.to_string(),
                            fine => format!("{refusal}, which costs {fine}"),
                        },
                        score: sheet.score(),
                        left_ms,
                    },
                }
            }
            Action::Word { .. } | Action::Done => self.play_end(state, seat, &sheet, false),
            Action::Drop { .. } if !rules.allows_drop() => {
                return Err(Refusal::new(
                    "no-drop",
                    format!("the {rules} rules let no word be taken back"),
                ));
            }
            Action::Drop { word: typed } => {
                let word = Word::new(&fold(typed)).filter(|&word| sheet.take_back(word));
                let word = word.ok_or_else(|| {
                    Refusal::new("not-played", format!("{typed:?} is not on the sheet"))
                })?;
                Event::Dropped { player, word, score: sheet.score(), left_ms }
            }
            Action::Shuffle => {
                let lying = state.plays.last().map_or(sheet.rack(), |record| &record.letters);
                let letters = lying.shuffled(
                    self.key.named("shuffles").named(lying.as_str()).at(sheet.words().len() as u64),
                );
                Event::Shuffled { player, letters, left_ms }
            }
            _ => return Err(Refusal::out_of_order()),
        }))
    }

    fn deal(&self, state: &QuackeyState, seat: usize) -> Event {
        let dealt = || Rack::deal(state.contest.rules(seat), self.play_key("racks", state, seat));
        rack_event(state, seat, state.game.letters.clone().unwrap_or_else(dealt))
    }

    fn bot_entry(&self, state: &QuackeyState, seat: usize, sheet: &Play, bot: Bot) -> Event {
        let (key, clock) = (self.play_key("quackey bots", state, seat), state.game.clock());
        let finds = bot.play(sheet.rules(), sheet.rack(), &self.words, clock, key);
        let mut after = sheet.clone();
        match finds.get(sheet.words().len()).filter(|find| after.replay(find.word).is_ok()) {
            Some(find) => {
                let spent =
                    if state.game.rules.times_each_entry() { Duration::ZERO } else { find.at };
                let left_ms = clock.map(|clock| clock.saturating_sub(spent).as_millis() as u32);
                Event::Accepted {
                    player: state.players.name(seat),
                    word: find.word,
                    score: after.score(),
                    left_ms,
                }
            }
            None => self.play_end(state, seat, sheet, false),
        }
    }

    fn play_end(&self, state: &QuackeyState, seat: usize, sheet: &Play, timed_out: bool) -> Event {
        let Review { max_score, par, missed, .. } = Review::of(sheet, &self.words);
        let score = sheet.final_score();
        let result = PlayResult {
            score,
            max_score,
            par,
            missed,
            short_of_minimum: score != sheet.score(),
            timed_out,
        };
        Event::PlayEnd { player: state.players.name(seat), result }
    }

    fn play_key(&self, purpose: &str, state: &QuackeyState, seat: usize) -> Key {
        self.key.named(purpose).at(state.round.into()).at(seat as u64)
    }
}

fn rack_event(state: &QuackeyState, seat: usize, letters: Rack) -> Event {
    Event::Rack {
        player: state.players.name(seat),
        letters,
        vulnerable: state.contest.rules(seat).vulnerable,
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
