use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use oddsbox_chance::{Key, Seed};
use oddsbox_quackey::WordList;

use crate::boxes::BoxDealer;
use crate::quackey::{QuackeyDealer, sheet};
use crate::record::State;
use crate::store::Journal;
use crate::{
    Action, Ask, Audience, Board, Claim, Command, Event, Game, Hint, Match, Opening, Prompt,
    Refusal, Settings, SettingsError, Store, StoreError, View,
};

const MAX_ID_BYTES: usize = 64;

/// What a dealer is waiting for.
pub(crate) enum Next {
    Ask(usize, Ask),
    /// Nobody: it acts by itself, after a pause if the table is paced.
    Act(Duration),
}

/// What a dealer makes of a command or a tick.
pub(crate) enum Reply {
    Event(Event),
    EndMatch,
    StartClock,
    Nothing,
}

#[derive(Debug)]
enum Dealer {
    Box(BoxDealer),
    Quackey(QuackeyDealer),
}

/// A match in progress. It makes one event at a time, so its view after each is exact.
#[derive(Debug)]
pub struct Table {
    record: Match,
    dealer: Dealer,
    journal: Journal,
    applied: HashSet<String>,
    paced: bool,
    /// When the pause before the table's own next act began, unless that has been cut short.
    pause_began: Option<Instant>,
    sheet: Option<PathBuf>,
}

impl Table {
    /// Opens a new match, to be saved in `store` from its first roll or rack.
    ///
    /// Quackey is played on `words`, or on the built-in list.
    pub fn start(
        mut settings: Settings,
        seed: Seed,
        words: Option<Arc<WordList>>,
        store: Option<&Store>,
    ) -> Result<Self, SettingsError> {
        settings.check()?;
        let words = words.unwrap_or_else(|| WordList::built_in().into());
        if let Game::Quackey(game) = &mut settings.game {
            game.word_list.hash = words.hash();
        }
        let started = Timestamp::now();
        let opening = Opening { id: fresh_id(&settings, started), seed, started, settings };
        let journal = Journal::new(store, &opening);
        Ok(Self::seat(Match::new(opening), words, journal, HashSet::new()))
    }

    /// Goes on with a saved match. `words` must be the list that it began with.
    pub fn resume(claim: Claim, words: Option<Arc<WordList>>) -> Result<Self, SettingsError> {
        let words = words.unwrap_or_else(|| WordList::built_in().into());
        if let Game::Quackey(game) = &claim.record().opening().settings.game {
            game.word_list.check(&words)?;
        }
        let (record, journal, applied) = claim.reopen();
        Ok(Self::seat(record, words, journal, applied))
    }

    fn seat(
        record: Match,
        words: Arc<WordList>,
        journal: Journal,
        applied: HashSet<String>,
    ) -> Self {
        let key = record.opening().seed.key();
        let mut dealer = match &record.opening().settings.game {
            Game::Box(game) => Dealer::Box(BoxDealer::new(game.rules, key)),
            Game::Quackey(_) => Dealer::Quackey(QuackeyDealer::new(words, key)),
        };
        if let (Dealer::Box(dealer), State::Box(state)) = (&mut dealer, &record.state) {
            dealer.follow(state);
        }
        Self { record, dealer, journal, applied, paced: false, pause_began: None, sheet: None }
    }

    /// The match so far.
    pub fn record(&self) -> &Match {
        &self.record
    }

    /// Whether the match can be resumed from its journal.
    pub fn is_saved(&self) -> bool {
        self.journal.is_open()
    }

    /// Why saving has stopped. It is given once, and the match goes on unsaved.
    pub fn take_warning(&mut self) -> Option<StoreError> {
        self.journal.take_warning()
    }

    /// Where the sheet of the last play of Quackey was saved.
    pub fn sheet(&self) -> Option<&Path> {
        self.sheet.as_deref()
    }

    /// Makes bots and scoring take the time that people need to follow them.
    pub fn set_paced(&mut self, paced: bool) {
        self.paced = paced;
    }

    /// Cuts the present pause short.
    pub fn hurry(&mut self) {
        self.pause_began = None;
    }

    /// What the table is waiting for from a person.
    pub fn prompt(&self) -> Option<Prompt> {
        let Next::Ask(seat, ask) = self.next()? else { return None };
        Some(Prompt { ask, player: self.record.players().name(seat), seat })
    }

    /// When [`Table::tick`] next has something to do, if it will without a command.
    pub fn due(&self, now: Instant) -> Option<Instant> {
        match (self.next()?, &self.dealer) {
            (Next::Act(pause), _) => {
                Some(self.pause_began.filter(|_| self.paced).map_or(now, |began| began + pause))
            }
            (Next::Ask(..), Dealer::Quackey(dealer)) => dealer.deadline(),
            (Next::Ask(..), Dealer::Box(_)) => None,
        }
    }

    /// Does one thing that is due and needs no person. Call it until it returns `None`.
    pub fn tick(&mut self, now: Instant) -> Option<Event> {
        self.due(now).filter(|&due| due <= now)?;
        let reply = match (&self.dealer, &self.record.state) {
            (Dealer::Box(dealer), State::Box(state)) => dealer.act(state),
            (Dealer::Quackey(dealer), State::Quackey(state)) => dealer.act(state),
            _ => None,
        };
        self.commit(reply?, None, now).ok()?
    }

