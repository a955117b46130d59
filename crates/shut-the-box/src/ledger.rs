//! Where each player's result in a round came from.

use serde::{Deserialize, Serialize};

use crate::{Coach, Move, Round, Shares, Solver, Turn, Yardstick};

/// One player's part in a round, or in several added up, by the round's [`Yardstick`].
///
/// `start + luck - cost + others_cost` is `end`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Account {
    /// What the player could expect before the round's first roll.
    pub start: f64,
    /// What all of the round's rolls gave them, whoever made those.
    pub luck: f64,
    /// What their own choices gave away.
    pub cost: f64,
    /// What the others' choices gave them.
    pub others_cost: f64,
    /// The share that they won, or their score negated.
    pub end: f64,
}

impl std::ops::AddAssign for Account {
    fn add_assign(&mut self, other: Self) {
        self.start += other.start;
        self.luck += other.luck;
        self.cost += other.cost;
        self.others_cost += other.others_cost;
        self.end += other.end;
    }
}

/// Keeps the accounts of one round. It need only hear of the choices that were not the coach's.
///
/// ```
/// use oddsbox_shut_the_box::{Ante, Contest, Ledger, Rules, Solver};
///
/// let mut round = Contest::new(2, Ante::default(), None).next_round();
/// let ledger = Ledger::open(&Solver::new(Rules::default()), &round);
/// round.record(30);
/// round.record(12);
///
/// let accounts = ledger.close(&round);
/// assert_eq!(format!("{:+.2} {:+.2}", accounts[0].luck, accounts[1].luck), "-0.50 +0.50");
/// ```
#[derive(Clone, Debug)]
pub struct Ledger {
    /// In playing order.
    accounts: Vec<Account>,
}

impl Ledger {
    /// The accounts of a round that is about to be played.
    pub fn open(solver: &Solver, round: &Round) -> Self {
        let players = round.order().count();
        let starts = match round.yardstick() {
            Yardstick::Win => solver.opening_shares(players).to_vec(),
            Yardstick::Score => vec![-solver.least_score(); players],
        };
        let account = |start| Account { start, ..Account::default() };
        Self { accounts: starts.into_iter().map(account).collect() }
    }

    /// Enters the choice of `count` dice by the seat that is to play, whose coach this is.
    pub fn enter_dice(&mut self, coach: &Coach, round: &Round, turn: Turn, count: u8) {
        let Some(decision) = coach.judge_dice(turn, count) else { return };
        let shares = coach.shares(turn).zip(coach.shares_rolling(turn, count));
        self.enter(round, decision.cost, shares);
    }

    /// Enters a move by the seat that is to play, whose coach this is.
    pub fn enter_move(&mut self, coach: &Coach, round: &Round, turn: Turn, chosen: Move) {
        let Ok(after) = turn.shut(&chosen.numbers()) else { return };
        let Some(decision) = coach.judge_move(turn, chosen) else { return };
        self.enter(round, decision.cost, coach.shares(turn).zip(coach.shares(after)));
    }

    /// The accounts of the finished round, in playing order.
    pub fn close(mut self, round: &Round) -> Vec<Account> {
        let winners = round.leaders();
        for (account, seat) in self.accounts.iter_mut().zip(round.order()) {
            account.end = match round.yardstick() {
                Yardstick::Win if winners.contains(&seat) => 1.0 / winners.len() as f64,
                Yardstick::Win => 0.0,
                Yardstick::Score => 0.0 - f64::from(round.score_of(seat).unwrap_or(0)),
            };
            // Only choices and rolls move a value, so the rolls made all that the choices did not.
            account.luck = account.end - account.start + account.cost - account.others_cost;
        }
        self.accounts
    }

    /// `shares` are those before the choice and after it, where the round is played for them.
    fn enter(&mut self, round: &Round, cost: f64, shares: Option<(Shares, Shares)>) {
        let chooser = round.scores().count();
        let Some(own) = self.accounts.get_mut(chooser) else { return };
        own.cost += cost;

        let Some((before, after)) = shares else { return };
        let changes = before.in_order(round).into_iter().zip(after.in_order(round));
        for (place, (account, (before, after))) in self.accounts.iter_mut().zip(changes).enumerate()
        {
            if place != chooser {
                account.others_cost += after - before;
            }
        }
    }
}
