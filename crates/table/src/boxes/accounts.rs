//! The coach's figures for a whole round, worked out from its log.

use std::collections::BTreeMap;
use std::sync::Arc;

use oddsbox_shut_the_box::{
    Account, Ante, Coach, Contest, Ledger, Round, Rules, Solver, Turn, Victory,
};

use super::{BoxRound, BoxState, BoxTurn};

impl BoxState {
    /// Works out the figures that the journals of the first release do not hold.
    pub fn complete_accounts(&mut self) {
        let mut solver = None;
        for round in &mut self.rounds {
            if round.is_over() && round.accounts.is_empty() {
                let rules = self.game.rules;
                let solver = solver.get_or_insert_with(|| Arc::new(Solver::new(rules)));
                round.accounts = accounts(solver, rules, self.game.victory(), round);
                round.better_than = better_than(solver, round);
            }
        }
    }
}

/// Each player's account of a round whose turns are all over.
pub(super) fn accounts(
    solver: &Arc<Solver>,
    rules: Rules,
    victory: Victory,
    log: &BoxRound,
) -> BTreeMap<String, Account> {
    // Here a seat is a place in the playing order.
    let contest = Contest::new(log.players.len(), Ante::default(), None).won_by(victory);
    let mut round = contest.next_round();
    let mut ledger = Ledger::open(solver, &round);

    for turn in &log.turns {
        if turn.steps.iter().any(|step| step.strays()) {
            let coach = Coach::new(solver.clone(), &round);
            enter_turn(&mut ledger, &coach, &round, Turn::new(rules), turn);
        }
        round.record(turn.score.unwrap_or_default());
    }
    log.players.iter().cloned().zip(ledger.close(&round)).collect()
}

/// For a round that was played alone, the share of perfectly played turns that score more.
pub(super) fn better_than(solver: &Solver, log: &BoxRound) -> Option<f64> {
    let score = log.turns.first()?.score?;
    log.is_solo().then(|| solver.better_than(score))
}

fn enter_turn(ledger: &mut Ledger, coach: &Coach, round: &Round, mut turn: Turn, log: &BoxTurn) {
    for step in &log.steps {
        if step.strays_in_dice() {
            ledger.enter_dice(coach, round, turn, step.dice.len() as u8);
        }

        let (Ok(rolled), Some(tiles)) = (turn.roll(&step.dice), step.tiles) else { return };
        if step.strays_in_move() {
            ledger.enter_move(coach, round, rolled, tiles);
        }

        let Ok(after) = rolled.shut(&tiles.numbers()) else { return };
        turn = after;
    }
}
