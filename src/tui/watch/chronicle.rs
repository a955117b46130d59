//! All that has been seen of an invasion, which going back in it does not forget.

use std::collections::VecDeque;

use crate::tui::messages::{FEED_LINES, InvasionUpdate};

pub(super) struct Chronicle {
    /// The furthest turn that has been seen.
    pub furthest: Option<u32>,
    /// The turns on which a fight was seen.
    pub fights: Vec<u32>,
    /// The turn and the living aliens, at each change.
    pub survivors: Vec<(f64, f64)>,
    /// Some events, in order and each with its turn.
    feed: VecDeque<(u32, String)>,
    /// How many there were up to the furthest turn.
    pub event_count: usize,
}

impl Chronicle {
    pub fn new(aliens: u32) -> Self {
        let survivors = vec![(0.0, aliens.into())];
        Self {
            furthest: None,
            fights: Vec::new(),
            survivors,
            feed: VecDeque::new(),
            event_count: 0,
        }
    }

    pub fn note(&mut self, InvasionUpdate { frame, events, event_count, .. }: &InvasionUpdate) {
        self.tell(events, frame.turn);

        let seen_before = self.furthest;
        let is_new = |turn: u32| seen_before.is_none_or(|furthest| turn > furthest);
        if !is_new(frame.turn) {
            return;
        }
        self.furthest = Some(frame.turn);

        let repeats = events.iter().take_while(|(turn, _)| !is_new(*turn)).count();
        self.event_count += event_count - repeats;

        for &(turn, alive) in frame.fight_turns.iter().filter(|&&(turn, _)| is_new(turn)) {
            self.fights.push(turn);
            if self.survivors.last().is_none_or(|last| last.1 != alive as f64) {
                self.survivors.push((turn.into(), alive as f64));
            }
        }
    }

    /// Keeps the events round the turn in view, which after going back may be old ones again.
    fn tell(&mut self, events: &[(u32, String)], turn: u32) {
        let Some(&(first, _)) = events.first() else { return };
        let later = self.feed.split_off(self.feed.partition_point(|event| event.0 <= turn));
        self.feed.retain(|event| event.0 < first);
        self.feed.extend(events.iter().cloned());
        self.feed.drain(..self.feed.len().saturating_sub(FEED_LINES));
        self.feed.extend(later.into_iter().take(FEED_LINES));
    }

    /// The kept events up to this turn, the latest first.
    pub fn events_up_to(&self, turn: u32) -> impl Iterator<Item = &str> {
        self.feed.iter().rev().filter(move |event| event.0 <= turn).map(|event| event.1.as_str())
    }
}
