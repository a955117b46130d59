use oddsbox_chance::{Complaint, Seat};
use serde::{Deserialize, Serialize};

use crate::{Ante, Money};

pub const MAX_PLAYERS: usize = 6;

/// What the coach measures by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Yardstick {
    /// The expected share of the pot, from 0 to 1.
    Win,
    /// The expected score, negated so that here too more is better.
    #[default]
    Score,
}

impl Yardstick {
    /// `Score` in solo play, else `Win`.
    pub fn for_seats(seats: usize) -> Self {
        if seats > 1 { Self::Win } else { Self::Score }
    }
}

/// The best score so far in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lead {
    pub score: u32,
    /// How many players hold it.
    pub tied: usize,
}

/// What a player is up against: the lead, and the seats still to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stakes {
    pub(crate) lead: Option<Lead>,
    pub(crate) after: usize,
}

impl Stakes {
    /// The stakes for a player who faces `lead`, with `after` seats to follow.
    pub fn new(lead: Option<Lead>, after: usize) -> Result<Self, Complaint> {
        let players = lead.map_or(0, |lead| lead.tied).saturating_add(after).saturating_add(1);
        match lead {
            Some(Lead { score: 0, .. }) => {
                let cause = Complaint::new("a score of 0 shuts the box and ends the round; ");
                Err(cause.setting("to-beat").text(" must be at least 1"))
            }
            Some(Lead { tied: 0, .. }) => {
                let cause = "at least 1 player holds the score to beat, not 0; raise ";
                Err(Complaint::new(cause).setting("tied"))
            }
            _ if players > MAX_PLAYERS => {
                let cause = format!("that takes {players} players, and the limit is {MAX_PLAYERS}");
                Err(Complaint::new(cause)
                    .text("; lower ")
                    .setting("tied")
                    .text(" or ")
                    .setting("after"))
            }
            _ => Ok(Self { lead, after }),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// How many the match has, whether or not they play this round.
    seats: usize,
    order: Vec<Seat>,
    /// Whether each score counts towards a total, so that a shut box does not end the round.
    is_for_total: bool,
    /// In playing order.
    scores: Vec<u32>,
}

impl Round {
    pub(crate) fn new(seats: usize, order: Vec<Seat>, is_for_total: bool) -> Self {
        Self { seats, order, is_for_total, scores: Vec::new() }
    }

    /// What its turns are played for.
    pub fn yardstick(&self) -> Yardstick {
        if self.is_for_total { Yardstick::Score } else { Yardstick::for_seats(self.order.len()) }
    }

    pub fn order(&self) -> impl Iterator<Item = Seat> {
        self.order.iter().copied()
    }

    /// Whose turn it is, until all have played or a shut box has ended the round.
    pub fn to_play(&self) -> Option<Seat> {
        if self.scores.contains(&0) && !self.is_for_total {
            return None;
        }
        self.order.get(self.scores.len()).copied()
    }

    /// Ends the turn of the seat that is to play, if there is one.
    pub fn record(&mut self, score: u32) {
        if self.to_play().is_some() {
            self.scores.push(score);
        }
    }

    /// The seats that have played, with their scores, in playing order.
    pub fn scores(&self) -> impl Iterator<Item = (Seat, u32)> {
        self.order().zip(self.scores.iter().copied())
    }

    /// A seat's score, once it has played.
    pub fn score_of(&self, seat: Seat) -> Option<u32> {
        self.scores().find(|&(played, _)| played == seat).map(|(_, score)| score)
    }

    /// The best score so far.
    pub fn lead(&self) -> Option<Lead> {
        let score = *self.scores.iter().min()?;
        Some(Lead { score, tied: self.scores.iter().filter(|&&other| other == score).count() })
    }

    /// What the seat that is to play is up against, unless it plays for a total.
    pub fn stakes(&self) -> Option<Stakes> {
        self.to_play()?;
        let after = self.order.len() - self.scores.len() - 1;
        (!self.is_for_total).then(|| Stakes { lead: self.lead(), after })
    }

    /// Who holds the best score, in playing order: the winners, once the round is over.
    pub fn leaders(&self) -> Vec<Seat> {
        let best = self.lead().map(|lead| lead.score);
        self.scores().filter(|&(_, score)| Some(score) == best).map(|(seat, _)| seat).collect()
    }

    pub fn pot(&self, ante: Ante) -> Money {
        Money(ante.money().0 * self.order.len() as i64)
    }

    /// Each seat's net gain when the leaders split the pot, odd cents going in playing order.
    pub fn payouts(&self, ante: Ante) -> Vec<Money> {
        let winners = self.leaders();
        let (pot, shares) = (self.pot(ante).0, winners.len() as i64);
        let mut net = vec![Money(0); self.seats];
        if winners.is_empty() {
            return net;
        }

        for seat in self.order() {
            net[seat].0 -= ante.money().0;
        }
        for (place, seat) in (0..).zip(winners) {
            net[seat].0 += pot / shares + i64::from(place < pot % shares);
        }
        net
    }
}