    /// Carries out a person's command. It makes no event if it has been applied before, or only
    /// starts the clock of a resumed play.
    pub fn submit(&mut self, command: Command, now: Instant) -> Result<Option<Event>, Refusal> {
        let Command { seat, id, action } = command;
        if id.as_ref().is_some_and(|id| id.len() > MAX_ID_BYTES) {
            return Err(Refusal::unreadable(format!(
                "a command's id has at most {MAX_ID_BYTES} bytes"
            )));
        }
        // Each seat has ids of its own, so that none can use up another's.
        let id = id.map(|id| format!("{seat}:{id}"));
        if id.as_ref().is_some_and(|id| self.applied.contains(id)) {
            return Ok(None);
        }
        self.check_seat(seat, &action)?;
        let reply = match (&self.dealer, &self.record.state) {
            (Dealer::Box(dealer), State::Box(state)) => dealer.answer(state, &action),
            (Dealer::Quackey(dealer), State::Quackey(state)) => dealer.answer(state, &action, now),
            _ => Err(Refusal::out_of_order()),
        };
        self.commit(reply?, id, now)
    }

    /// The coach's ranking of the choices in Shut the Box.
    pub fn hint(&self) -> Option<Hint> {
        let (dealer, state) = self.at_box()?;
        dealer.hint(state)
    }

    /// What an action would cost, if the tutor is on and would ask "are you sure?".
    pub fn doubt(&self, action: &Action) -> Option<f64> {
        let (dealer, state) = self.at_box()?;
        dealer.doubt(state, action)
    }

    /// The table as the audience may see it.
    pub fn view(&self, audience: Audience, now: Instant) -> View {
        let Opening { id, seed, mut settings, .. } = self.record.opening().clone();
        if let (Audience::Guest, Game::Quackey(game)) = (audience, &mut settings.game) {
            game.word_list.path = None;
            game.letters = None;
        }
        let board = match (&self.dealer, &self.record.state) {
            (Dealer::Box(dealer), State::Box(state)) => Board::Box(dealer.board(state)),
            (Dealer::Quackey(dealer), State::Quackey(state)) => {
                Board::Quackey(dealer.board(state, now))
            }
            _ => unreachable!("the dealer and the state are made from the same settings"),
        };
        let winners = self.record.winners().map(<[String]>::to_vec);
        View {
            id,
            seed: (audience == Audience::Host).then_some(seed),
            settings,
            prompt: self.prompt(),
            last_entry: self.record.last_entry(),
            winners,
            board,
        }
    }

    fn at_box(&self) -> Option<(&BoxDealer, &crate::boxes::BoxState)> {
        match (&self.dealer, &self.record.state) {
            (Dealer::Box(dealer), State::Box(state)) => Some((dealer, state)),
            _ => None,
        }
    }

    fn next(&self) -> Option<Next> {
        match (&self.dealer, &self.record.state) {
            _ if self.record.winners().is_some() => None,
            (Dealer::Quackey(dealer), State::Quackey(state)) => Some(dealer.next(state)),
            _ => Some(BoxDealer::next(self.at_box()?.1)),
        }
    }

    fn check_seat(&self, seat: usize, action: &Action) -> Result<(), Refusal> {
        let players = self.record.players();
        let is_person = players.get(seat).is_some_and(|player| player.bot().is_none());
        match self.next() {
            None => Err(Refusal::new("match-over", "the match is over")),
            Some(_) if is_person && *action == Action::Undo => Ok(()),
            Some(Next::Ask(asked, ask)) if asked == seat || is_person && ask == Ask::Again => {
                Ok(())
            }
            Some(Next::Ask(asked, _)) => {
                Err(Refusal::new("not-your-turn", format!("it is {}'s turn", players.name(asked))))
            }
            Some(Next::Act(_)) => Err(Refusal::new("not-your-turn", "wait for the table")),
        }
    }

    fn commit(
        &mut self,
        reply: Reply,
        id: Option<String>,
        now: Instant,
    ) -> Result<Option<Event>, Refusal> {
        let event = match reply {
            Reply::Nothing => return Ok(None),
            Reply::StartClock => None,
            Reply::EndMatch => Some(self.record.ending()),
            Reply::Event(event) => Some(event),
        };
        if let Some(event) = &event {
            self.record.apply(event).map_err(|_| Refusal::out_of_order())?;
            self.journal.append(event, id.as_deref());
        }
        self.applied.extend(id);
        self.pause_began = Some(now);
        match (&mut self.dealer, &self.record.state) {
            (Dealer::Box(dealer), State::Box(state)) => dealer.follow(state),
            (Dealer::Quackey(dealer), State::Quackey(state)) => {
                dealer.follow(state, now);
                if let Some(Event::PlayEnd { .. }) = event {
                    let text = sheet(self.record.opening(), state, &dealer.words);
                    self.sheet =
                        text.and_then(|text| self.journal.save_sheet(state.plays.len(), &text));
                }
            }
            _ => {}
        }
        Ok(event)
    }
}

fn fresh_id(settings: &Settings, started: Timestamp) -> String {
    let unique = Key::of("match").at(started.as_nanosecond() as u64).at(std::process::id().into());
    format!("{}-{}", settings.game.name(), &Seed::from_entropy(unique.bits()).as_str()[..8])
}
