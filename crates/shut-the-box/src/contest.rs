use oddsbox_chance::Seat;
use serde::{Deserialize, Serialize};

use crate::{Ante, MAX_PLAYERS, Money, Round, Victory};

/// The most seats in one match, with those of the players who have left or gone out.
pub const MAX_SEATS: usize = 30;

/// Whether a seat plays the next round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Presence {
    #[default]
    In,
    /// Its player has left, and may come back.
    Left,
    /// Its total has reached the limit.
    Out,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum SeatingError {
    #[error("at most {MAX_PLAYERS} play at once, so somebody must leave first")]
    TableFull,
    #[error("a match seats at most {MAX_SEATS} players in all; start a new one")]
    TooManySeats,
    #[error("that name is playing already; give a newcomer a different one")]
    AlreadyIn,
    #[error("nobody of that name is playing")]
    NotIn,
    #[error("whoever has gone out stays out until the next match")]
    WentOut,
    #[error("one player must remain; end the match instead")]
    LastPlayer,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub presence: Presence,
    /// The rounds against others in which it had the lowest score, or shared it.
    pub wins: i64,
    /// The rounds that it played alone, which decide nothing.
    pub solo_rounds: i64,
    /// Its scores added up, from where it started.
    pub points: u64,
    /// Its running net.
    pub winnings: Money,
}

/// How a whole match stands.
///
/// ```
/// use oddsbox_chance::Seat;
/// use oddsbox_shut_the_box::{Contest, Money};
///
/// let mut contest = Contest::new(2, "5".parse()?, Some(1));
/// let mut round = contest.next_round();
/// round.record(12);
/// round.record(7);
/// contest.settle(&round);
///
/// assert_eq!(contest.standings()[Seat(0)].winnings, Money(-500));
/// assert!(contest.is_over());
/// assert_eq!(contest.leaders(), [Seat(1)]);
/// # Ok::<(), oddsbox_shut_the_box::AnteError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    victory: Victory,
    ante: Ante,
    length: Option<u32>,
    settled: u32,
    /// The seats of the last round that was settled, in playing order.
    last_order: Vec<Seat>,
    standings: Vec<Standing>,
}

impl Contest {
    /// A match for 1 to [`MAX_PLAYERS`] seats. With no `length`, it goes on until the players stop.
    pub fn new(seats: usize, ante: Ante, length: Option<u32>) -> Self {
        Self {
            victory: Victory::default(),
            ante,
            length,
            settled: 0,
            last_order: Vec::new(),
            standings: vec![Standing::default(); seats.clamp(1, MAX_PLAYERS)],
        }
    }

    /// The same match, won in another way than by the most rounds.
    #[must_use]
    pub fn won_by(self, victory: Victory) -> Self {
        Self { victory, ..self }
    }

    /// What each seat stakes on the next round.
    pub fn ante(&self) -> Ante {
        self.ante
    }

    /// Changes the stake from the next round on.
    pub fn set_ante(&mut self, ante: Ante) {
        self.ante = ante;
    }

    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    pub fn is_by_total(&self) -> bool {
        self.victory.is_by_total()
    }

    /// The seats that play the next round, lowest first.
    pub fn seats_in(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.standings.len())
            .filter(|&seat| self.standings[seat].presence == Presence::In)
    }

    /// The seats that went out in the last round, in playing order.
    pub fn just_out(&self) -> Vec<Seat> {
        let played = self.last_order.iter().copied();
        played.filter(|&seat| self.standings[seat].presence == Presence::Out).collect()
    }

    /// The round that follows those that are settled.
    pub fn next_round(&self) -> Round {
        let mut order: Vec<Seat> = self.seats_in().collect();
        if let Some(last_first) = self.last_order.first() {
            let next_first = order.iter().position(|seat| seat > last_first);
            order.rotate_left(next_first.unwrap_or(0));
        }
        Round::new(self.standings.len(), order, self.is_by_total())
    }

    /// Counts a finished round, and returns each seat's net gain from it.
    pub fn settle(&mut self, round: &Round) -> Vec<Money> {
        self.settled += 1;
        self.last_order = round.order().collect();

        for seat in round.leaders() {
            if self.last_order.len() > 1 {
                self.standings[seat].wins += 1;
            } else {
                self.standings[seat].solo_rounds += 1;
            }
        }

        for (seat, score) in round.scores() {
            let own = &mut self.standings[seat];
            own.points += u64::from(score);
            if self.victory.out_at().is_some_and(|limit| own.points >= limit.into()) {
                own.presence = Presence::Out;
            }
        }

        let payouts = round.payouts(self.ante);
        for (own, payout) in self.standings.iter_mut().zip(&payouts) {
            own.winnings.0 += payout.0;
        }
        payouts
    }

    /// Between rounds, seats a player who has left again, or with the next free `seat` a newcomer.
    ///
    /// Either starts no lower than the highest total still in.
    pub fn join(&mut self, seat: Seat) -> Result<(), SeatingError> {
        let is_full = self.seats_in().count() >= MAX_PLAYERS;
        let highest = self.seats_in().map(|seat| self.standings[seat].points).max().unwrap_or(0);
        match self.presence(seat) {
            Some(Presence::In) => return Err(SeatingError::AlreadyIn),
            Some(Presence::Out) => return Err(SeatingError::WentOut),
            _ if is_full => return Err(SeatingError::TableFull),
            Some(Presence::Left) => {
                let own = &mut self.standings[seat];
                own.presence = Presence::In;
                own.points = own.points.max(highest);
            }
            None if self.standings.len() >= MAX_SEATS => return Err(SeatingError::TooManySeats),
            None => self.standings.push(Standing { points: highest, ..Standing::default() }),
        }
        Ok(())
    }

    /// Between rounds, lets a player go, with their winnings.
    pub fn leave(&mut self, seat: Seat) -> Result<(), SeatingError> {
        match self.presence(seat) {
            None | Some(Presence::Left) => return Err(SeatingError::NotIn),
            Some(Presence::Out) => return Err(SeatingError::WentOut),
            Some(Presence::In) if self.seats_in().count() == 1 => {
                return Err(SeatingError::LastPlayer);
            }
            Some(Presence::In) => self.standings[seat].presence = Presence::Left,
        }
        Ok(())
    }

    /// Whether a seat plays the next round, if the match has that seat.
    pub fn presence(&self, seat: Seat) -> Option<Presence> {
        self.standings.get(seat.0).map(|own| own.presence)
    }

    /// Whether the players choose, now that a round is settled, between another and the end.
    pub fn may_stop(&self) -> bool {
        self.length.is_none() && self.settled > 0
    }

    /// Whether its fixed number of rounds is played, or the last player in is known.
    pub fn is_over(&self) -> bool {
        let is_played = self.length.is_some_and(|length| self.settled >= length);
        // Somebody who has had no rival plays on until they are out.
        let fewest_in = self.standings.len().min(2);
        let is_decided = self.victory.out_at().is_some() && self.seats_in().count() < fewest_in;
        is_played || is_decided
    }

    pub fn leaders(&self) -> Vec<Seat> {
        let mut seats: Vec<Seat> = self.seats_in().collect();
        if seats.is_empty() {
            seats = self.just_out();
            seats.sort_unstable();
        }

        let merit = |seat: Seat| match self.victory {
            Victory::MostRounds => i128::from(self.standings[seat].wins),
            Victory::LowestTotal | Victory::LastIn(_) => -i128::from(self.standings[seat].points),
        };
        let best = seats.iter().map(|&seat| merit(seat)).max();
        seats.retain(|&seat| Some(merit(seat)) == best);
        seats
    }
}
