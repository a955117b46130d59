use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use oddsbox_chance::Seat;
use oddsbox_quackey::WordList;
use web_time::Instant;

use crate::boxes::{BoxDealer, BoxState};
use crate::dealer::Dealer;
use crate::journal::Recorder;
use crate::next_step::{Dealt, Next, Upcoming};
use crate::quackey::{QuackeyDealer, QuackeyState};
use crate::record::State;
use crate::{
    Action, Ask, Claim, Command, Event, Game, Hint, JournalWriter, Match, Observer, Opening,
    Prompt, Refusal, SettingsError, Sheet, Sight, Sighting, View,
};

const MAX_ID_BYTES: usize = 64;

/// A match in progress. It makes one event at a time, so its view after each is exact.
#[derive(Debug)]
pub struct Table {
    record: Match,
    dealer: Dealer,
    recorder: Recorder,
    applied: HashSet<String>,
    paced: bool,
    /// When the pause before the table's own next act began, unless that has been cut short.
    pause_began: Option<Instant>,
    sheet: Option<PathBuf>,
    fault: Option<Refusal>,
}

impl Table {
    /// Opens a new match, which goes to `writer` from its first roll or rack.
    ///
    /// Only Quackey needs `words`.
    pub fn open(
        mut opening: Opening,
        words: Option<Arc<WordList>>,
        writer: Option<Box<dyn JournalWriter>>,
    ) -> Result<Self, SettingsError> {
        opening.settings.check()?;
        if let (Game::Quackey(game), Some(words)) = (&mut opening.settings.game, &words) {
            game.word_list.hash = words.hash();
            if game.word_list.language() != words.language() {
                game.word_list.chosen_language = Some(words.language());
            }
        }
        let recorder = Recorder::start(writer, &opening);
        Self::seat(Match::new(opening), words, recorder, HashSet::new())
    }

    /// Goes on with a saved match. Quackey needs the `words` that it began with.
    pub fn reopen(claim: Claim, words: Option<Arc<WordList>>) -> Result<Self, SettingsError> {
        let game = &claim.record().opening().settings.game;
        if let (Game::Quackey(game), Some(words)) = (game, &words) {
            game.word_list.check(words)?;
        }
        let (record, recorder, applied) = claim.reopen();
        Self::seat(record, words, recorder, applied)
    }

    fn seat(
        record: Match,
        words: Option<Arc<WordList>>,
        recorder: Recorder,
        applied: HashSet<String>,
    ) -> Result<Self, SettingsError> {
        let dealer = Dealer::new(&record, words)?;
        Ok(Self {
            record,
            dealer,
            recorder,
            applied,
            paced: false,
            pause_began: None,
            sheet: None,
            fault: None,
        })
    }

    /// The match so far, with nothing hidden.
    pub fn record(&self) -> &Match {
        &self.record
    }

    /// Whether the match can be resumed from its journal.
    pub fn is_saved(&self) -> bool {
        self.recorder.is_saving()
    }

    /// Saves the match without waiting for its first roll or rack.
    pub fn save(&mut self) {
        self.recorder.save();
    }

    /// Makes all that has been played outlast a power cut. Call it before waiting for anybody.
    pub fn sync(&mut self) {
        self.recorder.sync();
    }

    pub fn journal_bytes(&self) -> u64 {
        self.recorder.bytes()
    }

    /// All that has gone wrong without ending the match, oldest first.
    pub fn warnings(&self) -> &[String] {
        &self.recorder.warnings
    }

    pub fn warn(&mut self, warning: String) {
        self.recorder.warnings.push(warning);
    }

    /// Why the table has stopped for good, if the rules refused one of its own acts.
    pub fn fault(&self) -> Option<&Refusal> {
        self.fault.as_ref()
    }

