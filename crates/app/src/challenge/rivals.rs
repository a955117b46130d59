//! The challenges that players have taken up, and the running score with each friend.

use std::cmp::Ordering;
use std::collections::{BTreeMap, HashSet};

use oddsbox_table::{Figures, Seat, Summary, identity};
use serde::Serialize;

use super::attempt::Attempt;
use super::link;
use crate::records::Records;
use crate::records::changes::{Changes, Rival};
use crate::text::count;

/// How a player has done against one friend.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Rivalry {
    pub player: String,
    pub rival: String,
    pub won: usize,
    pub lost: usize,
    pub drawn: usize,
}

impl Rival {
    fn own_score(&self, summary: &Summary) -> Option<i64> {
        self.score.or(match &summary.seats[Seat::FIRST] {
            Figures::Box(own) => own.best_score.map(i64::from),
            Figures::Quackey(own) => own.best_score.map(i64::from),
        })
    }

    /// Greater where the match's own player did better.
    pub fn outcome(&self, summary: &Summary) -> Option<Ordering> {
        let by_size = self.own_score(summary)?.cmp(&self.rival_score);
        Some(match summary.seats[Seat::FIRST] {
            Figures::Box(_) => by_size.reverse(),
            Figures::Quackey(_) => by_size,
        })
    }

    pub fn to_beat(&self) -> String {
        format!("{}'s {} to beat", self.rival, self.rival_score)
    }

    /// "beat Bob, 820 to 540"
    pub fn in_brief(&self, summary: &Summary) -> String {
        let Self { rival, rival_score, .. } = self;
        match self.own_score(summary).zip(self.outcome(summary)) {
            Some((own, Ordering::Greater)) => format!("beat {rival}, {own} to {rival_score}"),
            Some((own, Ordering::Less)) => format!("lost to {rival}, {own} to {rival_score}"),
            Some((own, Ordering::Equal)) => format!("drew with {rival} at {own}"),
            None => self.to_beat(),
        }
    }
}

impl Changes {
    /// Only a friend's first try at a round counts, though two devices may each have taken it up.
    pub(crate) fn rivals_in(&self, id: &str) -> impl Iterator<Item = &Rival> + use<'_> {
        self.first_tries(id).into_iter().map(|(rival, _)| rival)
    }

    /// The try at this round that counts for the friend who made this attempt, if there is one yet.
    pub(super) fn first_try(
        &self,
        id: &str,
        round: u32,
        attempt: &Attempt,
    ) -> Option<(&Rival, Attempt)> {
        let mut tries = self.first_tries(id).into_iter();
        tries.find(|(rival, first)| rival.round == round && first.is_by_same_friend(attempt))
    }

    fn first_tries(&self, id: &str) -> Vec<(&Rival, Attempt)> {
        let mut tries: Vec<(&Rival, Attempt)> = Vec::new();
        for rival in self.rivals().filter(|rival| rival.r#match == id) {
            let Ok(attempt) = link::open(&rival.code) else { continue };
            let is_earlier_try = |(other, earlier): &(&Rival, Attempt)| {
                other.round == rival.round && earlier.is_by_same_friend(&attempt)
            };
            if !tries.iter().any(is_earlier_try) {
                tries.push((rival, attempt));
            }
        }
        tries
    }
}

impl Rivalry {
    pub fn sentence(&self) -> String {
        let Self { player, rival, won, lost, drawn } = self;
        let standing = match won.cmp(lost) {
            Ordering::Greater => format!("{player} leads {rival} by {won} to {lost}"),
            Ordering::Less => format!("{rival} leads {player} by {lost} to {won}"),
            Ordering::Equal => format!("{player} and {rival} are level at {won} each"),
        };
        match drawn {
            0 => format!("{standing} in challenges."),
            _ => format!("{standing} in challenges, with {}.", count(drawn, "draw", "draws")),
        }
    }
}

impl Records {
    /// By player, and then by rival.
    pub fn rivalries(&self) -> Vec<Rivalry> {
        let challenged: HashSet<&str> = self.changes.rivals().map(|own| &*own.r#match).collect();
        let mut rivalries = BTreeMap::new();
        for summary in self.matches.iter().filter(|own| challenged.contains(&*own.opening.id)) {
            let player = summary.players().name(Seat::FIRST);
            for rival in self.changes.rivals_in(&summary.opening.id) {
                let Some(outcome) = rival.outcome(summary) else { continue };
                let pair = (identity(&player), identity(&rival.rival));
                let tally = rivalries.entry(pair).or_insert_with(|| Rivalry {
                    player: player.clone(),
                    rival: rival.rival.clone(),
                    ..Rivalry::default()
                });
                match outcome {
                    Ordering::Greater => tally.won += 1,
                    Ordering::Less => tally.lost += 1,
                    Ordering::Equal => tally.drawn += 1,
                }
            }
        }
        rivalries.into_values().collect()
    }
}
