use crate::{Ante, Money};

/// The most seats at one box.
pub const MAX_PLAYERS: usize = 6;

/// The best score so far in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lead {
    /// The score to beat.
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

/// Why no round can stand like this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StakesError {
    /// The number of players that it would take.
    #[error("that takes {0} players, and the limit is {MAX_PLAYERS}; lower --tied or --after")]
    TooManyPlayers(usize),
    /// A lead that nobody holds.
    #[error("at least 1 player holds the score to beat, not 0; raise --tied")]
    NobodyLeads,
    /// A lead of zero.
    #[error("a score of 0 shuts the box and ends the round; --to-beat must be at least 1")]
    AlreadyWon,
}

impl Stakes {
    /// The stakes for a player who faces `lead`, with `after` seats to follow.
    pub fn new(lead: Option<Lead>, after: usize) -> Result<Self, StakesError> {
        let players = lead.map_or(0, |lead| lead.tied).saturating_add(after).saturating_add(1);
        match lead {
            Some(Lead { score: 0, .. }) => Err(StakesError::AlreadyWon),
            Some(Lead { tied: 0, .. }) => Err(StakesError::NobodyLeads),
            _ if players > MAX_PLAYERS => Err(StakesError::TooManyPlayers(players)),
            _ => Ok(Self { lead, after }),
        }
    }
}

/// The scores of one round. Seats count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    seats: usize,
    first: usize,
    /// In playing order.
    scores: Vec<u32>,
}

impl Round {
    /// Round `number` of a match, from 1. `seats` is held to 1 to [`MAX_PLAYERS`].
    pub fn new(seats: usize, number: u32) -> Self {
        let seats = seats.clamp(1, MAX_PLAYERS);
        Self { seats, first: number.saturating_sub(1) as usize % seats, scores: Vec::new() }
    }

    /// The seats in playing order.
    pub fn order(&self) -> impl Iterator<Item = usize> {
        (0..self.seats).map(|place| (self.first + place) % self.seats)
    }

    /// Whose turn it is, until all have played or the box is shut.
    pub fn to_play(&self) -> Option<usize> {
        self.order().nth(self.scores.len()).filter(|_| !self.scores.contains(&0))
    }

    /// Ends the turn of the seat that is to play, if there is one.
    pub fn record(&mut self, score: u32) {
        if self.to_play().is_some() {
            self.scores.push(score);
        }
    }

    /// The seats that have played, with their scores, in playing order.
    pub fn scores(&self) -> impl Iterator<Item = (usize, u32)> {
        self.order().zip(self.scores.iter().copied())
    }

    /// The best score so far.
    pub fn lead(&self) -> Option<Lead> {
        let score = *self.scores.iter().min()?;
        Some(Lead { score, tied: self.scores.iter().filter(|&&other| other == score).count() })
    }

    /// What the seat that is to play is up against.
    pub fn stakes(&self) -> Option<Stakes> {
        self.to_play()?;
        Some(Stakes { lead: self.lead(), after: self.seats - self.scores.len() - 1 })
    }

    /// Who holds the best score, in playing order: the winners, once the round is over.
    pub fn leaders(&self) -> Vec<usize> {
        let best = self.lead().map(|lead| lead.score);
        self.scores().filter(|&(_, score)| Some(score) == best).map(|(seat, _)| seat).collect()
    }

    /// What all the seats have staked.
    pub fn pot(&self, ante: Ante) -> Money {
        Money(ante.money().0 * self.seats as i64)
    }

    /// Each seat's net gain when the leaders split the pot, odd cents going in playing order.
    pub fn payouts(&self, ante: Ante) -> Vec<Money> {
        let winners = self.leaders();
        let (pot, shares) = (self.pot(ante).0, winners.len() as i64);
        let mut net = vec![Money(if shares == 0 { 0 } else { -ante.money().0 }); self.seats];
        for (place, seat) in (0..).zip(winners) {
            net[seat].0 += pot / shares + i64::from(place < pot % shares);
        }
        net
    }
}