    /// Where the sheet of the last play of Quackey was saved.
    pub fn sheet_path(&self) -> Option<&Path> {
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

    /// What is asked at this observer's screen, or else of whoever is to play.
    fn prompt_for(&self, observer: Observer) -> Option<Prompt> {
        let own = match observer {
            Observer::Seat(seat) => self.prompt_at(seat),
            Observer::Host => None,
        };
        own.or_else(|| self.prompt())
    }

    /// What is asked of this seat. On the same rack, several may be asked at once.
    pub fn prompt_at(&self, seat: Seat) -> Option<Prompt> {
        let first = self.prompt()?;
        if first.seat == seat {
            return Some(first);
        }
        let (dealer, state) = self.at_quackey()?;
        let ask = dealer.ask(state, seat)?;
        Some(Prompt { ask, player: self.record.players().name(seat), seat })
    }

    pub fn upcoming(&self) -> Option<Upcoming> {
        let Next::Act(pause) = self.next()? else { return None };
        match &self.record.state {
            State::Box(state) => BoxDealer::upcoming(state),
            State::Quackey(_) => (!pause.is_zero()).then_some(Upcoming::BotMove),
        }
    }

    /// A seat that is played away from the host's screen needs no turn on the same rack.
    pub fn set_own_device(&mut self, seat: Seat, has_own: bool) {
        let Dealer::Quackey(dealer) = &mut self.dealer else { return };
        if has_own {
            dealer.turns.own_devices.insert(seat);
        } else {
            dealer.turns.own_devices.remove(&seat);
        }
    }

    pub fn has_own_device(&self, seat: Seat) -> bool {
        self.at_quackey().is_some_and(|(dealer, _)| dealer.turns.own_devices.contains(&seat))
    }

    /// The words that count in Quackey.
    pub fn words(&self) -> Option<&WordList> {
        Some(&self.at_quackey()?.0.words)
    }

    /// When [`Table::tick`] next has something to do, if it will without a command.
    pub fn due(&self, now: Instant) -> Option<Instant> {
        match (self.next()?, self.pause_began) {
            (Next::Act(pause), Some(began)) if self.paced => Some(began + pause),
            (Next::Act(_), _) => Some(now),
            (Next::Ask(..), _) => self.at_quackey()?.0.deadline(),
        }
    }

    /// Does one thing that is due and needs no person. Call it until it returns `None`.
    pub fn tick(&mut self, now: Instant) -> Option<Event> {
        if self.due(now)? > now {
            return None;
        }

        let reply = self.dealer.act(&self.record.state, now);
        let event = reply.and_then(|reply| self.commit(reply, None, now).ok().flatten());

        // Trying again would only give the same answer, for ever.
        if event.is_none() {
            let message = "the rules do not allow the table's own next move, so the match has \
                           stopped; all that was played is kept";
            self.warn(message.into());
            self.fault = Some(Refusal::new("table-fault", message));
        }
        event
    }

    /// Carries out a person's command. It makes no event if it has been applied before, or only
    /// starts the clock of a resumed play, or waits for others to be ready.
    pub fn submit(&mut self, command: Command, now: Instant) -> Result<Option<Event>, Refusal> {
        if command.id.as_ref().is_some_and(|id| id.len() > MAX_ID_BYTES) {
            let message = format!("a command's id has at most {MAX_ID_BYTES} bytes");
            return Err(Refusal::unreadable(message));
        }
        if self.has_applied(&command) {
            return Ok(None);
        }

        self.check_seat(command.seat, &command.action)?;
        let reply = self.dealer.answer(&self.record.state, &command, now)?;
        self.commit(reply, journal_id(&command), now)
    }

    /// Whether a command with this seat and id has been carried out.
    pub fn has_applied(&self, command: &Command) -> bool {
        journal_id(command).is_some_and(|id| self.applied.contains(&id))
    }

    /// The coach's ranking of the choices in Shut the Box.
    pub fn hint(&self) -> Option<Hint> {
        let (dealer, state) = self.at_box()?;
        dealer.hint(state)
    }

    /// Hears that a hint or the tutor's warning was shown, which marks the choice that is due.
    pub fn note_aid(&mut self) {
        if let Some(aid) = self.at_box().and_then(|(_, state)| state.aid()) {
            self.note(&aid);
        }
    }

    pub fn note_sighting(&mut self, sighting: Sighting) {
        self.note(&Event::Seen(sighting));
    }

    /// When [`Table::note_clocks`] next has something to do.
    pub fn clock_note_due(&self) -> Option<Instant> {
        let (dealer, state) = self.at_quackey()?;
        dealer.clock_note_due(state)
    }

    /// Keeps the journal up with the running clocks, so that leaving gives hardly any time back.
    pub fn note_clocks(&mut self, now: Instant) {
        if self.clock_note_due().is_some_and(|due| due <= now)
            && let Some((dealer, state)) = self.at_quackey()
        {
            dealer.clock_notes(state, now).iter().for_each(|clock| self.note(clock));
        }
    }

    /// Records an event that only the journal has.
    fn note(&mut self, event: &Event) {
        if self.record.apply(event).is_ok() {
            self.recorder.append(event, None);
        }
    }

    /// Whether a hint or the tutor's warning has been shown on the choice that is due.
    pub fn is_aided(&self) -> bool {
        self.at_box().is_some_and(|(_, state)| state.is_aided())
    }

    /// The share of perfectly played turns at this box that score more than this.
    pub fn better_than(&self, score: u32) -> Option<f64> {
        Some(self.at_box()?.0.better_than(score))
    }

    /// What an action would cost, if the tutor is on and would ask "are you sure?".
    pub fn doubt(&self, action: &Action) -> Option<f64> {
        let (dealer, state) = self.at_box()?;
        dealer.doubt(state, action)
    }

    /// The filter for all that this observer is shown.
    pub fn sight(&self, observer: Observer) -> Sight<'_> {
        Sight::new(&self.record, observer, self.at_quackey().map(|(dealer, _)| dealer))
    }

