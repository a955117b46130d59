use crate::{Ante, Money, Round};

/// The standing of a whole match. Seats count from 0.
///
/// ```
/// use oddsbox_shut_the_box::{Contest, Money};
///
/// let mut contest = Contest::new(2, "5".parse()?, Some(1));
/// let mut round = contest.next_round();
/// round.record(12);
/// round.record(7);
/// contest.settle(&round);
///
/// assert_eq!(contest.winnings(), [Money(-500), Money(500)]);
/// assert!(contest.is_over());
/// assert_eq!(contest.leaders(), [1]);
/// # Ok::<(), oddsbox_shut_the_box::AnteError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    ante: Ante,
    length: Option<u32>,
    settled: u32,
    wins: Vec<i64>,
    winnings: Vec<Money>,
}

impl Contest {
    /// A match for at least one seat. With no `length`, it goes on until the players stop.
    pub fn new(seats: usize, ante: Ante, length: Option<u32>) -> Self {
        let seats = seats.max(1);
        Self { ante, length, settled: 0, wins: vec![0; seats], winnings: vec![Money(0); seats] }
    }

    /// What each seat stakes on the next round.
    pub fn ante(&self) -> Ante {
        self.ante
    }

    /// Changes the stake from the next round on.
    pub fn set_ante(&mut self, ante: Ante) {
        self.ante = ante;
    }

    /// The rounds that each seat has won or shared.
    pub fn wins(&self) -> &[i64] {
        &self.wins
    }

    /// Each seat's running net.
    pub fn winnings(&self) -> &[Money] {
        &self.winnings
    }

    /// The round that follows those that are settled.
    pub fn next_round(&self) -> Round {
        Round::new(self.wins.len(), self.settled + 1)
    }

    /// Counts a finished round, and returns each seat's net gain from it.
    pub fn settle(&mut self, round: &Round) -> Vec<Money> {
        for seat in round.leaders() {
            self.wins[seat] += 1;
        }

        let payouts = round.payouts(self.ante);
        for (net, payout) in self.winnings.iter_mut().zip(&payouts) {
            net.0 += payout.0;
        }

        self.settled += 1;
        payouts
    }

    /// Whether the players choose, now that a round is settled, between another and the end.
    pub fn may_stop(&self) -> bool {
        self.length.is_none() && self.settled > 0
    }

    /// Whether its fixed number of rounds is played.
    pub fn is_over(&self) -> bool {
        self.length.is_some_and(|length| self.settled >= length)
    }

    /// The seats that would win the match if it ended now.
    pub fn leaders(&self) -> Vec<usize> {
        let most = self.wins.iter().max();
        (0..self.wins.len()).filter(|&seat| self.wins.get(seat) == most).collect()
    }
}