    pub fn view(&self, observer: Observer, now: Instant) -> View {
        let sight = self.sight(observer);
        View {
            id: self.record.opening().id.clone(),
            seed: sight.seed().cloned(),
            settings: sight.settings(),
            players: self.record.players().clone(),
            prompt: self.prompt_for(observer).map(|prompt| sight.prompt(prompt)),
            last_entry: self.record.last_entry(),
            winners: self.record.winners().map(<[String]>::to_vec),
            board: self.dealer.board(&self.record.state, sight, now),
        }
    }

    fn at_box(&self) -> Option<(&BoxDealer, &BoxState)> {
        match (&self.dealer, &self.record.state) {
            (Dealer::Box(dealer), State::Box(state)) => Some((dealer, state)),
            _ => None,
        }
    }

    fn at_quackey(&self) -> Option<(&QuackeyDealer, &QuackeyState)> {
        match (&self.dealer, &self.record.state) {
            (Dealer::Quackey(dealer), State::Quackey(state)) => Some((dealer, state)),
            _ => None,
        }
    }

    fn next(&self) -> Option<Next> {
        if self.record.winners().is_some() || self.fault.is_some() {
            return None;
        }
        Some(self.dealer.next(&self.record.state))
    }

    fn check_seat(&self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }

        let players = self.record.players();
        let is_person = players.is_person(seat);
        match self.next() {
            None => Err(Refusal::new("match-over", "the match is over")),
            Some(_) if is_person && *action == Action::Undo => Ok(()),
            Some(_) if *action == Action::End => Ok(()),
            Some(_) if action.changes_seats() && self.at_box().is_some() => Ok(()),
            Some(_) if action.changes_seats() => {
                Err(Refusal::new("out-of-order", "only in Shut the Box can players join or leave"))
            }
            Some(_) if self.prompt_at(seat).is_some() => Ok(()),
            Some(Next::Ask(_, Ask::Again)) if is_person => Ok(()),
            Some(Next::Ask(asked, _)) => {
                Err(Refusal::new("not-your-turn", format!("it is {}'s turn", players.name(asked))))
            }
            Some(Next::Act(_)) => Err(Refusal::new("not-your-turn", "wait for the table")),
        }
    }

    fn commit(
        &mut self,
        reply: Dealt,
        id: Option<String>,
        now: Instant,
    ) -> Result<Option<Event>, Refusal> {
        let event = match reply {
            Dealt::NoMove => return Ok(None),
            Dealt::Unrecorded => None,
            Dealt::EndMatch => Some(self.record.ending()),
            Dealt::Event(event) => Some(event),
        };
        if let Some(event) = &event {
            self.recorder.check_name(event)?;
            self.record.apply(event).map_err(|_| Refusal::out_of_order())?;
            self.recorder.append(event, id.as_deref());
        }
        self.applied.extend(id);
        self.pause_began = Some(now);

        if let Some(event) = &event {
            self.dealer.follow(&self.record.state, event, now);
        }
        if let Some(Event::PlayEnd { player, .. }) = &event {
            self.save_sheet(player);
        }
        Ok(event)
    }

    fn save_sheet(&mut self, player: &str) {
        if let (Dealer::Quackey(dealer), State::Quackey(state)) = (&self.dealer, &self.record.state)
        {
            let sheet = Sheet::of(self.record.opening(), state, player, &dealer.words);
            self.sheet = sheet.and_then(|sheet| self.recorder.save_sheet(&sheet));
        }
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        self.sync();
    }
}

/// Each seat has ids of its own, so that none can use up another's.
fn journal_id(command: &Command) -> Option<String> {
    command.id.as_ref().map(|id| format!("{}:{id}", command.seat.0))
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;
    use oddsbox_shut_the_box::Setup;

    use super::*;
    use crate::{BoxSettings, Settings};

    fn bot_at_box(tiles: u8) -> Table {
        let setup = Setup { tiles, ..Setup::default() };
        let game = BoxSettings { rules: setup.try_into().unwrap(), ..BoxSettings::default() };
        let settings = Settings::new("bot:casual".parse().unwrap(), Game::Box(game));
        let opening = Opening::new(settings, "1".parse().unwrap(), Timestamp::UNIX_EPOCH, 0);
        Table::open(opening, None, None).unwrap()
    }

    #[test]
    fn a_table_whose_own_move_is_impossible_says_so_and_is_never_due_again() {
        let now = Instant::now();
        // This dealer knows no move for the box that it is given.
        let mut table = bot_at_box(9);
        std::mem::swap(&mut table.dealer, &mut bot_at_box(3).dealer);
        let played = (0..100).map_while(|_| table.tick(now)).count();

        assert_eq!((played, table.due(now)), (3, None));
        assert_eq!(table.fault().unwrap().reason, "table-fault");
        let refusal = table.submit(Command::new(Seat::FIRST, Action::Undo), now).unwrap_err();
        assert_eq!(refusal.reason, "table-fault");
    }
}
